// `apply --wait` against a hub in memory, through an API that can be made to misbehave.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { KubeApi } from "../../src/kube/api.ts";
import { refKey } from "../../src/kube/object.ts";
import { HubCache } from "../../src/runtime/hub-cache.ts";
import type { Job } from "../../src/runtime/job.ts";
import { Reconciler } from "../../src/runtime/reconciler.ts";
import { MemoryHub } from "../support/memory-hub.ts";

export interface ApplyOptions {
  /** What the run talks to, in place of the hub itself. */
  api?: KubeApi;
  /** The process has been killed. */
  isDead?: () => boolean;
  /** Called whenever the run has nothing to do. True means that something has changed, so it should go on. */
  onIdle?: () => boolean;
}

/** Runs until neither it nor the stand-ins have anything left to do, and gives each cluster's last decision. */
export async function applyInMemory(hub: MemoryHub, jobs: Job[], { api = hub, isDead, onIdle }: ApplyOptions = {}) {
  const watching = new AbortController();
  const failures: unknown[] = [];
  const cache = new HubCache(api, { watch: watching.signal });
  const reconciler = new Reconciler(cache, {
    mayWrite: () => !isDead?.(),
    onFailure: (error) => failures.push(error),
  });
  reconciler.setJobs(jobs);
  let seen = 0;
  while (!isDead?.() && (seen !== hub.store.revision || onIdle?.())) {
    seen = hub.store.revision;
    await nextTurn();
    await reconciler.idle();
    hub.step();
  }
  await reconciler.stop();
  watching.abort();
  if (failures.length > 0) throw failures[0];
  return [...reconciler.decisions.values()];
}

/** The hub, with some of its methods replaced. */
export function viewOf(hub: KubeApi, overrides: Partial<KubeApi>): KubeApi {
  const bound = (name: keyof KubeApi) => (typeof hub[name] === "function" ? hub[name].bind(hub) : hub[name]);
  return new Proxy(hub, { get: (_hub, name: keyof KubeApi) => overrides[name] ?? bound(name) });
}

/** Passes each write, with its number from 1, through `around`. */
export function aroundWrites(hub: KubeApi, around: <T>(nth: number, send: () => Promise<T>) => Promise<T>): KubeApi {
  let count = 0;
  return viewOf(hub, {
    apply: (...args) => around(++count, () => hub.apply(...args)),
    create: (...args) => around(++count, () => hub.create(...args)),
    patch: (...args) => around(++count, () => hub.patch(...args)),
    delete: (...args) => around(++count, () => hub.delete(...args)),
  });
}

/** Shows the hub as it is now, however it changes, until `catchUp`. Only an object that is asked for again is fresh. */
export function laggingView(hub: MemoryHub) {
  const past = new MemoryHub(hub);
  const asked = new Set<string>();
  let open = () => {};
  let lagging = true;
  const caughtUp = new Promise<void>((resolve) => (open = resolve));
  const api = viewOf(hub, {
    get(object) {
      const key = refKey(object);
      const isStale = lagging && !asked.has(key);
      asked.add(key);
      return (isStale ? past : hub).get(object);
    },
    list: (...args) => (lagging ? past : hub).list(...args),
    async *watch(...args) {
      await caughtUp;
      yield* hub.watch(...args);
    },
  });
  const catchUp = () => {
    const was = lagging;
    lagging = false;
    open();
    return was;
  };
  return { api, catchUp };
}
