import { expect, test } from "vitest";
import { playModel } from "./model.ts";

test("in 400 histories, only state: absent removes anything, nothing foreign is written, and all ends well", async () => {
  const replayed = process.env.SLIPWAY_TEST_SEED;
  const { failures, phases } = await playModel(replayed ? [Number(replayed)] : [...Array(400).keys()]);
  expect(failures).toEqual([]);
  if (!replayed)
    expect(phases).toEqual(expect.arrayContaining(["ready", "gone", "blocked", "failed", "abandoned", "paused"]));
});
