// What to do next about one cluster or inventory. An engine gives the step for what its operator reports; the steps
// for what Slipway itself refuses, holds or has yet to write are here.
import { count, sentence } from "../base/words.ts";
import { type Decision, type Refusal, recordStep } from "../chain/decision.ts";
import { needsConsent } from "../chain/gate.ts";
import { lackedConsents } from "../chain/harm.ts";
import { type NextStep, orderIn } from "../chain/next-step.ts";
import { describeLine } from "../repo/position.ts";
import type { Member } from "../rollouts/member.ts";
import { type Attention, pendingHarm } from "./attention.ts";

export type Advice = Pick<NextStep, "text" | "retries">;

const byHand = (order: string): Advice => ({ text: sentence(order), retries: false });

/** Ends the step for what no engine describes. */
export const unrecognised = "and mend whatever it shows to be wrong";

const removing: NextStep = {
  text: "Wait: the hub is taking it down.",
  retries: true,
  overdue:
    "read the log of the operator whose finalizer it waits for, and mend what that names; taking the finalizer off would leave things running",
};

/** Undefined when there is nothing to do and nothing to wait for. */
export function nextOf(decision: Decision, attention: Attention | null, member?: Member): Advice | undefined {
  const { phase, next, refusals, message = "" } = decision;
  if (refusals.length > 0) return { text: [...new Set(refusals.map(remedyOf))].slice(0, 3).join(" "), retries: false };
  if (phase === "blocked") return byHand(orderIn(message) ?? 'run "slipway hub doctor", and mend what it names');
  if (phase === "abandoned") return byHand(orderIn(message) ?? "restore its file to resume");
  const own = next && worded(next, decision, attention);
  const writes = ofWrites(decision);
  if (own && writes && !own.text.includes("slipway apply")) return { ...own, text: `${own.text} ${writes.text}` };
  return own ?? writes ?? ofTurn(decision, member) ?? ofHold(decision) ?? ofAnyWait(decision, attention);
}

/** It asks for no more than patience or an apply, so a list of many leaves it out. */
export function isRoutine(next: string): boolean {
  return /^(Wait|Run "slipway apply|To resume)/.test(next);
}

function remedyOf({ hint, finding, message, at, secret }: Refusal): string {
  if (secret)
    return sentence(
      `${message.endsWith("create it") ? "create" : "add that key to"} Secret ${secret.namespace}/${secret.name}`,
    );
  const order = hint ?? finding?.hint ?? orderIn(message) ?? "correct it";
  return at ? `In ${describeLine(at)}: ${order.replace(/[^.?]$/, "$&.")}` : sentence(order);
}

/** A wait is no answer for what needs attention. */
function worded({ text, retries, overdue }: NextStep, { phase }: Decision, attention: Attention | null): Advice {
  if (overdue === undefined) return { text, retries };
  if (!attention) return { text: `${text} If it takes much longer, ${overdue}.`, retries };
  if (phase === "failed") return byHand(overdue);
  return { text: `${sentence(overdue)} It then carries on by itself.`, retries };
}

function ofWrites(decision: Decision): Advice | undefined {
  const {
    owner: { name },
    writes,
  } = decision;
  const changes = writes.filter(({ step }) => step !== recordStep);
  if (changes.length === 0) return undefined;
  const worst = pendingHarm(decision);
  const consent = (needsConsent(decision) ? lackedConsents(decision.impacts) : [])
    .map((flag) => ` --${flag} ${name}`)
    .join("");
  if (!worst)
    return byHand(`run "slipway apply ${name}${consent}", which has ${count(changes.length, "write")} to make`);
  const undo = worst.at ? ` If that is not meant, undo the edit at ${describeLine(worst.at)}.` : "";
  return { text: `Run "slipway apply ${name}${consent}", which will ${worst.does}.${undo}`, retries: false };
}

/** The cluster itself shows nothing wrong, and its rollout still waits for it. */
function ofTurn({ owner: { name }, pacing, phase }: Decision, member: Member | undefined): Advice | undefined {
  if (member?.state === "waiting") {
    return {
      text: `Wait for its turn: ${member.message}.`,
      retries: orderIn(member.message) === undefined,
    };
  }
  if (member?.state !== "failed" && member?.state !== "running") return undefined;
  const lacksCompliance = pacing?.elements?.isCompliant === false;
  const order = lacksCompliance
    ? `run "oc get policies -n ${name}", and mend what is not compliant; if it lists none, start the hub's Policy propagator`
    : `run "slipway logs ${name}", and mend what it names`;
  if (member.state === "failed")
    return { text: `${sentence(order)} The rollout then goes on by itself.`, retries: true };
  // Its turn is kept for a while in case the operator still acts, which is the rollout's business.
  if (phase === "ready" && !lacksCompliance) return undefined;
  const what = lacksCompliance ? "its turn ends once its elements are compliant" : "it is taking the change";
  return { text: `Wait: ${what}. If it takes much longer, ${order}.`, retries: true };
}

function ofHold({ phase, holds, message = "" }: Decision): Advice | undefined {
  if (phase !== "pending") return undefined;
  const order = orderIn(holds[0] ?? message);
  if (order) return byHand(order);
  return holds.length > 0 ? { text: "Wait: the change goes ahead once that is over.", retries: true } : undefined;
}

/** For a wait or a failure that no engine has a step for. */
function ofAnyWait(decision: Decision, attention: Attention | null): Advice | undefined {
  const { settled, owner, phase } = decision;
  if (settled && phase !== "failed") return undefined;
  if (phase === "destroying") return worded(removing, decision, attention);
  const overdue = `run "slipway ${owner.kind === "cluster" ? `logs ${owner.name}` : "hub doctor"}", ${unrecognised}`;
  return worded({ text: "Wait: the hub is at work.", retries: true, overdue }, decision, attention);
}
