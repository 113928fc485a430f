// The Machines of an Agent pool, as Cluster API and the Agent provider keep them.
import { mapAt } from "../../../base/json.ts";
import { all, countOf, field, firstOf, hasCondition, isSet, narrowed, not } from "../../../chain/build.ts";
import type { Condition, Selection, Template } from "../../../chain/language.ts";
import { Agent, Machine } from "../../../kube/kinds.ts";
import type { Labels, ObjectRef } from "../../../kube/object.ts";
import type { HostedInstall, NodePool } from "../../../model/install.ts";
import type { Host } from "../../../model/inventory.ts";
import { agentOf, labelled, reservedLabel } from "../../inventory/upstream.ts";
import { controlPlaneNamespace, poolRef } from "./names.ts";

/** When a pool shrinks, a Machine that has it goes before any other that is not already going. */
export const deleteMachineAnnotation = "cluster.x-k8s.io/delete-machine";

const nodeName = ["status", "nodeRef", "name"];

export class PoolMachines {
  readonly pool: ObjectRef;
  readonly every: Selection;
  /** With those that are being deleted, as a MachineSet counts them. */
  readonly count: Template;
  readonly withNode: Selection;
  readonly withoutNode: Selection;
  readonly going: Selection;
  readonly marked: Selection;
  /** The Agents that the provider could give to a new Machine. */
  readonly freeAgents: Selection;
  private readonly namespace: string;
  private readonly agentNamespace: string;

  constructor(pool: NodePool, install: HostedInstall, cluster: string) {
    this.pool = poolRef(pool, install);
    this.namespace = controlPlaneNamespace(cluster, install);
    this.agentNamespace = install.agentNamespace?.value ?? "";
    const annotations = { "hypershift.openshift.io/nodePool": `${this.pool.namespace}/${this.pool.name}` };
    const { apiVersion, kind } = Machine;
    this.every = { apiVersion, kind, namespace: this.namespace, where: { metadata: { annotations } } };
    this.count = countOf(this.every);
    this.withNode = { ...this.every, having: { query: nodeName, isThere: true } };
    this.withoutNode = { ...this.every, having: { query: nodeName, isThere: false } };
    this.going = { ...this.every, having: { query: ["metadata", "deletionTimestamp"], isThere: true } };
    this.marked = {
      ...this.every,
      having: { query: ["metadata", "annotations", deleteMachineAnnotation], isThere: true },
    };
    const labels = mapAt(pool.spec.value, "platform", "agent", "agentLabelSelector", "matchLabels") as Labels;
    const conditions = [
      { type: "Bound", status: "False", reason: "Unbound" },
      { type: "Connected", status: "True" },
      { type: "Validated", status: "True" },
    ];
    this.freeAgents = {
      ...labelled(Agent, this.agentNamespace, labels),
      where: { spec: { approved: true }, status: { conditions } },
      having: { query: ["metadata", "labels", reservedLabel], isThere: false },
    };
  }

  agentOf(host: Host): Selection {
    return agentOf(host.name.value, this.agentNamespace, host.bmc !== undefined);
  }

  /** Its Agent while this cluster has it. A retired host's file need not say whether it has a BMC. */
  boundAgentsOf({ name }: Host): Selection[] {
    const ours = { spec: { clusterDeploymentName: { namespace: this.namespace } } };
    return [true, false].map((hasBmc) => narrowed(agentOf(name.value, this.agentNamespace, hasBmc), ours));
  }

  /** Only the Agent tells which it is: a label has the name of its AgentMachine. */
  of(host: Host): Selection {
    const names = this.boundAgentsOf(host).map((agent) => field(agent, "metadata", "labels", "agentMachineRef"));
    return { ...this.every, having: { query: ["spec", "infrastructureRef", "name"], equals: firstOf(...names) } };
  }

  hasJoined(host: Host): Condition {
    return all(isSet(field(this.of(host), ...nodeName)), hasCondition(this.of(host), "NodeHealthy"));
  }

  isLeaving(host: Host): Condition {
    return isSet(field(this.of(host), "metadata", "deletionTimestamp"));
  }

  isMarked(host: Host): Condition {
    return isSet(field(this.of(host), "metadata", "annotations", deleteMachineAnnotation));
  }

  lacksNode(host: Host): Condition {
    return not(isSet(field(this.of(host), ...nodeName)));
  }
}
