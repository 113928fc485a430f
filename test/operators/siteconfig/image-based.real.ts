import { expect } from "vitest";
import { scenarios } from "./image-based.scenarios.ts";
import { againstRealSiteConfigAndMetal3 } from "./operator.ts";

againstRealSiteConfigAndMetal3(scenarios, (ironic) => {
  // The install, the step by hand, the reinstall and the destroy. Nothing else touched the server.
  expect(ironic.history("02:00:00:42:00:10")).toEqual(["on", "off", "on", "off"]);
});
