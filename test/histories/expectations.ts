// What a run of histories must show besides no unasked harm, so that neither a generator that does little nor a
// product that refuses everything can pass.
import { expect } from "vitest";
import { playSeeds } from "./campaign.ts";
import { stepKinds } from "./history.ts";

const askedHarms = ["destroyed", "shrank", "lost a pool", "lost a node", "restarted"];
const plainEdits = ["scale down", "upgrade", "destroy", "remove a worker"];

export async function expectNoUnaskedHarm(first: number, amount: number, least: number) {
  const { failures, tally } = await playSeeds(first, amount);
  expect(failures.join("\n\n")).toBe("");
  const wanted = [
    ...stepKinds,
    ...askedHarms.map((harm) => `asked: ${harm}`),
    ...plainEdits.map((kind) => `went through: ${kind}`),
  ];
  expect(wanted.filter((name) => (tally[name] ?? 0) < least)).toEqual([]);
}
