// The suites are in one test file so that they share one browser.
import { describe } from "vitest";
import { lacksProgram } from "../support/needs.ts";
import { withChromium } from "./chromium.ts";
import { exampleFleet } from "./suites/example-fleet.ts";
import { gettingAround } from "./suites/getting-around.ts";
import { outages } from "./suites/outages.ts";
import { trouble } from "./suites/trouble.ts";
import { whatIsComing } from "./suites/what-is-coming.ts";

describe.skipIf(lacksProgram("chromium"))("the page, in Chromium", () => {
  withChromium();
  for (const suite of [exampleFleet, trouble, whatIsComing, gettingAround, outages]) suite();
});
