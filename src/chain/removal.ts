import { isMap, mapAt, textAt } from "../base/json.ts";
import { describeRef, type KubeObject, type ObjectRef, ref, refOf } from "../kube/object.ts";
import type { Removal } from "./chain.ts";
import type { Change, Outcome } from "./decision.ts";
import { holds, type Setting, select } from "./evaluate.ts";
import { impactsOfRemoval } from "./impact.ts";
import { standingOf } from "./ownership.ts";
import { mayWrite, type Scope } from "./scope.ts";
import { preconditionOn } from "./stamp.ts";
import { releaseObject, toucherOf } from "./touch.ts";

export function removeTarget(target: Removal, step: string, scope: Scope): Outcome[] {
  const { owner, setting } = scope;
  if (!holds(target.onlyIf, setting)) return [];
  const described = (bare: Change): Outcome => {
    const change = { ...bare, role: target.role, warning: target.warning };
    return { change: { ...change, impacts: impactsOfRemoval(change, target) } };
  };
  if ("release" in target) {
    const touched = select(target.release, setting).filter((object) => toucherOf(object, owner) === owner.name);
    return touched.map((object) => described(releaseObject(object, step, owner)));
  }
  return oursAmong(target, scope).map((object) => {
    if (object.metadata.deletionTimestamp) return { waitsFor: stillGoing(object) };
    const request = { verb: "delete", ...preconditionOn(object) } as const;
    return described({ action: "delete", step, ref: refOf(object), diffs: [], before: object, request });
  });
}

function oursAmong(target: Exclude<Removal, { release: unknown }>, scope: Scope): KubeObject[] {
  const isMarked = (object: KubeObject): boolean => standingOf(object, scope.owner) === "marked";
  if ("deleteListedIn" in target) {
    return listedIn(target.deleteListedIn, scope.setting).flatMap((listed) =>
      select(listed, scope.setting).filter(isMarked),
    );
  }
  const byName = target.delete.name !== undefined && !target.delete.labels;
  return select(target.delete, scope.setting).filter((object) => (byName ? mayWrite(object, scope) : isMarked(object)));
}

function stillGoing(object: KubeObject): string {
  const { finalizers = [] } = object.metadata;
  const holder = finalizers.length > 0 ? `, held by finalizer ${finalizers.join(", ")}` : "";
  return `${describeRef(refOf(object))} to go${holder}`;
}

/** The objects that a ConfigMap lists. A value that is no reference is passed over. */
export function listedIn(list: ObjectRef, setting: Setting): ObjectRef[] {
  return Object.values(mapAt(select(list, setting)[0], "data")).flatMap((text) => {
    const entry = parseEntry(text);
    const [apiVersion, kind, name] = [textAt(entry, "apiVersion"), textAt(entry, "kind"), textAt(entry, "name")];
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
