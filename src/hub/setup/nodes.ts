// A hub's nodes, as hosted control planes see them.
import { sortedBy } from "../../base/collections.ts";
import { listAt, mapAt, textAt, valueAt } from "../../base/json.ts";
import { runQuery } from "../../chain/match.ts";
import { KubeletConfig, Node } from "../../kube/kinds.ts";
import type { KubeObject, Labels } from "../../kube/object.ts";
import { gibibytes, type NodeSize, recommendedMaxPods } from "../../model/capacity.ts";
import { matchesSelector } from "../../model/selector.ts";
import type { Survey } from "./survey.ts";
import { controlPlaneLabel, dedicationLabel, poolPrefix, rolePrefix } from "./upstream.ts";

export interface HubNode {
  readonly name: string;
  readonly labels: Labels;
  /** Its MachineConfigPool, taking a custom pool for the worker pool that it inherits from. */
  readonly pool: "master" | "worker";
  readonly size: NodeSize;
  readonly kubeletConfig?: KubeObject;
  /** Its pod limit is the one that `podsPerCore` sets. */
  readonly limitedByCores: boolean;
  /** It is ready, and not cordoned. */
  readonly inService: boolean;
}

/** The last is also set while a node is cordoned or down, which is no lasting property of it. */
const toleratedTaints = [controlPlaneLabel, dedicationLabel, "node.kubernetes.io/"];

/** The nodes that can take control planes. If some are set aside for them, only those. */
export async function hostingNodes(survey: Survey): Promise<HubNode[]> {
  const [nodes, configs] = await Promise.all([survey.list(Node), survey.list(KubeletConfig)]);
  const open = nodes.filter((node) =>
    listAt(node, "spec", "taints").every(
      (taint) =>
        textAt(taint, "effect") === "PreferNoSchedule" ||
        toleratedTaints.some((key) => textAt(taint, "key")?.startsWith(key)),
    ),
  );
  const isSetAside = ({ metadata: { labels = {} } }: KubeObject): boolean => labels[controlPlaneLabel] === "true";
  const isDedicated = ({ metadata: { labels = {} } }: KubeObject): boolean => dedicationLabel in labels;
  const shareSome = open.some((node) => isSetAside(node) && !isDedicated(node));
  const hosting = shareSome ? open.filter((node) => isSetAside(node) || isDedicated(node)) : open;
  return sortedBy(hosting, ({ metadata }) => metadata.name).map((node) => describe(node, configs));
}

function describe(node: KubeObject, configs: readonly KubeObject[]): HubNode {
  const { name, labels = {} } = node.metadata;
  const pool = `${rolePrefix}master` in labels || `${rolePrefix}control-plane` in labels ? "master" : "worker";
  const kubeletConfig = newestFor(pool, configs);
  const amounts = { ...mapAt(node.status, "capacity"), ...mapAt(node.status, "allocatable") };
  const cores = cpusOf(textAt(node.status, "capacity", "cpu")) ?? 0;
  const byCores = cores * Number(valueAt(kubeletConfig, ["spec", "kubeletConfig", "podsPerCore"]) ?? 0) || Infinity;
  const reported = Number(amounts.pods ?? 0);
  return {
    name,
    labels,
    pool,
    kubeletConfig,
    size: {
      pods: Math.min(reported, byCores),
      cpus: cpusOf(textAt(amounts, "cpu")),
      memory: memoryOf(textAt(amounts, "memory")),
    },
    limitedByCores: byCores <= reported && byCores < recommendedMaxPods,
    inService:
      valueAt(node, ["spec", "unschedulable"]) !== true &&
      (runQuery(node, ["status", "conditions", { type: "Ready" }, "status"]) ?? "True") === "True",
  };
}

/** Of several for one pool, the last that was made replaces the others. */
function newestFor(pool: string, configs: readonly KubeObject[]): KubeObject | undefined {
  return sortedBy(configs, ({ metadata }) => metadata.creationTimestamp ?? "").findLast(({ spec }) => {
    const selector = mapAt(spec, "machineConfigPoolSelector");
    return Object.keys(selector).length > 0 && matchesSelector(selector, { [poolPrefix + pool]: "" });
  });
}

export function cpusOf(quantity: string | undefined): number | undefined {
  const amount = quantity?.endsWith("m") ? Number(quantity.slice(0, -1)) / 1000 : Number(quantity);
  return Number.isFinite(amount) ? amount : undefined;
}

export function memoryOf(quantity: string | undefined): number | undefined {
  if (quantity === undefined) return undefined;
  // The server also writes thousandths of a byte, and exponents, which read as plain numbers do.
  return gibibytes(quantity) ?? (cpusOf(quantity) ?? 0) / 2 ** 30;
}

export function configuredMaxPods({ kubeletConfig }: HubNode): number {
  return Number(valueAt(kubeletConfig, ["spec", "kubeletConfig", "maxPods"]) ?? 0);
}

/** A higher `maxPods` would give it more room. */
export function isBelowPodLimit(node: HubNode): boolean {
  return (node.size.pods ?? 0) < recommendedMaxPods && !node.limitedByCores;
}
