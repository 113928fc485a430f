import { expect, test } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { backupChecks } from "../../src/hub/doctor/backup.ts";
import { needsOf } from "../../src/hub/setup/needs.ts";
import { prerequisiteSteps } from "../../src/hub/setup/prerequisites.ts";
import { Survey } from "../../src/hub/setup/survey.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { apply, commit, east, repositoryWith } from "../provenance/bench.ts";
import { clusterFile } from "../safety/wishes.ts";
import { folderWith } from "../support/files.ts";
import type { MemoryHub } from "../support/memory-hub.ts";
import { built, replacementOf } from "./hubs.ts";
import { backupOf, everythingOn, hubBackups, report, restoreSpec, selectedBy } from "./velero.ts";

const hubFile = { "fleet/hubs/main.yaml": 'backup: { bucket: b, config: { s3Url: "https://s3.example.com" } }\n' };
const withBackup = (backup: string, flavour = "kubevirt" as const) => ({
  "fleet/east.yaml": `${clusterFile("east", { flavour })}backup: ${backup}\n`,
});
const hoursAgo = (hours: number) => `${new Date(Date.now() - hours * 3_600_000).toISOString().slice(0, 19)}Z`;

async function printed(directory: string, hub?: MemoryHub, role?: "restore" | "passive") {
  const steps = await prerequisiteSteps(needsOf(readFleet({ directory }), "main"), hub && new Survey(hub), role);
  return Object.fromEntries(steps.flatMap(({ object }) => (object ? [[object.kind, object.spec]] : [])));
}

async function doctor(directory: string, api: MemoryHub) {
  const fleet = readFleet({ directory });
  const checks = backupChecks({ fleet, hub: "main", needs: needsOf(fleet, "main"), survey: new Survey(api) });
  const lines = await Promise.all(checks.map(async ({ name, subject, judge }) => [subject ?? name, await judge()]));
  return Object.fromEntries(lines.filter(([, verdict]) => verdict));
}

test("hub render prints a schedule that cannot bury a lost hub's backups, or else a Restore", async () => {
  const main = repositoryWith({ ...hubFile, ...withBackup("{}") });
  const old = await built(main);
  const onOld = await printed(main, old);
  expect(onOld.DataProtectionApplication).toMatchObject({
    backupLocations: [
      { velero: { objectStorage: { bucket: "b", prefix: "main" }, config: { s3ForcePathStyle: "true" } } },
    ],
    configuration: { velero: { defaultPlugins: expect.arrayContaining(["aws", "hypershift"]) } },
  });
  expect([onOld.BackupSchedule.veleroSchedule, onOld.BackupSchedule.noBackupOnStart]).toEqual([
    "0 */2 * * *",
    undefined,
  ]);
  const fresh = replacementOf(old);
  for (const hub of [fresh, undefined]) expect((await printed(main, hub)).BackupSchedule.noBackupOnStart).toBe(true);
  const restoring = await printed(main, fresh, "restore");
  expect(restoring).not.toHaveProperty("BackupSchedule");
  expect(restoring.Restore).toMatchObject({
    ...restoreSpec(),
    restoreStatus: { includedResources: ["baremetalhosts.metal3.io"] },
  });
  expect((await printed(main, fresh, "passive")).Restore.veleroManagedClustersBackupName).toBe("skip");
  await report(fresh, kinds.HubRestore, "passive", restoreSpec("skip"), { phase: "Enabled" });
  expect(await printed(main, fresh)).not.toHaveProperty("BackupSchedule");
});

test("a control plane's Schedule takes its own cluster alone, and goes only when it is told to", async () => {
  const main = repositoryWith({ ...withBackup("{}"), ...east({}, "west") });
  const hub = await built(main);
  const [schedule] = hub.all(kinds.VeleroSchedule);
  const names = (await everythingOn(hub)).filter(selectedBy(schedule!)).map(({ metadata }) => metadata.name);
  expect(names).toEqual(expect.arrayContaining(["east", "east-worker", "east-etcd-encryption-key"]));
  expect(names).not.toContain("west");

  commit(main, east());
  const { decisions } = await apply(hub, main);
  expect(decisions.flatMap(({ leftRunning }) => leftRunning)).toEqual([expect.stringContaining("hosted-east")]);
  commit(main, withBackup("{ state: absent }"));
  await apply(hub, main);
  expect(hub.all(kinds.VeleroSchedule)).toEqual([]);
  commit(main, withBackup("{ ttl: 24h }"));
  await apply(hub, main);
  expect(hub.all(kinds.VeleroSchedule)).toMatchObject([{ spec: { template: { ttl: "24h0m0s" } } }]);
  commit(main, east({ state: "absent" }));
  await apply(hub, main);
  expect(hub.all(kinds.VeleroSchedule)).toEqual([]);
});

test("the doctor gives each age, and fails for a missed backup or a credential that is left out", async () => {
  const main = repositoryWith({ ...hubFile, ...withBackup("{}") });
  const hub = await built(main);
  expect((await doctor(main, hub)).backup).toMatchObject({
    result: "failed",
    message: "the hub has no BackupSchedule",
  });
  await report(hub, kinds.BackupSchedule, "slipway", {}, { phase: "Enabled" });
  const ofEast = backupOf("hosted-east", hoursAgo(5), { "hypershift.openshift.io/hosted-cluster": "east" });
  for (const backup of [...hubBackups(hoursAgo(5)), ofEast])
    await report(hub, kinds.VeleroBackup, backup.metadata.name, {}, backup.status as object, backup.metadata.labels);
  const credential = refOf(hub.read(kinds.Secret, "main", "credentials"));
  hub.store.patch(credential, { metadata: { labels: null } });
  expect(await doctor(main, hub)).toMatchObject({
    backup: { result: "failed", message: "last good backup: 5h ago, overdue" },
    east: { result: "passed", message: "last good backup: 5h ago" },
    "backup-credentials": { result: "failed", fix: expect.stringContaining("oc label secret main -n credentials") },
  });
});

test.each([
  [withBackup("{}", "hive" as never), "backup is for a hosted control plane"],
  [withBackup('{ schedule: "0 0 L * *" }'), "plain cron expression"],
  [withBackup('{ schedule: "0 0 * * 7" }'), "plain cron expression"],
  [withBackup("{ ttl: 7d }"), "number of hours"],
  [{ "fleet/hubs/main.yaml": "backup: { schedule: '0 * * * *' }\n" }, "bucket"],
])("a mistake is reported: %#", (files, message) => {
  const { broken } = readFleet({ directory: folderWith({ ...hubFile, ...files }) });
  expect(broken.flatMap(({ findings }) => findings)).toMatchObject([{ message: expect.stringContaining(message) }]);
});
