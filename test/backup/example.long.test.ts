// The example fleet is built in one sandbox, and what ACM's backup would select is restored to others.
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { listAll } from "../../src/kube/api.ts";
import * as kinds from "../../src/kube/kinds.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import { installCrds, schemalessCrd } from "../../src/sandbox/crds.ts";
import { projectRoot, slipway } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { lacksShared } from "../support/needs.ts";
import { startSandbox, type TestSandbox } from "../support/sandbox.ts";
import { incidents } from "../support/stand-ins.ts";
import { everythingOn, type RestoreOptions, report, restore, restoreSpec, selectedBy } from "./velero.ts";

const hosted = ["byo", "dev", "shop"];

describe.skipIf(lacksShared())("the example fleet's hub is lost", { timeout: 600_000 }, () => {
  const directory = folderWith();
  let backup: KubeObject[];
  let hub: TestSandbox | undefined;

  async function start(empty: boolean) {
    await hub?.stop();
    hub = await startSandbox({ crds: "real", repository: directory, empty });
    await installCrds(hub.api, [kinds.HubRestore, kinds.VeleroSchedule].map(schemalessCrd));
    await hub.api.create({ apiVersion: "v1", kind: "Namespace", metadata: { name: "open-cluster-management-backup" } });
    return hub;
  }

  async function run(...args: string[]) {
    const { code, stdout, stderr } = await slipway([...args, "--format", "json"], {
      cwd: directory,
      env: { KUBECONFIG: hub!.kubeconfig },
    });
    expect(stdout, stderr).not.toBe("");
    const said = JSON.parse(stdout);
    return { code, said, rows: [...said.clusters, ...said.others] };
  }

  const refusedFor = (words: string, rows: { name: string; refusals: { message: string }[] }[]) =>
    rows.flatMap(({ name, refusals }) => (refusals.some(({ message }) => message.includes(words)) ? name : [])).sort();
  const servers = (objects: KubeObject[]) =>
    objects
      .filter(({ kind }) => kind === "BareMetalHost")
      .map(({ metadata: { name, annotations = {} }, spec, status }) => ({
        name,
        spec,
        detached: annotations["baremetalhost.metal3.io/detached"],
        state: [status.provisioning.state, status.poweredOn],
      }));

  async function restored(options: RestoreOptions) {
    const { api } = await start(true);
    // What the installation of ACM gives a new hub.
    const { apiVersion, kind, metadata, spec } = backup.find(
      (one) => one.kind === "ManagedCluster" && one.metadata.name === "local-cluster",
    )!;
    const { name, labels, annotations } = metadata;
    await api.create({ apiVersion, kind, metadata: { name, labels, annotations }, spec });
    await report(api, kinds.HubRestore, "restore", restoreSpec(), { phase: "Running" });
    await restore(backup, api, options);
    const during = await run("apply");
    expect([during.code, during.said.writes]).toEqual([1, 0]);
    expect(during.rows.filter(({ message }) => !message.includes("is not over"))).toEqual([]);
    await report(api, kinds.HubRestore, "restore", restoreSpec(), { phase: "Finished" });
    return api;
  }

  beforeAll(async () => {
    cpSync(`${projectRoot}examples/fleet`, directory, { recursive: true });
    for (const name of hosted) appendFileSync(join(directory, `fleet/${name}.yaml`), "backup: {}\n");
    const { api } = await start(false);
    expect((await run("apply", "--wait")).code).toBe(0);
    backup = await everythingOn(api);
  }, 600_000);
  afterAll(() => hub?.stop());

  test("its replacement plans empty with no server touched, and can then take another name", async () => {
    const api = await restored({});
    const { rows } = await run("plan");
    expect([refusedFor("", rows), refusedFor("gone from the hub", rows)]).toEqual([hosted, hosted]);
    expect(rows.flatMap(({ writes, later }) => [...writes, ...later])).toEqual([]);

    const schedules = backup.filter(({ kind }) => kind === "Schedule");
    for (const schedule of schedules)
      await restore(backup, api, { name: schedule.metadata.name, takes: selectedBy(schedule) });
    const applied = await run("apply", "--wait");
    expect(applied.rows.filter(({ phase }) => phase !== "ready")).toEqual([]);
    expect(applied.said.writes).toBe(schedules.length);
    expect(await listAll(api, kinds.VeleroSchedule)).toHaveLength(hosted.length);
    expect(await run("plan", "--exit-code")).toMatchObject({ code: 0, rows: [] });
    expect(servers(await everythingOn(api))).toEqual(servers(backup));
    expect(await incidents(api)).toEqual([]);

    const copy = folderWith();
    cpSync(directory, copy, { recursive: true });
    cpSync(join(copy, "fleet/hubs/central.yaml"), join(copy, "fleet/hubs/spare.yaml"));
    const clusters = applied.said.clusters.map(({ name }: { name: string }) => `fleet/${name}.yaml`);
    for (const path of [...clusters, "inventory/rack-1/infra-env.yaml"].map((one) => join(copy, one)))
      writeFileSync(path, readFileSync(path, "utf8").replace("hub: central", "hub: spare"));
    const generations = async () =>
      (await everythingOn(api)).flatMap(({ kind, metadata }) =>
        metadata.annotations?.["slipway.dev/hash"] ? `${kind} ${metadata.name} ${metadata.generation}` : [],
      );
    const before = await generations();
    const moved = await run("apply", "--wait", "--hub", "spare", "-C", copy);
    expect([moved.code, moved.rows.filter(({ phase }) => phase !== "ready")]).toEqual([0, []]);
    expect(await generations()).toEqual(before);
    expect(await run("plan", "--exit-code", "--hub", "spare", "-C", copy)).toMatchObject({ code: 0, rows: [] });
  });

  test("without the hosts' status, all that runs on them is held", async () => {
    await restored({ status: "none" });
    const held = refusedFor("without the BareMetalHost's status", (await run("plan")).rows);
    expect(held).toEqual(["core", "edge", "lab", "rack-1"]);
    const { code, said } = await run("apply");
    expect([code, said.writes]).toEqual([1, 0]);
  });
});
