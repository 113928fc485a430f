import { expect } from "vitest";
import { againstRealSiteConfigAndMetal3 } from "./operator.ts";
import { ofImageBased } from "./reinstall.scenarios.ts";

againstRealSiteConfigAndMetal3([ofImageBased], (ironic) => {
  // The old board went off once, for the reinstall, and the new one for the destroy.
  expect(["02:00:00:42:00:10", "02:00:00:42:00:99"].map((mac) => ironic.history(mac))).toEqual([
    ["on", "off"],
    ["on", "off"],
  ]);
});
