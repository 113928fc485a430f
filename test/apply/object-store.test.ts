import { expect, test, vi } from "vitest";
import { ObjectStore, summariesOf, topicOf } from "../../src/chain/live.ts";
import { hashOf } from "../../src/chain/topic-index.ts";
import { KubeError } from "../../src/kube/api.ts";
import { Agent, ManagedCluster } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { HubCache } from "../../src/runtime/hub-cache.ts";
import { MemoryHub } from "../support/memory-hub.ts";

const { apiVersion, kind } = ManagedCluster;
const cluster = (name: string, tier?: string) => ({ apiVersion, kind, metadata: { name, labels: tier && { tier } } });
const named = (name: string) => ref(ManagedCluster, name);

test("two names whose topics have one hash stay two objects", () => {
  const seen = new Map<number, string>();
  const hashOfName = (name: string) => hashOf(topicOf(named(name)));
  let one = "c0";
  for (let index = 1; !seen.has(hashOfName(one)); index += 1) {
    seen.set(hashOfName(one), one);
    one = `c${(index * 7919).toString(36)}`;
  }
  const other = seen.get(hashOfName(one));
  const store = new ObjectStore([cluster(one)]);
  expect([store.has(named(other)), store.get(named(other)), store.find(named(other))]).toEqual([false, undefined, []]);
  store.set(cluster(other));
  expect(store.find(named(one))).toEqual([cluster(one)]);
  store.delete(named(one));
  expect(store.find({ apiVersion, kind })).toEqual([cluster(other)]);
  expect(store.get(named(other))).toEqual(cluster(other));
});

test("packed objects come back whole, and a summary is worked out once for each version", () => {
  const objects = Array.from({ length: 1600 }, (_, index) => cluster(`c${index}`, index < 2 ? "größe" : undefined));
  const store = new ObjectStore(objects);
  const tierOf = vi.fn(({ metadata }) => metadata.labels?.tier);
  expect(store.find({ apiVersion, kind })).toEqual(objects);
  expect(summariesOf(store, [ManagedCluster], tierOf)).toEqual(["größe", "größe"]);
  store.delete(named("c0"));
  store.set(cluster("c1", "edge"));
  expect(summariesOf(store, [ManagedCluster], tierOf)).toEqual(["edge"]);
  expect(tierOf).toHaveBeenCalledTimes(1601);
});

test("a look through more objects than are kept open unpacks each once", async () => {
  const store = new ObjectStore(Array.from({ length: 1600 }, (_, index) => cluster(`c${index}`)));
  const first = new Set(store.find({ apiVersion, kind }));
  const stillOpen = () => store.find({ apiVersion, kind }).filter((object) => first.has(object)).length;
  expect(stillOpen()).toBe(1600);
  await Promise.resolve();
  expect(stillOpen()).toBeLessThan(1000);
});

test("a cluster's Agents are found without those of its neighbours, also once one has moved", () => {
  const boundTo = (namespace: string) => ({ spec: { clusterDeploymentName: { namespace } } });
  const agents = { apiVersion: Agent.apiVersion, kind: Agent.kind };
  const agent = (name: string, to: string) => ({ ...agents, metadata: { name, namespace: "hosts" }, ...boundTo(to) });
  const store = new ObjectStore([agent("a", "east"), agent("b", "west")]);
  const of = (namespace: string) => store.find({ ...agents, namespace: "hosts", where: boundTo(namespace) });
  expect(of("east")).toEqual([agent("a", "east")]);
  store.set(agent("a", "west"));
  expect([of("east").length, of("west").length]).toEqual([0, 2]);
});

test("what a list gave before it broke off is not taken for the hub's state", async () => {
  const hub = new MemoryHub();
  await hub.create(cluster("stays"));
  vi.spyOn(hub, "list").mockImplementationOnce(async function* () {
    yield { items: [cluster("since-deleted")], resourceVersion: "1" };
    throw new KubeError("unreachable", "the hub is away");
  });
  const cache = new HubCache(hub);
  const names = () => cache.read((live) => live.find({ apiVersion, kind }).map(({ metadata }) => metadata.name));
  await expect(names()).rejects.toThrow("away");
  expect(await names()).toEqual(["stays"]);
});
