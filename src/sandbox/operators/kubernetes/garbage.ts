// What kube-controller-manager does, since a sandbox has none.
import { type Json, listAt, textAt } from "../../../base/json.ts";
import { knownKind, Namespace } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import type { HubView } from "../runtime/hub-view.ts";
import type { StandIn } from "../runtime/stand-in.ts";
import { isDeleting, remove } from "../runtime/writes.ts";
import { watchedKinds } from "../watched-kinds.ts";

export const garbageCollector: StandIn = {
  name: "garbage collector",
  concerns: (object) => ownersOf(object).length > 0,
  reconcile(object, hub) {
    const owners = ownersOf(object);
    return owners.length > 0 && owners.every((owner) => isGone(hub, owner, object)) ? remove(object) : [];
  },
};

export const namespaceTerminator: StandIn = {
  name: "namespace controller",
  kind: Namespace,
  concerns: isDeleting,
  reconcile(namespace, hub) {
    if (!isDeleting(namespace)) return [];
    const contents = hub.contents(namespace.metadata.name);
    if (contents.length > 0) return remove(...contents);
    if (listAt(namespace, "spec", "finalizers").length === 0) return [];
    return [{ do: "finalize", object: { ...namespace, spec: { finalizers: [] } } }];
  },
};

function ownersOf(object: KubeObject): readonly Json[] {
  return listAt(object.metadata, "ownerReferences");
}

function isGone(hub: HubView, owner: Json, dependent: KubeObject): boolean {
  const kind = knownKind({ apiVersion: textAt(owner, "apiVersion") ?? "", kind: textAt(owner, "kind") ?? "" });
  if (!kind || !watchedKinds.includes(kind)) return false;
  const live = hub.confirm(kind, textAt(owner, "name"), kind.namespaced ? dependent.metadata.namespace : undefined);
  return live?.metadata.uid !== textAt(owner, "uid");
}
