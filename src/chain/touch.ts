import { canonicalJson, type JsonObject, jsonEqual, type Path, valueAt } from "../base/json.ts";
import { describeRef, type KubeObject, refOf } from "../kube/object.ts";
import type { Owner, Touch } from "./chain.ts";
import type { Change, Outcome, WriteRequest } from "./decision.ts";
import { fieldDiffs } from "./diff.ts";
import { isTrue, resolveBody, select, textOf } from "./evaluate.ts";
import { droppedPaths, fieldTree, recordedFields, withValueAt } from "./fields.ts";
import { fieldManager, touchMark } from "./marks.ts";
import { isEmptyValue, isSatisfied, matchesPartial } from "./match.ts";
import type { OwnerScope } from "./scope.ts";
import { assemble, preconditionOn } from "./stamp.ts";

function managerOf({ kind, name }: Owner): string {
  return `${fieldManager}-${kind}-${name}`;
}

export function toucherOf(object: KubeObject, owner: Owner): string | undefined {
  return object.metadata.labels?.[touchMark(owner)];
}

export function touchObject(touch: Touch, step: string, scope: OwnerScope): Outcome {
  if (!isTrue(touch.onlyIf, scope.context)) return heldBack(touch, step, scope);
  const outcome = touchNow(touch, step, scope);
  // A plan must show the harm of a field that is held, too.
  if (!outcome.holds?.length || !touch.effects?.some(({ does }) => does)) return outcome;
  const eventual = touchNow(touch, step, { ...scope, context: { ...scope.context, liftHolds: true } }).change;
  const made = outcome.change?.diffs ?? [];
  const diffs = eventual?.diffs.filter(({ path }) => !made.some((diff) => jsonEqual(diff.path, path))) ?? [];
  return eventual && diffs.length > 0 ? { ...outcome, held: { ...eventual, diffs } } : outcome;
}

function touchNow(touch: Touch, step: string, scope: OwnerScope): Outcome {
  const { owner, context } = scope;
  const [existing] = select(touch.object, context);
  if (!existing || existing.metadata.deletionTimestamp) return {};
  const ref = refOf(existing);
  const mark = touchMark(owner);
  const toucher = toucherOf(existing, owner);
  // A hub has one owner of that kind, whose name changes when a restored hub takes another.
  if (toucher !== undefined && toucher !== owner.name && owner.kind !== "hub") {
    const message = `${describeRef(ref)} is in use by ${owner.kind} ${toucher}; release it there first`;
    return { refusals: [{ reason: "foreign", message, at: touch.body.place }] };
  }

  const { value, remarks } = resolveBody(touch.body.value, context, existing);
  const cleared = remarks.cleared.filter((path) => valueAt(existing, path) !== undefined);
  const setsNothing = cleared.length === 0 && isEmptyValue(fieldTree(value));
  if (setsNothing) return { change: toucher ? releaseObject(existing, step, owner) : undefined, holds: remarks.holds };

  const marks = { labels: { [mark]: owner.name }, annotations: { [mark]: canonicalJson(fieldTree(value)) } };
  const object = assemble(ref, value, marks);
  // An empty annotation can be an order, such as to unbind a host, so here it differs from a missing one.
  const inSync = matchesPartial(existing, { metadata: object.metadata }) && isSatisfied(value, existing);
  if (inSync && cleared.length === 0) return { holds: remarks.holds, leftRunning: remarks.leftRunning };

  // A patch, because an apply would take back whatever this manager set before, in the spec too.
  const dropped = [...cleared, ...takenBack(existing, mark, value)];
  const guarded = { ...value, metadata: { ...object.metadata, ...preconditionOn(existing) } };
  const request: WriteRequest = { verb: "patch", patch: withValueAt(guarded, dropped, null) };
  return {
    holds: remarks.holds,
    leftRunning: remarks.leftRunning,
    change: {
      action: "update",
      step,
      ref,
      diffs: fieldDiffs(value, existing, dropped, remarks.secretPaths, touch.body),
      role: touch.role,
      origin: touch.body,
      before: existing,
      after: value,
      request: { ...request, fieldManager: managerOf(owner), secrets: remarks.secretTexts },
    },
  };
}

function heldBack(touch: Touch, step: string, scope: OwnerScope): Outcome {
  if (touch.heldBecause === undefined) return {};
  const { change } = touchObject({ ...touch, onlyIf: undefined }, step, scope);
  return { held: change, holds: change ? [textOf(touch.heldBecause, scope.context) ?? ""] : [] };
}

function takenBack(existing: KubeObject, mark: string, body: JsonObject): Path[] {
  return droppedPaths(recordedFields(existing, mark), body, existing).filter(([first]) => first === "metadata");
}

/** Takes back the labels and annotations that this owner set, and its mark. */
export function releaseObject(existing: KubeObject, step: string, owner: Owner): Change {
  const mark = touchMark(owner);
  const dropped = takenBack(existing, mark, {});
  const marks: Path[] = [
    ["metadata", "labels", mark],
    ["metadata", "annotations", mark],
  ];
  const patch: JsonObject = withValueAt({ metadata: { ...preconditionOn(existing) } }, [...dropped, ...marks], null);
  return {
    action: "release",
    step,
    ref: refOf(existing),
    diffs: fieldDiffs({}, existing, dropped, []),
    before: existing,
    request: { verb: "patch", patch, fieldManager: managerOf(owner) },
  };
}
