// A decision in the user's words.
import { count } from "../base/words.ts";
import type { Chain } from "./chain.ts";
import { type Change, type Decision, recordStep } from "./decision.ts";

/** Unset when there is nothing to do. */
export function headlineOf(decision: Decision, chain: Chain | undefined): string | undefined {
  const { phase, message, impacts, upgradeTo } = decision;
  if (phase === "blocked") return `refused because ${message}`;
  if (phase === "abandoned") return `abandon: ${message}`;
  const changes = [...decision.writes, ...decision.later].filter(({ step }) => step !== recordStep);
  if (!chain || phase === "paused") return undefined;
  if (chain.state === "absent") return changes.length > 0 ? "destroy" : undefined;
  if (!decision.exists && chain.steps[0].roots.length > 0 && changes.some(({ action }) => action === "create"))
    return chain.upgrade ? `build ${chain.upgrade.to.value}` : "build";

  const told = impacts.filter(({ harm, isUpgrade }) => harm !== "unknown" && !(isUpgrade && upgradeTo));
  const phrases = [
    ...told.filter(({ harm }) => harm !== "none").map(({ does }) => does),
    ...(changes.some((change) => isAdoption(change, chain)) ? ["adopt"] : []),
    ...(upgradeTo ? [`upgrade ${decision.version} → ${upgradeTo}`] : []),
    ...told.filter(({ harm }) => harm === "none").map(({ does }) => does),
  ];
  if (phrases.length > 0) return [...new Set(phrases)].join(", ");
  return otherChanges(changes) ?? (decision.holds.length > 0 ? "a change is held" : undefined);
}

/** A cluster that exists without its root is adopted by creating one. */
function isAdoption({ adopts, action, ref }: Change, { steps: [guard] }: Chain): boolean {
  return (
    adopts || (action === "create" && guard.roots.some(({ kind, name }) => kind === ref.kind && name === ref.name))
  );
}

function otherChanges(changes: readonly Change[]): string | undefined {
  const amounts = new Map<string, number>();
  for (const { action, drift } of changes) {
    const verb = drift ? "repair drift in" : action;
    amounts.set(verb, (amounts.get(verb) ?? 0) + 1);
  }
  return [...amounts].map(([verb, amount]) => `${verb} ${count(amount, "object")}`).join(", ") || undefined;
}
