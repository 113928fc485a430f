import { isMap, mapAt, textAt } from "../base/json.ts";
import { describeRef, type KubeObject, type ObjectRef, ref, refOf } from "../kube/object.ts";
import type { Removal } from "./chain.ts";
import type { Change, Outcome } from "./decision.ts";
import { type EvalContext, isTrue, select, textOf } from "./evaluate.ts";
import { impactsOfRemoval } from "./impact.ts";
import { markingOf } from "./ownership.ts";
import { mayWrite, type OwnerScope } from "./scope.ts";
import { preconditionOn } from "./stamp.ts";
import { releaseObject, toucherOf } from "./touch.ts";

export function removeTarget(target: Removal, step: string, scope: OwnerScope): Outcome[] {
  const { owner, context } = scope;
  if (!isTrue(target.onlyIf, context)) return heldBack(target, step, scope);
  const described = (bare: Change): Outcome => {
    const change = { ...bare, role: target.role, warning: target.warning };
    return { change: { ...change, impacts: impactsOfRemoval(change, target, context) } };
  };
  if ("release" in target) {
    const touched = select(target.release, context).filter((object) => toucherOf(object, owner) === owner.name);
    return touched.map((object) => described(releaseObject(object, step, owner)));
  }
  return oursAmong(target, scope).map((object) => {
    if (object.metadata.deletionTimestamp) return { waitsFor: stillGoing(object) };
    const request = { verb: "delete", ...preconditionOn(object) } as const;
    return described({ action: "delete", step, ref: refOf(object), diffs: [], before: object, request });
  });
}

function heldBack(target: Removal, step: string, scope: OwnerScope): Outcome[] {
  if (target.heldBecause === undefined) return [];
  const holds = [textOf(target.heldBecause, scope.context) ?? ""];
  const outcomes = removeTarget({ ...target, onlyIf: undefined }, step, scope);
  return outcomes.flatMap(({ change }) => (change ? { held: change, holds } : []));
}

function oursAmong(target: Exclude<Removal, { release: unknown }>, scope: OwnerScope): KubeObject[] {
  const isMarked = (object: KubeObject): boolean => markingOf(object, scope.owner) === "marked";
  if ("deleteListedIn" in target) {
    return listedIn(target.deleteListedIn, scope.context).flatMap((listed) =>
      select(listed, scope.context).filter(isMarked),
    );
  }
  const byName = target.delete.name !== undefined && !target.delete.labels;
  return select(target.delete, scope.context).filter((object) => (byName ? mayWrite(object, scope) : isMarked(object)));
}

function stillGoing(object: KubeObject): string {
  const { finalizers = [] } = object.metadata;
  const holder = finalizers.length > 0 ? `, held by finalizer ${finalizers.join(", ")}` : "";
  return `${describeRef(refOf(object))} to go${holder}`;
}

/** The objects that a ConfigMap lists. A value that is no reference is passed over. */
export function listedIn(list: ObjectRef, context: EvalContext): ObjectRef[] {
  return Object.values(mapAt(select(list, context)[0], "data")).flatMap((text) => {
    const entry = parseEntry(text);
    const apiVersion = textAt(entry, "apiVersion");
    const kind = textAt(entry, "kind");
    const name = textAt(entry, "name");
    return apiVersion && kind && name ? [ref({ apiVersion, kind }, name, textAt(entry, "namespace"))] : [];
  });
}

function parseEntry(text: unknown): unknown {
  try {
    const entry: unknown = typeof text === "string" ? JSON.parse(text) : undefined;
    return isMap(entry) ? entry : undefined;
  } catch {
    return undefined;
  }
}
