// Rollouts as a user meets them: the commands, against a sandbox.
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { HostedCluster, Lease } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { emitYaml } from "../../src/repo/emit.ts";
import { slipway, startSlipway } from "../support/cli.ts";
import { hosted, hubFile } from "../support/clusters.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { startSandbox } from "../support/sandbox.ts";

const names = ["a", "b"];
const clusters = (changes) => Object.fromEntries(names.map((name) => [`fleet/${name}.yaml`, hosted(changes)]));
const rollout = (more = "") => ({ "rollouts/all.yaml": `selector: {}\ncanaries: [b]\n${more}` });
const directory = folderWith({ ...hubFile, ...clusters() });
let hub;
const command = (...args) => ["-C", directory, "--kubeconfig", hub.kubeconfig, ...args];
const run = (...args) => slipway(command(...args));
const specs = () =>
  Promise.all(names.map(async (name) => (await hub.api.get(ref(HostedCluster, name, "clusters"))).spec));
const versions = async () => (await specs()).map(({ release }) => /4\.20\.\d+/.exec(release.image)[0]);

beforeAll(async () => {
  hub = await startSandbox({ repository: directory });
  expect(await run("apply", "--wait")).toMatchObject({ code: 0 });
});
afterAll(() => hub?.stop());

it("paces a shared change without a rollout, and plan gives each cluster's turn", async () => {
  const imageContentSources = [{ source: "quay.io", mirrors: ["mirror.example.com"] }];
  writeFiles(directory, { "values.yaml": emitYaml({ install: { hostedCluster: { spec: { imageContentSources } } } }) });
  const { clusters: plans } = JSON.parse((await run("plan", "--format=json")).stdout);
  expect(plans.map(({ name, harm, turn }) => [name, harm, turn.position])).toEqual([
    ["a", "restarts-nodes", 1],
    ["b", "restarts-nodes", 2],
  ]);
  expect(await run("render", "--as=manifests")).toMatchObject({ stderr: expect.stringContaining("cannot pace") });
  expect(await run("apply", "--wait")).toMatchObject({ code: 0 });
  expect(await specs()).toMatchObject([{ imageContentSources }, { imageContentSources }]);
});

it("starts nobody while the rollout is paused, not even through -f", async () => {
  writeFiles(directory, { ...rollout("approval: manual\n"), ...clusters({ version: "4.20.9" }) });
  const paused = JSON.parse((await run("rollout", "pause", "all", "--format=json")).stdout);
  expect(paused.rollout).toMatchObject({ name: "all", paused: true });
  expect((await run("apply")).stdout).toContain("slipway rollout resume all");
  expect(await run("apply", "-f", join(directory, "fleet/b.yaml"))).toMatchObject({ code: 0 });
  expect(await versions()).toEqual(["4.20.8", "4.20.8"]);
});

it("waits for approval after the canary, and leaves the Lease to others meanwhile", async () => {
  expect(await run("rollout", "resume", "all")).toMatchObject({ code: 0 });
  const waiting = startSlipway(command("apply", "--wait"));
  await expect.poll(() => waiting.output.stdout + waiting.output.stderr, { timeout: 120_000 }).toContain("approval");
  const holder = async () => (await hub.api.get(ref(Lease, "slipway", "slipway-system")))?.spec.holderIdentity;
  await expect.poll(holder, { timeout: 60_000 }).toBeFalsy();
  expect(await versions()).toEqual(["4.20.8", "4.20.9"]);
  expect(await run("rollout", "promote", "all")).toMatchObject({ code: 0 });
  expect(await waiting.finished).toMatchObject({ code: 0 });
  expect(await versions()).toEqual(["4.20.9", "4.20.9"]);
});

it("refuses an order for a rollout that the repository lacks", async () => {
  expect(await run("rollout", "pause", "al")).toMatchObject({ code: 1, stderr: expect.stringContaining("all") });
});
