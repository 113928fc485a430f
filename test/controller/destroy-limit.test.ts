import { expect, test } from "vitest";
import { HubMirror } from "../../src/backends/direct/mirror.ts";
import { heldDestroys } from "../../src/controller/destroy-limit.ts";
import { ensureSystemNamespace } from "../../src/hub/lease.ts";
import { applyInMemory } from "../safety/memory-apply.ts";
import { jobsOf, suppliedHub } from "../safety/repository.ts";
import { clusterFile, type Wish } from "../safety/wishes.ts";

const files = (wishes: Record<string, Partial<Wish>>) =>
  Object.fromEntries(
    Object.entries(wishes).map(([name, wish]) => [name, clusterFile(name, { flavour: "kubevirt", ...wish })]),
  );

test("protected clusters count towards the limit, and only state: present releases a held one", async () => {
  const hub = suppliedHub("kubevirt", "east");
  await ensureSystemNamespace(hub);
  await applyInMemory(hub, jobsOf(files({ east: {}, west: { protected: true } })));
  const held = async (absent: string[], present: string[] = []) => {
    const jobs = jobsOf(files(Object.fromEntries(absent.map((name) => [name, { state: "absent" }]))));
    return [...(await heldDestroys(new HubMirror(hub), { absent: jobs, present: new Set(present) }, 1, () => true))];
  };
  expect(await held(["east", "never-built"])).toEqual([]);
  expect(await held(["east", "west"])).toEqual(["east", "west"]);
  await held([]);
  expect(await held(["east"], ["west"])).toEqual(["east"]);
  await held([], ["east"]);
  expect(await held(["east"])).toEqual([]);
});
