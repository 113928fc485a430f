import { textAt, valueAt } from "../../../base/json.ts";
import { HostedCluster, NodePool } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { type Faults, faultsOf } from "../faults.ts";
import { type Condition, reasonOf, stamp } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import type { StandIn } from "../runtime/stand-in.ts";
import {
  addFinalizer,
  dropFinalizer,
  hasFinalizer,
  isDeleting,
  ownedBy,
  setStatus,
  type Write,
} from "../runtime/writes.ts";
import { agentMachines, type Machines, releaseAgents } from "./agent-machines.ts";
import { historyOf, hyperShiftFinalizer, platformOf, releaseFor } from "./hosted.ts";
import { poolChecks } from "./pool-checks.ts";
import { rollOut } from "./pool-rollout.ts";

export const nodePoolStandIn: StandIn = {
  name: "HyperShift (NodePool)",
  kind: NodePool,
  reconcile(pool, hub) {
    if (isDeleting(pool)) return [...releaseAgents(hub, pool), ...dropFinalizer(pool, hyperShiftFinalizer)];
    const cluster = hub.get(HostedCluster, textAt(pool.spec, "clusterName"), pool.metadata.namespace);
    if (!cluster || isDeleting(cluster)) return [];
    if (!hasFinalizer(pool, hyperShiftFinalizer)) {
      return addFinalizer(pool, hyperShiftFinalizer, { metadata: ownedBy(cluster, pool) });
    }
    return historyOf(cluster).length > 0 ? run(hub, pool, cluster) : [];
  },
};

function run(hub: HubView, pool: KubeObject, cluster: KubeObject): Write[] {
  const faults = faultsOf(hub, cluster.metadata.name);
  const { version } = releaseFor(cluster, textAt(pool.spec, "release", "image") ?? "");
  const checks = poolChecks(hub, pool, cluster, version);
  const isPaused = textAt(pool.spec, "pausedUntil") === "true";
  const mayMove = !isPaused && checks.every(([, passed]) => passed);
  const wanted = wantedReplicas(pool);
  const machines = mayMove
    ? machinesOf(hub, pool, cluster, { wanted, faults })
    : { ready: replicasOf(pool), writes: [] };
  const rollout = rollOut(hub, pool, cluster, {
    version: mayMove ? version : undefined,
    allReady: machines.ready === wanted,
    isFailing: faults.has("pool-upgrade-fail"),
  });
  const conditions: Condition[] = [
    ...checks,
    isPaused
      ? ["ReconciliationActive", false, "ReconciliationPaused", "Reconciliation paused until field removed"]
      : ["ReconciliationActive", true, "ReconciliationActive", "Reconciliation active on resource"],
    ["AutoscalingEnabled", valueAt(pool.spec, ["autoScaling"]) !== undefined, "AsExpected", ""],
    ["ValidGeneratedPayload", true, "AsExpected", "Payload generated successfully"],
    ["ReachedIgnitionEndpoint", true, "AsExpected", ""],
    ...machineConditions(pool, machines, wanted),
    ...rollout.conditions,
  ];
  const status = {
    replicas: machines.ready,
    version: rollout.version,
    conditions: stamp(hub, pool.status, conditions, pool.metadata.generation),
  };
  return [...machines.writes, ...setStatus(pool, status), ...rollout.writes];
}

function machineConditions(pool: KubeObject, { ready, reason, waitingFor }: Machines, wanted: number): Condition[] {
  const types = ["AllMachinesReady", "AllNodesHealthy"];
  if (platformOf(pool) === "None") return types.map((type) => [type, false, "NotFound", "No Machines are created"]);
  const waiting = waitingFor ?? `${ready} of ${wanted} machines are ready`;
  const all = types.map((type): Condition => {
    if (wanted === 0) return [type, false, "AsExpected", "NodePool set to no replicas"];
    const isShort = ready < wanted && type === "AllMachinesReady";
    return isShort
      ? [type, false, reason ?? "WaitingForInfrastructure", waiting]
      : [type, true, "AsExpected", "All is well"];
  });
  return [
    ...all,
    ready === wanted ? ["Ready", true, "AsExpected", ""] : ["Ready", false, "WaitingForAvailableMachines", waiting],
    ["AutorepairEnabled", valueAt(pool.spec, ["management", "autoRepair"]) === true, "AsExpected", ""],
  ];
}

function replicasOf(pool: KubeObject): number {
  return Number(valueAt(pool.status, ["replicas"]) ?? 0);
}

function wantedReplicas(pool: KubeObject): number {
  const [min, max] = ["min", "max"].map((bound) => valueAt(pool.spec, ["autoScaling", bound]));
  if (typeof max !== "number") return Number(valueAt(pool.spec, ["replicas"]) ?? 0);
  return Math.min(max, Math.max(Number(min ?? 0), replicasOf(pool)));
}

function machinesOf(
  hub: HubView,
  pool: KubeObject,
  cluster: KubeObject,
  { wanted, faults }: { wanted: number; faults: Faults },
): Machines {
  if (platformOf(pool) === "None") return { ready: 0, writes: [] };
  if (platformOf(pool) === "Agent") return agentMachines(hub, pool, cluster, wanted);
  const kept = Math.min(wanted, replicasOf(pool));
  if (faults.has("no-workers") || faults.has("quota")) {
    return { ready: kept, writes: [], waitingFor: "0/3 nodes are available: 3 Insufficient memory" };
  }
  // New machines take a stage, in which the pool says that it waits for them.
  return { ready: reasonOf(pool, "Ready") === "WaitingForAvailableMachines" ? wanted : kept, writes: [] };
}
