import { describe, expect, test } from "vitest";
import { checkFleet } from "../../src/checks/check.ts";
import { openCrds } from "../../src/checks/schemas.ts";
import { toDiagnostic } from "../../src/repo/excerpt.ts";
import { generateFleet } from "../support/generate-fleet.ts";
import { lacksShared, sharedPath } from "../support/needs.ts";
import { fleetOf } from "./cases.ts";

const notable = (findings) => findings.filter(({ rule }) => rule !== "inline-secret").map(toDiagnostic);

describe("a generated valid fleet", () => {
  test.each([1, 2, 3])("raises nothing (seed %i)", (seed) => {
    const fleet = fleetOf(generateFleet({ clusters: 150, seed }));
    expect(notable(checkFleet(fleet))).toEqual([]);
    expect(fleet.clusters).toHaveLength(150);
    expect(new Set(fleet.clusters.map(({ install }) => install?.engine)).size).toBe(5);
  });

  test("raises nothing when every file is touched and clusters are added", () => {
    const touched = Object.entries(generateFleet({ clusters: 90, seed: 4 })).map(([path, text]) => [
      path,
      text.replace("revision: main", "revision: HEAD"),
    ]);
    const before = fleetOf(generateFleet({ clusters: 60, seed: 4 }));
    expect(notable(checkFleet(fleetOf(Object.fromEntries(touched)), { before }))).toEqual([]);
  });

  test.skipIf(lacksShared())("renders only objects that upstream's CRDs accept", async () => {
    const crds = await openCrds(".", sharedPath("crds"));
    expect(notable(checkFleet(fleetOf(generateFleet({ clusters: 100, seed: 5 })), { crds }))).toEqual([]);
  });
});
