import { expect } from "vitest";
import { scenarios } from "./life.scenarios.ts";
import { againstRealSiteConfig } from "./operator.ts";

againstRealSiteConfig(scenarios, (ironic) => {
  const fate = (mac: string) => ({ on: ironic.isOn(mac), wiped: ironic.history(mac).includes("clean") });
  // What the plans said: the removed worker is wiped and off, and a destroy leaves the others running.
  expect(fate("02:00:00:43:00:13")).toEqual({ on: false, wiped: true });
  expect(fate("02:00:00:43:00:10")).toEqual({ on: true, wiped: false });
});
