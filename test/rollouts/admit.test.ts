import { describe, expect, it } from "vitest";
import { noWrites } from "../../src/chain/decide.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { admit } from "../../src/rollouts/admit.ts";
import { hubFile, imported } from "../support/clusters.ts";
import { folderWith } from "../support/files.ts";

const names = ["a", "b", "c", "d", "e"];
const now = Date.parse("2026-03-10T12:00:00Z");
const minutesAgo = (minutes) => new Date(now - minutes * 60_000).toISOString();

function fleetWith(rollouts: Record<string, string>) {
  const clusters = names.map((name) => [
    `fleet/${name}.yaml`,
    imported({ labels: { ring: name < "c" ? "first" : "second" } }),
  ]);
  const files = Object.entries(rollouts).map(([name, text]) => [`rollouts/${name}.yaml`, text]);
  return readFleet({ directory: folderWith({ ...hubFile, ...Object.fromEntries([...clusters, ...files]) }) });
}

const running = (minutes, more = {}) => ({ startedTowards: "4.20.9", startedAt: minutesAgo(minutes), ...more });
const finished = (minutes, more = {}) =>
  running(minutes + 30, { running: "4.20.9", done: true, finishedAt: minutesAgo(minutes), ...more });

function turnOf(rollouts: string | Record<string, string>, facts = {}, { starting = [] as string[], at = now } = {}) {
  const decisions = new Map(
    names.map((name) => {
      const { phase = "pending", ...own } = facts[name] ?? {};
      const upgrade = {
        to: "4.20.9",
        running: "4.20.8",
        offered: true,
        done: false,
        failed: false,
        healthy: true,
        ...own,
      };
      const upgradeTo = upgrade.running === upgrade.to ? undefined : upgrade.to;
      return [
        name,
        { ...noWrites({ kind: "cluster", name }, phase, ""), upgrade, upgradeTo, midUpgrade: own.midUpgrade },
      ];
    }),
  );
  const fleet = fleetWith(typeof rollouts === "string" ? { all: `selector: {}\n${rollouts}` } : rollouts);
  const admission = admit(fleet.rollouts, { decisions, starting: new Set(starting), now: at });
  return { ...admission, names: [...admission.admitted.keys()].join(""), state: admission.rollouts[0]?.state };
}

describe("whose turn it is", () => {
  it.each([
    ["one at a time by default", "", {}, "a"],
    ["a percentage is rounded down", "maxConcurrency: 50%", {}, "ab"],
    ["but never to none", "maxConcurrency: 1%", {}, "a"],
    ["the window slides past a slow cluster", "maxConcurrency: 2", { a: running(200), b: finished(1) }, "c"],
    ["a cluster that is offered nothing keeps no place", "maxConcurrency: 2", { a: { offered: false } }, "bc"],
    ["nor does a blocked one", "", { a: { phase: "blocked" } }, "b"],
    ["canaries go first, alone", "maxConcurrency: 3\ncanaries: [d, b]", {}, "d"],
    ["and in their order", "maxConcurrency: 3\ncanaries: [d, b]", { d: finished(1) }, "b"],
    ["a canary that cannot start holds the rest", "canaries: [d]", { d: { offered: false } }, ""],
    ["a soaking cluster keeps its place", "soak: 10m", { a: finished(9) }, ""],
    ["until the soak is over", "soak: 10m", { a: finished(11) }, "b"],
    [
      "a failed cluster keeps its place while it may recover",
      "maxFailures: 1",
      { a: running(5, { failed: true }) },
      "",
    ],
    ["and when its time is over", "maxFailures: 1\ntimeout: 1h", { a: running(61) }, ""],
    ["a paused canary holds the rest", "canaries: [d]\nmaxConcurrency: 3", { d: running(5, { phase: "paused" }) }, ""],
    ["a cluster on its way to an earlier target still counts", "", { c: running(5, { to: "4.20.10" }) }, ""],
    ["the stamp of a finished upgrade does not", "", { a: running(9000, { startedTowards: "4.20.8" }) }, "a"],
    ["a cluster whose file broke in mid-upgrade still counts", "", { c: { midUpgrade: true, phase: "blocked" } }, ""],
    ["TALM's rollouts admit nothing", "runner: talm", {}, ""],
  ])("%s", (_name, settings, facts, expected) => {
    expect(turnOf(settings, facts).names).toBe(expected);
  });

  it("keeps the place of a cluster whose write is on its way", () => {
    expect(turnOf("", {}, { starting: ["c"] }).names).toBe("c");
  });

  it.each([
    ["a failed canary", "maxFailures: 3\nmaxConcurrency: 3\ncanaries: [d]", { d: running(5, { failed: true }) }],
    ["a canary that is unhealthy afterwards", "canaries: [d]", { d: finished(90, { healthy: false }) }],
    ["a cluster that sickens while it soaks", "soak: 1h\nmaxConcurrency: 3", { a: finished(5, { healthy: false }) }],
    [
      "a spent budget",
      "maxFailures: 1\nmaxConcurrency: 4\ntimeout: 1h",
      { a: running(61), b: running(5, { failed: true }) },
    ],
  ])("%s stops it", (_name, settings, facts) => {
    expect(turnOf(settings, facts)).toMatchObject({ names: "", state: "stopped" });
  });

  it("waits for the rollouts that it comes after", () => {
    const rollouts = { one: "selector: {matchLabels: {ring: first}}", two: "clusters: [e, d, c]\nafter: [one]" };
    expect(turnOf(rollouts, { a: finished(1), b: running(1) }).names).toBe("");
    expect(turnOf(rollouts, { a: finished(1), b: finished(1) }).names).toBe("e");
  });

  it.each([
    ["2026-03-10T20:59:59Z", ""],
    ["2026-03-10T21:00:00Z", "a"],
    ["2026-03-11T00:59:59Z", "a"],
    ["2026-03-11T01:00:00Z", ""],
    ["2026-03-14T22:00:00Z", ""],
    ["2026-07-07T20:00:00Z", "a"],
  ])("keeps to a window in its own time zone, summer time included: %s", (time, expected) => {
    const window = 'window: {schedule: "0 22 * * 1-4", duration: 4h, timeZone: Europe/Berlin}';
    expect(turnOf(window, {}, { at: Date.parse(time) }).names).toBe(expected);
  });
});

describe("a wrong rollout file", () => {
  it.each([
    ["selector: {}\nmaxConcurency: 2", /maxConcurrency/],
    ["selector: {}\ntimeout: 90", /duration/],
    ["clusters: [aa]", /there is no cluster aa/],
    ["maxConcurrency: 2", /chooses no cluster/],
    ["selector: {}\nafter: [all]", /wait for itself/],
    ['selector: {}\nwindow: {schedule: "0 22 * * *", duration: 1h, timeZone: Berlin}', /time zone/],
    ["", /empty/],
  ])("is reported, and holds every cluster: %j", (text, message) => {
    const [finding] = fleetWith({ all: text }).findings;
    expect(`${finding?.message} ${finding?.hint}`).toMatch(message);
    const { names: admitted, rollouts } = turnOf({ all: text });
    expect([admitted, rollouts[0]?.state, rollouts[0]?.clusters.length]).toEqual(["", "stopped", 5]);
  });

  it("refuses a cluster that is in two rollouts", () => {
    expect(fleetWith({ one: "clusters: [a]", two: "selector: {}" }).findings[0]?.message).toBe(
      "cluster a is also in rollout one",
    );
  });
});
