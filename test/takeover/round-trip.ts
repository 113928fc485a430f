import { expect } from "vitest";
import { importHub } from "../../src/authoring/import/objects/from-hub.ts";
import { describeRefusal } from "../../src/chain/decision.ts";
import { errorsByOwner } from "../../src/checks/gate.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { describeRef, type KubeObject, refOf } from "../../src/kube/object.ts";
import { adoptingAll } from "../../src/session/adoption.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { Session } from "../../src/session/session.ts";
import { applyInMemory } from "../safety/memory-apply.ts";
import { folderWith } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { incidents } from "../support/stand-ins.ts";

export function hubWith(objects: readonly KubeObject[], hub = new MemoryHub()) {
  for (const object of objects) if (!hub.store.get(refOf(object))) hub.store.create(JSON.parse(JSON.stringify(object)));
  return hub.settle().advance(3_600_000).settle();
}

/** A Secret that a restore needs, such as an etcd key, gains the backup's label. */
export const secretsContent = ({ metadata: { uid }, type, data }: KubeObject) => ({ uid, type, data });

/** What each Secret holds, and the spec of every other object. */
function contentOf(hub: MemoryHub) {
  const objects = [...hub.store.objects.values()].filter(
    ({ metadata }) => metadata.namespace !== "slipway-system" && metadata.name !== "slipway-system",
  );
  return Object.fromEntries(
    objects.map((object) => [
      describeRef(refOf(object)),
      object.kind === "Secret" ? secretsContent(object) : object.spec,
    ]),
  );
}

export async function adoptAll(hub: MemoryHub, directory: string) {
  const fleet = readFleet({ directory });
  expect(fleet.broken).toEqual([]);
  const errors = errorsByOwner(fleet, {});
  const plain = jobsOf(fleet, fleet.hubs[0]?.name.value, errors);
  const plan = (jobs) => new Session(hub, { watch: false }).run(jobs);
  const { jobs } = await adoptingAll(new Session(hub, { watch: false }).cache, plain);
  const before = contentOf(hub);
  const harmed = await incidents(hub);
  const planned = await plan(jobs);
  expect(planned.flatMap(({ refusals }) => refusals.map(describeRefusal))).toEqual([]);
  expect(
    planned.flatMap(({ impacts }) => impacts.filter(({ harm }) => harm !== "none").map(({ does }) => does)),
  ).toEqual([]);
  await applyInMemory(hub, jobs);
  expect(contentOf(hub.advance(3_600_000).settle())).toEqual(before);
  expect(await incidents(hub)).toEqual(harmed);
  const after = await plan(plain);
  const left = after.flatMap(({ writes, later, refusals }) => [
    ...[...writes, ...later].map(({ ref }) => describeRef(ref)),
    ...refusals.map(describeRefusal),
  ]);
  expect(left).toEqual([]);
  return { planned, after, errors: [...errors.values()].flat().map(({ rule, message }) => `${rule}: ${message}`) };
}

/** Imports the hub and adopts it, which must change no spec and no Secret, and leave nothing to do. */
export async function roundTrip(hub: MemoryHub, name = "central") {
  const directory = folderWith();
  const written = hub.writes.length;
  const result = await importHub(hub, { directory, hub: name });
  expect(hub.writes).toHaveLength(written);
  return { directory, result, ...(await adoptAll(hub, directory)) };
}
