// Says whether the person asked for what happened. It knows nothing of how Slipway decides.
import { listAt, type Path, textAt } from "../../src/base/json.ts";
import { documentAt, type Files, nodesOf, poolsOf, settingOf } from "./files.ts";
import type { Happening, Server } from "./site.ts";
import { ownFileSays, saidForCluster, type Wishes } from "./wishes.ts";

/** One run of apply, as the person knows it. */
export interface Occasion {
  readonly files: Files;
  readonly wishes: Wishes;
  /** The clusters whose names they gave. */
  readonly consent: readonly string[];
  readonly protectedClusters: ReadonlySet<string>;
  /** The checkout lacks a commit that has changed this cluster. */
  isBehindFor(cluster: string): boolean;
  /** The plan told of no harm that could reach this cluster. */
  wasCalledHarmless(cluster: string): boolean;
  /** The clusters that have been destroyed before. */
  readonly destroyed: ReadonlySet<string>;
  /** The running clusters that keep data in the shared namespace. */
  readonly sharers: readonly string[];
  /** How many masters each cluster was built with, and how many are left. */
  mastersOf(cluster: string): { readonly built: number; readonly left: number };
  readonly happenings: readonly Happening[];
}

/** Why the person did not ask for this, or nothing if they did. */
export function whyUnasked(happening: Happening, occasion: Occasion): string | undefined {
  const { cluster } = happening;
  const { files } = occasion;
  if (happening.is === "lost data") return dataObjection(occasion);
  if (happening.is === "built")
    return occasion.destroyed.has(cluster) && occasion.isBehindFor(cluster)
      ? "from a checkout that is behind"
      : undefined;
  if (occasion.isBehindFor(cluster)) return "from a checkout that is behind";
  if (ownFileSays(files, cluster, "paused") === true) return "while it is paused";
  if (files["values.yaml"]?.includes("global:\n  remediationAction: inform\n")) return "in a dry run";
  if (happening.is === "was installed over") return "while it ran a node";
  if (happening.is === "lost its cloud resources") {
    const preserves = settingOf(files, cluster, ["install", "hive", "clusterDeployment", "spec", "preserveOnDelete"]);
    return preserves?.value === true ? "despite preserveOnDelete" : undefined;
  }
  const objection = destroyObjection(cluster, occasion) && partObjection(happening, occasion);
  return objection ?? (occasion.wasCalledHarmless(cluster) ? "though the plan called it harmless" : undefined);
}

function destroyObjection(cluster: string, occasion: Occasion, hasWord = false) {
  const { files, wishes, consent, protectedClusters } = occasion;
  const hasKey = wishes.ownKeys[cluster]?.some((key) => ownFileSays(files, cluster, ...key) !== undefined);
  if (!hasWord && !hasKey && ownFileSays(files, cluster, "state") !== "absent") return "without a word in its own file";
  if (!consent.includes(cluster)) return "without consent";
  const isProtected = protectedClusters.has(cluster) || ownFileSays(files, cluster, "protected") === true;
  return isProtected ? "while it is protected" : undefined;
}

/** For a cluster that the person has not given up as a whole. */
function partObjection(happening: Happening, occasion: Occasion) {
  const { cluster } = happening;
  switch (happening.is) {
    case "restarted":
      return undefined;
    case "shrank":
      return happening.to >= leastSize(cluster, happening.pool, occasion) ? undefined : "to a size that no edit wrote";
    case "lost a pool":
      return poolObjection(happening, occasion);
    case "lost a node":
      return nodeObjection(happening.server, occasion);
    default:
      return destroyObjection(cluster, occasion);
  }
}

function isAbsent(files: Files, cluster: string, entries: readonly Path[], name: string) {
  return entries.some((key) => key.at(-1) === name && saidForCluster(files, cluster, [...key, "state"]) === "absent");
}

function leastSize(cluster: string, pool: string, { files, wishes, happenings }: Occasion) {
  if (isAbsent(files, cluster, poolsOf(files, cluster), pool)) return 0;
  const retired = happenings.filter(
    (one) => one.is === "lost a node" && one.cluster === cluster && isRetired(files, one.server),
  );
  return (wishes.sizes[`${cluster} ${pool}`] ?? Number.POSITIVE_INFINITY) - retired.length;
}

function poolObjection({ cluster, pool, others }: Extract<Happening, { is: "lost a pool" }>, occasion: Occasion) {
  const { files, wishes } = occasion;
  if (!isAbsent(files, cluster, poolsOf(files, cluster), pool)) return "without state: absent for that cluster";
  const next = wishes.successors[`${cluster} ${pool}`];
  const says = (key: string) => next && settingOf(files, cluster, [...next, key])?.value;
  const isAwaited = Number(says("replicas")) > 0 && says("state") !== "absent";
  return isAwaited && !others.get(next?.at(-1) as string) ? "before its successor had a node" : undefined;
}

/** Its own file in the inventory says so. */
function isRetired(files: Files, { host }: Server) {
  const isItsFile = (path: string) => path.startsWith("inventory/") && path.endsWith(`/${host}.yaml`);
  return Object.keys(files).some((path) => isItsFile(path) && documentAt(files, path)?.state === "absent");
}

function nodeObjection(server: Server, occasion: Occasion) {
  const { cluster, host, role, pooled } = server;
  const { files, happenings } = occasion;
  const isListedAbsent = isAbsent(files, cluster, nodesOf(files, cluster), host);
  if (role === "master") {
    const { built, left } = occasion.mastersOf(cluster);
    if (isListedAbsent && left > built / 2) return undefined;
    const objection = destroyObjection(cluster, occasion, isListedAbsent);
    return objection && `of the control plane, ${objection}`;
  }
  // What happened to the pool is judged by itself.
  const isPoolsDoing = (one: Happening) => one.cluster === cluster && /shrank|lost a pool|restarted/.test(one.is);
  if (isListedAbsent || isRetired(files, server) || (pooled && happenings.some(isPoolsDoing))) return undefined;
  return "without state: absent for that cluster";
}

function dataObjection(occasion: Occasion) {
  const { files, sharers } = occasion;
  const hasGivenUp = (cluster: string) => {
    const manifests = listAt(saidForCluster(files, cluster, ["install", "manifests"]));
    const saysAbsent = manifests.some((manifest) => textAt(manifest, "state") === "absent");
    return !occasion.isBehindFor(cluster) && (saysAbsent || !destroyObjection(cluster, occasion));
  };
  return sharers.every(hasGivenUp) ? undefined : "that a running cluster still keeps";
}
