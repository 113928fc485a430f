import type { Decision } from "../../chain/decision.ts";
import type { Impact } from "../../chain/harm.ts";
import type { PendingHarm } from "../api.ts";

/** The worst that Git asks of a running cluster and the hub has not finished. */
export function pendingHarm(decision: Decision): PendingHarm | undefined {
  const { phase, impacts, upgradeTo } = decision;
  const [worst] = impacts;
  if (!worst || worst.harm === "none" || worst.harm === "unknown" || phase === "paused") return undefined;
  const does = worst.isUpgrade && upgradeTo ? `upgrade to ${upgradeTo}` : worst.does;
  return { harm: worst.harm, does, standing: standingOf(decision, worst) };
}

function standingOf({ phase, writes, finishing }: Decision, { harm }: Impact): PendingHarm["standing"] {
  if (phase === "blocked") return "refused";
  if (phase === "destroying" || finishing) return "begun";
  const isDue = writes.some(({ impacts = [] }) => harm === "destroys" || impacts.some((each) => each.harm === harm));
  return isDue ? "due" : "held";
}
