import { textAt, valueAt } from "../../../base/json.ts";
import { ClusterDeployment, MachinePool } from "../../../kube/kinds.ts";
import { faultsOf } from "../faults.ts";
import type { StandIn } from "../runtime/stand-in.ts";
import { addFinalizer, dropFinalizer, hasFinalizer, isDeleting, setStatus } from "../runtime/writes.ts";
import { isInstalled } from "./deployment.ts";

const finalizer = "hive.openshift.io/remotemachineset";

export const machinePoolStandIn: StandIn = {
  name: "Hive (MachinePool)",
  kind: MachinePool,
  reconcile(pool, hub) {
    const cluster = textAt(pool.spec, "clusterDeploymentRef", "name") ?? "";
    const deployment = hub.get(ClusterDeployment, cluster, pool.metadata.namespace);
    if (isDeleting(pool) || !deployment || isDeleting(deployment)) return dropFinalizer(pool, finalizer);
    if (!isInstalled(deployment)) return [];
    if (!hasFinalizer(pool, finalizer)) return addFinalizer(pool, finalizer);
    const bound = (name: string): number =>
      Number(valueAt(pool.spec, ["autoscaling", name]) ?? valueAt(pool.spec, ["replicas"]) ?? 0);
    const replicas = bound("minReplicas");
    const wasReady = Number(valueAt(pool.status, ["machineSets", 0, "readyReplicas"]) ?? 0);
    const overQuota = faultsOf(hub, cluster).has("quota") && wasReady < replicas;
    const hadTime = valueAt(pool.status, ["replicas"]) === replicas;
    const machineSet = {
      name: `${textAt(deployment.spec, "clusterMetadata", "infraID")}-${textAt(pool.spec, "name")}`,
      replicas,
      minReplicas: replicas,
      maxReplicas: bound("maxReplicas"),
      readyReplicas: hadTime && !overQuota ? replicas : Math.min(wasReady, replicas),
      errorReason: overQuota ? "InsufficientResources" : undefined,
      errorMessage: overQuota ? "error launching instance: the vCPU limit is exceeded" : undefined,
    };
    return setStatus(pool, { replicas, machineSets: [machineSet] });
  },
};
