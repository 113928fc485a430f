import { Cron } from "croner";
import type { State } from "./state.ts";

/** Where the hub's backups go, and how often. */
export type HubBackup = {
  readonly bucket: string;
  readonly schedule?: string;
  readonly ttl?: string;
  readonly prefix?: string;
  readonly provider?: "aws" | "azure" | "gcp";
  readonly config?: Readonly<Record<string, string | boolean>>;
  readonly credentialsName?: string;
  readonly caCert?: string;
};

/** The backup of one hosted control plane. */
export type ControlPlaneBackup = {
  readonly schedule?: string;
  readonly ttl?: string;
  readonly namespace?: string;
  readonly defaultVolumesToFsBackup?: boolean;
  readonly state?: State;
};

export const backupDefaults = {
  hub: { schedule: "0 */2 * * *", ttl: "120h" },
  controlPlane: { schedule: "0 2 * * *", ttl: "168h" },
} as const;

/** The latest backup may still be running, so it takes a whole missed one. Velero reads a schedule in UTC. */
export function isOverdue(schedule: string, since: string, now: number): boolean {
  const [, second] = new Cron(schedule, { timezone: "UTC" }).nextRuns(2, new Date(since));
  return second !== undefined && second.getTime() < now;
}
