// It asks again and again, since the assisted service has no watch.
import { setTimeout as sleep } from "node:timers/promises";
import { sortedBy } from "../base/collections.ts";
import { failedWith, type KubeApi } from "../kube/api.ts";
import type { Fleet } from "../model/fleet.ts";
import type { ClusterLog, LogEntry } from "./entry.ts";
import { readCluster } from "./timeline.ts";

export interface FollowOptions {
  readonly signal: AbortSignal;
  /** Between two readings, in milliseconds. */
  readonly pause?: number;
}

/** A condition keeps its time while only its reason or its message changes. */
function identityOf({ time, source, object, message }: LogEntry): string {
  return `${time} ${source} ${object} ${source === "condition" ? message.split(/[ :]/)[0] : message}`;
}

/** What each later reading adds to `first`, until the signal. It outlasts an outage of the hub. */
export async function* followLog(
  api: KubeApi,
  fleet: Fleet,
  first: ClusterLog,
  { signal, pause = 3000 }: FollowOptions,
): AsyncIterable<ClusterLog> {
  const { cluster } = first;
  const said = new Map(first.entries.map((entry) => [identityOf(entry), entry.message]));
  let last = first;
  while (await sleep(pause, true, { signal }).catch(() => false)) {
    const podsSince = last.entries.findLast(
      ({ object, source }) => source === "installer" && object.startsWith("Pod/"),
    );
    const log = await readCluster(api, fleet, cluster, podsSince?.time).then(
      (reading) => reading.log,
      (error: unknown) => {
        if (failedWith(error, "unreachable")) return { ...last, gaps: [error.message] };
        throw error;
      },
    );
    const now = new Date().toISOString();
    // Two hosts that have no name yet can share an identity.
    const unchanged = new Set(last.entries.map((entry) => JSON.stringify(entry)));
    const entries = log.entries
      .filter((entry) => !unchanged.has(JSON.stringify(entry)) && said.get(identityOf(entry)) !== entry.message)
      .map((entry) => (said.has(identityOf(entry)) ? { ...entry, time: now } : entry));
    for (const entry of log.entries) said.set(identityOf(entry), entry.message);
    const gaps = log.gaps.filter((gap) => !last.gaps.includes(gap));
    last = log;
    if (entries.length + gaps.length > 0) yield { cluster, entries: sortedBy(entries, ({ time }) => time), gaps };
  }
}
