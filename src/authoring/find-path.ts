// Where `upgrade --to` takes one cluster, and by which stops.
import { InputError } from "../base/errors.ts";
import { isVersion, minorIndex, minorOf, wrongStep } from "../base/version.ts";
import { joinWords } from "../base/words.ts";
import {
  accepting,
  type ChannelGraph,
  channelCarrying,
  channelReaching,
  describeRisk,
  nearestTo,
  newestFirst,
  pathsFrom,
  unaccepted,
} from "../model/graph.ts";
import { type ClusterGraph, channelOf, graphOf, type Upgradable, writtenChannel } from "../model/route.ts";

/** A release, a minor such as `4.20`, or `latest`. */
export function isGoal(text: string): boolean {
  return text === "latest" || isVersion(text) || (/^\d+\.\d+$/.test(text) && isVersion(`${text}.0`));
}

/** The releases after its present one, ending in the target; none if it is there. Throws InputError. */
export function findPath(cluster: Upgradable, goal: string, graphs: readonly ChannelGraph[]): string[] {
  const from = cluster.version?.value;
  if (from === goal) return [];
  const step = from !== undefined && isVersion(goal) ? wrongStep(from, goal) : undefined;
  if (step?.rule === "version-downgrade") throw refusal(cluster, goal, step.rule, step.why, step.hint);
  const channel = channelFor(cluster, goal);
  const graph = channel === undefined ? undefined : graphOf(graphs, cluster, channel);
  if (graph?.findings.length) throw new InputError(graph.findings);
  if (graph && from !== undefined) return search(cluster, from, goal, graph);
  const fetch = `run "slipway graph update${channel === undefined ? "" : ` ${channel}`}"`;
  if (from === undefined && !isVersion(goal))
    throw refusal(cluster, goal, "missing-key", "its file does not say what it runs", "add its version");
  // One that has a graph today must not slip out from under it.
  if (!isVersion(goal) || (!graph && graphOf(graphs, cluster)))
    throw refusal(cluster, goal, "unknown-version", `graphs/ lacks channel ${channel}`, fetch);
  if (step) throw refusal(cluster, goal, step.rule, step.why, `${step.hint}; or, to find a path, ${fetch}`);
  if (graph && !graph.payloads.has(goal)) throw noSuchRelease(cluster, goal, graph, [...graph.payloads.keys()]);
  return [goal];
}

/** The channel that it will be in. One that a layer gives is not moved. */
function channelFor(cluster: Upgradable, goal: string): string | undefined {
  const written = writtenChannel(cluster);
  if (goal === "latest") return channelOf(cluster);
  if (!written) return channelCarrying("stable-4.0", goal);
  return written.place.file === cluster.file ? channelReaching(written.value, goal) : written.value;
}

function search(cluster: Upgradable, from: string, goal: string, graph: ClusterGraph): string[] {
  const refuse = (why: string, hint: string): InputError => refusal(cluster, goal, "unreachable-version", why, hint);
  if (!graph.payloads.has(from))
    throw refuse(
      `channel ${graph.channel} has no release ${from}`,
      `fetch a channel that has it, with "slipway graph update CHANNEL"`,
    );
  const accepted = cluster.route?.acceptRisks ?? [];
  const isMeant = (version: string): boolean => goal === "latest" || version === goal || minorOf(version) === goal;
  const best = (paths: ReadonlyMap<string, string[]>): string[] | undefined =>
    paths.get(newestFirst(paths.keys()).find(isMeant) ?? "");
  const paths = pathsFrom(graph, from, accepting(accepted));
  const path = best(paths);
  if (path) return path;
  if (minorIndex(goal) < minorIndex(from))
    throw refusal(cluster, goal, "version-downgrade", "OpenShift cannot be downgraded", "choose a newer release");
  const others = [...paths.keys()].filter((version) => version !== from);
  if (![...graph.payloads.keys()].some(isMeant)) throw noSuchRelease(cluster, goal, graph, others);
  const risky = best(pathsFrom(graph, from, () => true));
  if (!risky) throw refuse(`channel ${graph.channel} has no path to it`, nearest(goal, others));
  const onTheWay = risky.flatMap((to, index) => graph.edges.get(risky[index - 1] ?? from)?.get(to) ?? []);
  const risks = [...new Map(unaccepted(onTheWay, accepted).map((risk) => [risk.name, describeRisk(risk)]))];
  throw refuse(
    `every path has a conditional update. ${risks.map(([, said]) => said).join(" ")}`,
    `${nearest(goal, others)}; or add acceptRisks: [${risks.map(([name]) => name).join(", ")}]`,
  );
}

function nearest(goal: string, candidates: readonly string[]): string {
  const found = nearestTo(isVersion(goal) ? goal : `${goal}.0-0`, candidates);
  return found.length > 0 ? `the nearest that it can reach: ${joinWords(found)}` : "it has no recommended update";
}

function noSuchRelease(
  cluster: Upgradable,
  goal: string,
  { channel }: ClusterGraph,
  others: readonly string[],
): InputError {
  const hint = `${nearest(goal, others)}; if the graph is old, run "slipway graph update"`;
  return refusal(cluster, goal, "unknown-version", `channel ${channel} has no such release`, hint);
}

function refusal({ name, version }: Upgradable, goal: string, rule: string, why: string, hint: string): InputError {
  const message = `${name.value} cannot go${version ? ` from ${version.value}` : ""} to ${goal}: ${why}`;
  return new InputError([{ rule, severity: "error", at: (version ?? name).place, message, hint }]);
}
