// One timeline from all that the hub has of a cluster.
import { sortedBy } from "../base/collections.ts";
import { printable } from "../base/words.ts";
import { type KubeApi } from "../kube/api.ts";
import type { KubeObject } from "../kube/object.ts";
import type { Fleet } from "../model/fleet.ts";
import { assistedEntries } from "./assisted.ts";
import type { ClusterLog, LogEntry } from "./entry.ts";
import { eventEntries } from "./events.ts";
import { HubReader } from "./hub-reader.ts";
import { type InstallerLog, installerEntries, installerLogs } from "./installer.ts";
import { type Mask, maskFor } from "./masking.ts";
import { relatedObjects } from "./related.ts";
import { entriesOf, type Found } from "./statuses.ts";

export interface Reading {
  readonly log: ClusterLog;
  /** As the hub has them, so never show them without `mask`. */
  readonly objects: readonly KubeObject[];
  /** Masked. */
  readonly installerLogs: readonly InstallerLog[];
  readonly mask: Mask;
}

const longestMessage = 4000;

export async function clusterLog(api: KubeApi, fleet: Fleet, name: string): Promise<ClusterLog> {
  return (await readCluster(api, fleet, name)).log;
}

export async function readCluster(api: KubeApi, fleet: Fleet, name: string, podsSince?: string): Promise<Reading> {
  const hub = new HubReader(api);
  const [objects, mask] = await Promise.all([relatedObjects(hub, name), maskFor(api, fleet, name)]);
  const [events, assisted, written] = await Promise.all([
    eventEntries(hub, name, objects),
    assistedEntries(hub, objects),
    installerLogs(hub, objects, podsSince),
  ]);
  // Whole, since a private key takes many lines.
  const logs = written.map(({ object, text }) => ({ object, text: mask.text(text) }));
  const found = [...objects.flatMap(entriesOf), ...events, ...assisted, ...logs.flatMap(installerEntries)];
  const entries = sortedBy(
    found.flatMap((entry) => shown(entry, mask)),
    ({ time }) => time,
  );
  const gaps = [...hub.gaps].map((gap) => printable(mask.text(gap))).sort();
  return { log: { cluster: name, entries, gaps }, objects, installerLogs: logs, mask };
}

function shown({ time, source, level, object, message }: Found, mask: Mask): LogEntry[] {
  const moment = Date.parse(time ?? "");
  // Go writes a time that is not set as the year 1.
  if (!(moment > 0)) return [];
  const text = printable(mask.text(message)).trim();
  const short = text.length > longestMessage ? `${text.slice(0, longestMessage)}…` : text;
  return [{ time: new Date(moment).toISOString(), source, level, object: printable(object), message: short }];
}
