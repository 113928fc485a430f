// Steps that wait, and say for what.
import type { Await, Cause, Remove } from "../../chain/chain.ts";
import { touchMark } from "../../chain/marks.ts";
import { canHold, collectHolds } from "./remarks.ts";
import { remaining, stillGoing } from "./removal.ts";
import { and, type Code, call, choose, literal, member, not, onlyIf, or, print } from "./script.ts";
import type { Translator } from "./translator.ts";
import { writtenBy } from "./written.ts";

export type Wait = Await | Remove;

export function isOver(t: Translator, wait: Wait): Code {
  return wait.step === "await" ? t.script.name(t.isTrue(wait.until)) : not(remaining(t, wait));
}

/** Ends the evaluation at the first wait that has failed, or else lasts, unless `excused`. `more` ends the message. */
export function failWhileWaiting(t: Translator, waits: readonly Wait[], excused: Code, more: Code): void {
  const reports = waits.map((wait) => {
    const lasts = not(isOver(t, wait));
    const what = wait.step === "await" ? literal(wait.waitsFor) : stillGoing(t, wait);
    const message = t.script.name(print('"waiting for "', what, deepestCause(t, wait.causes())));
    const failed = wait.step === "await" && wait.failedIf ? t.isTrue(wait.failedIf) : "false";
    return { failure: and(lasts, failed, print('"failed while "', message)), wait: and(lasts, message) };
  });
  const first = t.script.name(or(...reports.map(({ failure }) => failure), ...reports.map(({ wait }) => wait)));
  // An operator's message may quote a URL with a login.
  t.script.failIf(and(first, not(excused)), print(`(regexReplaceAll "://[^/ ]+@" ${first} "://(secret)@")`, more));
}

/** `: <cause>`, or nothing. */
function deepestCause(t: Translator, causes: readonly Cause[]): Code {
  const said = t.script.name(or(...causes.map((cause) => say(t, cause))));
  return choose(said, `(print ": " (trunc 600 (trim (toString ${said}))))`, '""');
}

function say(t: Translator, cause: Cause): Code {
  if ("say" in cause) return and(t.isTrue(cause.when), t.text(cause.say));
  const args = { l: t.hub.newestFirst(cause.object), q: literal(cause.query) };
  return `${t.script.ask("cause", args)}.say`;
}

/** A list of the reasons why something is held back from what Git wants. */
export function activeHolds(t: Translator): Code {
  const reasons = t.script.declare("list");
  for (const written of t.chain.steps.flatMap(writtenBy).filter(canHold)) {
    collectHolds(t, written, t.hub.first("ref" in written ? written.ref : written.object), reasons);
  }
  if (t.chain.upgrade?.rollout !== undefined) sayWhoAdmits(t, t.chain.upgrade.rollout, reasons);
  return call("uniq", reasons);
}

function sayWhoAdmits(t: Translator, rollout: string, reasons: Code): void {
  const advice = `a Policy cannot tell when rollout ${rollout} gives this cluster its turn, so it holds the version; upgrade with "slipway apply", the controller or "slipway rollout export"`;
  const { upgrade } = t.chain;
  t.script.add(
    onlyIf(and(reasons, t.isTrue(upgrade?.offered)), `{{${reasons} = append ${reasons} ${literal(advice)}}}`),
  );
}

/** The chain has been past this wait before: it is built, or something that comes after the wait is on the hub. */
export function wasPassed(t: Translator, wait: Wait): Code {
  const { steps, built, owner } = t.chain;
  const signs = steps.slice(steps.indexOf(wait) + 1).flatMap((step) => {
    if (step.step !== "ensure") return [];
    const made = step.objects.filter(({ ownership }) => ownership === "own").map(({ ref }) => t.hub.first(ref));
    return [
      ...made,
      ...step.touches.map(({ object }) => member(t.hub.first(object), "metadata", "labels", touchMark(owner))),
    ];
  });
  return or(built ? t.isTrue(built) : "false", ...signs);
}
