import { describe, expect, test } from "vitest";
import { lacksShared } from "../support/needs.ts";
import { playSeeds } from "./campaign.ts";
import { expectNoUnaskedHarm } from "./expectations.ts";
import { thisProduct } from "./this-product.ts";

const replayed = process.env.SLIPWAY_TEST_SEED;

describe.skipIf(lacksShared())("histories of edits", () => {
  test("do no harm that nobody asked for, and plain edits go through", async () => {
    if (replayed) expect((await playSeeds(Number(replayed), 1)).failures.join("\n\n")).toBe("");
    else await expectNoUnaskedHarm(0, 400, 1);
  });

  test("catch a plan that calls everything harmless, and tell the story", async () => {
    const { failures } = await playSeeds(0, 20, { ...thisProduct, callsHarmless: () => true });
    expect(failures).toContainEqual(expect.stringMatching(/apply.*\n {2}=> .* though the plan called it harmless/));
  });
});
