// When the hub and each hosted control plane were last backed up, as Velero's Backups on the hub tell it.
import { textAt } from "../base/json.ts";
import type { Live } from "../chain/live.ts";
import { VeleroBackup } from "../kube/kinds.ts";
import { hostedClusterLabel } from "../kube/velero.ts";

/** Each is when the backup began, in RFC 3339: what changed later may not be in it. */
export interface LastBackups {
  /** Unset until each of ACM's four parts has completed once. */
  readonly hub?: string;
  /** By hosted cluster. */
  readonly clusters: ReadonlyMap<string, string>;
}

/** A restore needs one backup of each, so the hub's backup is as old as the oldest. */
const hubSchedules = ["credentials", "resources", "resources-generic", "managed-clusters"].map(
  (part) => `acm-${part}-schedule`,
);

/** One that partly failed is not good. A hub that lacks Velero, or does not let us read it, has none. */
export function lastGoodBackups(live: Live): LastBackups {
  const schedules = new Map<string, string>();
  const clusters = new Map<string, string>();
  for (const backup of live.find({ apiVersion: VeleroBackup.apiVersion, kind: VeleroBackup.kind }, true)) {
    const began = textAt(backup, "status", "startTimestamp");
    if (began === undefined || textAt(backup, "status", "phase") !== "Completed") continue;
    const note = (latest: Map<string, string>, label: string): void => {
      const key = backup.metadata.labels?.[label];
      if (key !== undefined && began > (latest.get(key) ?? "")) latest.set(key, began);
    };
    note(schedules, "velero.io/schedule-name");
    note(clusters, hostedClusterLabel);
  }
  const [oldest] = hubSchedules.map((name) => schedules.get(name) ?? "").sort();
  return { hub: oldest || undefined, clusters };
}
