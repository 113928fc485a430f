import { afterAll, beforeAll, describe, it } from "vitest";
import { record } from "../rig/record.ts";
import type { Rig } from "../rig/rig.ts";
import { hibernation } from "./hive.scenarios.ts";
import { lacksHive, startHive } from "./operators.ts";

describe.skipIf(lacksHive())("the real Hive", () => {
  let rig: Rig;
  beforeAll(async () => {
    rig = await startHive();
  });
  afterAll(() => rig?.stop());
  it(hibernation.name, () => record(rig, hibernation));
});
