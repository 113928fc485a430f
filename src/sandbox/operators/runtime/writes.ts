// Each function gives the writes that are still needed, so a settled object gives none.
import { isList, isMap, type Json, type JsonObject, listAt } from "../../../base/json.ts";
import type { KindRef, KubeObject, Labels } from "../../../kube/object.ts";
import type { HubView } from "./hub-view.ts";

export type Write =
  /** A create succeeds when the object is already there. `finalize` lets an emptied namespace go. */
  | { readonly do: "create" | "status" | "delete" | "finalize"; readonly object: KubeObject }
  | { readonly do: "apply"; readonly object: KubeObject; readonly manager: string }
  | { readonly do: "patch"; readonly object: KubeObject; readonly patch: JsonObject };

export const fieldManager = "stand-in";

export type Body = JsonObject & { readonly metadata?: JsonObject };

export function objectOf(kind: KindRef, name: string, namespace: string | undefined, body: Body = {}): KubeObject {
  return { apiVersion: kind.apiVersion, kind: kind.kind, ...body, metadata: { ...body.metadata, name, namespace } };
}

export function createIfMissing(hub: HubView, object: KubeObject): Write[] {
  return hub.get(object, object.metadata.name, object.metadata.namespace) ? [] : [{ do: "create", object }];
}

/** Replaces the status, unless the object has changed since it was seen. */
export function setStatus(object: KubeObject, status: JsonObject): Write[] {
  if (sameValue(object.status, status)) return [];
  const { name, namespace, resourceVersion } = object.metadata;
  return [{ do: "status", object: objectOf(object, name, namespace, { metadata: { resourceVersion }, status }) }];
}

export function patch(object: KubeObject, changes: Body): Write[] {
  return patchWith(object, changes, { uid: object.metadata.uid });
}

/** For a change that is right only while the object is as it was seen. */
export function patchExactly(object: KubeObject, changes: Body): Write[] {
  return patchWith(object, changes, { resourceVersion: object.metadata.resourceVersion });
}

function patchWith(object: KubeObject, changes: Body, precondition: JsonObject): Write[] {
  if (isPatched(object, changes)) return [];
  return [{ do: "patch", object, patch: { ...changes, metadata: { ...changes.metadata, ...precondition } } }];
}

export function remove(...objects: readonly (KubeObject | undefined)[]): Write[] {
  return objects.flatMap((object) => (object && !isDeleting(object) ? [{ do: "delete" as const, object }] : []));
}

export function isDeleting(object: KubeObject | undefined): boolean {
  return object?.metadata.deletionTimestamp !== undefined;
}

export function hasFinalizer(object: KubeObject, finalizer: string): boolean {
  return object.metadata.finalizers?.includes(finalizer) ?? false;
}

/** Adds the finalizer, and makes any other changes in the same write. */
export function addFinalizer(object: KubeObject, finalizer: string, changes: Body = {}): Write[] {
  const finalizers = [...new Set([...(object.metadata.finalizers ?? []), finalizer])];
  return patchExactly(object, { ...changes, metadata: { ...changes.metadata, finalizers } });
}

export function dropFinalizer(object: KubeObject, finalizer: string): Write[] {
  if (!hasFinalizer(object, finalizer)) return [];
  const finalizers = object.metadata.finalizers?.filter((other) => other !== finalizer);
  return patchExactly(object, { metadata: { finalizers } });
}

/** The `ownerReferences` of `object`, or of a new object, with `owner` among them. */
export function ownedBy(owner: KubeObject, object?: KubeObject): { ownerReferences: readonly Json[] } {
  const { name, uid } = owner.metadata;
  const owners = listAt(object, "metadata", "ownerReferences");
  if (owners.some((other) => isMap(other) && other.uid === uid)) return { ownerReferences: owners };
  return { ownerReferences: [...owners, { apiVersion: owner.apiVersion, kind: owner.kind, name, uid }] };
}

export function labelsOf(object: KubeObject | undefined): Labels {
  return object?.metadata.labels ?? {};
}

export function annotationsOf(object: KubeObject | undefined): Labels {
  return object?.metadata.annotations ?? {};
}

/** Deep equality in which null is the same as missing, since a server may drop it. */
export function sameValue(left: Json | undefined, right: Json | undefined): boolean {
  if (left === right) return true;
  if (isList(left)) {
    return isList(right) && left.length === right.length && left.every((item, at) => sameValue(item, right[at]));
  }
  if (!isMap(left) || !isMap(right)) return (left ?? null) === (right ?? null);
  for (const key in left) if (!sameValue(left[key], right[key])) return false;
  for (const key in right) if (left[key] === undefined && (right[key] ?? null) !== null) return false;
  return true;
}

function isPatched(live: Json | undefined, changes: Json | undefined): boolean {
  if (changes === undefined) return true;
  if (!isMap(changes)) return sameValue(live, changes);
  return Object.keys(changes).every((key) => isPatched(isMap(live) ? live[key] : undefined, changes[key]));
}
