import { execFileSync, spawn } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { listAll } from "../../src/kube/api.ts";
import { connect } from "../../src/kube/connect.ts";
import { HostedCluster, NodePool, Secret } from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { findBinaries } from "../../src/sandbox/binaries.ts";
import { schemalessCrd } from "../../src/sandbox/crds.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { slipway, startSlipway } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { lacksProgram } from "../support/needs.ts";

const hostedCluster = `hub: hub
version: 4.20.8
install:
  platform: None
  baseDomain: example.com
  credential: { namespace: credentials, name: east }
`;
const lacksPs = lacksProgram("ps");
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });
const recordIn = (dir) => JSON.parse(readFileSync(join(dir, "slipway-sandbox/daemon.json"), "utf8"));

function processes() {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,pgid=,stat="], { encoding: "utf8" }).trim().split("\n");
  return rows.map((row) => row.trim().split(/\s+/)).filter(([, , , state]) => !state.startsWith("Z"));
}

/** Waits for the daemon's two servers, and gives a check that all their process groups have ended. */
async function familyOf(dir) {
  const groups = await eventually(() => {
    const daemon = String(recordIn(dir).pid);
    const family = processes().filter(([pid, parent]) => pid === daemon || parent === daemon);
    expect(new Set(family.map(([, , group]) => group)).size).toBe(3);
    return family.map(([pid]) => pid);
  });
  return () => eventually(() => expect(processes().filter(([, , group]) => groups.includes(group))).toEqual([]));
}

beforeAll(() => findBinaries());

describe.skipIf(lacksPs)("a running sandbox", () => {
  const dir = folderWith({ "notes.txt": "mine" });
  const repository = folderWith();
  const crds = folderWith({ "hosted.json": JSON.stringify(schemalessCrd(HostedCluster)) });
  const kubeconfig = join(dir, "kubeconfig");
  const up = (...args) => slipway(["-C", repository, "sandbox", "up", "--dir", dir, ...args]);
  const save = (...args) => slipway(["-C", repository, "--kubeconfig", kubeconfig, "hub", "crds", ...args]);
  afterAll(() => slipway(["sandbox", "down", "--dir", dir]));

  it("is started once by two commands at a time, which print only its kubeconfig", async () => {
    const results = await Promise.all([up("--crds", crds), up("--crds", crds)]);
    for (const result of results) expect(result).toMatchObject({ code: 0, stdout: `${kubeconfig}\n` });
    expect(results.filter(({ stderr }) => stderr.includes("already running"))).toHaveLength(1);
  });

  it("keeps its files to their owner, and serves only the CRDs that it was given", async () => {
    const files = readdirSync(dir, { recursive: true, encoding: "utf8" }).filter((name) => name !== "notes.txt");
    expect(files.filter((name) => statSync(join(dir, name)).mode & 0o077)).toEqual([]);
    const api = await connect({ kubeconfig });
    onTestFinished(() => api.close());
    expect(api.server).toMatch(/^https:\/\/127\.0\.0\.1:/);
    expect(await listAll(api, HostedCluster)).toEqual([]);
    await expect(listAll(api, NodePool)).rejects.toMatchObject({ failure: "no-kind" });
  });

  it("is supplied again by another `up`, unless --empty, and keeps what the user has changed", async () => {
    writeFiles(repository, { "fleet/east.yaml": hostedCluster, "fleet/hubs/hub.yaml": "version: 4.20.8\n" });
    const api = await connect({ kubeconfig });
    onTestFinished(() => api.close());
    const before = (await listAll(api, Secret)).length;
    expect(await up("--empty")).toMatchObject({ code: 0 });
    expect(await listAll(api, Secret)).toHaveLength(before);
    expect(JSON.parse((await up("--format", "json")).stdout)).toEqual({ kubeconfig });
    const [secret] = await listAll(api, Secret, { namespace: "credentials" });
    const mine = await api.patch(refOf(secret), { data: { pullSecret: btoa("mine") } });
    await supplyHub(api, readFleet({ directory: repository }));
    expect(await api.get(refOf(secret))).toEqual(mine);
  });

  it("is not passed off as one with other settings", async () => {
    expect(await up("--no-operators")).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining("sandbox down"),
    });
  });

  it("has its CRDs saved by `hub crds`, which drops those that are gone and no other file", async () => {
    writeFiles(repository, { "crds/nodepools.hypershift.openshift.io.json": "{}", "crds/mine.yaml": "" });
    const changes = JSON.parse((await save("--format", "json")).stdout).crds.filter(
      ({ result }) => result !== "missing",
    );
    expect(changes).toEqual([
      { name: "hostedclusters.hypershift.openshift.io", result: "created" },
      { name: "nodepools.hypershift.openshift.io", result: "removed" },
    ]);
    expect(readdirSync(join(repository, "crds"))).toEqual(["hostedclusters.hypershift.openshift.io.json", "mine.yaml"]);
    expect((await save()).stdout).toMatch(/^\S+ holds 1 CRD of the hub/);
  });

  it("leaves no process and none of its files after `down`", async () => {
    const allEnded = await familyOf(dir);
    expect(await slipway(["sandbox", "down", "--dir", dir])).toMatchObject({ code: 0, stdout: "" });
    expect(readdirSync(dir)).toEqual(["notes.txt"]);
    await allEnded();
  });
});

describe.skipIf(lacksPs)("a start that does not finish", () => {
  const upIn = (dir, ...args) => ["-C", dir, "sandbox", "up", "--dir", dir, ...args];

  it.each(["SIGINT", "SIGKILL"] as const)("leaves nothing after %s", async (signal) => {
    const dir = folderWith();
    const { child } = startSlipway(upIn(dir));
    const allEnded = await familyOf(dir).finally(() => child.kill(signal));
    await allEnded();
    expect(readdirSync(dir)).toEqual([]);
  });

  it("leaves no server when the daemon itself is killed", async () => {
    const dir = folderWith();
    const { finished } = startSlipway(upIn(dir));
    const allEnded = await familyOf(dir);
    process.kill(recordIn(dir).pid, "SIGKILL");
    expect(await finished).toMatchObject({ code: 1, stdout: "" });
    await allEnded();
  });

  it("says why a server would not start", async () => {
    const assets = folderWith({ etcd: "#!/bin/sh\necho 'no space left' >&2\nexit 1\n" });
    chmodSync(join(assets, "etcd"), 0o755);
    const { apiServer } = await findBinaries();
    const dir = folderWith();
    const env = { KUBEBUILDER_ASSETS: assets, PATH: `${join(apiServer, "..")}:${process.env.PATH}` };
    expect(await slipway(upIn(dir), { env })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/etcd stopped.*no space left/),
    });
    expect(readdirSync(dir)).toEqual([]);
  });

  it("names a folder that holds no CRDs", async () => {
    const dir = folderWith();
    expect(await slipway(upIn(dir, "--crds", folderWith()))).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("holds no CRDs"),
    });
    expect(readdirSync(dir)).toEqual([]);
  });

  it.each(["kubeconfig", "slipway-sandbox/daemon.json"])("never touches a %s that is not a sandbox's", async (file) => {
    const dir = folderWith({ [file]: "production" });
    expect(await slipway(upIn(dir))).toMatchObject({ code: 1, stderr: expect.stringContaining("is not a sandbox's") });
    await slipway(["sandbox", "down", "--dir", dir]);
    expect(readFileSync(join(dir, file), "utf8")).toBe("production");
  });
});

it.skipIf(lacksPs)("`down` spares a process that has taken over a stale pid", async () => {
  const bystander = spawn("sleep", ["600"]);
  onTestFinished(() => void bystander.kill());
  const dir = folderWith({
    "slipway-sandbox/made-by-slipway": "",
    "slipway-sandbox/daemon.json": JSON.stringify({ pid: bystander.pid, word: "a".repeat(32), ready: true }),
  });
  expect(await slipway(["sandbox", "down", "--dir", dir])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("No sandbox"),
  });
  expect(processes().map(([pid]) => pid)).toContain(String(bystander.pid));
  expect(existsSync(join(dir, "slipway-sandbox"))).toBe(false);
});
