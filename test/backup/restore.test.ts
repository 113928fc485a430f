import { describe, expect, test } from "vitest";
import { ObjectStore } from "../../src/chain/live.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { attentionOf } from "../../src/reports/attention.ts";
import { assess } from "../../src/runtime/job.ts";
import { identifyHub } from "../../src/session/choose-hub.ts";
import { apply, cloneOf, commit, east, git, repositoryWith, workOn } from "../provenance/bench.ts";
import { applyInMemory } from "../safety/memory-apply.ts";
import { clusterFile } from "../safety/wishes.ts";
import { writeFiles } from "../support/files.ts";
import { incidents } from "../support/stand-ins.ts";
import { allBut, built, changesOn, replacementOf, restored, supply } from "./hubs.ts";
import { everythingOn, halfOf, report, restore, restoreSpec } from "./velero.ts";

const backupLabel = "cluster.open-cluster-management.io/backup";
const site = { flavour: "siteconfig" } as const;
const cloud = { flavour: "hive" } as const;
const ready = { refused: [], decisions: [expect.objectContaining({ phase: "ready" })] };
const inventory = (...hosts: number[]) => ({
  "inventory/rack/infra-env.yaml":
    "hub: main\ncredential: { namespace: credentials, name: main }\nbmc: { credential: { namespace: credentials, name: bmc } }\n",
  ...Object.fromEntries(
    hosts.map((n) => [
      `inventory/rack/u${n}.yaml`,
      `bootMac: "02:00:00:00:09:0${n}"\nbmc: redfish-virtualmedia://192.0.2.${n}/redfish/v1/Systems/1\n`,
    ]),
  ),
});

async function fleetOf(files: Record<string, string | null>) {
  const main = repositoryWith(files);
  return { main, old: await built(main) };
}

test("what an earlier release built gets the label by patches of metadata, which do no harm", async () => {
  const { main, old } = await fleetOf({ ...east(), ...east(site, "site"), ...inventory(1) });
  const labelled = (await everythingOn(old)).filter(
    ({ metadata: { labels = {} } }) => labels[backupLabel] && labels["slipway.dev/owner"],
  );
  const bare = { labels: { [backupLabel]: null }, annotations: { "velero.io/restore-status": null } };
  for (const object of [...labelled, old.read(kinds.ConfigMap, "hub", "slipway-system")])
    old.store.patch(refOf(object), { metadata: bare });
  old.writes.length = 0;
  expect(await apply(old, main)).toMatchObject({ refused: [] });
  const sent = old.writes.map(({ verb, body }) => `${verb} ${Object.keys(body).join()}`);
  expect(sent).toEqual(Array(labelled.length + 1).fill("patch metadata"));
  expect(old.read(kinds.Secret, "east-etcd-encryption-key", "clusters").metadata.labels[backupLabel]).toBe("slipway");
  for (const { metadata } of old.all(kinds.BareMetalHost))
    expect([metadata.labels?.[backupLabel], metadata.annotations?.["velero.io/restore-status"]]).toEqual([
      "cluster-activation",
      "true",
    ]);
  expect(await incidents(old)).toEqual([]);
});

describe("a hub that stands by gets no write", () => {
  test.each([
    ["hub-restoring", kinds.HubRestore, restoreSpec(), "Running", "blocked"],
    ["hub-restoring", kinds.HubRestore, restoreSpec(), "Error", "blocked"],
    ["hub-restoring", kinds.VeleroRestore, {}, "Finalizing", "blocked"],
    ["hub-passive", kinds.HubRestore, restoreSpec("skip"), "Enabled", undefined],
    ["hub-passive", kinds.HubRestore, restoreSpec("skip"), "Finished", undefined],
    ["hub-passive", kinds.HubRestore, restoreSpec("skip"), "FinishedWithErrors", "blocked"],
    ["hub-passive", kinds.BackupSchedule, {}, "BackupCollision", "blocked"],
  ])("%s: %#", async (rule, kind, spec, phase, attention) => {
    const main = repositoryWith(east(cloud));
    const hub = supply(replacementOf(await built(repositoryWith({}))), main);
    await report(hub, kind, "one", spec, { phase });
    const result = await apply(hub, main, { newHub: true });
    expect(result).toMatchObject({ refused: [rule], writes: 0 });
    expect(attentionOf(result.decisions[0], { now: Date.now() })?.reason).toBe(attention);
  });

  test("until a later Restore takes the clusters over, which an ignored one does not", async () => {
    const { main, old } = await fleetOf(east(site));
    const hub = await restored(old, { takes: (object) => halfOf(object) === "passive" });
    const finished = (hour: number) => ({ phase: "Finished", completionTimestamp: `2026-01-02T0${hour}:00:00Z` });
    await report(hub, kinds.HubRestore, "passive", restoreSpec("skip"), finished(1));
    const lastMessage = "This resource is ignored because BackupSchedule resource x is currently active";
    await report(hub, kinds.HubRestore, "ignored", restoreSpec(), {
      ...finished(2),
      phase: "FinishedWithErrors",
      lastMessage,
    });
    expect(await apply(hub, main)).toMatchObject({ refused: ["hub-passive"], writes: 0 });
    await restore(await everythingOn(old), hub, { name: "rest", takes: (object) => halfOf(object) === "activation" });
    await report(hub, kinds.HubRestore, "activate", restoreSpec(), finished(3));
    hub.writes.length = 0;
    expect(await apply(hub, main)).toMatchObject(ready);
    expect(changesOn(hub)).toEqual([]);
  });

  test("nor does a passive hub whose Restore has been deleted", async () => {
    const { main, old } = await fleetOf({ ...east(site), ...east(cloud, "west") });
    const hub = await restored(old, { takes: (object) => halfOf(object) === "passive" });
    expect((await apply(hub, main)).refused.sort()).toEqual(["cluster-vanished", "not-restored"]);
    expect(changesOn(hub)).toEqual([]);
  });

  test("a hub with MCE alone has none of these kinds, and builds as ever", async () => {
    const main = repositoryWith(east(cloud));
    const hub = supply(replacementOf(await built(repositoryWith({}))), main);
    hub.missingKinds.push(kinds.HubRestore, kinds.VeleroRestore, kinds.BackupSchedule, kinds.VeleroSchedule);
    expect(await apply(hub, main, { newHub: true })).toMatchObject(ready);
  });
});

describe("what the restore left out", () => {
  test("a cluster built after the backup is held until it is allowed, and one that Git gets later is built", async () => {
    const { main, old } = await fleetOf(east(cloud));
    const hub = await restored(old);
    commit(main, east(cloud, "late"));
    expect(await apply(hub, main)).toMatchObject({ refused: ["not-restored"] });
    expect(changesOn(hub)).toEqual([]);
    // Uncommitted, so that it is younger than the restore whatever the clocks say.
    writeFiles(main, east(cloud, "fresh"));
    expect(await apply(hub, main)).toMatchObject({ refused: ["not-restored"] });
    const names = () => hub.all(kinds.ClusterDeployment).map(({ metadata }) => metadata.name);
    expect(names().sort()).toEqual(["east", "fresh"]);
    expect(await apply(hub, main, { allow: ["not-restored:late"] })).toMatchObject({ refused: [] });
    expect(await apply(hub, main)).toMatchObject({ refused: [], writes: 0 });
    expect(names()).toContain("late");
  });

  test("also when the first apply came from a checkout that lacked it", async () => {
    const { main, old } = await fleetOf(east(cloud));
    const behind = cloneOf(main);
    commit(main, east(cloud, "late"));
    const hub = await restored(old);
    expect(await apply(hub, behind)).toMatchObject(ready);
    git(behind, "pull", "--quiet");
    expect(await apply(hub, behind)).toMatchObject({ refused: ["not-restored"] });
    expect(changesOn(hub)).toEqual([]);
  });

  test.each([
    ["an inventory's host", inventory(1), inventory(1, 2)],
    ["a site's worker", east(site), east({ ...site, extra: "present" })],
  ])("%s that came after the backup is not booted", async (_, before, after) => {
    const { main, old } = await fleetOf(before);
    const hub = (await restored(old)).settle();
    commit(main, after);
    supply(hub, main);
    expect(await apply(hub, main)).toMatchObject({ refused: ["not-restored"] });
    expect(changesOn(hub)).toEqual([]);
  });

  test.each(["first", "second"])("nor is it when the %s apply comes from a checkout that lacks it", async (turn) => {
    const { main, old } = await fleetOf(inventory(1));
    const behind = cloneOf(main);
    commit(main, inventory(2));
    const hub = (await restored(old)).settle();
    if (turn === "second") await apply(hub, main);
    await apply(hub, behind);
    git(behind, "pull", "--quiet");
    for (let run = 0; run < 2; run++) expect(await apply(hub, behind)).toMatchObject({ refused: ["not-restored"] });
    expect(changesOn(hub)).toEqual([]);
  });

  test("a host that Git gets after the first apply is added as usual", async () => {
    const { main, old } = await fleetOf(inventory(1));
    const hub = await restored(old);
    await apply(hub, main);
    // Uncommitted, as above.
    writeFiles(main, inventory(2));
    expect(await apply(hub, main)).toMatchObject(ready);
    expect(hub.all(kinds.BareMetalHost)).toHaveLength(2);
  });

  test("each repository on the hub has its own first apply", async () => {
    const { main, old } = await fleetOf(east(cloud));
    const second = repositoryWith(inventory(1));
    await apply(supply(old, second), second, { newHub: true });
    commit(second, inventory(2));
    const hub = await restored(old);
    await apply(hub, main);
    expect(await apply(hub, second)).toMatchObject({ refused: ["not-restored"] });
    writeFiles(main, east(cloud, "fresh"));
    expect(await apply(hub, main)).toMatchObject({ refused: [] });
  });

  test("jobs that were made before the restore hold it too", async () => {
    const { main, old } = await fleetOf(east(cloud));
    commit(main, east(cloud, "late"));
    const hub = replacementOf(old);
    const { jobs } = await workOn(hub, main, { newHub: true });
    await restore(await everythingOn(old), hub);
    hub.writes.length = 0;
    const decisions = await applyInMemory(hub, [...jobs]);
    expect(decisions.flatMap(({ refusals }) => refusals.map(({ rule }) => rule))).toEqual(["not-restored"]);
    expect(changesOn(hub)).toEqual([]);
  });

  test("an etcd key is never made again", async () => {
    const { main, old } = await fleetOf(east({ flavour: "agent" }));
    const takes = allBut(({ metadata }) => metadata.name === "east-etcd-encryption-key");
    const hub = await restored(old, { takes: (object) => takes(object) || object.kind === "HostedCluster" });
    expect((await apply(hub, main)).refused).toEqual([expect.stringContaining("a new key could not decrypt")]);
    expect(changesOn(hub)).toEqual([]);
  });
});

describe("hosts without their status", () => {
  test("are held before and after Metal3 has written a new one, until it is allowed", async () => {
    const { main, old } = await fleetOf(east(site));
    const hub = await restored(old, { status: "none" });
    const { jobs } = await workOn(hub, main);
    const atOnce = assess(jobs[0]!, new ObjectStore(await everythingOn(hub)), { now: "" });
    expect(atOnce.refusals.map(({ rule }) => rule)).toEqual(["host-status-lost"]);
    for (let run = 0; run < 2; run++) expect(await apply(hub, main)).toMatchObject({ refused: ["host-status-lost"] });
    expect(changesOn(hub)).toEqual([]);
    expect(await incidents(hub)).toContainEqual(expect.stringContaining("restored without its status"));
    expect(await apply(hub, main, { allow: ["host-status-lost:east"] })).toMatchObject(ready);
    expect(await apply(hub, main)).toMatchObject({ ...ready, writes: 0 });
  });

  test("do not happen where Velero reads the annotation, even if the Restore forgets to ask", async () => {
    const { main, old } = await fleetOf({ ...east(site), ...inventory(1) });
    const hub = await restored(old, { status: "annotated" });
    expect(await apply(hub, main)).toMatchObject({ refused: [] });
    expect([changesOn(hub), await incidents(hub)]).toEqual([[], []]);
  });
});

describe("moving to another hub", () => {
  const moved = (wish: object) => ({
    "fleet/hubs/other.yaml": "labels: {}\n",
    "fleet/east.yaml": clusterFile("east", { ...site, hub: "other", ...wish }),
  });
  const nameOf = async (hub: Parameters<typeof identifyHub>[0], directory: string, asked?: string) =>
    (await identifyHub(hub, readFleet({ directory }), asked)).name;

  test("changes only marks on the hub that holds the restored cluster, and nothing on the old one", async () => {
    const { main, old } = await fleetOf(east(site));
    const hub = (await restored(old)).settle();
    const specOf = () => hub.read(kinds.ClusterInstance, "east", "east").spec;
    const before = specOf();
    commit(main, moved({}));
    expect(await nameOf(hub, main)).toBe("other");
    expect(await apply(hub, main, { hub: "other" })).toMatchObject(ready);
    expect(specOf()).toEqual(before);
    expect(hub.read(kinds.Namespace, "east").metadata.annotations["slipway.dev/hub"]).toBe("other");
    expect(await apply(hub, main, { hub: "other" })).toMatchObject({ ...ready, writes: 0 });
    await expect(nameOf(hub, main, "main")).rejects.toThrow("is recorded as other");

    await expect(nameOf(old, main, "other")).rejects.toThrow("is recorded as main");
    commit(main, moved({ state: "absent" }));
    expect(await apply(old, main)).toMatchObject({ writes: 0 });
    expect((await workOn(old, main)).abandoned).toMatchObject([{ message: expect.stringContaining("hub other") }]);
    await apply(hub, main, { hub: "other" });
    expect([hub.all(kinds.ClusterInstance), hub.read(kinds.Namespace, "east")]).toEqual([[], undefined]);
    expect(old.all(kinds.ClusterInstance)).toHaveLength(1);
  });

  test("is refused by a hub that does not hold it", async () => {
    const { main, old } = await fleetOf(east(site));
    commit(main, moved({}));
    const hub = supply(replacementOf(old), main);
    expect(await apply(hub, main, { hub: "other", newHub: true })).toMatchObject({ refused: ["cluster-moved"] });
    expect(changesOn(hub)).toEqual([]);
  });

  test("is not undone by a stale checkout, nor followed by that hub when the cluster moves on", async () => {
    const { main, old } = await fleetOf(east(site));
    const behind = cloneOf(main);
    const hub = (await restored(old)).settle();
    commit(main, moved({}));
    await apply(hub, main, { hub: "other" });
    await expect(nameOf(hub, behind)).rejects.toThrow("is recorded as other");
    commit(main, { "fleet/hubs/third.yaml": "labels: {}\n", ...moved({ hub: "third" }) });
    expect(await nameOf(hub, main)).toBe("other");
    await expect(nameOf(hub, main, "third")).rejects.toThrow("is recorded as other");
    const third = replacementOf(hub);
    // A hub in memory counts its UIDs, so two that begin alike would give the same.
    third.store.revision += 10_000;
    await restore(await everythingOn(hub), third, { name: "again" });
    expect(await nameOf(third, main)).toBe("third");
  });

  test("a restored hub that has been written to takes a name only when asked, and only with all its clusters", async () => {
    const { main, old } = await fleetOf(east(site));
    const hub = await restored(old);
    await apply(hub, main);
    commit(main, moved({}));
    expect([await nameOf(hub, main), await nameOf(hub, main, "other")]).toEqual(["main", "other"]);
    commit(main, east({ ...cloud, hub: "other" }, "west"));
    await expect(nameOf(hub, main, "other")).rejects.toThrow("is recorded as main");
  });

  test("one cluster's edit does not rename a hub that was restored long ago", async () => {
    const { main, old } = await fleetOf({ ...east(site), ...east(cloud, "west") });
    const hub = await restored(old);
    await apply(hub, main);
    commit(main, moved({}));
    await expect(nameOf(hub, main, "other")).rejects.toThrow("is recorded as main");
  });
});
