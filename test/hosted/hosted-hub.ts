// One hosted cluster, `dev`, on a hub in memory.

import { listAt, textAt } from "../../src/base/json.ts";
import { ObjectStore } from "../../src/chain/live.ts";
import { type KubeObject, refOf } from "../../src/kube/object.ts";
import { assess, type Job } from "../../src/runtime/job.ts";
import { suppliesFor } from "../../src/sandbox/supplies.ts";
import { applyInMemory } from "../safety/memory-apply.ts";
import { fleetOf, jobsOf } from "../safety/repository.ts";
import { hosted } from "../support/clusters.ts";
import { MemoryHub } from "../support/memory-hub.ts";

const fileOf = (install: object, settings: object) => ({ dev: hosted({ hub: "main", ...settings, install }) });

export const jobOf = (install = {}, settings = {}) => jobsOf(fileOf(install, settings))[0] as Job;

export const onAgent = { platform: "Agent", baseDomain: "example.com", agentNamespace: "hosts" };

export function hubFor(install = {}) {
  const hub = new MemoryHub();
  const { namespaces, objects } = suppliesFor(fleetOf(fileOf(install, {})));
  for (const object of [...namespaces, ...objects]) if (!hub.store.get(refOf(object))) hub.store.create(object);
  return hub.settle();
}

export const apply = async (hub: MemoryHub, job: Job) => (await applyInMemory(hub, [job]))[0];

export const decide = (hub: MemoryHub, job: Job) =>
  assess(job, new ObjectStore(hub.store.objects.values()), { now: "2026-01-01T00:00:00Z" });

export async function running(install = {}) {
  const hub = hubFor(install);
  const decision = await apply(hub, jobOf(install));
  if (decision?.phase !== "ready") throw new Error(`dev is ${decision?.phase}: ${decision?.message}`);
  return hub;
}

/** A copy of the hub on which the operator reports this of the object's latest spec. */
export function reporting(hub: MemoryHub, object: KubeObject, condition: { type: string; [key: string]: unknown }) {
  const copy = new MemoryHub(hub);
  const others = listAt(object.status, "conditions").filter((old) => textAt(old, "type") !== condition.type);
  const conditions = [...others, { observedGeneration: object.metadata.generation, ...condition }];
  copy.store.apply({ ...object, status: { ...(object.status as object), conditions } } as KubeObject, {
    subresource: "status",
  });
  return copy;
}
