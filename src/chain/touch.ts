import { canonicalJson, type JsonObject, type Path } from "../base/json.ts";
import { describeRef, type KubeObject, refOf } from "../kube/object.ts";
import type { Owner, Touch } from "./chain.ts";
import type { Change, Outcome, Request } from "./decision.ts";
import { fieldDiffs } from "./diff.ts";
import { holds, resolveBody, select } from "./evaluate.ts";
import { droppedPaths, fieldTree, recordedFields, withValueAt } from "./fields.ts";
import { fieldManager, touchMark } from "./marks.ts";
import { isEmptyValue, isSatisfied, matchesPartial } from "./match.ts";
import type { Scope } from "./scope.ts";
import { assemble, preconditionOn } from "./stamp.ts";

function managerOf({ kind, name }: Owner): string {
  return `${fieldManager}-${kind}-${name}`;
}

export function toucherOf(object: KubeObject, owner: Owner): string | undefined {
  return object.metadata.labels?.[touchMark(owner)];
}

export function touchObject(touch: Touch, step: string, { owner, setting }: Scope): Outcome {
  const [existing] = holds(touch.onlyIf, setting) ? select(touch.object, setting) : [];
  if (!existing || existing.metadata.deletionTimestamp) return {};
  const [ref, mark, toucher] = [refOf(existing), touchMark(owner), toucherOf(existing, owner)];
  if (toucher !== undefined && toucher !== owner.name) {
    const message = `${describeRef(ref)} is in use by ${owner.kind} ${toucher}; release it there first`;
    return { refusals: [{ reason: "foreign", message, at: touch.body.place }] };
  }

  const { value, remarks } = resolveBody(touch.body.value, setting, existing);
  const setsNothing = isEmptyValue(fieldTree(value));
  if (setsNothing) return { change: toucher ? releaseObject(existing, step, owner) : undefined, holds: remarks.holds };

  const object = assemble(ref, value, {
    labels: { [mark]: owner.name },
    annotations: { [mark]: canonicalJson(fieldTree(value)) },
  });
  // An empty annotation can be an order, such as to unbind a host, so here it differs from a missing one.
  if (matchesPartial(existing, { metadata: object.metadata }) && isSatisfied(value, existing))
    return { holds: remarks.holds };

  const dropped = droppedPaths(recordedFields(existing, mark), value, existing);
  const guarded = { ...object, metadata: { ...object.metadata, ...preconditionOn(existing) } };
  const request: Request =
    dropped.length > 0
      ? { verb: "patch", patch: withValueAt(guarded, dropped, null) }
      : { verb: "apply", object: guarded };
  return {
    holds: remarks.holds,
    change: {
      action: "update",
      step,
      ref,
      diffs: fieldDiffs(value, existing, dropped, remarks.secretPaths),
      role: touch.role,
      origin: touch.body,
      before: existing,
      after: value,
      request: { ...request, fieldManager: managerOf(owner), secrets: remarks.secretTexts },
    },
  };
}

/** Takes back the fields that this owner set, and its mark. */
export function releaseObject(existing: KubeObject, step: string, owner: Owner): Change {
  const mark = touchMark(owner);
  const dropped = droppedPaths(recordedFields(existing, mark), {}, existing);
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
