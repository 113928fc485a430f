// OADP and ACM's BackupSchedule for a hub, or the Restore that fills a new one.

import { UserError } from "../../base/errors.ts";
import { isEmpty } from "../../base/json.ts";
import { markedOwner } from "../../chain/marks.ts";
import { isSatisfied } from "../../chain/match.ts";
import { assemble } from "../../chain/stamp.ts";
import * as kinds from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import { backupNamespace } from "../../kube/velero.ts";
import { backupDefaults, type HubBackup } from "../../model/backup.ts";
import { HubCache } from "../../runtime/hub-cache.ts";
import { whyStandingBy } from "../../runtime/standing-by.ts";
import type { Needs } from "./needs.ts";
import type { SetupStep } from "./step.ts";
import type { Survey } from "./survey.ts";

/** What the hub is to do with the store: write to it, take over from its latest backup, or keep in step with it. */
export type BackupRole = "active" | "restore" | "passive";

export function storeSecretOf({ credentialsName = "cloud-credentials" }: HubBackup): string {
  return credentialsName;
}

export async function backupSteps(needs: Needs, role: BackupRole, survey?: Survey): Promise<SetupStep[]> {
  const backup = needs.file?.backup?.value;
  if (!backup && role !== "active")
    throw new UserError(`--${role} needs the store that holds the backups; add backup to the hub's file`);
  if (!needs.file || !backup) return [];
  const secret = ref(kinds.Secret, storeSecretOf(backup), backupNamespace);
  const note = `Give OADP the store's login: oc create secret generic ${secret.name} -n ${backupNamespace} --from-file=cloud=FILE`;
  const application = dataProtection(backup, needs.file.name.value, needs);
  return [
    ...((await survey?.get(secret)) ? [] : [{ note }]),
    ...(await unlessThere(application, survey)),
    ...(role === "active" ? await scheduleSteps(backup, survey) : [restoreStep(role)]),
  ];
}

/** OADP takes only one of each, so one of another name is left to its owner. */
async function unlessThere(step: Required<Pick<SetupStep, "note" | "object">>, survey?: Survey): Promise<SetupStep[]> {
  const { object } = step;
  const [live] = (await survey?.list(object, { namespace: backupNamespace })) ?? [];
  if (!live) return [step];
  return live.metadata.name === object.metadata.name && !isSatisfied(object.spec, live.spec) ? [step] : [];
}

function dataProtection(
  backup: HubBackup,
  hub: string,
  { clusters }: Needs,
): Required<Pick<SetupStep, "note" | "object">> {
  const { provider = "aws", bucket, prefix = hub, caCert } = backup;
  const given = Object.fromEntries(Object.entries(backup.config ?? {}).map(([key, value]) => [key, String(value)]));
  // Another S3 store has no regions, though OADP insists on one, and seldom a host name for each bucket.
  const config = given.s3Url === undefined ? given : { region: "us-east-1", s3ForcePathStyle: "true", ...given };
  const location = {
    provider,
    default: true,
    objectStorage: { bucket, prefix, caCert: caCert && Buffer.from(caCert).toString("base64") },
    config: isEmpty(config) ? undefined : config,
    credential: { name: storeSecretOf(backup), key: "cloud" },
  };
  const hosted = clusters.some((cluster) => cluster.backup);
  const configuration = {
    velero: { defaultPlugins: ["openshift", provider, ...(hosted ? ["csi", "kubevirt", "hypershift"] : [])] },
    nodeAgent: hosted ? { enable: true, uploaderType: "kopia" } : undefined,
  };
  const spec = { backupLocations: [{ velero: location }], configuration };
  return {
    note: `OADP, which the cluster-backup component installs, with the store ${bucket}/${prefix}.`,
    object: assemble(ref(kinds.DataProtectionApplication, "slipway", backupNamespace), { spec }),
  };
}

/** A lost hub's empty replacement must not write the store's latest backup, which is the one that a Restore takes. */
async function scheduleSteps({ schedule, ttl }: HubBackup, survey: Survey | undefined): Promise<SetupStep[]> {
  const standingBy = survey && (await new HubCache(survey.api).read(whyStandingBy));
  if (standingBy) return [{ note: `No BackupSchedule for now: ${standingBy.message}.` }];
  const holdsClusters = (await survey?.list(kinds.ManagedCluster))?.some(markedOwner);
  const spec = {
    veleroSchedule: schedule ?? backupDefaults.hub.schedule,
    veleroTtl: `${ttl ?? backupDefaults.hub.ttl}0m0s`,
    // Without it, only the clusters that Hive knows reconnect to a restored hub.
    useManagedServiceAccount: true,
    // ACM then stops at another hub's backups in the store, where it would otherwise write over them at once.
    noBackupOnStart: holdsClusters ? undefined : true,
  };
  const note =
    'The backups of this hub. Not for one that replaces a lost hub: there, use "slipway hub render --restore".';
  return unlessThere(
    { note, object: assemble(ref(kinds.BackupSchedule, "slipway", backupNamespace), { spec }) },
    survey,
  );
}

function restoreStep(role: "restore" | "passive"): SetupStep {
  const isPassive = role === "passive";
  const spec = {
    // A passive hub must forget what the active one has destroyed. One that takes over deletes nothing.
    cleanupBeforeRestore: isPassive ? "CleanupRestored" : "None",
    syncRestoreWithNewBackups: isPassive || undefined,
    veleroManagedClustersBackupName: isPassive ? "skip" : "latest",
    veleroCredentialsBackupName: "latest",
    veleroResourcesBackupName: "latest",
    restoreStatus: { includedResources: ["baremetalhosts.metal3.io"] },
  };
  const note = isPassive
    ? "Keeps this hub in step with the active one, without its clusters."
    : "Takes the clusters over from the latest backup. First stop the old hub, and delete any BackupSchedule and Restore here.";
  return { note, object: assemble(ref(kinds.HubRestore, role, backupNamespace), { spec }), ifMissing: true };
}
