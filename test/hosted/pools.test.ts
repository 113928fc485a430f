import { expect, test } from "vitest";
import * as k from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { setFaults } from "../support/stand-ins.ts";
import { apply, decide, jobOf, onAgent, running } from "./hosted-hub.ts";

const poolNames = (hub) => hub.all(k.NodePool).map(({ metadata }) => metadata.name);
const absent = { state: "absent" };

test("an absent pool stays until its successor has its workers", async () => {
  const hub = await running();
  const swap = jobOf({ nodePools: { workers: absent, next: { replicas: 2 } } });
  await setFaults(hub, "dev", "quota");
  expect(await apply(hub, swap)).toMatchObject({ phase: "building", step: "successors" });
  expect(poolNames(hub)).toEqual(["dev-workers", "dev-next"]);
  await setFaults(hub, "dev");
  expect(await apply(hub.settle(), swap)).toMatchObject({ phase: "ready" });
  expect(poolNames(hub)).toEqual(["dev-next"]);
});

test("an Agent successor that has only some of its hosts is waited for, until the old pool is emptied", async () => {
  const hub = await running(onAgent);
  const hosts = hub.all(k.Agent).length;
  const swap = (workers: object) => jobOf({ ...onAgent, nodePools: { workers, next: { replicas: hosts } } });
  expect(await apply(hub, swap(absent))).toMatchObject({ step: "successors" });
  expect(hub.read(k.NodePool, "dev-next", "clusters").status.replicas).toBe(hosts - 2);
  await apply(hub, swap({ replicas: 0 }));
  expect(await apply(hub, swap(absent))).toMatchObject({ phase: "ready" });
  expect(poolNames(hub)).toEqual(["dev-next"]);
});

test("a pool without a successor goes at once, even while an older pool is short", async () => {
  const hub = await running({ nodePools: { spare: { replicas: 1 } } });
  await setFaults(hub, "dev", "quota");
  await apply(hub, jobOf({ nodePools: { workers: { replicas: 5 }, spare: absent } }));
  expect(poolNames(hub)).toEqual(["dev-workers"]);
});

test("a pool that keeps its NodePool under a new key is not deleted", async () => {
  const hub = await running();
  const renamed = jobOf({ nodePools: { workers: absent, general: { replicas: 2, objectName: "dev-workers" } } });
  const { writes, later } = decide(hub, renamed);
  expect([...writes, ...later].filter(({ action }) => action === "delete")).toEqual([]);
  expect(await apply(hub, renamed)).toMatchObject({ phase: "ready" });
});

const armRelease = { ...onAgent, releaseImage: "registry.example.com/release:{version}-aarch64" };

test("a new pool has the only architecture of its release", async () => {
  const hub = await running(armRelease);
  expect(hub.read(k.NodePool, "dev-workers", "clusters").spec).toMatchObject({
    arch: "arm64",
    platform: { agent: {} },
  });
});

test("a pool that exists keeps its architecture", async () => {
  const hub = await running(onAgent);
  hub.store.patch(ref(k.NodePool, "dev-workers", "clusters"), { spec: { arch: "amd64" } });
  expect(await apply(hub, jobOf(armRelease))).not.toMatchObject({ phase: "blocked" });
  expect(hub.read(k.NodePool, "dev-workers", "clusters").spec.arch).toBe("amd64");
});
