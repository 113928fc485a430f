// How many hosted control planes a hub holds, by Red Hat's sizing guidance for a highly available one.
import type { HubNodes } from "./hub.ts";

export type Resource = "pods" | "cpus" | "memory";

/** What one control plane takes. Memory is in GiB. */
export const controlPlaneNeeds: Readonly<Record<Resource, number>> = { pods: 78, cpus: 5, memory: 18 };

/** The most pods a node that Red Hat tests. The kubelet's own default is 250. */
export const recommendedMaxPods = 500;
/** OpenShift with ACM and its usual companions. */
export const typicalUsedPods = 320;

/** What one node offers. A resource that is not given sets no limit. Memory is in GiB. */
export type NodeSize = Readonly<Partial<Record<Resource, number>>>;

export interface ResourceLimit {
  readonly resource: Resource;
  /** On the nodes that are left when the largest is down. */
  readonly total: number;
  readonly used: number;
  readonly each: number;
  readonly fits: number;
}

export interface Capacity {
  readonly limits: readonly ResourceLimit[];
  /** The resource that runs out first. Unset when no resource is known. */
  readonly tightest?: ResourceLimit;
}

export interface Assumptions {
  /** Of one control plane. */
  readonly needs?: Readonly<Record<Resource, number>>;
  /** How many of the largest nodes are down. */
  readonly down?: number;
}

/** `used` is what everything but hosted control planes takes. A hub of one node has none to lose. */
export function capacityOf(
  nodes: readonly NodeSize[],
  used: NodeSize,
  { needs = controlPlaneNeeds, down = 1 }: Assumptions = {},
): Capacity {
  const limits = (["pods", "cpus", "memory"] as const).flatMap((resource): ResourceLimit[] => {
    const amounts = nodes.flatMap((node) => node[resource] ?? []).sort((a, b) => b - a);
    if (amounts.length === 0) return [];
    const total = amounts.slice(Math.min(down, amounts.length - 1)).reduce((sum, amount) => sum + amount, 0);
    const taken = used[resource] ?? 0;
    const each = needs[resource];
    return [{ resource, total, used: taken, each, fits: Math.max(0, Math.floor((total - taken) / each)) }];
  });
  return { limits, tightest: limits.toSorted((a, b) => a.fits - b.fits)[0] };
}

/** For the nodes that a hub file describes. */
export function describedCapacity({ count, maxPods, usedPods, cpus, memory }: HubNodes): Capacity {
  const node = { pods: maxPods ?? recommendedMaxPods, cpus, memory: memory ? gibibytes(memory) : undefined };
  return capacityOf(
    Array.from({ length: count }, () => node),
    { pods: usedPods ?? typicalUsedPods },
  );
}

/** A Kubernetes quantity of bytes, such as `256Gi` or `270G`, in GiB. */
export function gibibytes(quantity: string): number | undefined {
  const [, amount, unit = "", binary] = /^(\d+(?:\.\d+)?)(?:([kKMGTP])(i)?)?$/.exec(quantity) ?? [];
  if (amount === undefined) return undefined;
  const power = unit === "" ? 0 : "KMGTP".indexOf(unit.toUpperCase()) + 1;
  return (Number(amount) * (binary ? 1024 : 1000) ** power) / 2 ** 30;
}
