import { type JsonObject, listAt, mapAt, textAt, valueAt } from "../../../base/json.ts";
import { ClusterDeployment, MachinePool } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { faultsOf } from "../faults.ts";
import { type Condition, stamp } from "../runtime/conditions.ts";
import type { StandIn } from "../runtime/stand-in.ts";
import { addFinalizer, annotationsOf, dropFinalizer, hasFinalizer, isDeleting, setStatus } from "../runtime/writes.ts";
import { cloudOf, isHibernating, isInstalled, poollessAnnotation } from "./deployment.ts";

const finalizer = "hive.openshift.io/remotemachineset";

export const machinePoolStandIn: StandIn = {
  name: "Hive (MachinePool)",
  kind: MachinePool,
  reconcile(pool, hub) {
    const cluster = textAt(pool.spec, "clusterDeploymentRef", "name") ?? "";
    const deployment = hub.get(ClusterDeployment, cluster, pool.metadata.namespace);
    if (isDeleting(pool) || !deployment || isDeleting(deployment)) return dropFinalizer(pool, finalizer);
    if (!isInstalled(deployment) || isHibernating(deployment)) return [];
    if (!hasFinalizer(pool, finalizer)) return addFinalizer(pool, finalizer);
    const names = machineSetNames(pool, deployment);
    const found = conditionsOf(pool, deployment, names);
    const conditions = stamp(hub, pool.status, found);
    if (!found.some(([type, status]) => type === "Synced" && status))
      return setStatus(pool, { ...mapAt(pool.status), conditions });
    const overQuota = faultsOf(hub, cluster).has("quota");
    const machineSets = names.map((name, index) => machineSet(pool, name, index, names.length, overQuota));
    const replicas = machineSets.reduce((sum, set) => sum + Number(set.replicas), 0);
    return setStatus(pool, { replicas: replicas || undefined, machineSets, conditions });
  },
};

function machinesOf(pool: KubeObject, deployment: KubeObject): JsonObject {
  return mapAt(pool.spec, "platform", cloudOf(deployment));
}

/** One for each zone. Every region here has three. */
function machineSetNames(pool: KubeObject, deployment: KubeObject): string[] {
  const named = listAt(machinesOf(pool, deployment), "zones").map(String);
  const region = textAt(deployment.spec, "platform", cloudOf(deployment), "region") ?? "";
  const zones = named.length > 0 ? named : ["a", "b", "c"].map((letter) => region + letter);
  const prefix = `${textAt(deployment.spec, "clusterMetadata", "infraID")}-${textAt(pool.spec, "name")}`;
  return zones.map((zone) => `${prefix}-${zone}`);
}

function conditionsOf(pool: KubeObject, deployment: KubeObject, names: readonly string[]): Condition[] {
  const machines = machinesOf(pool, deployment);
  const zones = listAt(machines, "zones").length;
  const subnets = listAt(machines, "subnets").length;
  const supported: Condition = ["UnsupportedConfiguration", false, "ConfigurationSupported", "It is supported"];
  if (![0, zones, 2 * zones].includes(subnets)) {
    const message = `${subnets} subnets do not fit ${zones} availability zones`;
    return [
      supported,
      ["InvalidSubnets", true, "WrongNumberOfSubnets", message],
      ["MachineSetsGenerated", false, "MachineSetGenerationFailed", message],
    ];
  }
  const onAws: Condition[] = [supported, ["InvalidSubnets", false, "ValidSubnets", "Subnets are valid"]];
  const scaled: Condition[] = [["NotEnoughReplicas", false, "EnoughReplicas", "Each MachineSet has enough replicas"]];
  const clashes = textAt(pool.spec, "name") === "worker" && poollessAnnotation in annotationsOf(deployment);
  return [
    ...(cloudOf(deployment) === "aws" ? onAws : []),
    ...(valueAt(pool.spec, ["autoscaling"]) ? scaled : []),
    ["MachineSetsGenerated", true, "MachineSetGenerationSucceeded", "MachineSets generated successfully"],
    clashes
      ? ["Synced", false, "MachineSetSyncFailed", `machinesets.machine.openshift.io "${names[0]}" already exists`]
      : ["Synced", true, "SyncSucceeded", "Resources synced successfully"],
  ];
}

/** Its share of the pool. New machines take one stage to become ready. */
function machineSet(pool: KubeObject, name: string, index: number, sets: number, overQuota: boolean): JsonObject {
  const share = (bound: string): number => {
    const whole = Number(valueAt(pool.spec, ["autoscaling", bound]) ?? valueAt(pool.spec, ["replicas"]) ?? 0);
    return Math.floor(whole / sets) + (index < whole % sets ? 1 : 0);
  };
  const old = mapAt(pool.status, "machineSets", index);
  const minReplicas = share("minReplicas");
  const maxReplicas = Math.max(minReplicas, share("maxReplicas"));
  const replicas = Math.min(maxReplicas, Math.max(minReplicas, Number(old.replicas ?? 0)));
  const ready = old.replicas === replicas && !overQuota ? replicas : Math.min(Number(old.readyReplicas ?? 0), replicas);
  const error = overQuota
    ? { errorReason: "InvalidConfiguration", errorMessage: "error launching instance: the vCPU limit is exceeded" }
    : { errorReason: "", errorMessage: "" };
  return {
    name,
    replicas,
    minReplicas,
    maxReplicas,
    readyReplicas: ready || undefined,
    ...(ready < replicas && error),
  };
}
