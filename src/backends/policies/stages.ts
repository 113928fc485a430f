// Lays a chain out as a line of ConfigurationPolicies, each of which depends on the one before.
//
// ACM deletes a template whose dependency is not Compliant, so a failing gate would stop every later write, while in
// a chain a wait stops only creation and removal. So a gate with an ensure after it stands aside once it has been
// passed. The writing steps test it again for what they would create or remove, and the first gate after the last
// ensure reports it.
import type { Chain, Ensure, Remove, Step } from "../../chain/chain.ts";
import type { ObjectRef } from "../../kube/object.ts";
import { ensure } from "./ensure.ts";
import { guard, lacksObjects, preflight, refuseForeign } from "./guard.ts";
import { canHold } from "./remarks.ts";
import { remove } from "./removal.ts";
import { type Code, call, choose, not, onlyIf, or, print } from "./script.ts";
import { Translator } from "./translator.ts";
import { activeHolds, failWhileWaiting, isOver, type Wait, wasPassed } from "./waiting.ts";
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

type Part = Gate | Ensure | Remove;

export function stagesOf(chain: Chain, rival: ObjectRef | undefined): Stage[] {
  const stage = (name: string, writes: boolean, write: (t: Translator) => void): Stage => {
    const t = new Translator(chain);
    write(t);
    return { name, writes, template: t.script.toString() };
  };
  const [first, ...rest] = chain.steps;
  const steps = rest.filter(hasWork);
  return [
    stage(first.name, false, (t) => preflight(t, rival)),
    ...partsOf(steps).map((part) =>
      "step" in part
        ? stage(part.name, true, (t) => writeStep(t, part, steps.slice(0, steps.indexOf(part)), rival))
        : stage(part.name, false, (t) => writeGate(t, part)),
    ),
  ];
}

function hasWork(step: Step): boolean {
  return step.step === "await" || (step.step === "remove" ? step.targets : writtenBy(step)).length > 0;
}

function partsOf(steps: readonly Step[]): Part[] {
  const end = steps.findLastIndex((step) => step.step === "ensure") + 1;
  const passed = steps.slice(0, end).filter((step) => step.step !== "ensure");
  const hasHolds = steps.some((step) => writtenBy(step).some(canHold));
  const head = joinGates(steps.slice(0, end).flatMap((step) => partsOfStep(step, true)));
  const tail = joinGates(steps.slice(end).flatMap((step) => partsOfStep(step, false)));
  if (tail.length === 0 && (passed.length > 0 || hasHolds)) tail.push({ name: "settled", waits: [] });
  const firstGate = tail.find(isGate);
  return [
    ...head,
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

function isGate(part: Part): part is Gate {
  return "waits" in part;
}

/** A delete is Compliant as soon as it is accepted, finalizers or not, so a gate follows it. */
function partsOfStep(step: Step, standsAside: boolean): Part[] {
  if (step.step === "ensure") return [step];
  if (step.step === "await") return [{ name: step.name, waits: [step], standsAside }];
  return [step, { name: `${step.name}-done`, waits: [step], standsAside }];
}

function writeStep(t: Translator, step: Ensure | Remove, earlier: readonly Step[], rival: ObjectRef | undefined): void {
  guard(t, rival);
  refuseForeign(t, earlier);
  const waits = earlier.flatMap((before) => (before.step === "ensure" ? [] : [not(isOver(t, before))]));
  t.script.add(onlyIf(or(lacksObjects(t, earlier), ...waits), `{{$_ := set ${t.state} "gated" 1}}`));
  if (step.step === "ensure") ensure(t, step);
  else remove(t, step);
}

function writeGate(t: Translator, { waits, standsAside, holds }: Gate): void {
  const reasons: Code = holds ? t.script.name(call("join", '"; "', activeHolds(t))) : "false";
  const mention = choose(reasons, print('"; "', reasons), '""');
  const last = waits.at(-1);
  failWhileWaiting(t, waits, standsAside && last ? wasPassed(t, last) : "false", mention);
  if (holds === "fails") t.script.failIf(reasons, reasons);
}
