// What OpenShift's update service says: which releases there are, and which lead to which.
import type { Finding } from "../base/finding.ts";
import { compareVersions, minorIndex } from "../base/version.ts";

/** As the update service spells them. */
export const architectures = ["amd64", "arm64", "ppc64le", "s390x", "multi"] as const;
export type Architecture = (typeof architectures)[number];

export interface Risk {
  readonly name: string;
  readonly message: string;
  readonly url: string;
}

export interface Graph {
  /** By version, its image by digest. */
  readonly payloads: ReadonlyMap<string, string>;
  /** By the version that it leaves and the one that it reaches, an edge's risks. A recommended edge has none. */
  readonly edges: ReadonlyMap<string, ReadonlyMap<string, readonly Risk[]>>;
}

/** One file of `graphs/`. */
export interface ChannelGraph extends Graph {
  readonly channel: string;
  readonly architecture: Architecture;
  /** Why it could not be read. It is then empty. */
  readonly findings: readonly Finding[];
}

export function graphPath(channel: string, architecture: Architecture): string {
  return `graphs/${channel}-${architecture}.json`;
}

/** `stable` and `4.20` for `stable-4.20`. */
export function partsOfChannel(channel: string): { stream: string; minor: string } | undefined {
  const [, stream, minor] = /^(.+)-(\d+\.\d+)$/.exec(channel) ?? [];
  return stream === undefined || minor === undefined ? undefined : { stream, minor };
}

/** The channel of the same stream that carries a release. EUS channels exist for even minors, and hold the odd one before. */
export function channelCarrying(channel: string, version: string): string {
  const stream = partsOfChannel(channel)?.stream;
  const [major = 0, minor = 0] = version.split(".", 2).map(Number);
  return stream === undefined ? channel : `${stream}-${major}.${stream === "eus" ? minor + (minor % 2) : minor}`;
}

/** A channel that is already at or past the release stays. */
export function channelReaching(channel: string, version: string): string {
  const minor = partsOfChannel(channel)?.minor;
  return minor === undefined || minorIndex(minor) >= minorIndex(version) ? channel : channelCarrying(channel, version);
}

/** Of two releases, the first graph that has both decides whether an edge joins them. */
export function mergeGraphs(graphs: readonly Graph[]): Graph {
  const edges = new Map<string, Map<string, readonly Risk[]>>();
  for (const [index, graph] of graphs.entries()) {
    const earlier = graphs.slice(0, index);
    for (const [from, targets] of graph.edges) {
      const open = [...targets].filter(
        ([to]) => !earlier.some(({ payloads }) => payloads.has(from) && payloads.has(to)),
      );
      edges.set(from, new Map([...(edges.get(from) ?? []), ...open]));
    }
  }
  return { payloads: new Map(graphs.toReversed().flatMap(({ payloads }) => [...payloads])), edges };
}

export function newestFirst(versions: Iterable<string>): string[] {
  return [...versions].sort((a, b) => compareVersions(b, a) ?? 0);
}

export function unaccepted(risks: readonly Risk[], accepted: readonly string[]): Risk[] {
  return risks.filter(({ name }) => !accepted.includes(name));
}

export function describeRisk({ name, message, url }: Risk): string {
  return `${name}: ${message} ${url}`.trim();
}

/**
 * For each release that can be reached, the releases after `from` on the way to it, itself last. Each path is the
 * shortest, and of several the one whose first stop is newest, then its second, and so on.
 */
export function pathsFrom(
  graph: Graph,
  from: string,
  mayTake: (risks: readonly Risk[]) => boolean,
): Map<string, string[]> {
  // A map is walked in the order of its insertions, so it is the search's queue too.
  const paths = new Map<string, string[]>([[from, []]]);
  for (const [version, path] of paths) {
    const open = [...(graph.edges.get(version) ?? [])].filter(([to, risks]) => !paths.has(to) && mayTake(risks));
    for (const to of newestFirst(open.map(([target]) => target))) paths.set(to, [...path, to]);
  }
  return paths;
}

export function accepting(accepted: readonly string[]): (risks: readonly Risk[]) => boolean {
  return (risks) => unaccepted(risks, accepted).length === 0;
}

/** The closest below and the closest above, as far as there are any. */
export function nearestTo(version: string, candidates: Iterable<string>): string[] {
  const sorted = newestFirst(candidates);
  const below = sorted.find((other) => (compareVersions(other, version) ?? 0) < 0);
  const above = sorted.findLast((other) => (compareVersions(other, version) ?? 0) > 0);
  return [below, above].filter((found) => found !== undefined);
}
