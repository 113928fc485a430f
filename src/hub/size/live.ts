// A hub's room for control planes, as it reports it.

import { listAt, textAt } from "../../base/json.ts";
import { count } from "../../base/words.ts";
import { HostedCluster, Pod } from "../../kube/kinds.ts";
import { controlPlaneNamespaceOf } from "../../kube/names.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { NodeSize } from "../../model/capacity.ts";
import type { ControlPlane } from "../setup/hosted.ts";
import { cpusOf, hostingNodes, memoryOf } from "../setup/nodes.ts";
import type { Survey } from "../setup/survey.ts";
import { controlPlaneLabel, dedicationLabel } from "../setup/upstream.ts";

export interface Room {
  readonly nodes: readonly NodeSize[];
  /** By all but hosted control planes. */
  readonly used: NodeSize;
  /** The control planes that must share these nodes. */
  readonly wanted: number;
  readonly notes: readonly string[];
}

export async function liveRoom(survey: Survey, planes: readonly ControlPlane[]): Promise<Room> {
  const [hosting, running] = await Promise.all([hostingNodes(survey), survey.list(HostedCluster)]);
  const listed = new Set(planes.map(({ namespace }) => namespace));
  const all = new Set([...listed, ...running.map(({ metadata }) => controlPlaneNamespaceOf(metadata))]);
  const dedicated = hosting.flatMap(({ labels }) => labels[dedicationLabel] ?? []);
  const shared = hosting.filter(({ labels }) => !(dedicationLabel in labels));
  const nodes = shared.filter(({ inService }) => inService);
  const notes = [
    nodes.some(({ labels }) => labels[controlPlaneLabel] === "true") &&
      `Only the nodes labelled ${controlPlaneLabel} count.`,
    dedicated.length > 0 &&
      `Left out: ${count(dedicated.length, "node")} dedicated to one cluster, and those clusters.`,
    nodes.length < shared.length && `Left out: ${count(shared.length - nodes.length, "node")} cordoned or not ready.`,
    nodes.some((node) => node.limitedByCores) &&
      "podsPerCore sets the pod limit, and a higher maxPods would not raise it.",
    all.size > listed.size &&
      `Counted: ${count(all.size - listed.size, "hosted cluster")} that the repository does not list.`,
  ];
  return {
    nodes: nodes.map(({ size }) => size),
    used: await usedOn(survey, new Set(nodes.map(({ name }) => name)), all),
    wanted: [...all].filter((namespace) => !dedicated.includes(namespace)).length,
    notes: notes.filter((note) => note !== false),
  };
}

/** A page at a time, since a hub has many thousands of pods. */
async function usedOn({ api }: Survey, nodes: ReadonlySet<string>, planes: ReadonlySet<string>): Promise<NodeSize> {
  const used = { pods: 0, cpus: 0, memory: 0 };
  // KubeVirt workers share their control plane's namespace, and are no part of its figures.
  const isOther = ({ metadata }: KubeObject): boolean =>
    !planes.has(metadata.namespace ?? "") || metadata.labels?.["kubevirt.io"] === "virt-launcher";
  for await (const { items } of api.list(Pod, { fieldSelector: "status.phase!=Succeeded,status.phase!=Failed" })) {
    for (const pod of items.filter((one) => nodes.has(textAt(one.spec, "nodeName") ?? "") && isOther(one))) {
      used.pods += 1;
      used.cpus += requested(pod, "cpu", cpusOf);
      used.memory += requested(pod, "memory", memoryOf);
    }
  }
  return used;
}

/** Init containers run one at a time, before the others. */
function requested(pod: KubeObject, resource: string, parse: (text: string | undefined) => number | undefined): number {
  const amounts = (key: string): number[] =>
    listAt(pod.spec, key).map((container) => parse(textAt(container, "resources", "requests", resource)) ?? 0);
  return Math.max(
    amounts("containers").reduce((sum, amount) => sum + amount, 0),
    ...amounts("initContainers"),
  );
}
