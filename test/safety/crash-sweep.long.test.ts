// Every operation of every engine, disturbed at each of its writes in turn, must end as a calm run does.
import { beforeAll, describe, expect, test, vi } from "vitest";
import type { Decision } from "../../src/chain/decision.ts";
import { KubeError } from "../../src/kube/api.ts";
import type { Job } from "../../src/runtime/job.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { incidents } from "../support/stand-ins.ts";
import { endState, isEtcdKey } from "./end-state.ts";
import { applyInMemory, aroundWrites, laggingView } from "./memory-apply.ts";
import { jobsOf, suppliedHub } from "./repository.ts";
import { clusterFile, flavours, life } from "./wishes.ts";

// The pauses between retries would be most of this file's time.
vi.mock("node:timers/promises", async (original) => {
  const timers = await original<typeof import("node:timers/promises")>();
  return { ...timers, setTimeout: () => timers.setImmediate() };
});

/** Runs an operation with something wrong at its nth write. A run that must recover by itself gives its decisions. */
type Disturbance = (hub: MemoryHub, jobs: Job[], nth: number) => Promise<Decision[] | void>;

async function killedAfter(hub: MemoryHub, jobs: Job[], nth: number) {
  await applyInMemory(hub, jobs, { isDead: () => hub.writes.length >= nth });
}

function replying(failure: "conflict" | "unavailable", { landed }: { landed: boolean }): Disturbance {
  return async (hub, jobs, nth) => {
    const api = aroundWrites(hub, async (count, send) => {
      if (count !== nth) return send();
      if (landed) await send();
      throw new KubeError(failure, "injected by the test");
    });
    const decisions = await applyInMemory(hub, jobs, { api });
    return failure === "conflict" ? decisions : undefined;
  };
}

const disturbances: Record<string, Disturbance> = {
  "killed, and run again at once": killedAfter,
  "killed, and run again when the operators have settled": async (hub, jobs, nth) => {
    await killedAfter(hub, jobs, nth);
    hub.settle();
  },
  "a 409": replying("conflict", { landed: false }),
  "a 429 that outlasts the retries": replying("unavailable", { landed: false }),
  "a 500 for a write that was made": replying("unavailable", { landed: true }),
  "a retry that conflicts with its own first attempt": replying("conflict", { landed: true }),
  "killed, and run again on stale reads": async (hub, jobs, nth) => {
    const { api, catchUp } = laggingView(hub);
    await killedAfter(hub, jobs, nth);
    return applyInMemory(hub.settle(), jobs, { api, onIdle: catchUp });
  },
  "dropped watches": (hub, jobs, nth) => {
    let dropped = 0;
    const api = aroundWrites(hub, (count, send) => {
      if (count === nth) {
        dropped = hub.openWatches;
        hub.dropWatches();
      }
      return send();
    });
    // One more round after the last watch is back, for what it brings.
    let wasBack = false;
    const onIdle = () => {
      const goOn = !wasBack;
      wasBack = hub.openWatches >= dropped;
      return goOn;
    };
    return applyInMemory(hub, jobs, { api, onIdle });
  },
  "a second apply at once": async (hub, jobs, nth) => {
    let second: Promise<unknown> | undefined;
    const api = aroundWrites(hub, async (count, send) => {
      if (count === nth) {
        // The first has decided on this write, and the second gets ahead of it.
        second = applyInMemory(hub, jobs);
        await Promise.race([second, untilWrites(hub, hub.writes.length + 2)]);
      }
      return send();
    });
    await applyInMemory(hub, jobs, { api });
    await second;
  },
};

function untilWrites(hub: MemoryHub, count: number) {
  return new Promise<void>((resolve) => hub.store.listeners.add(() => hub.writes.length >= count && resolve()));
}

/** Collects every etcd key that the hub ever holds. */
function etcdKeysOf(hub: MemoryHub) {
  const keys = new Set([...hub.store.objects.values()].filter(isEtcdKey).map(({ data }) => JSON.stringify(data)));
  hub.store.listeners.add(({ object }) => isEtcdKey(object) && keys.add(JSON.stringify(object.data)));
  return keys;
}

describe.each(flavours)("%s", (flavour) => {
  const calmRuns: { name: string; jobs: Job[]; before: MemoryHub; writes: number; phase?: string; end: object }[] = [];

  beforeAll(async () => {
    let before = suppliedHub(flavour, "east");
    for (const { name, wish } of life) {
      const jobs = wish ? jobsOf({ east: clusterFile("east", { flavour, ...wish }) }) : [];
      const hub = new MemoryHub(before);
      const [decision] = await applyInMemory(hub, jobs);
      calmRuns.push({
        name,
        jobs,
        before,
        writes: hub.writes.length,
        phase: decision?.phase,
        end: endState(hub.store.objects.values()),
      });
      before = hub;
    }
  });

  test("a calm run ends in each expected phase, and writes only when there is something to do", async () => {
    const expected = life.map(({ name, wish, phase }) => [name, wish && phase, phase === "ready" || phase === "gone"]);
    expect(calmRuns.map(({ name, phase, writes }) => [name, phase, writes > 0])).toEqual(expected);
    expect(Object.keys(calmRuns.at(-1)?.end ?? {}).filter((key) => key.includes("/stand-in-refused"))).toEqual([]);
  });

  test.each(Object.entries(disturbances))("%s", async (_how, disturb) => {
    for (const { name, jobs, before, writes, phase, end } of calmRuns) {
      for (let nth = 1; nth <= writes; nth++) {
        const where = `${name}, at write ${nth} of ${writes}`;
        const hub = new MemoryHub(before);
        const etcdKeys = etcdKeysOf(hub);
        const [decision] = (await disturb(hub, jobs, nth)) ?? (await applyInMemory(hub, jobs));
        expect(await incidents(hub), where).toEqual([]);
        expect(decision?.phase, `${where}: ${decision?.message}`).toBe(phase);
        expect(endState(hub.store.objects.values()), where).toEqual(end);
        expect(etcdKeys.size, where).toBeLessThanOrEqual(1);
      }
    }
  });
});
