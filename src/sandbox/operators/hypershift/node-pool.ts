import { digest } from "../../../base/digest.ts";
import { canonicalJson, listAt, textAt, valueAt } from "../../../base/json.ts";
import { minorIndex } from "../../../base/version.ts";
import { ConfigMap, HostedCluster, NodePool } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { type Faults, faultsOf } from "../faults.ts";
import { releaseIn, runningVersion } from "../releases.ts";
import { type Condition, isTrue, reasonOf, stamp } from "../runtime/conditions.ts";
import type { HubView, StandIn } from "../runtime/stand-in.ts";
import {
  addFinalizer,
  createIfMissing,
  dropFinalizer,
  hasFinalizer,
  isDeleting,
  ownedBy,
  patch,
  setStatus,
  type Write,
} from "../runtime/writes.ts";
import { secretOf } from "../secrets.ts";
import { agentMachines, type Machines, releaseAgents } from "./agent-machines.ts";
import { controlPlaneNamespace, historyOf, hyperShiftFinalizer, platformOf } from "./hosted.ts";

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
  const { version } = releaseIn(textAt(pool.spec, "release", "image") ?? "");
  const checks = [releaseCheck(cluster, version), configCheck(hub, pool)];
  const valid = checks.every(([, passed]) => passed);
  const wanted = wantedReplicas(pool);
  const machines = valid ? machinesOf(hub, pool, cluster, { wanted, faults }) : { ready: replicasOf(pool), writes: [] };
  const allReady = machines.ready === wanted && platformOf(pool) !== "None";
  const rollout = rollOut(pool, valid ? version : undefined, { allReady, faults });
  const waiting = machines.waitingFor ?? `${machines.ready} of ${wanted} machines are ready`;
  const conditions: Condition[] = [
    ...checks,
    ["Ready", allReady, allReady ? "AsExpected" : "WaitingForAvailableMachines", allReady ? "" : waiting],
    machines.ready < wanted && platformOf(pool) !== "None"
      ? ["AllMachinesReady", false, machines.reason ?? "WaitingForInfrastructure", waiting]
      : ["AllMachinesReady", true, "AsExpected", "All is well"],
    ["UpdatingConfig", false, "AsExpected", ""],
    rollout.updating,
  ];
  const status = {
    replicas: machines.ready,
    version: rollout.version,
    conditions: stamp(hub, pool.status, conditions, pool.metadata.generation),
  };
  return [...machines.writes, ...setStatus(pool, status), ...(valid ? userData(hub, pool, cluster) : [])];
}

function releaseCheck(cluster: KubeObject, version: string): Condition {
  const history = historyOf(cluster);
  const limit = runningVersion(history) ?? history.at(-1)?.version ?? version;
  if (minorIndex(version) <= minorIndex(limit)) return ["ValidReleaseImage", true, "AsExpected", ""];
  const message = `the latest version supported is: "${limit}". Attempting to use: "${version}"`;
  return ["ValidReleaseImage", false, "ValidationFailed", message];
}

function configCheck(hub: HubView, pool: KubeObject): Condition {
  const names = [...listAt(pool.spec, "config"), ...listAt(pool.spec, "tuningConfig")].map((item) =>
    textAt(item, "name"),
  );
  const missing = names.find((name) => !hub.confirm(ConfigMap, name, pool.metadata.namespace));
  if (missing) return ["ValidMachineConfig", false, "ValidationFailed", `ConfigMap "${missing}" not found`];
  return ["ValidMachineConfig", true, "AsExpected", ""];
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

/** `target` is unset while the pool cannot move. */
function rollOut(
  pool: KubeObject,
  target: string | undefined,
  { allReady, faults }: { allReady: boolean; faults: Faults },
): { version: string | undefined; updating: Condition } {
  const current = textAt(pool.status, "version");
  const settled: Condition = ["UpdatingVersion", false, "AsExpected", ""];
  if (!target || target === current) return { version: current, updating: settled };
  const inPlace = textAt(pool.spec, "management", "upgradeType") === "InPlace";
  if (platformOf(pool) === "None" || (!current && (inPlace || allReady))) return { version: target, updating: settled };
  const failing = current !== undefined && faults.has("pool-upgrade-fail");
  if (failing && inPlace) {
    return {
      version: current,
      updating: ["UpdatingVersion", false, "InplaceUpgradeFailed", "Node is degraded: failed to drain"],
    };
  }
  if (isTrue(pool, "UpdatingVersion") && (inPlace || allReady) && !failing)
    return { version: target, updating: settled };
  return {
    version: current,
    updating: ["UpdatingVersion", true, "AsExpected", `Updating version in progress. Target version: ${target}`],
  };
}

function userData(hub: HubView, pool: KubeObject, cluster: KubeObject): Write[] {
  const hash = digest(canonicalJson([valueAt(pool.spec, ["release"]) ?? null, listAt(pool.spec, "config")]), 8);
  const source = `https://ignition.${cluster.metadata.name}.stand-in.invalid/ignition`;
  const value = JSON.stringify({ ignition: { version: "3.2.0", config: { merge: [{ source }] } } });
  return [
    ...createIfMissing(
      hub,
      secretOf(`user-data-${pool.metadata.name}-${hash}`, controlPlaneNamespace(cluster), { value }),
    ),
    ...patch(pool, { metadata: { annotations: { "hypershift.openshift.io/nodePoolCurrentConfigVersion": hash } } }),
  ];
}
