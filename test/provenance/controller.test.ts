// The controller's leader, on a hub in memory.
import { afterEach, describe, expect, test, vi } from "vitest";
import { LeaderSession } from "../../src/controller/leader-session.ts";
import { Metrics } from "../../src/controller/metrics.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { KubeError } from "../../src/kube/api.ts";
import { ClusterInstance, ConfigMap, HostedCluster, NodePool } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { gitHistory } from "../../src/provenance/git-history.ts";
import { HubCache } from "../../src/runtime/hub-cache.ts";
import { viewOf } from "../safety/memory-apply.ts";
import { clusterFile, type Wish } from "../safety/wishes.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { apply, asRealHub, commit, east, git, hubFor, repositoryWith, workers, workOn } from "./bench.ts";

const patiently = { timeout: 60_000, interval: 20 };
const endings: (() => unknown)[] = [];
afterEach(async () => {
  for (const end of endings.splice(0)) await end();
  vi.useRealTimers();
});

function lead(hub: MemoryHub, directory: string, maxDestroys = 2) {
  const limit = { maxDestroys, destroyWindow: 3_600_000 };
  const term = new LeaderSession(hub, { ...limit, hasLease: () => true, log: () => {}, metrics: new Metrics() });
  endings.push(hub.runStandIns(), () => term.end());
  const read = () => {
    const revision = git(directory, "rev-parse", "HEAD");
    term.follow({ fleet: readFleet({ directory }), history: gitHistory({ directory, revision }) });
  };
  read();
  return {
    read,
    end: () => term.end(),
    push(files: Parameters<typeof commit>[1]) {
      commit(directory, files);
      read();
    },
    /** Waits until the cluster's phase and message match. */
    until: (name: string, pattern: RegExp) =>
      expect
        .poll(() => {
          const decision = term.decisions.find(({ owner }) => owner.name === name);
          return `${decision?.phase} ${decision?.message}`;
        }, patiently)
        .toMatch(pattern),
  };
}

const all = (names: string, wish: Partial<Wish> = {}) =>
  Object.assign({}, ...names.split(" ").map((name) => east(wish, name)));
const absent = { state: "absent" } as const;
const running = (hub: MemoryHub) =>
  hub
    .all(HostedCluster)
    .map(({ metadata }) => metadata.name)
    .sort()
    .join(" ");

async function fleetOf(names: string) {
  const hub = hubFor();
  const main = repositoryWith(all(names));
  await apply(hub, main);
  return { hub, main };
}

describe("--max-destroys", () => {
  test("counts over commits and restarts, and starts afresh once the time has passed", async () => {
    const { hub, main } = await fleetOf("a b c d");
    const first = lead(hub, main);
    first.push(all("a b", absent));
    await first.until("a", /^gone/);
    await first.until("b", /^gone/);
    await first.end();

    const second = lead(hub, main);
    second.push(all("c", absent));
    await second.until("c", /^blocked.*more than 2 clusters.*within 1h.*--destroy c/);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3_600_000 });
    second.push(all("d", absent));
    await second.until("d", /^gone/);
    expect(running(hub)).toBe("c");
  });

  test("counts a protected cluster, and holds each until its file says present", async () => {
    const { hub, main } = await fleetOf("a b");
    const leader = lead(hub, main, 1);
    leader.push({ ...all("a", absent), ...all("b", { ...absent, protected: true }) });
    await leader.until("a", /^blocked.*more than 1 cluster/);
    leader.push({ ...all("b"), "fleet/a.yaml": "state: [" });
    await leader.until("b", /^ready/);
    leader.push(all("a", absent));
    await leader.until("a", /^blocked.*more than 1 cluster/);
    leader.push(all("a"));
    await expect.poll(() => hub.read(ConfigMap, "held-destroys", "slipway-system").data.clusters, patiently).toBe("");
    leader.push(all("a", absent));
    await leader.until("a", /^gone/);
  });

  test("still holds what an earlier release held", async () => {
    const { hub, main } = await fleetOf("a");
    const metadata = { name: "held-destroys", namespace: "slipway-system" };
    hub.store.apply({ apiVersion: "v1", kind: "ConfigMap", metadata, data: { clusters: "a\nb" } });
    commit(main, all("a", absent));
    await lead(hub, main).until("a", /^blocked.*more than 2 clusters/);
    expect(running(hub)).toBe("a");
  });

  test("counts a reinstall", async () => {
    const hub = hubFor("siteconfig");
    const main = repositoryWith(east({ flavour: "siteconfig" }));
    await apply(hub, main);
    const reinstall = "    clusterInstance: {reinstall: {generation: again, preservationMode: None}}\n";
    commit(main, {
      "fleet/east.yaml": clusterFile("east", { flavour: "siteconfig" }).replace("  siteconfig:\n", `$&${reinstall}`),
    });
    await lead(hub, main, 0).until("east", /^blocked.*more than 0 clusters/);
    expect(hub.all(ClusterInstance)[0]?.spec).not.toHaveProperty("reinstall");
  });
});

test("reverting the commit that rebuilt a cluster does not destroy it, and writing state: absent does", async () => {
  const { hub, main } = await fleetOf("a");
  const leader = lead(hub, main);
  leader.push(all("a", absent));
  await leader.until("a", /^gone/);
  leader.push(all("a"));
  await leader.until("a", /^ready/);
  git(main, "revert", "--no-edit", "HEAD");
  leader.read();
  await leader.until("a", /^blocked.*a revert/);
  expect(running(hub)).toBe("a");
  commit(main, all("a"));
  leader.push(all("a", absent));
  await leader.until("a", /^gone/);
});

test("a revert that brings back a word which the hub has not had reinstalls nothing, and a new word does", async () => {
  const site = (line: string) => ({ "fleet/east.yaml": clusterFile("east", { flavour: "siteconfig" }) + line });
  const hub = hubFor("siteconfig");
  const main = repositoryWith(site("reinstall: one\n"));
  commit(main, site("reinstall: two\n"));
  await apply(hub, main);
  git(main, "revert", "--no-edit", "HEAD");
  const leader = lead(hub, main);
  await leader.until("east", /^blocked.*a revert.*--reinstall east/);
  expect(hub.all(ClusterInstance)[0]?.spec).not.toHaveProperty("reinstall");
  leader.push(site("reinstall: three\n"));
  await expect.poll(() => hub.all(ClusterInstance)[0]?.spec.reinstall?.generation, patiently).toBe("three");
});

test("a forced push to an earlier commit removes no workers, until a merge brings back what it dropped", async () => {
  const { hub, main } = await fleetOf("east");
  const leader = lead(hub, main);
  leader.push(east({ replicas: 4 }));
  await expect.poll(() => workers(hub), patiently).toBe(4);
  const dropped = git(main, "rev-parse", "HEAD");
  git(main, "reset", "--quiet", "--hard", "HEAD~1");
  leader.read();
  await leader.until("east", /^blocked.*which these files lack/);
  expect(workers(hub)).toBe(4);
  git(main, "merge", "--no-ff", "--strategy=ours", "--no-edit", dropped);
  leader.read();
  await expect.poll(() => workers(hub), patiently).toBe(1);
});

test("a new hub gets nothing until a person has confirmed it, and then needs no commit", async () => {
  const hub = asRealHub(hubFor());
  const main = repositoryWith(east());
  const leader = lead(hub, main);
  await leader.until("east", /^blocked.*slipway hub confirm/);
  expect(hub.writes.filter(({ ref: { kind } }) => kind !== "Event")).toEqual([]);
  await (await workOn(hub, main, { newHub: true })).registration.make();
  await leader.until("east", /^ready/);
});

test("the mirror follows a hub that is restored to earlier versions of the same objects", async () => {
  const { hub, main } = await fleetOf("a b");
  const backup = new MemoryHub(hub);
  let current = hub;
  const api = viewOf(hub, {
    list: (...args) => current.list(...args),
    async *watch(...args) {
      const watched = current;
      yield* watched.watch(...args);
      if (watched !== current) throw new KubeError("expired", "the hub was restored");
    },
  });
  const watching = new AbortController();
  endings.push(() => watching.abort());
  const cache = new HubCache(api, { watch: watching.signal });
  const sizes = () =>
    cache.read((live) =>
      ["a", "b"].map((name) => live.find(ref(NodePool, `${name}-worker`, "clusters"))[0]?.spec ?? null),
    );
  await sizes();
  commit(main, { ...all("a", { replicas: 4 }), ...all("b", absent) });
  await apply(hub, main);
  await expect.poll(sizes, patiently).toMatchObject([{ replicas: 4 }, null]);
  current = backup;
  hub.dropWatches();
  await expect.poll(sizes, patiently).toMatchObject([{ replicas: 1 }, { replicas: 1 }]);
});
