// The key `hibernate`, with Slipway's own run on a hub in memory.
import { describe, expect, test, vi } from "vitest";
import { renderManifests } from "../../src/backends/manifests/index.ts";
import { renderPolicies } from "../../src/backends/policies/index.ts";
import { compareChains } from "../../src/chain/compare.ts";
import { checkFleet } from "../../src/checks/check.ts";
import { ClusterDeployment, ManagedCluster, ManifestWork } from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { nextChange, sleepsAt } from "../../src/model/hibernation.ts";
import { emitYaml } from "../../src/repo/emit.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { fleetOf } from "../gate/fleet-on-hub.ts";
import { pacedHub } from "../rollouts/paced-hub.ts";
import { cloud, hubFile } from "../support/clusters.ts";

const nights = { sleep: "0 19 * * 1-5", wake: "0 7 * * 1-5", timeZone: "Europe/Berlin" };
const file = (settings: object = {}, name = "east") => ({ [`fleet/${name}.yaml`]: cloud(settings) });
const spec = (settings: object) => ({ install: { hive: { clusterDeployment: { spec: settings } } } });

async function running(settings: object = {}, more = {}) {
  const paced = await pacedHub({ ...hubFile, ...file(settings), ...more });
  const change = async (edit: object, name = "east") => {
    paced.edit(file(edit, name));
    await paced.settle();
    return paced.decision(name);
  };
  const power = (name = "east") => paced.hub.read(ClusterDeployment, name, name).spec.powerState;
  return { ...paced, change, power };
}

describe("a schedule", () => {
  test.each([
    ["a Monday noon", nights, "2027-01-04T11:00:00Z", false, "2027-01-04T18:00:00Z"],
    ["the last second of the day", nights, "2027-01-04T17:59:59Z", false, "2027-01-04T18:00:00Z"],
    ["its very moment", nights, "2027-01-04T18:00:00Z", true, "2027-01-05T06:00:00Z"],
    ["the moment of waking", nights, "2027-01-05T06:00:00Z", false, "2027-01-05T18:00:00Z"],
    ["a weekend", nights, "2027-01-09T11:00:00Z", true, "2027-01-11T06:00:00Z"],
    [
      "a weekend with more sleeps than wakes",
      { ...nights, sleep: "0 19 * * *" },
      "2027-01-09T11:00:00Z",
      true,
      "2027-01-11T06:00:00Z",
    ],
    ["the weekend that summer time begins", nights, "2027-03-27T11:00:00Z", true, "2027-03-29T05:00:00Z"],
    ["the weekend that it ends", nights, "2027-10-30T11:00:00Z", true, "2027-11-01T06:00:00Z"],
  ])("on %s", (_when, schedule, now, isAsleep, next) => {
    expect([sleepsAt(schedule, Date.parse(now)), nextChange(schedule, Date.parse(now))]).toEqual([
      isAsleep,
      Date.parse(next),
    ]);
  });

  test.each([
    ["is skipped", "2027-03-27T12:00:00Z"],
    ["comes twice", "2027-10-30T12:00:00Z"],
  ])("changes once, and when it said, in an hour that %s", (_how, start) => {
    for (const schedule of [
      { ...nights, sleep: "0 22 * * *", wake: "30 2 * * *" },
      { ...nights, sleep: "30 2 * * *", wake: "0 9 * * *" },
    ]) {
      const times = Array.from({ length: 96 }, (_, index) => Date.parse(start) + index * 900_000);
      const flips = times.slice(1).filter((time) => sleepsAt(schedule, time) !== sleepsAt(schedule, time - 900_000));
      expect(flips).toHaveLength(2);
      const due = times.filter((time) => time < flips[1]).map((time) => nextChange(schedule, time));
      expect([...new Set(due)]).toEqual(flips);
    }
  });

  test("is kept by the clock alone, outside its rollout's window too", async () => {
    const window = { schedule: "0 0 29 2 *", duration: "1m", timeZone: "UTC" };
    const { hub, change, restart, tick, settle, power, decision } = await running(
      {},
      { "rollouts/all.yaml": emitYaml({ selector: {}, window }) },
    );
    const moveTo = (time: number) => vi.setSystemTime(hub.advance(time - hub.store.now).store.now);
    const evening = nextChange(nights, Date.parse("2031-01-06T11:00:00Z"));
    moveTo(evening - 3_600_000);
    expect(await change({ hibernate: nights })).toMatchObject({
      phase: "ready",
      message: "it hibernates at 2031-01-06 19:00 Europe/Berlin",
    });
    for (const [time, state] of [
      [evening, "Hibernating"],
      [nextChange(nights, evening), "Running"],
    ] as const) {
      moveTo(time - 50);
      await restart();
      await tick(0);
      expect(power()).not.toBe(state);
      moveTo(time);
      // Nothing on the hub changes, so only the timer can wake the reconciler.
      await vi.waitFor(() => expect(power()).toBe(state), { timeout: 20_000 });
      await settle();
      if (state === "Hibernating")
        expect(decision("east").message).toBe("it is hibernating; it wakes at 2031-01-07 07:00 Europe/Berlin");
    }
    expect(decision("east").phase).toBe("ready");
  });

  test("is refused by Policies and manifests, which take true", () => {
    const rendered = (hibernate: unknown) => {
      const fleet = fleetOf({ ...hubFile, ...file({ hibernate }) });
      const jobs = jobsOf(fleet, "central").filter(({ owner }) => owner.kind === "cluster");
      return {
        policy: JSON.stringify([...renderPolicies(jobs, fleet)]),
        manifests: () => renderManifests(jobs[0].chain()),
      };
    };
    expect(rendered(nights).policy).toContain("no clock");
    expect(rendered(nights).manifests).toThrow(/no clock.*fleet\/east.yaml:\d+/);
    expect(rendered(true).policy).not.toContain("no clock");
    expect(rendered(true).manifests().objects).toContainEqual(
      expect.objectContaining({ spec: expect.objectContaining({ powerState: "Hibernating" }) }),
    );
  });
});

test.each([
  [undefined, true, "restarts-nodes"],
  [false, nights, "restarts-nodes"],
  [nights, nights, "none"],
  [nights, false, "none"],
  [true, undefined, "none"],
])("without a hub, from %j to %j has the harm %s", (before, after, harm) => {
  const chain = (hibernate) =>
    jobsOf(fleetOf({ ...hubFile, ...file({ hibernate }) }), "central")
      .find(({ owner }) => owner.kind === "cluster")
      .chain();
  expect(compareChains(chain(before), chain(after)).harm).toBe(harm);
});

test.each([
  [
    "another engine",
    { "fleet/east.yaml": "hub: central\nhibernate: false\n" },
    /is for engine hive, but the engine is hypershift/,
  ],
  ["an imported cluster", { "fleet/east.yaml": "hibernate: true\n" }, /no effect without hub/],
  ["vSphere", file({ hibernate: true, install: { hive: { platform: { aws: null, vsphere: {} } } } }), /on vSphere/],
  ["a layer", { ...file(), "values.yaml": "hibernate: true\n" }, /does not belong in a layer/],
  ["powerState beside it", file({ hibernate: true, ...spec({ powerState: "Running" }) }), /both say/],
  ["hibernateAfter beside it", file({ hibernate: nights, ...spec({ hibernateAfter: "8h" }) }), /both say/],
  ["no time zone", file({ hibernate: { ...nights, timeZone: undefined } }), /hibernate.timeZone is missing/],
  ["a time of day", file({ hibernate: { ...nights, wake: "7am" } }), /hibernate.wake must be a cron expression/],
  ["a word", file({ hibernate: "nightly" }), /must be true, false, or a map/],
])("check refuses %s", (_what, files, message) => {
  const errors = checkFleet(fleetOf({ ...hubFile, ...files })).filter(({ severity }) => severity === "error");
  expect(errors.map((error) => error.message)).toContainEqual(expect.stringMatching(message));
});

describe("a cluster that is to hibernate", () => {
  test("is built and imported first, and wakes when the line is deleted", async () => {
    const { decision, change } = await running({ hibernate: true });
    expect(decision("east")).toMatchObject({ phase: "hibernating", settled: true, version: "4.20.8" });
    expect((await change({})).phase).toBe("ready");
  });

  test.each([
    ["is on its way up after the line is deleted", undefined, "2031-01-01T19:00:00Z", "pending"],
    ["is on its way up", false, "2031-01-01T19:00:00Z", "pending"],
    ["is at fault, and not asleep, once it has been up again", false, "2031-01-02T09:00:00Z", "degraded"],
  ])("with no node ready, %s", async (_what, hibernate, notReadySince, phase) => {
    const { hub, change, restart, tick, decision } = await running({ hibernate: true });
    await change({ hibernate });
    const report = (object, ...conditions) => {
      const others = object.status.conditions.filter((old) => !conditions.some(({ type }) => type === old.type));
      hub.store.patch(refOf(object), { status: { conditions: [...others, ...conditions] } }, { subresource: "status" });
    };
    report(
      hub.read(ClusterDeployment, "east", "east"),
      { type: "Hibernating", status: "False", reason: "ResumingOrRunning", lastTransitionTime: "2031-01-02T07:00:00Z" },
      { type: "Ready", status: "False", reason: "WaitingForNodes", lastTransitionTime: notReadySince },
    );
    report(hub.read(ManagedCluster, "east"), { type: "ManagedClusterConditionAvailable", status: "Unknown" });
    vi.spyOn(hub, "step").mockReturnValue(false);
    await restart();
    await tick();
    expect([decision("east").phase, decision("east").down !== undefined]).toEqual([phase, phase === "pending"]);
  });

  test("finishes its upgrade first", async () => {
    const { change, fault, settle, power, decision } = await running();
    fault("east", "upgrade-stall");
    await change({ version: "4.20.9" });
    expect((await change({ version: "4.20.9", hibernate: true })).holds).toEqual([
      "it hibernates once its upgrade is over",
    ]);
    expect(power()).toBeUndefined();
    fault("east");
    await settle();
    expect(decision("east")).toMatchObject({ phase: "hibernating", version: "4.20.9" });
  });

  test("is asked for no upgrade until it is awake again", async () => {
    const { hub, change } = await running();
    expect(await change({ version: "4.20.9", hibernate: true })).toMatchObject({
      phase: "hibernating",
      upgradeTo: "4.20.9",
    });
    expect(JSON.stringify(hub.all(ManifestWork).map(({ spec }) => spec.workload))).not.toContain("desiredUpdate");
    expect(await change({ version: "4.20.9", hibernate: false })).toMatchObject({ phase: "ready", version: "4.20.9" });
  });

  test("takes other changes in its sleep, and can be destroyed", async () => {
    const { change } = await running({ hibernate: true });
    const more = {
      hibernate: true,
      labels: { a: "b" },
      install: { hive: { machinePools: { more: { replicas: 2 } } } },
    };
    expect(await change(more)).toMatchObject({ phase: "hibernating", settled: true, writes: [] });
    expect((await change({ ...more, state: "absent" })).phase).toBe("gone");
  });

  test("is not handed over powered off", async () => {
    const { change } = await running({ hibernate: true });
    const kept = spec({ preserveOnDelete: true });
    expect((await change({ ...kept, state: "absent" })).message).toMatch(/powered off.*first apply hibernate: false/);
    await change({ ...kept, hibernate: false });
    expect((await change({ ...kept, state: "absent" })).phase).toBe("gone");
  });
});

describe("a rollout", () => {
  const names = ["east", "north", "west"];
  async function fleet(rollout: object) {
    const others = { ...file({}, "north"), ...file({}, "west") };
    const paced = await running({}, { ...others, "rollouts/all.yaml": emitYaml({ selector: {}, ...rollout }) });
    const upgrade = async (sleeper: string) => {
      for (const name of names) paced.edit(file({ version: "4.20.9", hibernate: name === sleeper }, name));
      await paced.settle();
    };
    return { ...paced, upgrade, versions: () => names.map((name) => paced.decision(name).version) };
  }

  test("passes over a sleeping cluster, says so, and gives it its turn when it wakes", async () => {
    const { change, upgrade, versions, progress } = await fleet({});
    await change({ hibernate: true });
    await upgrade("east");
    expect(versions()).toEqual(["4.20.8", "4.20.9", "4.20.9"]);
    expect(progress("all")).toMatchObject({
      state: "complete",
      message: "it passes over 1 cluster that is hibernating",
    });
    expect(progress("all").clusters[0]).toMatchObject({ state: "skipped", message: "it is hibernating" });
    await upgrade("nobody");
    expect(versions()).toEqual(["4.20.9", "4.20.9", "4.20.9"]);
  });

  test("waits for a sleeping canary that lacks the change", async () => {
    const { change, upgrade, versions, progress } = await fleet({ canaries: ["east"] });
    await change({ hibernate: true });
    await upgrade("east");
    expect(versions()).toEqual(["4.20.8", "4.20.8", "4.20.8"]);
    expect(progress("all").message).toMatch(/canary east is passed over, as it is hibernating/);
  });

  test("is not stopped by a canary that has passed, and then sleeps and wakes", async () => {
    const { edit, change, upgrade, settle, versions, progress } = await fleet({ canaries: ["east"] });
    await change({ version: "4.20.9" });
    await change({ version: "4.20.9", hibernate: true });
    await upgrade("east");
    expect(versions()).toEqual(["4.20.9", "4.20.9", "4.20.9"]);
    edit(file({ version: "4.20.9", hibernate: false }));
    await settle(() => expect(progress("all").state).not.toBe("stopped"));
  });
});
