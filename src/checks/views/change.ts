import { LastResults } from "../../base/remember.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Fleet } from "../../model/fleet.ts";
import { clusterServers, isPresent, type Server } from "../../model/servers.ts";
import { clusterOwner } from "./install.ts";

/** Two revisions of a fleet. Every cluster that was present in the earlier one is taken to be installed. */
export interface FleetChange {
  readonly before: Fleet;
  readonly after: Fleet;
  /** Present before, and still in the repository in either state. */
  readonly kept: readonly Kept[];
  /** Built and present before, and now in no file. A file that can no longer be read has its own finding. */
  readonly vanished: readonly Cluster[];
  readonly added: readonly Cluster[];
  readonly serversBefore: (cluster: Cluster) => Server[];
  readonly serversAfter: (cluster: Cluster) => Server[];
}

export interface Kept {
  readonly owner: string;
  readonly old: Cluster;
  readonly now: Cluster;
}

const changes = new LastResults<Fleet, FleetChange>();

/** The same object for the same two, so that what is worked out from it is shared. */
export function viewChange(before: Fleet, after: Fleet): FleetChange {
  return changes.of(after, [before], () => changeBetween(before, after));
}

function changeBetween(before: Fleet, after: Fleet): FleetChange {
  const current = new Map(after.clusters.map((cluster) => [cluster.name.value, cluster]));
  const known = new Set([...before.clusters.map(({ name }) => name.value), ...before.broken.map(({ name }) => name)]);
  const unreadable = new Set(
    after.broken.flatMap(({ kind, name, file }) => (kind === "cluster" ? [name, file.path] : [])),
  );
  const running = before.clusters.filter(isPresent);
  const isGone = ({ name, file }: Cluster): boolean =>
    !current.has(name.value) && !unreadable.has(name.value) && !unreadable.has(file.path);
  return {
    before,
    after,
    kept: running.flatMap((old) => {
      const now = current.get(old.name.value);
      return now ? [{ owner: clusterOwner(now), old, now }] : [];
    }),
    vanished: running.filter((old) => !old.imported && isGone(old)),
    added: after.clusters.filter((cluster) => isPresent(cluster) && !known.has(cluster.name.value)),
    serversBefore: clusterServers(before),
    serversAfter: clusterServers(after),
  };
}
