// What the update graph says of the versions that a commit asks for.
import { oncePer } from "../../base/remember.ts";
import { didYouMean, joinWords } from "../../base/words.ts";
import { describeOwner } from "../../chain/marks.ts";
import { elementNames, switchesOf } from "../../compile/day2/stack.ts";
import { commonInputs } from "../../compile/inputs.ts";
import type { Fleet } from "../../model/fleet.ts";
import { accepting, describeRisk, graphPath, nearestTo, pathsFrom, unaccepted } from "../../model/graph.ts";
import {
  type ClusterGraph,
  graphOf,
  type Hop,
  hopsFrom,
  pathOf,
  payloadOf,
  type Upgradable,
} from "../../model/route.ts";
import { isPresent } from "../../model/servers.ts";
import { traitsOf } from "../../model/traits.ts";
import type { Rule } from "../rule.ts";
import type { FleetChange } from "../views/change.ts";
import { stillPresent } from "./changes.ts";

/** A cluster or a hub whose path is new, and which has a graph. */
interface Journey {
  readonly owner: string;
  readonly cluster: Upgradable;
  readonly graph: ClusterGraph;
  /** Unset for one that is new, named no version, or keeps its version. */
  readonly from: string | undefined;
  readonly hops: readonly Hop[];
}

function upgradablesOf({ clusters, hubs }: Fleet): [string, Fleet["clusters" | "hubs"][number]][] {
  const owned = <T extends Upgradable>(kind: "cluster" | "hub", all: readonly T[]): [string, T][] =>
    all.map((one) => [describeOwner({ kind, name: one.name.value }), one]);
  return [...owned("cluster", clusters.filter(isPresent)), ...owned("hub", hubs)];
}

const journeysOf = oncePer(({ before, after }: FleetChange): Journey[] => {
  if (after.graphs.length === 0) return [];
  const earlier = new Map(upgradablesOf(before));
  return upgradablesOf(after).flatMap(([owner, cluster]): Journey[] => {
    const old = earlier.get(owner);
    const graph = graphOf(after.graphs, cluster);
    if (!cluster.version || graph?.findings.length !== 0) return [];
    if (!old?.version) return [{ owner, cluster, graph, from: undefined, hops: [] }];
    const from = old.version.value;
    if (from !== cluster.version.value) return [{ owner, cluster, graph, from, hops: hopsFrom(from, cluster) }];
    // Only its stops can have changed. The files no longer say where it started, so the path is judged from the first.
    const stopsOf = (one: Upgradable): string =>
      pathOf(one)
        .map(({ value }) => value)
        .join();
    const first = cluster.route?.via[0]?.value;
    if (first === undefined || stopsOf(old).endsWith(stopsOf(cluster))) return [];
    return [{ owner, cluster, graph, from: undefined, hops: hopsFrom(first, cluster) }];
  });
});

function reachable({ graph, cluster }: Journey, from: string): Map<string, string[]> {
  const paths = pathsFrom(graph, from, accepting(cluster.route?.acceptRisks ?? []));
  paths.delete(from);
  return paths;
}

/** How to get to the version, or else where else to go. */
function wayOut(journey: Journey, wanted: string): string {
  const { graph } = journey;
  const from = journey.hops.find(({ to }) => to.value === wanted) && journey.hops[0]?.from;
  const paths = from !== undefined && graph.payloads.has(from) ? reachable(journey, from) : undefined;
  const path = paths?.get(wanted);
  const stops = path && [...(from === journey.from ? [] : [from]), ...path.slice(0, -1)];
  if (stops)
    return stops.length === 0
      ? `go straight to ${wanted}`
      : `go by via: [${stops.join(", ")}], which "slipway upgrade" writes`;
  const nearest = nearestTo(wanted, (paths ?? graph.payloads).keys());
  const refresh = 'if the graph is old, run "slipway graph update"';
  const which = paths ? "that it can reach" : "in it";
  return nearest.length > 0 ? `the nearest ${which}: ${joinWords(nearest)}; ${refresh}` : refresh;
}

export const unknownVersion: Rule = {
  name: "unknown-version",
  severity: "error",
  why: "The channel has no such release, so the install fails or the upgrade waits for ever.",
  *change(change) {
    for (const journey of journeysOf(change)) {
      const { owner, cluster, graph, from } = journey;
      const stops = from === undefined ? pathOf(cluster) : journey.hops.map(({ to }) => to);
      for (const at of stops.filter(({ value }) => !graph.payloads.has(value))) {
        const message = `${graphPath(graph.channel, graph.architecture)} has no release ${at.value}`;
        yield { owner, at, message, hint: wayOut(journey, at.value) };
      }
    }
  },
};

export const unreachableVersion: Rule = {
  name: "unreachable-version",
  severity: "error",
  why: "OpenShift supports only the updates that its graph has, so the hub would never ask for this one.",
  *change(change) {
    for (const journey of journeysOf(change)) {
      const { owner, graph } = journey;
      for (const { from, to } of journey.hops) {
        if (!graph.payloads.has(to.value) || graph.edges.get(from)?.has(to.value)) continue;
        const isKnown = graph.payloads.has(from);
        if (!isKnown && from !== journey.from) continue;
        const message = `${owner} cannot go from ${from} to ${to.value}: channel ${graph.channel} has no ${isKnown ? "such update" : `release ${from}`}`;
        const hint = isKnown
          ? wayOut(journey, to.value)
          : `fetch a channel that has it, with "slipway graph update CHANNEL"`;
        yield { owner, at: to, message, hint };
      }
    }
  },
};

export const unacceptedRisk: Rule = {
  name: "unaccepted-risk",
  severity: "error",
  why: "Red Hat knows of a fault in this update. It is taken only for a cluster whose file accepts that by name.",
  *change(change) {
    for (const journey of journeysOf(change)) {
      const { owner, graph, cluster } = journey;
      for (const { from, to } of journey.hops) {
        const risks = unaccepted(graph.edges.get(from)?.get(to.value) ?? [], cluster.route?.acceptRisks ?? []);
        if (risks.length === 0) continue;
        const names = risks.map(({ name }) => name).join(", ");
        yield {
          owner,
          at: to,
          message: `the update from ${from} to ${to.value} is conditional. ${risks.map(describeRisk).join(" ")}`,
          hint: `to take it, add acceptRisks: [${names}]; otherwise, ${wayOut(journey, to.value)}`,
        };
      }
    }
  },
};

export const graphRemoved: Rule = {
  name: "graph-removed",
  severity: "warning",
  why: "Its upgrades are no longer checked. Under Policies it also goes back from a digest to its image's tag, which restarts its workers.",
  *change(change) {
    const { before, after } = change;
    for (const { owner, old, now } of before.graphs.length > 0 ? stillPresent(change) : []) {
      const [was, image] = [old, now].map(({ install }) => traitsOf(install).hosted?.releaseImage.value);
      const had = graphOf(before.graphs, old);
      const { version } = now;
      if (!version || image === undefined || was !== image || !had || !payloadOf(had, old, version.value)) continue;
      if (graphOf(after.graphs, now)) continue;
      yield {
        owner,
        at: now.channel ?? version,
        message: `${owner} is left without the graph that may have given its release image`,
        hint: 'run "slipway graph update"',
      };
    }
  },
};

export const hopElement: Rule = {
  name: "hop-element",
  severity: "error",
  why: "An element that is not on the cluster is never compliant, so the upgrade would wait for ever.",
  *fleet({ fleet }) {
    for (const [owner, cluster] of upgradablesOf(fleet)) {
      for (const at of cluster.route?.hops.flatMap((hop) => [...hop.requires, ...hop.applies, ...hop.removes]) ?? []) {
        const common = commonInputs(fleet);
        const known = elementNames(common);
        if (switchesOf(cluster, common).some(({ element, state }) => element === at.value && state === "on")) continue;
        yield known.includes(at.value)
          ? {
              owner,
              at,
              message: `element ${at.value} is not enabled for ${owner}`,
              hint: `set stack.${at.value}.enabled to true`,
            }
          : {
              owner,
              at,
              message: `there is no generated element ${at.value}`,
              hint: didYouMean(at.value, known) ?? "name a folder of stack/ that has a policy-generator.yaml",
            };
      }
    }
  },
};
