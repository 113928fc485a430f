import { describe, expect, test } from "vitest";
import { lacksShared } from "../support/needs.ts";
import { fileOf, withFile, withKeys } from "./files.ts";
import { benchFor, compareVerdicts, verdictsOn } from "./verdicts.ts";

describe.skipIf(lacksShared())("check --since, plan --since, plan, apply, the controller and the page", () => {
  test("give one verdict on generated edits, with the same allowances", async () => {
    const { disagreements, seen } = await compareVerdicts(0, 14);
    expect(disagreements).toEqual([]);
    expect(seen).toEqual(expect.arrayContaining(["none", "removes-nodes", "restarts-nodes", "refused"]));
  });

  test("all refuse a copy with another cluster's MAC, and a version that goes back", async () => {
    const bench = await benchFor("sites");
    const { files } = bench.start.head;
    const twin = withFile(files, fileOf("twin"), files[fileOf("mast")]?.replace("10.30.", "10.31."));
    for (const edited of [twin, withKeys(files, fileOf("store"), [["version"], "4.20.7"])])
      expect(await verdictsOn(bench, edited)).toMatchObject({
        disagreements: [],
        seen: expect.arrayContaining(["refused"]),
      });
  });
});
