import { expect, test } from "vitest";
import { lacksShared } from "../support/needs.ts";
import { compareVerdicts } from "./verdicts.ts";

test.skipIf(lacksShared())(
  "every front end gives one verdict on edits of every kind",
  async () => {
    const { disagreements, seen } = await compareVerdicts(0, 58);
    expect(disagreements).toEqual([]);
    expect(seen).toEqual(expect.arrayContaining(["none", "removes-nodes", "refused", "allowed"]));
  },
  900_000,
);
