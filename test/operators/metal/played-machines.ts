// Cluster API's core, played for the real Agent provider: it makes the Machines and AgentMachines of a MachineSet.
import { sortedBy } from "../../../src/base/collections.ts";
import { listAt, mapAt, textAt, valueAt } from "../../../src/base/json.ts";
import type { KubeObject } from "../../../src/kube/object.ts";
import { faultsOf } from "../../../src/sandbox/operators/faults.ts";
import { conditionIn, stamp } from "../../../src/sandbox/operators/runtime/conditions.ts";
import type { HubView } from "../../../src/sandbox/operators/runtime/hub-view.ts";
import type { StandIn } from "../../../src/sandbox/operators/runtime/stand-in.ts";
import {
  addFinalizer,
  annotationsOf,
  createIfMissing,
  dropFinalizer,
  isDeleting,
  objectOf,
  ownedBy,
  patch,
  remove,
  setStatus,
} from "../../../src/sandbox/operators/runtime/writes.ts";
import { Machine, MachineSet } from "../hosted/kinds.ts";

const provider = "capi-provider.agent-install.openshift.io/v1beta1";
const Cluster = { apiVersion: Machine.apiVersion, kind: "Cluster" };
const AgentCluster = { apiVersion: provider, kind: "AgentCluster" };
const AgentMachine = { apiVersion: provider, kind: "AgentMachine" };
const AgentMachineTemplate = { apiVersion: provider, kind: "AgentMachineTemplate" };
const clonedFrom = "cluster.x-k8s.io/cloned-from-name";
const finalizer = "machine.cluster.x-k8s.io";

export const clusterApiKinds = [Cluster, AgentCluster, AgentMachine, AgentMachineTemplate, Machine, MachineSet];

function machinesOf(hub: HubView, { metadata }: KubeObject) {
  const isOwn = (machine: KubeObject) => textAt(machine, "metadata", "ownerReferences", 0, "uid") === metadata.uid;
  return hub.list(Machine, metadata.namespace ?? "").filter(isOwn);
}

/** As the delete policy `Random` has it. */
function deletionOrder(machine: KubeObject) {
  const isMarked = "cluster.x-k8s.io/delete-machine" in annotationsOf(machine);
  const isUnhealthy =
    !valueAt(machine.status, ["nodeRef"]) || conditionIn(machine.status, "NodeHealthy")?.status === "False";
  return `${[isDeleting(machine), isMarked, isUnhealthy, true].indexOf(true)} ${machine.metadata.name}`;
}

/** A cluster outlives its machines, so that the provider can give their hosts back. */
const clusters: StandIn = {
  name: "played Cluster API (Cluster)",
  kind: Cluster,
  reconcile(cluster, hub) {
    const { namespace = "" } = cluster.metadata;
    const infrastructure = hub.get(AgentCluster, textAt(cluster.spec, "infrastructureRef", "name"), namespace);
    if (!isDeleting(cluster))
      return [
        ...addFinalizer(cluster, finalizer),
        ...(infrastructure ? patch(infrastructure, { metadata: ownedBy(cluster, infrastructure) }) : []),
      ];
    const workers = [...hub.list(MachineSet, namespace), ...hub.list(Machine, namespace)];
    if (workers.length > 0) return remove(...workers);
    return infrastructure ? remove(infrastructure) : dropFinalizer(cluster, finalizer);
  },
};

const machineSets: StandIn = {
  name: "played Cluster API (MachineSet)",
  kind: MachineSet,
  reconcile(set, hub) {
    if (isDeleting(set)) return [];
    const { name, namespace, generation } = set.metadata;
    const replicas = Number(valueAt(set.spec, ["replicas"]));
    const own = machinesOf(hub, set);
    const names = Array.from({ length: replicas }, (_, index) => `${name}-${index}`)
      .filter((each) => !own.some((machine) => machine.metadata.name === each))
      .slice(0, Math.max(0, replicas - own.length));
    const metadata = { ...mapAt(set.spec, "template", "metadata"), ...ownedBy(set), finalizers: [finalizer] };
    const spec = mapAt(set.spec, "template", "spec");
    const template = hub.get(AgentMachineTemplate, textAt(spec, "infrastructureRef", "name"), namespace);
    const machine = (each: string) => {
      const annotations = { ...mapAt(metadata, "annotations"), [clonedFrom]: template?.metadata.name };
      const infrastructureRef = { ...AgentMachine, name: each, namespace };
      const body = { metadata: { ...metadata, annotations }, spec: { ...spec, infrastructureRef } };
      return objectOf(Machine, each, namespace, body);
    };
    const writes = [
      ...remove(...sortedBy(own, deletionOrder).slice(0, Math.max(0, own.length - replicas))),
      ...(template ? names : []).flatMap((each) => createIfMissing(hub, machine(each))),
    ];
    if (writes.length > 0) return writes;
    const readiness = own.map(({ status }) => conditionIn(status, "Ready"));
    const ready = own.filter(({ status }) => conditionIn(status, "NodeHealthy")?.status === "True").length;
    // HyperShift does not watch Machines, so the set's message changes with theirs.
    const message = readiness.map((condition) => textAt(condition, "reason")).join();
    return setStatus(set, {
      replicas: own.length,
      readyReplicas: ready,
      availableReplicas: ready,
      observedGeneration: generation,
      conditions: stamp(hub, set.status, [["Ready", ready === replicas, "Machines", message || "none"]]),
    });
  },
};

const machines: StandIn = {
  name: "played Cluster API (Machine)",
  kind: Machine,
  reconcile(machine, hub) {
    const { name, namespace } = machine.metadata;
    const agentMachine = hub.get(AgentMachine, name, namespace);
    if (isDeleting(machine)) return terminate(hub, machine, agentMachine);
    if (!agentMachine) {
      const template = hub.get(AgentMachineTemplate, annotationsOf(machine)[clonedFrom], namespace);
      const body = { metadata: ownedBy(machine), spec: mapAt(template, "spec", "template", "spec") };
      return template ? createIfMissing(hub, objectOf(AgentMachine, name, namespace, body)) : [];
    }
    const mirrored = listAt(agentMachine.status, "conditions").find((one) => textAt(one, "type") === "Ready");
    const isUp = valueAt(agentMachine.status, ["ready"]) === true;
    const reason = textAt(mirrored, "reason") ?? (isUp ? "AsExpected" : "WaitingForInfrastructure");
    const address = listAt(agentMachine.status, "addresses").find((one) => textAt(one, "type") === "InternalDNS");
    const node = isUp ? textAt(address, "address") : undefined;
    const isDead = node !== undefined && faultsOf(hub, node).has("disconnected");
    const message = textAt(mirrored, "message") ?? reason;
    const conditions = stamp(hub, machine.status, [
      ["Ready", isUp, reason, message],
      ["InfrastructureReady", isUp, reason, message],
      isDead
        ? ["NodeHealthy", "Unknown", "NodeConditionsFailed", "Node stopped posting status"]
        : ["NodeHealthy", isUp, reason, message],
    ]);
    return setStatus(machine, { nodeRef: node && { apiVersion: "v1", kind: "Node", name: node }, conditions });
  },
};

/** The provider's hook holds the Machine until its Agent is unbound. */
function terminate(hub: HubView, machine: KubeObject, agentMachine: KubeObject | undefined) {
  const isHeld = Object.keys(annotationsOf(machine)).some((key) => key.startsWith("pre-terminate.delete.hook"));
  const hook = ["PreTerminateDeleteHookSucceeded", !isHeld, "WaitingExternalHook", "played"] as const;
  const told = setStatus(machine, { ...mapAt(machine.status), conditions: stamp(hub, machine.status, [hook]) });
  if (isHeld || told.length > 0) return told;
  return agentMachine ? remove(agentMachine) : dropFinalizer(machine, finalizer);
}

export const playedClusterApi = [clusters, machineSets, machines];
