// Whether the hub could be had back: its latest backups, and what they would lack.
import { mapConcurrently } from "../../base/collections.ts";
import { textAt } from "../../base/json.ts";
import { BackupSchedule } from "../../kube/kinds.ts";
import { backupLabel, backupNamespace } from "../../kube/velero.ts";
import { type BackupStatus, backupStatuses, describeBackup } from "../../reports/backups.ts";
import { HubCache } from "../../runtime/hub-cache.ts";
import { whyStandingBy } from "../../runtime/standing-by.ts";
import { shellWord } from "../setup/print.ts";
import { type Check, checkIf, type Examination, failed, passed, someOf, unknown, type Verdict } from "./check.ts";

const backupLabels = [backupLabel, "cluster.open-cluster-management.io/type", "hive.openshift.io/secret-type"];
const lookAtBackups = `see why in "oc get backups.velero.io,backupstoragelocations -n ${backupNamespace}"`;

export function backupChecks(examination: Examination): Check[] {
  const { fleet, hub, needs, survey } = examination;
  const cache = new HubCache(survey.api);
  let statuses: Promise<BackupStatus[]> | undefined;
  const statusOf = async (kind: BackupStatus["kind"], name?: string): Promise<BackupStatus | undefined> => {
    statuses ??= cache.read((live) => backupStatuses(live, fleet, hub));
    return (await statuses).find((one) => one.kind === kind && (name === undefined || one.name === name));
  };
  const standingBy = async (): Promise<Verdict | undefined> => {
    const objection = await cache.read(whyStandingBy);
    return objection && failed(objection.message, objection.hint);
  };
  const ofHub = async (): Promise<Verdict | undefined> => {
    const status = await statusOf("hub");
    return status && ((await scheduleTrouble(examination)) ?? verdictOn(status));
  };
  return [
    { name: "restore", judge: standingBy },
    { name: "backup", judge: ofHub },
    ...needs.clusters
      .filter(({ backup }) => backup && backup.value.state !== "absent")
      .map(({ name: { value: name } }) => ({
        name: "backup",
        subject: name,
        judge: async () => verdictOn(await statusOf("cluster", name)),
      })),
    ...checkIf(needs.file?.backup !== undefined, "backup-credentials", () => credentialsAreBackedUp(examination)),
  ];
}

async function scheduleTrouble({ survey, needs }: Examination): Promise<Verdict | undefined> {
  if (!needs.file?.backup) return undefined;
  const [schedule] = await survey.list(BackupSchedule);
  if (!schedule) return failed("the hub has no BackupSchedule");
  const phase = textAt(schedule, "status", "phase") ?? "New";
  if (["New", "Enabled"].includes(phase)) return undefined;
  const why = textAt(schedule, "status", "lastMessage") ?? "it gives no reason";
  return failed(`BackupSchedule ${schedule.metadata.name} is ${phase}: ${why}`, lookAtBackups);
}

function verdictOn(status: BackupStatus | undefined): Verdict | undefined {
  if (!status) return undefined;
  const said = `last good backup: ${describeBackup(status)}`;
  if (status.overdue) return failed(said, lookAtBackups);
  return status.lastGood === null ? unknown(said) : passed(said);
}

/** They are not Slipway's to label. Without them a restored hub refuses every cluster that reads one. */
async function credentialsAreBackedUp({ needs, survey }: Examination): Promise<Verdict> {
  const secrets = await mapConcurrently(needs.demands.credentials, 16, ({ secret }) => survey.get(secret));
  const left = secrets.flatMap((secret) =>
    secret && !backupLabels.some((label) => secret.metadata.labels?.[label] !== undefined) ? [secret.metadata] : [],
  );
  if (left.length === 0) return passed("the backup takes every credential that is on the hub");
  const commands = left.map(
    ({ name, namespace = "" }) =>
      `oc label secret ${shellWord(name)} -n ${shellWord(namespace)} ${backupLabel}=credential`,
  );
  const names = left.map(({ name, namespace }) => `${namespace}/${name}`);
  return failed(`the backup leaves out Secret ${someOf(names)}`, commands.join(" && "));
}
