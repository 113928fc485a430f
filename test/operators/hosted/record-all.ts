import { afterAll, beforeAll, describe, it } from "vitest";
import { record } from "../rig/record.ts";
import { lacksOperators, type Rig } from "../rig/rig.ts";
import type { Scenario } from "../rig/scenario.ts";
import { hyperShiftVariables, startHostedRig } from "./operators.ts";

/** Takes the scenarios through one hub with the real hypershift-operator. */
export function recordAll(title: string, scenarios: readonly Scenario[]) {
  describe.skipIf(lacksOperators(...hyperShiftVariables))(title, () => {
    let rig: Rig;
    beforeAll(async () => {
      rig = await startHostedRig();
    });
    afterAll(() => rig?.stop());
    for (const scenario of scenarios) it(scenario.name, () => record(rig, scenario));
  });
}
