// For each fault of the sandbox, the step that Slipway prints heals the cluster.
import { afterEach, describe, expect, it, vi } from "vitest";
import { mergeJson } from "../../src/base/json.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { refOf } from "../../src/kube/object.ts";
import { faultNames } from "../../src/sandbox/operators/faults.ts";
import { suppliesFor } from "../../src/sandbox/supplies.ts";
import { slipwayOn } from "../operators/rig/in-memory.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { asYaml } from "../support/sites.ts";
import { incidents, setFaults } from "../support/stand-ins.ts";
import { type Case, cases } from "./cases.ts";
import { element, engines, file, name } from "./engines.ts";
import { follow } from "./reader.ts";

const hour = 3_600_000;
afterEach(() => vi.useRealTimers());

/** The folder has no Git, so no file may pin a revision. */
const filesOf = (documents) => asYaml({ "fleet/hubs/hub-a.yaml": {}, ...documents });
const unpinned = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace(/^revision: .*\n/m, "")]));

function deskAt(hub: MemoryHub, documents: object) {
  const repository = folderWith(unpinned(filesOf(documents)));
  const slipway = slipwayOn(hub, repository);
  vi.useFakeTimers({ toFake: ["Date"], now: hub.store.now });
  const pass = (milliseconds: number) => vi.setSystemTime(hub.advance(milliseconds).store.now);
  return {
    hub,
    repository,
    slipway,
    pass,
    edit: (changed: object) => writeFiles(repository, unpinned(filesOf(changed))),
    supply() {
      const { namespaces, objects } = suppliesFor(readFleet({ directory: repository }));
      for (const object of [...namespaces, ...objects]) if (!hub.store.get(refOf(object))) hub.store.create(object);
    },
    /** As a controller would, until there is nothing more to write. */
    async converge(...args: string[]) {
      for (let seen = -1; seen !== hub.store.revision; ) {
        seen = hub.store.revision;
        await slipway("apply", ...args);
        pass(2000);
        hub.settle();
      }
    },
    /** Those that have a step, the cluster before its inventory. */
    async statuses() {
      const { clusters, others } = await slipway("status");
      return [...clusters, ...others].filter(({ next }) => next !== null);
    },
  };
}

const builtHubs = new Map<string, MemoryHub>();

async function built(engine: string) {
  const { documents } = engines[engine];
  if (!builtHubs.has(engine)) {
    const desk = deskAt(new MemoryHub(), documents);
    desk.supply();
    await desk.converge();
    expect(await desk.statuses()).toEqual([]);
    builtHubs.set(engine, desk.hub);
  }
  // Long enough for a time of the build to pass for that of a wait.
  return deskAt(new MemoryHub(builtHubs.get(engine)).advance(24 * hour), documents);
}

function editFor(during: Case["during"], engine: string) {
  const { documents, grown } = engines[engine];
  const own = (changes: object) => mergeJson(documents, { [file]: changes });
  return {
    build: documents,
    life: documents,
    growth: grown,
    upgrade: own({ version: "4.20.9" }),
    "minor upgrade": own({ version: "4.21.0", channel: "stable-4.21" }),
    gitops: own({ gitops: { repository: "https://git.example.com/apps.git", path: "east", revision: "main" } }),
    element: { ...documents, ...element },
    destroy: own({ state: "absent" }),
  }[during];
}

async function strike(fault: string, { during, of = name, argument, passing }: Case, engine: string) {
  const desk = during === "build" ? deskAt(new MemoryHub(), engines[engine].documents) : await built(engine);
  await setFaults(desk.hub, of, argument ? `${fault}=${argument}` : fault);
  desk.hub.settle();
  desk.edit(editFor(during, engine));
  desk.supply();
  if (passing) {
    await desk.slipway("apply");
    while (!passing.test((await desk.statuses())[0].message)) expect(desk.hub.step()).toBe(true);
  } else await desk.converge(...(during === "destroy" ? ["--destroy", name] : []));
  return desk;
}

it("has a case for every fault of the sandbox", () => {
  expect(faultNames.filter((fault) => !cases[fault]?.length)).toEqual([]);
});

describe.each(faultNames)("%s", (fault) => {
  const rows = (cases[fault] ?? []).flatMap((each) =>
    each.on.map((engine) => ({ ...each, engine, target: each.of ?? name })),
  );

  it.each(rows)("of $target on $engine, during $during", async (row) => {
    const { engine, target, cure, argument } = row;
    const desk = await strike(fault, row, engine);
    const shown = await desk.statuses();
    // A host that no cluster has yet is its inventory's trouble.
    const first = shown.find(({ attention }) => attention) ?? shown[0];
    expect(first?.attention?.reason ?? null, JSON.stringify(first)).toBe(row.attention);
    expect(first.next).toEqual(expect.any(String));

    if (cure && !first.retries) {
      const untouched = new MemoryHub(desk.hub);
      await setFaults(untouched, target);
      const { clusters } = await slipwayOn(untouched.advance(3 * hour).settle(), desk.repository)("status");
      expect(clusters[0].attention, "it is said not to retry, so ending the fault must not be enough").not.toBeNull();
    }

    const lift = vi.fn(() => setFaults(desk.hub, target));
    const outside = { gate: argument, cure: cure && { words: cure, do: lift } };
    const told: string[] = [];
    for (let due = [first]; due.length > 0; due = await desk.statuses()) {
      const status = due.find(({ next }) => !next.startsWith("Wait")) ?? due[0];
      told.push(`${status.phase} (${status.message}): ${status.next}`);
      expect(told.length, told.join("\n")).toBeLessThan(12);
      if (cure && lift.mock.calls.length === 0 && !status.next.startsWith("Wait") && told.length > 1)
        expect(status.attention, "what has lasted needs attention").not.toBeNull();
      const acted = await follow(status.next, { ...desk, outside });
      desk.pass(acted ? 2000 : 3 * hour);
      desk.hub.settle();
    }
    if (process.env.TOLD) console.log(told.join("\n"));

    const { clusters } = await desk.slipway("status");
    expect(clusters, told.join("\n")).toMatchObject([
      { phase: row.during === "destroy" ? "gone" : "ready", attention: null },
    ]);
    expect(lift.mock.calls.length > 0, told.join("\n")).toBe(cure !== undefined);
    expect(await incidents(desk.hub)).toEqual([]);
  });
});
