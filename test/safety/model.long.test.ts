import { expect, test } from "vitest";
import { playModel } from "./model.ts";

test("in 10,000 histories, only state: absent removes anything, nothing foreign is written, and all ends well", async () => {
  const { failures, phases } = await playModel([...Array(10_000).keys()]);
  expect(failures).toEqual([]);
  expect(phases).toEqual(expect.arrayContaining(["ready", "gone", "blocked", "failed", "abandoned", "paused"]));
}, 900_000);
