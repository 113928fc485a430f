import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { hosted, hubFile } from "../formats/samples.ts";
import { projectRoot, slipway } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

const cwd = folderWith({ ...hubFile, "fleet/hubs/other.yaml": "revision: main", "fleet/a.yaml": hosted });

test.concurrent.each([
  ["dns --hub othr", 2, "this repository has no hub othr; did you mean other?"],
  ["upgrade a --to 4.20.12 --hub othr", 2, "this repository has no hub othr; did you mean other?"],
  ["upgrade a --to 4.20.12 --hub other", 1, "there is no cluster a for hub other"],
  ["plan --since HEAD --adopt a", 2, "--adopt is for a plan against the hub"],
  ["controller --repo . --address localhost", 2, "--address takes an IP address"],
])("slipway %s is refused", async (line, code, message) => {
  expect(await slipway(line.split(" "), { cwd })).toEqual({
    code,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("dns --out writes no zone when one of the files is someone else's", async () => {
  const out = folderWith({ "100.51.198.in-addr.arpa.zone": "; by hand\n" });
  const { code } = await slipway(["-C", `${projectRoot}examples/fleet`, "dns", "--format=bind", "--out", out]);
  expect([code, readdirSync(out)]).toEqual([1, ["100.51.198.in-addr.arpa.zone"]]);
});
