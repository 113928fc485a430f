// Cluster API's part in an Agent pool: its Machines, and which of them goes when it shrinks.
import { sortedBy } from "../../../base/collections.ts";
import { type JsonObject, textAt } from "../../../base/json.ts";
import { Machine } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { hostNameOf, machineLabel } from "../bare-metal/agents.ts";
import { faultsOf } from "../faults.ts";
import { isTrue, stamp } from "../runtime/conditions.ts";
import type { HubView, Index } from "../runtime/hub-view.ts";
import { annotationsOf, labelsOf, objectOf, remove, setStatus, type Write } from "../runtime/writes.ts";
import { controlPlaneNamespace } from "./hosted.ts";

const poolAnnotation = "hypershift.openshift.io/nodePool";
const byPool: Index = {
  name: "pool machines",
  kind: Machine,
  keys: (machine) => [annotationsOf(machine)[poolAnnotation]],
};

export const keyOf = ({ metadata }: KubeObject): string => `${metadata.namespace}/${metadata.name}`;

const machineName = (agent: KubeObject): string => labelsOf(agent)[machineLabel] ?? agent.metadata.name;

export function machinesOf(hub: HubView, pool: KubeObject): KubeObject[] {
  return hub.find(byPool, keyOf(pool));
}

export function isHealthy(hub: HubView, agent: KubeObject): boolean {
  return isTrue(agent, "Installed") && !faultsOf(hub, hostNameOf(agent)).has("disconnected");
}

/** For the Machines that have no Agent yet. */
export function unusedNames(pool: KubeObject, bound: readonly KubeObject[], amount: number): string[] {
  const used = new Set(bound.map(machineName));
  const names = Array.from({ length: bound.length + amount }, (_, at) => `${pool.metadata.name.slice(0, 57)}-${at}`);
  return names.filter((name) => !used.has(name)).slice(0, Math.max(0, amount));
}

/** An annotated Machine, and then one without a node. A node that does not answer counts as healthy here. */
export function firstToGo(hub: HubView, pool: KubeObject, bound: readonly KubeObject[]): KubeObject[] {
  const marked = machinesOf(hub, pool)
    .filter((machine) => "cluster.x-k8s.io/delete-machine" in annotationsOf(machine))
    .map(({ metadata }) => metadata.name);
  const rank = (agent: KubeObject): number =>
    marked.includes(machineName(agent)) ? 0 : isTrue(agent, "Installed") ? 2 : 1;
  return sortedBy(bound, (agent) => `${rank(agent)} ${machineName(agent)}`);
}

/** Leaves the pool one Machine for each of its Agents, and one for each name that waits for an Agent. */
export function machineWrites(
  hub: HubView,
  pool: KubeObject,
  cluster: KubeObject,
  bound: readonly KubeObject[],
  waiting: readonly string[],
): Write[] {
  const machines = new Map(machinesOf(hub, pool).map((machine) => [machine.metadata.name, machine]));
  const agents = new Map(bound.map((agent) => [machineName(agent), agent]));
  const names = [...agents.keys(), ...waiting];
  const metadata = { annotations: { [poolAnnotation]: keyOf(pool) } };
  const kept = names.flatMap((name): Write[] => {
    const machine = machines.get(name);
    if (machine) return setStatus(machine, statusOf(hub, machine, agents.get(name)));
    const spec = { infrastructureRef: { kind: "AgentMachine", name } };
    return [{ do: "create", object: objectOf(Machine, name, controlPlaneNamespace(cluster), { metadata, spec }) }];
  });
  return [...remove(...[...machines.values()].filter((machine) => !names.includes(machine.metadata.name))), ...kept];
}

function statusOf(hub: HubView, machine: KubeObject, agent: KubeObject | undefined): JsonObject {
  if (!agent || !isTrue(agent, "Installed")) return { phase: "Provisioning" };
  const isUp = isHealthy(hub, agent);
  return {
    phase: "Running",
    nodeRef: { kind: "Node", name: textAt(agent.spec, "hostname") ?? hostNameOf(agent) },
    conditions: stamp(hub, machine.status, [
      ["NodeHealthy", isUp || "Unknown", isUp ? "AsExpected" : "NodeConditionsFailed", ""],
    ]),
  };
}
