// A hub in memory with a repository built on it, and a second that its backup is restored to.
import { readFleet } from "../../src/formats/read-fleet.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { type KubeObject, refOf } from "../../src/kube/object.ts";
import { suppliesFor } from "../../src/sandbox/supplies.ts";
import { apply } from "../provenance/bench.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { everythingOn, halfOf, type RestoreOptions, restore } from "./velero.ts";

export function supply(hub: MemoryHub, directory: string) {
  const { namespaces, objects } = suppliesFor(readFleet({ directory }));
  const oadp = { apiVersion: "v1", kind: "Namespace", metadata: { name: "open-cluster-management-backup" } };
  for (const object of [...namespaces, oadp, ...objects]) if (!hub.store.get(refOf(object))) hub.store.create(object);
  return hub.settle();
}

export async function built(directory: string, name = "main") {
  const hub = supply(new MemoryHub(), directory);
  await apply(hub, directory, { hub: name });
  return hub;
}

/** A day later, with only what a fresh installation of ACM has. */
export function replacementOf(old: MemoryHub) {
  const hub = new MemoryHub();
  hub.store.now = old.store.now + 86_400_000;
  const { apiVersion, kind, metadata, spec } = old.read(kinds.ManagedCluster, "local-cluster");
  const { name, labels, annotations } = metadata;
  hub.store.create({ apiVersion, kind, metadata: { name, labels, annotations }, spec });
  return hub.settle();
}

export async function restored(old: MemoryHub, options: RestoreOptions = {}) {
  const hub = replacementOf(old);
  await restore(await everythingOn(old), hub, options);
  hub.writes.length = 0;
  return hub;
}

export const allBut = (isLeftOut: (object: KubeObject) => boolean) => (object: KubeObject) =>
  halfOf(object) !== undefined && !isLeftOut(object);

/** The writes that were sent for anything but Slipway's own records. */
export function changesOn(hub: MemoryHub) {
  return hub.writes
    .filter(({ ref }) => (ref.namespace ?? ref.name) !== "slipway-system")
    .map(({ verb, ref }) => `${verb} ${ref.kind} ${ref.name}`);
}
