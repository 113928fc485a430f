import { expect } from "vitest";
import { againstRealMetal } from "../metal/operators.ts";
import { scenarios } from "./assisted.scenarios.ts";

againstRealMetal(scenarios, (ironic) => {
  const fate = (mac: string) => ({ on: ironic.isOn(mac), wiped: ironic.history(mac).includes("clean") });
  expect(fate("02:00:00:44:00:22")).toEqual({ on: false, wiped: true });
  // Nothing can be done to a server whose BMC does not answer.
  expect(fate("02:00:00:44:00:23")).toEqual({ on: true, wiped: false });
});
