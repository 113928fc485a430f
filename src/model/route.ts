// How a cluster gets to its version: the stops that its file names, and the graph that it is judged by.
import type { Finding } from "../base/finding.ts";
import { oncePer } from "../base/remember.ts";
import type { Traced } from "../base/traced.ts";
import { compareVersions, isVersion, minorIndex, minorOf } from "../base/version.ts";
import type { Cluster } from "./cluster.ts";
import { type Architecture, type ChannelGraph, type Graph, mergeGraphs, partsOfChannel } from "./graph.ts";
import { releaseArchitecture } from "./hosted.ts";
import type { HopElements } from "./route-settings.ts";
import { traitsOf } from "./traits.ts";

/** A cluster, or a hub through its hub file. */
export type Upgradable = Pick<Cluster, "name" | "file" | "version" | "channel" | "install" | "route">;

/** The releases that it is to run, in order: `via`, and then `version`. */
export function pathOf({ route, version }: Pick<Upgradable, "route" | "version">): Traced<string>[] {
  return version ? [...(route?.via ?? []), version] : [];
}

export function writtenChannel({ channel, install }: Upgradable): Traced<string> | undefined {
  return channel ?? traitsOf(install).hosted?.hostedCluster.text("spec", "channel");
}

/** The channel whose graph it is judged by. A new cluster is in the stable one of its minor. */
export function channelOf(cluster: Upgradable): string | undefined {
  return writtenChannel(cluster)?.value ?? (cluster.version && `stable-${minorOf(cluster.version.value)}`);
}

/** Of its release, which may be `multi` whatever its nodes are. */
export function releaseArchitectureOf({ route, install }: Upgradable): Architecture {
  const image = install?.releaseImage?.value ?? "";
  const tagged = /:[^:/@]*-multi\b/.test(image) ? "multi" : (releaseArchitecture(image) as Architecture | undefined);
  const { hosted, instanceSpec } = traitsOf(install);
  // A standalone cluster can have moved on from the image that it was installed from; a hosted one runs it.
  if (hosted && tagged) return tagged;
  const ofNodes = instanceSpec?.text("cpuArchitecture")?.value;
  return (
    route?.architecture?.value ?? tagged ?? (ofNodes === "multi" ? ofNodes : ofNodes === "aarch64" ? "arm64" : "amd64")
  );
}

/** A channel's graph, with those of the stream's earlier channels for the releases that it lacks. */
export interface ClusterGraph extends Graph {
  readonly channel: string;
  readonly architecture: Architecture;
  readonly findings: readonly Finding[];
}

const mergedOf = oncePer((_graphs: readonly ChannelGraph[]) => new Map<ChannelGraph, ClusterGraph>());

/** Without one for its own architecture, another's serves to find paths. */
export function graphOf(
  graphs: readonly ChannelGraph[],
  cluster: Upgradable,
  channel = graphs.length > 0 ? channelOf(cluster) : undefined,
): ClusterGraph | undefined {
  const ofChannel = graphs.filter((graph) => graph.channel === channel);
  const own = ofChannel.find(({ architecture }) => architecture === releaseArchitectureOf(cluster)) ?? ofChannel[0];
  if (!own) return undefined;
  const known = mergedOf(graphs);
  const merged = known.get(own) ?? withEarlier(own, graphs);
  known.set(own, merged);
  return merged;
}

function withEarlier(own: ChannelGraph, graphs: readonly ChannelGraph[]): ClusterGraph {
  const { channel, architecture } = own;
  const stream = partsOfChannel(channel)?.stream;
  const rank = (graph: ChannelGraph): number => minorIndex(partsOfChannel(graph.channel)?.minor ?? "");
  const earlier = graphs
    .filter((graph) => graph.architecture === architecture && partsOfChannel(graph.channel)?.stream === stream)
    .filter((graph) => rank(graph) < rank(own))
    .sort((a, b) => rank(b) - rank(a));
  const all = [own, ...earlier];
  return { ...mergeGraphs(all), channel, architecture, findings: all.flatMap(({ findings }) => findings) };
}

/** A release's image by digest. That of another architecture would change what the cluster can run on. */
export function payloadOf(graph: ClusterGraph | undefined, cluster: Upgradable, version: string): string | undefined {
  return graph?.architecture === releaseArchitectureOf(cluster) ? graph.payloads.get(version) : undefined;
}

export interface Hop {
  readonly from: string;
  readonly to: Traced<string>;
}

/** What is left of its path for a cluster that runs `from`. */
export function hopsFrom(from: string, cluster: Pick<Upgradable, "route" | "version">): Hop[] {
  const ahead = pathOf(cluster).filter(({ value }) => (compareVersions(value, from) ?? 0) > 0);
  return ahead.map((to, index) => ({ from: ahead[index - 1]?.value ?? from, to }));
}

/** The oldest release that a hop `to` a minor or a release can reach. */
export function floorOf({ to }: HopElements): string {
  return isVersion(to.value) ? to.value : `${to.value}.0-0`;
}
