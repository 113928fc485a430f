// A hub that is being restored, is passive, or has been replaced by another is not the one that runs the fleet.
import { sortedBy } from "../base/collections.ts";
import { UserError } from "../base/errors.ts";
import { textAt } from "../base/json.ts";
import type { Objection } from "../chain/gate.ts";
import type { Live } from "../chain/live.ts";
import { BackupSchedule, HubRestore, VeleroRestore } from "../kube/kinds.ts";
import type { KindRef, KubeObject } from "../kube/object.ts";
import type { HubCache } from "./hub-cache.ts";

const phaseOf = (object: KubeObject): string => textAt(object, "status", "phase") ?? "";
const isFinished = (restore: KubeObject): boolean => phaseOf(restore).startsWith("Finished");
const veleroEndings = ["Completed", "PartiallyFailed", "Failed", "FailedValidation"];

function skips(restore: KubeObject, part: string): boolean {
  return textAt(restore, "spec", `velero${part}BackupName`)?.trim().toLowerCase() === "skip";
}

function named({ metadata: { namespace, name } }: KubeObject): string {
  return `${namespace}/${name}`;
}

/** ACM's Restores that have brought something, oldest first. One that it ignores also ends as FinishedWithErrors. */
export function finishedRestores(live: Live): KubeObject[] {
  const done = live
    .find({ apiVersion: HubRestore.apiVersion, kind: HubRestore.kind }, true)
    .filter(isFinished)
    .filter((restore) => !textAt(restore, "status", "lastMessage")?.startsWith("This resource is ignored"))
    .filter((restore) => !["ManagedClusters", "Credentials", "Resources"].every((part) => skips(restore, part)));
  return sortedBy(
    done,
    (restore) => textAt(restore, "status", "completionTimestamp") ?? restore.metadata.creationTimestamp ?? "",
  );
}

/** Why nothing at all may be written to this hub. Before a write, a login that may not ask is an error. */
export function whyStandingBy(live: Live, { beforeWrite = false } = {}): Objection | undefined {
  const all = ({ apiVersion, kind }: KindRef): readonly KubeObject[] => live.find({ apiVersion, kind }, !beforeWrite);
  const [restores, veleroRestores, schedules] = [all(HubRestore), all(VeleroRestore), all(BackupSchedule)];
  const open = restores.find((restore) => !isFinished(restore));
  if (open) return phaseOf(open).startsWith("Enabled") ? passive(open) : restoring(open, "Restore");
  const running = veleroRestores.find((restore) => !veleroEndings.includes(phaseOf(restore)));
  if (running) return restoring(running, "Velero's Restore");
  const collided = schedules.find((schedule) => phaseOf(schedule) === "BackupCollision");
  if (collided) return superseded(collided);
  // Only the active hub makes backups, so there a restore of credentials or resources alone was a repair.
  const last = finishedRestores(live).at(-1);
  const isActive = schedules.some((schedule) => phaseOf(schedule) === "Enabled");
  return last && skips(last, "ManagedClusters") && !isActive ? passive(last) : undefined;
}

/** For a command that writes outside any job. */
export async function requireActiveHub(cache: HubCache): Promise<void> {
  const objection = await cache.read((live) => whyStandingBy(live, { beforeWrite: true }));
  if (objection) throw new UserError(`${objection.message}; ${objection.hint}`);
}

function restoring(restore: KubeObject, kind: string): Objection {
  return {
    against: "write",
    rule: "hub-restoring",
    message: `${kind} ${named(restore)} is not over (${phaseOf(restore) || "New"}), so nothing is written to this hub`,
    hint: "wait for it; if it cannot finish, mend what its status names, or delete it",
  };
}

function passive(restore: KubeObject): Objection {
  return {
    against: "write",
    rule: "hub-passive",
    message: `this hub is passive, as Restore ${named(restore)} leaves the clusters to another, so nothing is written to it`,
    hint: 'use the active hub; if that one is lost, delete this Restore and apply the output of "slipway hub render --restore"',
    isIntended: !phaseOf(restore).endsWith("WithErrors"),
  };
}

function superseded(schedule: KubeObject): Objection {
  return {
    against: "write",
    rule: "hub-passive",
    message: `BackupSchedule ${named(schedule)} reports that another hub has taken over, so nothing is written to this one`,
    hint: "use that hub; if both are meant to be active, give each its own backup.prefix and create the BackupSchedule again",
  };
}
