import { expect } from "vitest";
import { scenarios } from "./assisted.scenarios.ts";
import { againstRealMetal } from "./operators.ts";

againstRealMetal(scenarios, (ironic) => {
  // The service has a host wiped only once it has drained its node.
  const wiped = ["01", "02"].map((unit) => ironic.history(`02:00:00:44:00:${unit}`).includes("clean"));
  expect(wiped).toEqual([false, true]);
});
