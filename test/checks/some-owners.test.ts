// `plan --since` asks only for the errors of what a change reaches, and must get those of a check of everything.
import fc from "fast-check";
import { expect, test } from "vitest";
import { describeOwner } from "../../src/chain/marks.ts";
import { errorsByOwner } from "../../src/checks/gate.ts";
import type { Validator } from "../../src/checks/rule.ts";
import { compilationsOf } from "../../src/compile/compile.ts";
import { generateFleet } from "../support/generate-fleet.ts";
import { fleetInMemory } from "./cases.ts";

const files = generateFleet({ clusters: 12, seed: 3 });

/** What two clusters must not share. */
const identities = [
  /(?:[\dA-F]{2}:){5}[\dA-F]{2}/gi,
  /[\w+-]+:\/\/[^\s"]+\/Systems\/[\w-]+/g,
  /\b10\.\d+\.\d+\.\d+\b(?!\/)/g,
  /\bs\d+-n\d[\w.-]*/g,
].map((pattern) => [...new Set(Object.values(files).join("\n").match(pattern))]);

/** A value is replaced by another of its kind, which is a conflict, or is spoilt, which silences the conflicts that rest on it. */
const slip = fc.constantFrom(...identities).chain((values) =>
  fc.record({
    from: fc.constantFrom(...values),
    to: fc.constantFrom(...values),
    spoil: fc.constantFrom(
      (text: string) => text,
      (text: string) => text.replace(/^[\w+-]+:\/\//, "nothing://"),
      (text: string) => text.replace(/^s/, "S_"),
      () => "CHANGEME",
    ),
  }),
);

const crds: Validator = {
  validate: (object) => (/CHANGEME|S_/.test(JSON.stringify(object)) ? [{ path: ["spec"], message: "is spoilt" }] : []),
};

test("an owner's errors are the same whether or not the others are checked", () => {
  const rules = new Set<string>();
  const property = fc.property(fc.array(slip, { minLength: 2, maxLength: 8 }), (slips) => {
    const edited = Object.entries(files).map(([path, text]) => [
      path,
      slips.reduce((sofar, { from, to, spoil }) => sofar.replaceAll(from, spoil(to)), text),
    ]);
    const fleet = fleetInMemory(Object.fromEntries(edited));
    const owners = compilationsOf(fleet, undefined).map(({ owner }) => describeOwner(owner));
    const alone = owners.map((owner) => errorsByOwner(fleet, { crds, owners: [owner] }).get(owner));
    const all = errorsByOwner(fleet, { crds });
    expect(alone).toEqual(owners.map((owner) => all.get(owner)));
    for (const { rule } of [...all.values()].flat()) rules.add(rule);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
  expect([...rules]).toEqual(expect.arrayContaining(["duplicate-mac", "duplicate-bmc", "invalid-bmc-address"]));
});

test("no other cluster is compiled for the CRDs", () => {
  const seen = new Set<string | undefined>();
  const validate = ({ metadata }) => {
    seen.add(metadata.labels?.["slipway.dev/owner"]);
    return [];
  };
  const fleet = fleetInMemory(files);
  const name = fleet.clusters.find(({ install }) => install)?.name.value;
  errorsByOwner(fleet, { crds: { validate }, owners: [`cluster ${name}`] });
  expect([...seen].filter(Boolean)).toEqual([name]);
});
