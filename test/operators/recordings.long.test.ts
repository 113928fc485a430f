// Holds Slipway and the stand-ins to what the real operators did. `npm run test:operators` makes the recordings.
import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { recordingsFolder } from "./rig/recording.ts";
import { replay } from "./rig/replay.ts";
import type { Scenario } from "./rig/scenario.ts";

const modules = import.meta.glob<{ scenarios: Scenario[] }>("./**/*.scenarios.ts", { eager: true });
const scenarios = Object.values(modules).flatMap((module) => module.scenarios);

it("has one recording for each scenario", () => {
  const recordings = readdirSync(recordingsFolder).filter((file) => file.endsWith(".yaml"));
  expect(recordings.sort()).toEqual(scenarios.map(({ name }) => `${name}.yaml`).sort());
});

for (const scenario of scenarios) replay(scenario);
