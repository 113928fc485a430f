// Fetches update graphs. Nothing else in Slipway contacts the update service.
import { createSecureContext } from "node:tls";
import { Agent, fetch, ProxyAgent } from "undici";
import { uniqueBy } from "../base/collections.ts";
import { InputError, messageOf, UserError } from "../base/errors.ts";
import { minorIndex } from "../base/version.ts";
import { parseGraph } from "../formats/graphs.ts";
import { proxyFor } from "../kube/proxy.ts";
import { trusting } from "../kube/trust.ts";
import type { Fleet } from "../model/fleet.ts";
import { type ChannelGraph, graphPath, partsOfChannel } from "../model/graph.ts";
import { channelOf, releaseArchitectureOf } from "../model/route.ts";
import { isPresent } from "../model/servers.ts";
import { decode } from "../repo/decode.ts";
import { limits } from "../repo/limits.ts";

export const redHatService = "https://api.openshift.com/api/upgrades_info/v1/graph";
const patience = 60_000;

export type GraphName = Pick<ChannelGraph, "channel" | "architecture">;

/** Those of its channels, with the earlier ones that the repository keeps beside them; or else those of `channels`. */
export function graphsNeeded({ clusters, hubs, graphs }: Fleet, channels: readonly string[]): GraphName[] {
  const users = [...clusters.filter(isPresent), ...hubs].filter((one) => channelOf(one) !== undefined);
  const used = users.map((one) => ({ channel: channelOf(one) ?? "", architecture: releaseArchitectureOf(one) }));
  const architectures = used.length > 0 ? used.map(({ architecture }) => architecture) : (["amd64"] as const);
  const named = channels.flatMap((channel) => architectures.map((architecture) => ({ channel, architecture })));
  const kept = graphs.filter((graph) => used.some((own) => comesBefore(graph, own)));
  const all = channels.length > 0 ? named : [...used, ...kept];
  return uniqueBy(all, ({ channel, architecture }) => graphPath(channel, architecture));
}

function comesBefore(one: GraphName, other: GraphName): boolean {
  const [early, late] = [one, other].map(({ channel }) => partsOfChannel(channel));
  if (!early || !late || one.architecture !== other.architecture) return false;
  return early.stream === late.stream && minorIndex(early.minor) < minorIndex(late.minor);
}

/** The reply as it came, once it is known to be a graph. Throws UserError. */
export async function fetchGraph(
  service: URL,
  { channel, architecture }: GraphName,
  env: NodeJS.ProcessEnv,
): Promise<{ bytes: Buffer; releases: number }> {
  // It becomes part of a file's name.
  if (!/^\w[\w.-]*$/.test(channel)) throw new UserError(`${JSON.stringify(channel)} is no channel's name`);
  const url = new URL(service);
  url.searchParams.set("arch", architecture);
  url.searchParams.set("channel", channel);
  const bytes = await download(url, env);
  try {
    const releases = parseGraph(decode(bytes, graphPath(channel, architecture))).payloads.size;
    if (releases === 0) throw new UserError(`${url.origin} has no release in channel ${channel} for ${architecture}`);
    return { bytes, releases };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new UserError(`${url.origin}${url.pathname} did not answer with an update graph`);
  }
}

async function download(url: URL, env: NodeJS.ProcessEnv): Promise<Buffer> {
  const tls = { secureContext: createSecureContext(trusting(undefined, env)) };
  const proxy = proxyFor(url, undefined, env);
  const options = { maxResponseSize: limits.fileBytes };
  const dispatcher = proxy
    ? new ProxyAgent({
        ...options,
        uri: proxy.href,
        requestTls: tls,
        proxyTls: tls,
        proxyTunnel: url.protocol === "https:",
      })
    : new Agent({ ...options, connect: tls });
  try {
    const headers = { accept: "application/json" };
    const response = await fetch(url, { dispatcher, headers, signal: AbortSignal.timeout(patience) });
    if (!response.ok) throw new UserError(`${url.origin}${url.pathname} answers HTTP ${response.status}`);
    return Buffer.from(await response.arrayBuffer());
  } catch (error) {
    if (error instanceof UserError) throw error;
    const cause = messageOf((error as Error).cause ?? error);
    throw new UserError(`${url.origin} cannot be read${proxy ? ` through ${proxy.host}` : ""}: ${cause}`);
  } finally {
    await dispatcher.destroy();
  }
}
