// Cluster API and its providers, and the upgrader of InPlace pools: machines come and go, and nothing runs on them.
import { digest } from "../../../src/base/digest.ts";
import { canonicalJson, textAt, valueAt } from "../../../src/base/json.ts";
import { ConfigMap } from "../../../src/kube/kinds.ts";
import type { KindRef, KubeObject } from "../../../src/kube/object.ts";
import { faultsOf } from "../../../src/sandbox/operators/faults.ts";
import { stamp } from "../../../src/sandbox/operators/runtime/conditions.ts";
import type { HubView } from "../../../src/sandbox/operators/runtime/hub-view.ts";
import type { StandIn } from "../../../src/sandbox/operators/runtime/stand-in.ts";
import {
  annotationsOf,
  createIfMissing,
  isDeleting,
  labelsOf,
  objectOf,
  ownedBy,
  patch,
  remove,
  setStatus,
} from "../../../src/sandbox/operators/runtime/writes.ts";
import { HostedControlPlane, Machine, MachineDeployment, MachineSet } from "./kinds.ts";
import { coreConfigLabel } from "./played-control-plane.ts";

const poolKey = "hypershift.openshift.io/nodePool";

function faultsIn(hub: HubView, { metadata }: KubeObject) {
  return faultsOf(hub, hub.list(HostedControlPlane, metadata.namespace ?? "")[0]?.metadata.name ?? "");
}

/** With `quota` or `no-workers` no machine comes up, and with `pool-upgrade-fail` none is replaced. */
function machinesOf(kind: KindRef): StandIn {
  return {
    name: `played Cluster API (${kind.kind})`,
    kind,
    reconcile(set, hub) {
      if (isDeleting(set)) return [];
      const { name, namespace = "", generation } = set.metadata;
      const faults = faultsIn(hub, set);
      const replicas = Number(valueAt(set.spec, ["replicas"]));
      const had = Number(valueAt(set.status, ["availableReplicas"]) ?? 0);
      const ready = faults.has("quota") || faults.has("no-workers") ? Math.min(had, replicas) : replicas;
      const names = Array.from({ length: replicas }, (_, index) => `${name}-${index}`);
      const own = hub
        .list(Machine, namespace)
        .filter((one) => annotationsOf(one)[poolKey] === annotationsOf(set)[poolKey]);
      const writes = [
        ...remove(...own.filter(({ metadata }) => !names.includes(metadata.name))),
        ...names.flatMap((each, index) => machine(hub, set, each, index < ready)),
      ];
      // HyperShift does not watch Machines, so the set reports after them.
      if (writes.length > 0) return writes;
      const isStuck = faults.has("pool-upgrade-fail") && valueAt(set.status, ["observedGeneration"]) !== generation;
      const reason = ready === replicas ? "AsExpected" : "WaitingForAvailableMachines";
      return isStuck && kind === MachineDeployment
        ? []
        : setStatus(set, {
            replicas,
            readyReplicas: ready,
            availableReplicas: ready,
            updatedReplicas: kind === MachineDeployment ? replicas : undefined,
            observedGeneration: generation,
            conditions: stamp(hub, set.status, [["Ready", ready === replicas, reason, reason]]),
          });
    },
  };
}

function machine(hub: HubView, set: KubeObject, name: string, isUp: boolean) {
  const existing = hub.get(Machine, name, set.metadata.namespace);
  if (!existing) {
    const metadata = { ...ownedBy(set), annotations: { [poolKey]: annotationsOf(set)[poolKey] } };
    const spec = valueAt(set.spec, ["template", "spec"]);
    return createIfMissing(hub, objectOf(Machine, name, set.metadata.namespace, { metadata, spec }));
  }
  const [reason, message] = isUp ? ["AsExpected", "Up"] : ["WaitingForInfrastructure", "Insufficient memory"];
  const conditions = ["Ready", "InfrastructureReady"].map((type) => [type, isUp, reason, message] as const);
  return setStatus(existing, { conditions: stamp(hub, existing.status, conditions) });
}

/** With `pool-upgrade-fail` a worker cannot be drained. */
export const playedInPlaceUpgrader: StandIn = {
  name: "played in-place upgrader",
  kind: MachineSet,
  reconcile(set, hub) {
    const annotation = (name: string) => `${poolKey}${name}`;
    const target = annotationsOf(set)[annotation("TargetConfigVersion")];
    if (target === annotationsOf(set)[annotation("CurrentConfigVersion")]) return [];
    const annotations = faultsIn(hub, set).has("pool-upgrade-fail")
      ? { [annotation("UpgradeInProgressFalse")]: "Node is degraded: failed to drain" }
      : { [annotation("UpgradeInProgressFalse")]: null, [annotation("CurrentConfigVersion")]: target };
    return patch(set, { metadata: { annotations } });
  },
};

/** The operator sees a changed core configuration only when something else wakes it, which a live hub soon does. */
function wakingAt(kind: KindRef): StandIn {
  return {
    name: `played activity (${kind.kind})`,
    kind,
    reconcile(set, hub) {
      const configs = hub
        .list(ConfigMap, set.metadata.namespace ?? "")
        .filter((one) => coreConfigLabel in labelsOf(one));
      const seen = digest(canonicalJson(configs.map((one) => textAt(one, "data", "config") ?? "").sort()), 8);
      return patch(set, { metadata: { annotations: { "played.example.com/core-config": seen } } });
    },
  };
}

export const playedMachineDeployments = machinesOf(MachineDeployment);
export const playedMachineSets = machinesOf(MachineSet);
export const playedActivity = [MachineDeployment, MachineSet].map(wakingAt);
