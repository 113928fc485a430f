// Replays a recording twice, with no operator: once to the stand-ins, and once to Slipway.
import { beforeAll, describe, expect, it } from "vitest";
import { type JsonObject, mapAt } from "../../../src/base/json.ts";
import { type KubeObject, refKey, refOf } from "../../../src/kube/object.ts";
import { unrecognised } from "../../../src/reports/next.ts";
import type { Status } from "../../../src/reports/status.ts";
import { folderWith, git } from "../../support/files.ts";
import { MemoryHub } from "../../support/memory-hub.ts";
import { expand, titleOf } from "./compact.ts";
import { differences } from "./facts.ts";
import { slipwayOn } from "./in-memory.ts";
import { type Recording, readRecording, statesOf } from "./recording.ts";
import { act, begin, commandOf, HubState, harmMiss, misses, plannedHarm, type Scenario } from "./scenario.ts";

export function replay(scenario: Scenario) {
  const { name, steps, compare, exempt = [] } = scenario;
  describe(name, () => {
    let recording: Recording;
    let simulated: Awaited<ReturnType<typeof withStandIns>>;
    /** At the start, and at each checkpoint. */
    let real: HubState[];

    beforeAll(async () => {
      recording = readRecording(name);
      simulated = await withStandIns(scenario);
      real = statesOf(recording).map((state, at) => restored(state, simulated.states[at]));
    });

    it("was recorded from these steps", () => {
      const told = ({ name, edit, faults }) => ({ name, edit, faults });
      expect(recording.steps.map(told)).toEqual(steps.map(told));
    });

    it("Slipway reads each state that the real operators reached", async () => {
      const { repository, commits } = simulated;
      const wrong: string[] = [];
      for (const [at, step] of steps.entries()) {
        git(repository, "reset", "--quiet", "--hard", commits[at]);
        let state = real[at + 1];
        if (step.apply !== false) {
          // A hash covers values that are read from the hub, so only a run against this very state knows it.
          const scratch = hubOf(state);
          await slipwayOn(scratch, repository)(...commandOf(step));
          state = withMarksOf(stateOf(scratch), state);
        }
        const report = await slipwayOn(hubOf(state), repository)(...commandOf(step));
        const found = [...misses(step, report), harmMiss(scenario, step, real[at], real[at + 1]) ?? []].flat();
        found.push(...[...report.clusters, ...report.others].flatMap(lacksStep));
        wrong.push(...found.map((miss) => `${step.name}: ${miss}`));
      }
      expect(wrong).toEqual([]);
    });

    it("the stand-ins do what the real operators did", () => {
      const wrong = [...simulated.wrong];
      const used = new Set();
      const before = new Set(Object.keys(recording.hub).filter((title) => title.startsWith("Namespace ")));
      for (const [at, step] of steps.entries()) {
        const found = differences(compare, [real[at], real[at + 1]], [simulated.states[at], simulated.states[at + 1]]);
        for (const { fact, real, standIn } of found) {
          if (standIn === "false" && before.has(fact.replace(/ exists$/, ""))) continue;
          const excuse = exempt.find((one) => one.fact.test(fact) && (one.steps?.includes(step.name) ?? true));
          if (excuse) used.add(excuse);
          else wrong.push(`${step.name}: ${fact} is really ${real}, and ${standIn} with the stand-ins`);
        }
      }
      const idle = exempt
        .filter((one) => !used.has(one) && !one.byChance)
        .map(({ fact }) => `the exemption ${fact} excuses nothing`);
      expect([...wrong, ...idle]).toEqual([]);
    });
  });
}

/** The step for a wait that nothing recognises does not count, and no more does patience where a person is needed. */
function lacksStep({ name, phase, message, next, attention }: Status) {
  if (["ready", "gone", "hibernating"].includes(phase) && !attention) return [];
  const isSaid = next !== null && !next.includes(unrecognised) && !(attention && next.startsWith("Wait"));
  return isSaid ? [] : `${name} is ${phase} (${message}), and its next step is: ${next}`;
}

/** Today's Slipway takes the same steps against the stand-ins. */
async function withStandIns(scenario: Scenario) {
  const hub = new MemoryHub();
  const repository = folderWith();
  const slipway = slipwayOn(hub, repository);
  await begin(scenario, hub, repository);
  const snapshot = () => new HubState(stateOf(hub).objects.filter((object) => !scenario.ignore?.(object)));
  hub.settle();
  const states = [snapshot()];
  const wrong: string[] = [];
  const commits: string[] = [];
  for (const step of scenario.steps) {
    await act(step, hub, repository);
    commits.push(git(repository, "rev-parse", "HEAD"));
    await step.played?.standIns?.(hub);
    const harm = step.harm && (await plannedHarm(slipway, step));
    if (harm !== step.harm) wrong.push(`${step.name}: plan says ${harm}, and not ${step.harm}`);
    let report;
    for (let round = 0, seen = -1; seen !== hub.store.revision; round++) {
      if (round > 40) throw new Error(`${step.name}: Slipway and the stand-ins never come to rest`);
      seen = hub.store.revision;
      report = await slipway(...commandOf(step));
      hub.settle();
      if (seen === hub.store.revision) hub.advance((step.quiet ?? 2) * 1000).settle();
    }
    wrong.push(...misses(step, report).map((miss) => `${step.name}: ${miss}`));
    states.push(snapshot());
  }
  return { states, wrong, repository, commits };
}

const stateOf = (hub: MemoryHub) => new HubState([...hub.store.objects.values()]);

/** Secrets, long texts and Slipway's annotations are taken from the same moment of the run with the stand-ins. */
function restored(state: JsonObject, twins: HubState | undefined) {
  const byTitle = new Map(twins?.objects.map((object) => [titleOf(object), object]));
  const objects = Object.entries(state).map(([title, object]) => {
    const twin = byTitle.get(title);
    return fromCheckoutOf(twin, expand(title, mapAt(object), twin));
  });
  return withMarksOf(twins ?? new HubState([]), new HubState(objects));
}

/** A record names the repository that the recording was made from, which to a replay would be another one. */
function fromCheckoutOf(twin: KubeObject | undefined, object: KubeObject): KubeObject {
  if (!twin?.metadata.labels?.["slipway.dev/record"]) return object;
  const { folder, firstCommit, commit, time, authorship } = mapAt(twin.data);
  return { ...object, data: { ...mapAt(object.data), folder, firstCommit, commit, time, authorship } };
}

function withMarksOf(source: HubState, state: HubState) {
  const byTitle = new Map(source.objects.map((object) => [titleOf(object), object]));
  const marked = (object: KubeObject) => {
    const theirs = Object.entries(byTitle.get(titleOf(object))?.metadata.annotations ?? {});
    const marks = Object.fromEntries(theirs.filter(([key]) => key.startsWith("slipway.dev/")));
    return { ...object, metadata: { ...object.metadata, annotations: { ...object.metadata.annotations, ...marks } } };
  };
  return new HubState(state.objects.map(marked));
}

function hubOf({ objects }: HubState) {
  const seed = new MemoryHub();
  for (const object of objects) seed.store.objects.set(refKey(refOf(object)), object);
  return new MemoryHub(seed);
}
