import fc from "fast-check";
import { expect, test } from "vitest";
import { checkFleet } from "../../src/checks/check.ts";
import { textReport } from "../../src/checks/report/text.ts";
import { asYaml, formats, site } from "../support/sites.ts";
import { fleetOf, hubFile } from "./cases.ts";

const oddValues = [
  null,
  "",
  " ",
  true,
  -1,
  0,
  1e21,
  1.5,
  [],
  [null],
  [[]],
  [7],
  {},
  { a: {} },
  "::",
  "0.0.0.0/0",
  "__proto__",
];

function slotsOf(value: unknown) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

function fleetDocuments() {
  const sites = Object.values(formats).map((spell, index) => spell(site(index)));
  return JSON.parse(JSON.stringify(Object.assign({ [hubFile]: { revision: "main" } }, ...sites)));
}

test("a value of any type, anywhere, gives findings and never an exception", () => {
  const before = fleetOf(asYaml(fleetDocuments()));
  const edit = fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...oddValues));
  fc.assert(
    fc.property(fc.array(edit, { minLength: 12, maxLength: 12 }), (edits) => {
      const documents = fleetDocuments();
      for (const [index, document] of Object.values(documents).entries()) {
        const [position, value] = edits[index % edits.length];
        const slots = slotsOf(document);
        const [parent, key] = slots[position % slots.length];
        if (index > 0) parent[key] = value;
      }
      const fleet = fleetOf(asYaml(documents));
      expect(textReport(checkFleet(fleet, { before }), fleet, (_style, text) => text)).not.toMatch(/\[object |NaN/);
    }),
    { seed: 7, numRuns: Number(process.env.SLIPWAY_TEST_RUNS ?? 60), endOnFailure: true },
  );
}, 120_000);
