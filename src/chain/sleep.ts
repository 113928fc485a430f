// What a decision says of a cluster that hibernates.
import { localTime, nextChange, sleepsAt } from "../model/hibernation.ts";
import type { Chain } from "./chain.ts";
import type { Decision } from "./decision.ts";
import { type EvalContext, isTrue, textOf, timeOf } from "./evaluate.ts";

export function sleepFacts({ sleep }: Chain, context: EvalContext): Pick<Decision, "down" | "changesAt"> {
  if (!sleep) return {};
  const now = timeOf(context);
  return {
    down: isTrue(sleep.isDown, context) ? { since: textOf(sleep.downSince, context) } : undefined,
    changesAt: sleep.schedule && now !== undefined ? nextChange(sleep.schedule.value, now) : undefined,
  };
}

/** What its schedule does next: "it wakes at 2027-01-04 07:00 Europe/Berlin". */
export function scheduleRemark({ sleep }: Chain, context: EvalContext): string | undefined {
  const schedule = sleep?.schedule?.value;
  const now = timeOf(context);
  if (!schedule || now === undefined) return undefined;
  const next = nextChange(schedule, now);
  return next === undefined
    ? undefined
    : `it ${sleepsAt(schedule, now) ? "wakes" : "hibernates"} at ${localTime(next, schedule)}`;
}
