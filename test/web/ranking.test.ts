import { expect, it } from "vitest";
import { entryOf, troubleFirst } from "../../src/web/page/clusters.ts";

it("ranks trouble first, then by phase, then by name with numbers in their order", () => {
  const phases = { "edge-10": "ready", "edge-2": "ready", edge: "ready", core: "ready", y: "building", z: "failed" };
  const rows = Object.entries(phases).map(([name, phase]) => ({
    name,
    type: "Hosted",
    labels: {},
    status: { phase, attention: phase === "failed" ? { reason: phase } : null },
  }));
  const ranked = troubleFirst(rows.map((row) => entryOf(row)));
  expect(ranked.map(({ name }) => name)).toEqual(["z", "y", "core", "edge", "edge-2", "edge-10"]);
});
