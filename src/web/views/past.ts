// A cluster's logs and history. Each costs many requests or Git commands, so it is made only while someone looks.
import { LastResults } from "../../base/remember.ts";
import type { ClusterHistory } from "../../history/change.ts";
import { clusterHistory } from "../../history/cluster-history.ts";
import { clusterLog } from "../../logs/timeline.ts";
import type { ClusterRow, LogView } from "../api.ts";
import type { GitSource } from "../checkout.ts";
import { fleetView, rowsInGit } from "./fleet.ts";
import type { Scene } from "./scene.ts";

const mostEntries = 2000;

export async function logView(scene: Scene, name: string): Promise<LogView | undefined> {
  const { checkout, connection, observation } = scene;
  if (!isKnown(scene, name)) return undefined;
  if (connection.state !== "live" || !observation)
    return { cluster: name, entries: [], gaps: ["logs come from the hub, and none answers"], total: 0 };
  const log = await clusterLog(observation.api, checkout.fleet, name);
  return { ...log, entries: log.entries.slice(-mostEntries), total: log.entries.length };
}

/** By the cluster's row, which lasts as long as one reading of the repository. */
const lastHistories = new LastResults<ClusterRow, Promise<ClusterHistory>>();

export function historyView(scene: Scene, location: GitSource, name: string): Promise<ClusterHistory> | undefined {
  const { checkout, connection, observation } = scene;
  if (!isKnown(scene, name)) return undefined;
  const live = connection.state === "live" ? observation : undefined;
  const decisions = live?.decisions.filter(({ owner }) => owner.kind !== "cluster" || owner.name === name) ?? [];
  const make = (): Promise<ClusterHistory> =>
    clusterHistory({ location, fleet: checkout.fleet, name, hub: live && { cache: live.cache, decisions } });
  const row = rowsInGit(scene).find((candidate) => candidate.name === name);
  return row ? lastHistories.of(row, [live, decisions], make) : make();
}

function isKnown(scene: Scene, name: string): boolean {
  return fleetView(scene).clusters.some((row) => row.name === name);
}
