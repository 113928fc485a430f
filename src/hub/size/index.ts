// How many hosted control planes a hub holds, and how many more nodes its clusters would need.
import { UserError } from "../../base/errors.ts";
import { count } from "../../base/words.ts";
import type { KubeApi } from "../../kube/api.ts";
import {
  capacityOf,
  controlPlaneNeeds,
  gibibytes,
  type NodeSize,
  type Resource,
  type ResourceLimit,
  recommendedMaxPods,
  typicalUsedPods,
} from "../../model/capacity.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { HubNodes } from "../../model/hub.ts";
import { controlPlanesOf } from "../setup/hosted.ts";
import { Survey } from "../setup/survey.ts";
import { liveRoom, type Room } from "./live.ts";

export interface SizeOptions {
  /** Figures that replace those of every node. */
  readonly node?: NodeSize;
  readonly usedPods?: number;
  readonly nodesDown?: number;
  /** API requests a second to each cluster. */
  readonly qps?: number;
  readonly controlPlanePods?: number;
}

export interface HubSize {
  readonly source: "hub" | "file" | "flags";
  readonly nodes: number;
  readonly nodesDown: number;
  readonly capacity: number;
  readonly limitedBy: Resource;
  readonly wanted: number;
  /** Each like the smallest that the hub has. */
  readonly moreNodes: number;
  /** Memory is in GiB. */
  readonly resources: readonly ResourceLimit[];
  readonly notes: readonly string[];
}

/** The most that Kubernetes supports in one cluster. */
export const mostNodes = 5000;

export async function sizeLiveHub(
  api: KubeApi,
  fleet: Fleet,
  hub: string | undefined,
  options: SizeOptions = {},
): Promise<HubSize> {
  const room = await liveRoom(new Survey(api), controlPlanesOf(fleet, hub));
  if (room.nodes.length === 0)
    throw new UserError(
      `no node of ${api.server} can take a hosted control plane; to size a planned hub, pass --nodes to \`slipway hub size\``,
    );
  return sizeOf("hub", room, options);
}

export function sizeDescribedHub(
  { count: nodes, maxPods = recommendedMaxPods, usedPods, cpus, memory }: HubNodes,
  fleet: Fleet | undefined,
  hub: string | undefined,
  options: SizeOptions = {},
): HubSize {
  if (nodes > mostNodes) throw new UserError(`a hub has at most ${mostNodes} nodes, not ${nodes}`);
  const node = { pods: maxPods, cpus, memory: memory ? gibibytes(memory) : undefined };
  const isAssumed = (usedPods ?? options.usedPods) === undefined;
  const room = {
    nodes: Array.from({ length: nodes }, () => node),
    used: { pods: usedPods ?? typicalUsedPods },
    wanted: fleet ? controlPlanesOf(fleet, hub).length : 0,
    notes: isAssumed ? [`Assumed: ${typicalUsedPods} pods in use, as with ACM and its usual companions.`] : [],
  };
  return sizeOf("file", room, options);
}

/** Red Hat's measurements: what an idle control plane uses, and what each 1,000 requests a second add. */
function needsAt({ qps, controlPlanePods: pods = controlPlaneNeeds.pods }: SizeOptions): Record<Resource, number> {
  if (qps === undefined) return { ...controlPlaneNeeds, pods };
  return {
    pods,
    cpus: Math.max(controlPlaneNeeds.cpus, 2.9 + (9 * qps) / 1000),
    memory: Math.max(controlPlaneNeeds.memory, 11.1 + (2.5 * qps) / 1000),
  };
}

function sizeOf(source: HubSize["source"], room: Room, options: SizeOptions): HubSize {
  const { node: given = {}, usedPods, nodesDown = 1 } = options;
  const nodes = room.nodes.map((node) => ({
    pods: given.pods ?? node.pods,
    cpus: given.cpus ?? node.cpus,
    memory: given.memory ?? node.memory,
  }));
  const used = { ...room.used, pods: usedPods ?? room.used.pods };
  const rules = { needs: needsAt(options), down: nodesDown };
  const { limits, tightest } = capacityOf(nodes, used, rules);
  const fitsWith = (more: number): number =>
    capacityOf([...nodes, ...Array<NodeSize>(more).fill(smallestOf(nodes))], used, rules).tightest?.fits ?? 0;
  const down = Math.min(nodesDown, nodes.length - 1);
  const rounded = (amount: number): number => Math.round(amount * 100) / 100;
  return {
    source,
    nodes: nodes.length,
    nodesDown: down,
    capacity: tightest?.fits ?? 0,
    limitedBy: tightest?.resource ?? "pods",
    wanted: room.wanted,
    moreNodes: fewestThat((more) => fitsWith(more) >= room.wanted),
    resources: limits.map((limit) => ({
      ...limit,
      total: rounded(limit.total),
      used: rounded(limit.used),
      each: rounded(limit.each),
    })),
    notes: [
      ...room.notes,
      ...(down < nodesDown ? [`With ${count(nodesDown, "node")} down, this hub would run nothing.`] : []),
      ...(nodes.some(({ pods = 0 }) => pods > recommendedMaxPods)
        ? [`Red Hat recommends at most ${recommendedMaxPods} pods a node: add nodes instead.`]
        : []),
    ],
  };
}

function smallestOf(nodes: readonly NodeSize[]): NodeSize {
  const least = (resource: Resource): number | undefined =>
    nodes.flatMap((node) => node[resource] ?? []).sort((a, b) => a - b)[0];
  return { pods: least("pods"), cpus: least("cpus"), memory: least("memory") };
}

/** By bisection, up to `mostNodes`. */
function fewestThat(suffices: (more: number) => boolean): number {
  let low = 0;
  let high = mostNodes;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (suffices(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
