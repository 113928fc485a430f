// Steps that wait, and say for what.
import type { Await, Cause, Remove, Step } from "../../chain/chain.ts";
import { touchMark } from "../../chain/marks.ts";
import { and, type Code, call, choose, emptyList, member, not, or, print } from "./code.ts";
import { canHold, holdReasons } from "./remarks.ts";
import { remaining, stillGoing } from "./removal.ts";
import type { Translator } from "./translator.ts";
import { writtenBy } from "./written.ts";

export type Wait = Await | Remove;

export function isOver(t: Translator, wait: Wait): Code {
  return wait.step === "await" ? t.isTrue(wait.until) : not(remaining(t, wait));
}

/** Ends the evaluation at the first wait that has failed, or else lasts, unless `excused`. `more` ends the message. */
export function failWhileWaiting(t: Translator, waits: readonly Wait[], excused: Code, more: Code): void {
  const { script } = t;
  const reports = waits.map((wait) => {
    const what = wait.step === "await" ? wait.waitsFor : stillGoing(t, wait);
    const lasting = script.name(and(not(isOver(t, wait)), call("list", what, deepestCause(t, wait.causes()))));
    return {
      lasting,
      failure: and(wait.step === "await" && wait.failedIf ? t.isTrue(wait.failedIf) : false, lasting),
    };
  });
  const failure = script.name(or(...reports.map((report) => report.failure)));
  const first = script.name(or(failure, ...reports.map(({ lasting }) => lasting)));
  const cause = call("last", first);
  const message = print(
    choose(failure, "failed while ", ""),
    "waiting for ",
    call("first", first),
    choose(cause, print(": ", call("trunc", 600, call("trim", call("toString", cause)))), ""),
  );
  // An operator's message may quote a URL with a login.
  const masked = call("regexReplaceAll", "://[^/ ]+@", message, "://(secret)@");
  script.failIf(and(first, not(excused)), print(masked, more));
}

/** What the first cause that has anything to say says, or something falsy. */
function deepestCause(t: Translator, causes: readonly Cause[]): Code {
  const sayings: Code[] = [];
  let texts: Code[] = [];
  for (const [index, cause] of causes.entries()) {
    const subject = subjectOf(t, cause);
    if ("say" in cause) sayings.push(t.script.name(and(t.isTrue(cause.when), t.text(cause.say))));
    else if (subject === undefined)
      sayings.push(
        member(t.script.ask("cause", { l: t.hub.newestFirst(cause.object), q: t.script.constant(cause.query) }), "say"),
      );
    else {
      texts.push(t.script.name(t.hub.query(t.hub.first(cause.object), cause.query)));
      // Causes in a row are mostly conditions of one object, whose name is then given once.
      if (subjectOf(t, causes[index + 1]) === subject) continue;
      const text = t.script.name(or(...texts));
      sayings.push(t.script.name(and(text, print(`${subject}: `, text))));
      texts = [];
    }
  }
  return t.script.name(or(...sayings));
}

/** The kind and name of the object that a cause quotes, if it can be only one. */
function subjectOf(t: Translator, cause: Cause | undefined): string | undefined {
  if (!cause || "say" in cause) return undefined;
  const name = t.hub.onlyName(cause.object);
  return name === undefined ? undefined : `${cause.object.kind} ${name}`;
}

/** A list of the reasons why something is held back from what Git wants. */
export function activeHolds(t: Translator): Code {
  const reasons = t.chain.steps
    .flatMap(writtenBy)
    .filter((written) => canHold(t, written))
    .flatMap((written) => holdReasons(t, written, t.hub.first("ref" in written ? written.ref : written.object)))
    .map((reason) => t.script.name(reason));
  const all = [...reasons, whoAdmits(t, or(...reasons))].filter((reason) => reason !== false);
  return all.length === 0 ? emptyList : call("uniq", call("compact", call("list", ...all)));
}

function whoAdmits(t: Translator, isHeld: Code): Code {
  const { upgrade } = t.chain;
  if (upgrade?.rollout === undefined) return false;
  const advice = `a Policy cannot tell when rollout ${upgrade.rollout} gives this cluster its turn, so it holds the version; upgrade with "slipway apply", the controller or "slipway rollout export"`;
  return and(isHeld, t.isTrue(upgrade.offered), advice);
}

/** The chain has come as far as this step before: it is built, or something from this step on is on the hub. */
export function wasReached(t: Translator, reached: Step): Code {
  const { steps, built, owner } = t.chain;
  const signs = steps.slice(steps.indexOf(reached)).flatMap((step) => {
    if (step.step !== "ensure") return [];
    const made = step.objects.filter(({ ownership }) => ownership === "own").map(({ ref }) => t.hub.first(ref));
    return [
      ...made,
      ...step.touches.map(({ object }) => member(t.hub.first(object), "metadata", "labels", touchMark(owner))),
    ];
  });
  return or(built ? t.isTrue(built) : false, ...signs);
}
