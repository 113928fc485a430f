// The key `backup`, of a hub and of a hosted cluster.
import * as z from "zod";
import type { Finding } from "../../base/finding.ts";
import type { JsonObject } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { backupNamespace } from "../../kube/velero.ts";
import { backupDefaults } from "../../model/backup.ts";
import { isSchedule } from "../../model/window.ts";
import { dnsLabel, filledText, state, text } from "../fields.ts";
import { problem } from "../rules.ts";

/** Velero's parser lacks the L, W and # of others, and takes no 7 for Sunday. */
function isVeleroSchedule(cron: string): boolean {
  const numbers = cron.replace(/jul|wed/gi, "0");
  return isSchedule(cron) && !/[LW#+]/i.test(numbers) && !/(^|[,-])7/.test(cron.trim().split(/\s+/)[4] ?? "");
}

const timing = (defaults: { readonly schedule: string; readonly ttl: string }) => ({
  schedule: text
    .refine(isVeleroSchedule, `must be a plain cron expression of five fields, such as "${defaults.schedule}"`)
    .describe(`when a backup is made, as a cron expression in UTC; "${defaults.schedule}" by default`)
    .optional(),
  ttl: text
    .regex(/^[1-9]\d*h$/, `must be a number of hours, such as ${defaults.ttl}`)
    .describe(`how long each is kept, in hours; ${defaults.ttl} by default`)
    .optional(),
});

export const hubBackupSchema = z
  .strictObject({
    bucket: filledText.describe("the bucket of an object store outside the hub"),
    prefix: filledText.describe("the folder in the bucket; the hub's name by default").optional(),
    provider: z.enum(["aws", "azure", "gcp"]).describe("aws, the default, also serves any other S3 store").optional(),
    config: z
      .record(text, z.union([text, z.boolean()], "must be a text, true or false"))
      .describe("the provider's settings as Velero names them, such as region and s3Url")
      .optional(),
    credentialsName: filledText
      .describe(`the Secret in ${backupNamespace} whose key cloud opens the store; cloud-credentials by default`)
      .optional(),
    caCert: text
      .regex(/-----BEGIN CERTIFICATE-----/, "must be a certificate in PEM")
      .describe("the authority that signed the store's certificate, in PEM")
      .optional(),
    ...timing(backupDefaults.hub),
  })
  .describe("where ACM backs the hub up to, for hub render and hub doctor");

export const controlPlaneBackupSchema = z
  .strictObject({
    ...timing(backupDefaults.controlPlane),
    namespace: dnsLabel.describe(`where OADP runs; ${backupNamespace} by default`).optional(),
    defaultVolumesToFsBackup: z
      .boolean()
      .describe("true copies etcd's files, for storage that has no CSI snapshots")
      .optional(),
    state: state.describe("absent ends the backups, and keeps those that were made").optional(),
  })
  .describe("backs a hosted cluster's control plane up with OADP; {} takes the defaults");

/** `engine` is that of the merged values. */
export function backupConflicts(values: Traced<JsonObject>, engine: string): Finding[] {
  const backup = values.at("backup").given();
  if (!backup || engine === "hypershift") return [];
  const message = `backup is for a hosted control plane, but the engine is ${engine}`;
  return [
    problem("misplaced-key", keyOf(backup), message, "remove it; the hub's own backup holds this cluster's objects"),
  ];
}
