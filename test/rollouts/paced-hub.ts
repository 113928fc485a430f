// Slipway's own run, rollouts included, on a hub in memory and a clock that the test moves.
import { setImmediate as nextTurn } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { jsonEqual, listAt, textAt } from "../../src/base/json.ts";
import { isMidUpgrade } from "../../src/compile/mid-upgrade.ts";
import { HostedCluster, NodePool } from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { HubCache } from "../../src/runtime/hub-cache.ts";
import { suppliesFor } from "../../src/sandbox/supplies.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { Run } from "../../src/session/run.ts";
import { type Edit, fleetOf } from "../gate/fleet-on-hub.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { faultsOrder } from "../support/stand-ins.ts";

const system = { apiVersion: "v1", kind: "Namespace", metadata: { name: "slipway-system" } };

/** Which hosted cluster a write disrupts, by upstream's fields alone. A pool that follows its control plane is no new start. */
function disrupted(old, now): string | undefined {
  const differs = (...keys) => keys.some((key) => !jsonEqual(old.spec[key], now.spec[key]));
  if (now.kind === "HostedCluster" && differs("release", "imageContentSources", "configuration"))
    return now.metadata.name;
  if (now.kind === "NodePool" && (differs("platform") || now.spec.replicas < old.spec.replicas))
    return now.spec.clusterName;
  if (now.kind === "Secret" && !jsonEqual(old.data, now.data)) return /^(.*)-ssh-key$/.exec(now.metadata.name)?.[1];
  return undefined;
}

export async function pacedHub(start: Edit) {
  const hub = new MemoryHub();
  vi.useFakeTimers({ toFake: ["Date"], now: hub.store.now });
  let files = start;
  const { namespaces, objects } = suppliesFor(fleetOf(files));
  for (const object of [system, ...namespaces, ...objects]) if (!hub.store.get(refOf(object))) hub.store.create(object);
  const starts: { name: string; at: number }[] = [];
  const failures: unknown[] = [];
  let watching = new AbortController();
  let run: Run;
  let fleet = fleetOf(files);
  const everNamed = new Set<string>();

  function edit(changes: Edit) {
    files = { ...files, ...changes };
    if (Object.keys(changes).length > 0) fleet = fleetOf(files);
    const jobs = jobsOf(fleet, "central");
    const named = new Set(jobs.map(({ owner }) => owner.name));
    for (const name of named) everNamed.add(name);
    const gone = [...everNamed].filter((name) => !named.has(name));
    const abandoned = gone.map((name) => ({ name, midUpgrade: isMidUpgrade({ kind: "cluster", name }) }));
    run.set(jobs, { rollouts: fleet.rollouts, abandoned });
  }

  /** A new process, which knows only what the hub holds. */
  async function restart() {
    await run?.stop();
    watching.abort();
    watching = new AbortController();
    const right = { isHeld: true, acquire: async () => {} };
    const cache = new HubCache(hub, { watch: watching.signal });
    run = new Run(cache, { mayWrite: () => true, right, onFailure: (error) => failures.push(error) });
    edit({});
  }

  /** Slipway does all that it can, and then each operator takes one step. */
  async function tick(milliseconds = 1000) {
    await nextTurn();
    await run.settle();
    if (failures.length > 0) throw failures[0];
    hub.advance(milliseconds).step();
    vi.setSystemTime(hub.store.now);
  }

  async function settle(afterEach = () => {}) {
    for (let quiet = 0; quiet < 4; ) {
      const seen = hub.store.revision;
      await tick();
      afterEach();
      quiet = seen === hub.store.revision ? quiet + 1 : 0;
    }
  }

  /** How often a run that cannot write, such as `status`, looks at the turns before it rests. It is cut off at 20. */
  async function looksToRest() {
    const reader = new Run(new HubCache(hub, {}), {
      mayWrite: () => false,
      onFailure: (error) => failures.push(error),
    });
    reader.set(jobsOf(fleet, "central"), { rollouts: fleet.rollouts });
    let looks = 0;
    do await reader.reconciler.idle();
    while (++looks < 20 && (await reader.pacer.tick()));
    await reader.stop();
    return looks;
  }

  /** As the operators report it. */
  function midChange() {
    const isMoving = (condition) =>
      condition.type.startsWith("Updating") && (condition.status === "True" || condition.reason.endsWith("Failed"));
    const pools = hub.all(NodePool).filter((pool) => listAt(pool, "status", "conditions").some(isMoving));
    const planes = hub
      .all(HostedCluster)
      .filter((each) => textAt(each, "status", "version", "history", 0, "state") === "Partial");
    return new Set([
      ...pools.map((pool) => textAt(pool, "spec", "clusterName")),
      ...planes.map(({ metadata }) => metadata.name),
    ]);
  }

  onTestFinished(async () => {
    await run.stop();
    watching.abort();
    vi.useRealTimers();
  });
  await restart();
  await settle();
  hub.store.listeners.add(({ type, object }, old) => {
    const name = type === "MODIFIED" && disrupted(old, object);
    if (name) starts.push({ name, at: Date.now() });
  });
  return {
    hub,
    starts,
    edit,
    restart,
    tick,
    settle,
    midChange,
    looksToRest,
    started: () => [...new Set(starts.map(({ name }) => name))],
    fault: (name, ...faults) => void hub.store.apply(...faultsOrder(name, faults)),
    progress: (name = run.rollouts[0]?.name) => run.rollouts.find((each) => each.name === name),
    wanted: (name) => run.pacer.wanted.get(name),
    decision: (name, kind = "cluster") => run.reconciler.decisionOf({ kind, name }),
  };
}
