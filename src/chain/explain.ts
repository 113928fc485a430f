// Why a chain waits, and what to do about it.
import type { Await, Cause, Chain, Remove } from "./chain.ts";
import type { Decision } from "./decision.ts";
import { asCause, sayCause } from "./describe.ts";
import { type EvalContext, isTrue, textOf } from "./evaluate.ts";
import type { Condition } from "./language.ts";
import type { Next, NextStep } from "./next-step.ts";

type Report = Pick<Decision, "phase" | "message" | "next">;

export interface Explanation {
  readonly cause?: string;
  readonly next?: NextStep;
}

/** The deepest cause of a wait. Its next step is the cause's own, or else the wait's. */
export function explain(wait: Await | Remove, chain: Chain, context: EvalContext): Explanation {
  for (const cause of wait.causes()) {
    const explained = explainCause(cause, wait.next, chain, context);
    if (explained) return explained;
  }
  return { next: ask(wait.next, "", chain, context) };
}

/** Trouble is trouble at once, though the chain may be waiting for something else, or for nothing. */
export function withTrouble(report: Report, chain: Chain, context: EvalContext): Pick<Report, "message" | "next"> {
  const { phase, message, next } = report;
  if (phase === "hibernating") return { message, next };
  const alarm = alarmOf(chain, phase === "ready", context);
  // Where both tell of the same cause, the alarm knows more of what follows from it.
  const isSame = alarm?.cause !== undefined && message?.includes(alarm.cause);
  if (alarm && (isSame || !next?.trouble))
    return { message: isSame ? message : [message, alarm.cause].filter(Boolean).join("; "), next: alarm.next };
  const isFailing = next && !next.trouble && phase !== "pending" && upgradeFails(chain, context);
  return { message, next: isFailing ? { ...next, trouble: "failing-upgrade" } : next };
}

function upgradeFails({ upgrade }: Chain, context: EvalContext): boolean {
  if (!upgrade || textOf(upgrade.running, context) === undefined) return false;
  return textOf(upgrade.startedTowards, context) === upgrade.to.value && isTrue(upgrade.failed, context);
}

function alarmOf(chain: Chain, isReady: boolean, context: EvalContext): Explanation | undefined {
  const hub = { isReady, holds: (condition: Condition) => isTrue(condition, context) };
  for (const cause of chain.steps.flatMap((step) => (step.step === "await" && step.alarms?.(hub)) || [])) {
    const explained = explainCause(cause, undefined, chain, context);
    if (explained?.next?.trouble) return explained;
  }
  return undefined;
}

function explainCause(
  cause: Cause,
  otherwise: Next | undefined,
  chain: Chain,
  context: EvalContext,
): Explanation | undefined {
  const found = sayCause(cause, context);
  if (!found) return undefined;
  const said = asCause(found.said);
  const next = ask(cause.next, said, chain, context) ?? ask(otherwise, said, chain, context);
  return { cause: said, next: next && { ...next, since: next.since ?? found.since } };
}

function ask(
  next: Next | undefined,
  said: string,
  { owner, origin }: Chain,
  context: EvalContext,
): NextStep | undefined {
  return next?.({
    name: owner.name,
    origin,
    said,
    holds: (condition) => isTrue(condition, context),
    text: (template) => textOf(template, context),
  });
}
