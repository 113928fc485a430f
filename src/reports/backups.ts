// When the hub and each hosted control plane were last backed up, as Velero's Backups on the hub tell it.
import { formatDuration } from "../base/duration.ts";
import { textAt } from "../base/json.ts";
import type { Live } from "../chain/live.ts";
import { markedOwner } from "../chain/marks.ts";
import { BackupSchedule, VeleroBackup, VeleroSchedule } from "../kube/kinds.ts";
import type { KindRef, KubeObject } from "../kube/object.ts";
import { hostedClusterLabel } from "../kube/velero.ts";
import { backupDefaults, isOverdue } from "../model/backup.ts";
import type { Fleet } from "../model/fleet.ts";
import { belongsTo } from "../model/membership.ts";
import { isPresent } from "../model/servers.ts";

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

export interface BackupStatus {
  readonly kind: "hub" | "cluster";
  /** Empty for a hub without a name. */
  readonly name: string;
  /** When the last good one began, in RFC 3339. */
  readonly lastGood: string | null;
  /** Its file asks for backups, and a whole one has been missed. */
  readonly overdue: boolean;
}

/** For the hub and each of its clusters that has a backup, or whose file asks for one. */
export function backupStatuses(live: Live, fleet: Fleet, hub: string | undefined, now = Date.now()): BackupStatus[] {
  const last = lastGoodBackups(live);
  const all = ({ apiVersion, kind }: KindRef): readonly KubeObject[] => live.find({ apiVersion, kind }, true);
  const status = (
    owner: Pick<BackupStatus, "kind" | "name">,
    lastGood: string | undefined,
    schedule: string | undefined,
    scheduled: () => KubeObject | undefined,
  ): BackupStatus[] => {
    if (lastGood === undefined && schedule === undefined) return [];
    const since = lastGood ?? scheduled()?.metadata.creationTimestamp;
    const overdue = schedule !== undefined && since !== undefined && isOverdue(schedule, since, now);
    return [{ ...owner, lastGood: lastGood ?? null, overdue }];
  };
  const own = fleet.hubs.find(({ name }) => belongsTo(hub, name.value))?.backup?.value;
  const clusters = fleet.clusters.filter((cluster) => belongsTo(hub, cluster.hub?.value) && isPresent(cluster));
  return [
    ...status({ kind: "hub", name: hub ?? "" }, last.hub, own && (own.schedule ?? backupDefaults.hub.schedule), () =>
      all(BackupSchedule).at(0),
    ),
    ...clusters.flatMap(({ name: { value: name }, backup }) => {
      const isWanted = backup && backup.value.state !== "absent";
      const schedule = isWanted ? (backup.value.schedule ?? backupDefaults.controlPlane.schedule) : undefined;
      return status({ kind: "cluster", name }, last.clusters.get(name), schedule, () =>
        all(VeleroSchedule).find((one) => markedOwner(one)?.name === name),
      );
    }),
  ];
}

/** `3h20m ago`, `2d ago, overdue` or `none yet`. */
export function describeBackup({ lastGood, overdue }: BackupStatus, now = Date.now()): string {
  const age = lastGood === null ? "none yet" : `${formatDuration(now - Date.parse(lastGood))} ago`;
  return overdue ? `${age}, overdue` : age;
}
