import { afterAll, beforeAll, expect, it } from "vitest";
import { slipway, startSlipway } from "../support/cli.ts";
import { cloud, hosted, hubFile, imported } from "../support/clusters.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { startSandbox } from "../support/sandbox.ts";
import { incidents, setFaults } from "../support/stand-ins.ts";
import { recordUpgrades } from "./history.ts";

const names = Array.from({ length: 200 }, (_, index) => `site-${String(index).padStart(3, "0")}`);
const limit = 10;
const canaries = ["site-150", "site-020"];
const stalled = ["site-003", "site-040"];
const failing = ["site-060", "site-061"];
const patiently = { timeout: 150_000, interval: 100 };

const fileOf = (index) => (index % 20 === 0 ? hosted : index % 20 === 1 ? cloud : imported);
const clusterFiles = (changes = {}) =>
  Object.fromEntries(names.map((name, index) => [`fleet/${name}.yaml`, fileOf(index)(changes)]));
const rollout = (more = "") => ({
  "rollouts/all.yaml": `selector: {}\nmaxConcurrency: 5%\ncanaries: [${canaries.join(", ")}]\n${more}`,
});

const directory = folderWith({ ...hubFile, ...clusterFiles() });
let hub;
let history;
const running = [];
const command = (...args) => ["-C", directory, "--kubeconfig", hub.kubeconfig, ...args];
const progress = async () =>
  JSON.parse((await slipway(command("rollout", "status", "--format=json"))).stdout).rollouts[0];

function startApply() {
  running.push(startSlipway(command("apply", "--wait", "--timeout=10m")));
  return running.at(-1);
}

beforeAll(async () => {
  hub = await startSandbox({ repository: directory });
  expect((await slipway(command("apply", "--wait", "--timeout=3m"))).code).toBe(0);
  history = await recordUpgrades(hub.api, "4.20.9");
  for (const name of stalled) await setFaults(hub.api, name, "upgrade-stall");
  for (const name of failing) await setFaults(hub.api, name, "upgrade-fail");
  writeFiles(directory, clusterFiles({ version: "4.20.9" }));
});
afterAll(async () => {
  for (const { child } of running) child.kill("SIGKILL");
  history?.stop();
  await hub?.stop();
});

it("starts nothing outside the window, and plan shows the order", async () => {
  const hour = (new Date().getUTCHours() + 12) % 24;
  writeFiles(directory, rollout(`window: {schedule: "0 ${hour} * * *", duration: 1h, timeZone: UTC}`));
  const { code, stdout } = await slipway(command("apply"));
  expect(stdout).toContain("its turn in rollout all: the maintenance window opens at");
  expect([code, history.starts.size]).toEqual([0, 0]);
  const plan = (await slipway(command("plan"))).stdout.split("\n").filter((line) => line.startsWith("site-"));
  expect(plan.slice(0, 3)).toEqual([
    "site-150: upgrade 4.20.8 → 4.20.9 (canary, turn 1 in rollout all)",
    "site-020: upgrade 4.20.8 → 4.20.9 (canary, turn 2 in rollout all)",
    "site-000: upgrade 4.20.8 → 4.20.9 (turn 3 in rollout all)",
  ]);
});

it("does not let apply of one cluster, or manifests, jump the queue", async () => {
  writeFiles(directory, rollout());
  expect((await slipway(command("apply", "site-100"))).stdout).toContain("canary site-150 goes first");
  expect(await slipway(command("render", "site-100"))).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("would bypass"),
  });
  expect(history.starts.size).toBe(0);
});

it("goes on after a kill, with two applies at once, and stops when the failure budget is spent", {
  timeout: 400_000,
}, async () => {
  writeFiles(directory, rollout("maxFailures: 1"));
  const first = startApply();
  await expect.poll(() => history.starts.size, patiently).toBeGreaterThan(25);
  first.child.kill("SIGKILL");
  const rivals = [startApply(), startApply()];
  await expect.poll(async () => (await progress()).state, { ...patiently, interval: 3000 }).toBe("stopped");
  for (const name of stalled) await setFaults(hub.api, name);
  for (const { finished } of rivals)
    expect(await finished).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("rollout all is stopped: 2 clusters have failed"),
    });
  const { clusters } = await progress();
  expect(clusters.filter(({ state }) => state === "failed").map(({ name }) => name)).toEqual(failing);
  expect(history.starts.size).toBeLessThan(100);
});

it("finishes once a commit raises the budget and the clusters recover", { timeout: 400_000 }, async () => {
  writeFiles(directory, rollout("maxFailures: 2"));
  const last = startApply();
  await expect.poll(() => history.ends.size, patiently).toBeGreaterThan(150);
  for (const name of failing) await setFaults(hub.api, name);
  expect((await last.finished).code).toBe(0);
  expect(await progress()).toMatchObject({ state: "complete" });
});

it("never had more in flight than the limit, and the canaries went first", async () => {
  expect([history.starts.size, history.ends.size]).toEqual([200, 200]);
  expect(history.mostInFlight()).toBeLessThanOrEqual(limit);
  // Whether the limit is reached depends on how fast the machine starts them, since an upgrade here takes a moment.
  expect(history.mostInFlight()).toBeGreaterThan(stalled.length + failing.length + 1);
  const order = [...history.starts].sort(([, a], [, b]) => a - b);
  expect(order.slice(0, 2).map(([name]) => name)).toEqual(canaries);
  for (const [index, canary] of canaries.entries()) expect(history.ends.get(canary)).toBeLessThan(order[index + 1][1]);
  expect(await incidents(hub.api)).toEqual([]);
});
