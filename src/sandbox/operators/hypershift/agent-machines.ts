// cluster-api-provider-agent, which binds free Agents to a NodePool.

import { textAt, valueAt } from "../../../base/json.ts";
import { Agent, Role } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { isFree, machineLabel } from "../bare-metal/agents.ts";
import type { HubView, Index } from "../runtime/hub-view.ts";
import { standInPrefix } from "../runtime/stand-in.ts";
import { annotationsOf, labelsOf, patch, patchExactly, remove, type Write } from "../runtime/writes.ts";
import { selects } from "../selector.ts";
import { controlPlaneNamespace } from "./hosted.ts";
import { firstToGo, isHealthy, keyOf, machinesOf, machineWrites, unusedNames } from "./machine-set.ts";

export interface Machines {
  readonly ready: number;
  readonly writes: readonly Write[];
  readonly reason?: string;
  readonly waitingFor?: string;
}

export const agentRole = "capi-provider-role";

/** Stands for the AgentMachine that ties an Agent to its pool on a real hub. */
const poolAnnotation = `${standInPrefix}node-pool`;

const byPool: Index = { name: "pool agents", kind: Agent, keys: (agent) => [annotationsOf(agent)[poolAnnotation]] };
const freeIn: Index = {
  name: "free agents",
  kind: Agent,
  keys: (agent) => (isFree(agent) ? [agent.metadata.namespace] : []),
};

export function agentMachines(hub: HubView, pool: KubeObject, cluster: KubeObject, wanted: number): Machines {
  const bound = hub.find(byPool, keyOf(pool));
  const ready = bound.filter((agent) => isHealthy(hub, agent)).length;
  const waiting = unusedNames(pool, bound, wanted - bound.length);
  const machines = machineWrites(hub, pool, cluster, bound, waiting);
  if (bound.length >= wanted) {
    const leaving = firstToGo(hub, pool, bound).slice(0, bound.length - wanted);
    return { ready, writes: [...machines, ...leaving.flatMap(unbind)] };
  }
  const namespace = textAt(cluster.spec, "platform", "agent", "agentNamespace") ?? "";
  if (!hub.confirm(Role, agentRole, namespace)) {
    const waitingFor = `agents.agent-install.openshift.io is forbidden: Role "${agentRole}" not found in "${namespace}"`;
    return { ready, writes: machines, waitingFor };
  }
  const selector = valueAt(pool.spec, ["platform", "agent", "agentLabelSelector"]);
  const free = hub.find(freeIn, namespace).filter((agent) => selects(selector, labelsOf(agent)));
  const bindings = free.slice(0, waiting.length).flatMap((agent, at) => bind(agent, waiting[at], pool, cluster));
  const writes = [...machines, ...bindings];
  if (bound.length + free.length >= wanted) return { ready, writes };
  const waitingFor = `${wanted - bound.length - free.length} of ${wanted} machines are not ready: NoSuitableAgents`;
  return { ready, writes, reason: "NoSuitableAgents", waitingFor };
}

export function releaseAgents(hub: HubView, pool: KubeObject): Write[] {
  return [...hub.find(byPool, keyOf(pool)).flatMap(unbind), ...remove(...machinesOf(hub, pool))];
}

function bind(agent: KubeObject, machine: string | undefined, pool: KubeObject, cluster: KubeObject): Write[] {
  return patchExactly(agent, {
    metadata: { labels: { [machineLabel]: machine }, annotations: { [poolAnnotation]: keyOf(pool) } },
    spec: { clusterDeploymentName: { name: cluster.metadata.name, namespace: controlPlaneNamespace(cluster) } },
  });
}

function unbind(agent: KubeObject): Write[] {
  return patch(agent, {
    metadata: { labels: { [machineLabel]: null }, annotations: { [poolAnnotation]: null } },
    spec: { clusterDeploymentName: null },
  });
}
