// Lays a chain out as a line of ConfigurationPolicies, each of which depends on the one before.
//
// Each one that writes must carry the guard and the routines, which are most of its text. So the guard and the ensures
// that follow it share one, with the waits between them, and a usual chain is that one and a gate.
//
// ACM deletes a template whose dependency is not Compliant, so a failing gate would stop every later write, while in
// a chain a wait stops only creation and removal. So a wait with an ensure after it stands aside once it has been
// passed. The writing stages test it again for what they would create or remove, and the first gate after the last
// ensure reports it.
import type { Chain, Step } from "../../chain/chain.ts";
import type { ObjectRef } from "../../kube/object.ts";
import { and, type Code, call, choose, member, not, onlyIf, or, print, set } from "./code.ts";
import { ensure } from "./ensure.ts";
import { awaitedSecrets, guard, lacksObjects, lacksStepSecret, preflight, refuseForeign } from "./guard.ts";
import { canHold } from "./remarks.ts";
import { remove } from "./removal.ts";
import { Translator } from "./translator.ts";
import { activeHolds, failWhileWaiting, isOver, type Wait, wasReached } from "./waiting.ts";
import { writtenBy } from "./written.ts";

export interface Stage {
  readonly name: string;
  readonly writes: boolean;
  readonly template: string;
}

interface Gate {
  readonly name: string;
  /** Checked in this order. */
  readonly waits: readonly Wait[];
  readonly standsAside?: boolean;
  /** Holds are added to its message, or are a reason to fail too. */
  readonly holds?: "mentions" | "fails";
}

interface Writer {
  readonly name: string;
  /** One remove, or ensures and the waits between them. */
  readonly steps: readonly Step[];
}

type Part = Gate | Writer;

export function stagesOf(chain: Chain, rival: ObjectRef | undefined): Stage[] {
  const [first, ...rest] = chain.steps;
  const steps = rest.filter(hasWork);
  const t = new Translator(chain);
  const hasHolds = steps.flatMap(writtenBy).some((written) => canHold(t, written));
  return partsOf(first.name, steps, hasHolds).map((part, index) => {
    if (isGate(part)) writeGate(t, part);
    else {
      const earlier = steps.slice(
        0,
        Math.max(
          0,
          steps.findIndex((step) => step === part.steps[0]),
        ),
      );
      if (index === 0) preflight(t, rival);
      else guard(t, rival);
      writeSteps(t, part.steps, earlier);
    }
    return { name: part.name, writes: !isGate(part) && part.steps.length > 0, template: t.script.take() };
  });
}

function hasWork(step: Step): boolean {
  return step.step === "await" || (step.step === "remove" ? step.targets : writtenBy(step)).length > 0;
}

function partsOf(guardName: string, steps: readonly Step[], hasHolds: boolean): Part[] {
  const end = steps.findLastIndex((step) => step.step === "ensure") + 1;
  const passed = steps.slice(0, end).filter((step) => step.step !== "ensure");
  const head = joinGates(steps.slice(0, end).flatMap((step) => partsOfStep(step, true)));
  const tail = joinGates(steps.slice(end).flatMap((step) => partsOfStep(step, false)));
  if (tail.length === 0 && (passed.length > 0 || hasHolds)) tail.push({ name: "settled", waits: [] });
  const firstGate = tail.find(isGate);
  return [
    ...joinWriters([{ name: guardName, steps: [] }, ...head], tail.length > 0),
    ...tail.map((part): Part => {
      if (!isGate(part)) return part;
      const waits = part === firstGate ? [...passed, ...part.waits] : part.waits;
      return { ...part, waits, holds: hasHolds ? (part === tail.at(-1) ? "fails" : "mentions") : undefined };
    }),
  ];
}

/** Waits in a row share one gate, named for the last: a hub evaluates only a few templates at a time. */
function joinGates(parts: readonly Part[]): Part[] {
  return parts.reduce<Part[]>((joined, part) => {
    const last = joined.at(-1);
    if (!last || !isGate(last) || !isGate(part)) return [...joined, part];
    return [...joined.slice(0, -1), { ...part, waits: [...last.waits, ...part.waits] }];
  }, []);
}

/**
 * A stage is Compliant once it has made the writes that are due, though they may open the way to more. So unless a
 * gate follows, each ensure keeps a stage of its own, and the Policy is not Compliant too soon.
 */
function joinWriters(parts: readonly Part[], gateFollows: boolean): Part[] {
  return parts.reduce<Part[]>((joined, part) => {
    const index = joined.findLastIndex((earlier) => !isGate(earlier));
    const writer = joined[index];
    if (!writer || isGate(writer) || isGate(part) || [...writer.steps, ...part.steps].some(isRemove))
      return [...joined, part];
    if (!gateFollows && writer.steps.length > 0) return [...joined, part];
    const waits = joined.slice(index + 1).flatMap((gate) => (isGate(gate) ? gate.waits : []));
    const name = index === 0 ? "write" : writer.name;
    return [...joined.slice(0, index), { name, steps: [...writer.steps, ...waits, ...part.steps] }];
  }, []);
}

function isRemove(step: Step): boolean {
  return step.step === "remove";
}

function isGate(part: Part): part is Gate {
  return "waits" in part;
}

/** A delete is Compliant as soon as it is accepted, finalizers or not, so a gate follows it. */
function partsOfStep(step: Step, standsAside: boolean): Part[] {
  const writer = { name: step.name, steps: [step] };
  if (step.step === "ensure") return [writer];
  if (step.step === "await") return [{ name: step.name, waits: [step], standsAside }];
  return [writer, { name: `${step.name}-done`, waits: [step], standsAside }];
}

function writeSteps(t: Translator, steps: readonly Step[], earlier: readonly Step[]): void {
  const { script, state } = t;
  const gated = member(state, "gated");
  refuseForeign(t, earlier);
  let reasons = [lacksObjects(t, earlier), ...earlier.map((step) => lasts(t, step))];
  for (const [index, step] of steps.entries()) {
    if (step.step === "await") {
      reasons.push(lasts(t, step));
      continue;
    }
    script.add(onlyIf(or(...reasons), set(state, "gated", 1)));
    reasons = [member(state, "lacks")];
    if (step.step === "remove") remove(t, step);
    else {
      // The wait for a Secret reports it, and a failure here would stop the write that brings it.
      const lacksAwaited = lacksStepSecret(t, step, awaitedSecrets(steps.slice(0, index)));
      if (index > 0) script.continueIf(or(not(gated), and(wasReached(t, step), not(lacksAwaited))));
      ensure(t, step);
    }
  }
  script.finish();
  const waits = member(state, "waits");
  if (steps.some(({ step }) => step === "ensure"))
    script.failIf(and(waits, not(member(state, "out"))), print("waiting for ", waits));
}

function lasts(t: Translator, step: Step): Code {
  return step.step === "ensure" ? false : not(isOver(t, step));
}

function writeGate(t: Translator, { waits, standsAside, holds }: Gate): void {
  const reasons = holds ? t.script.name(call("join", "; ", activeHolds(t))) : false;
  const mention = choose(reasons, print("; ", reasons), "");
  const last = waits.at(-1);
  failWhileWaiting(t, waits, standsAside && last ? wasReached(t, last) : false, mention);
  if (holds === "fails") t.script.failIf(reasons, reasons);
}
