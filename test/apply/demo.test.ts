import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { projectRoot, start } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

it("npm start builds the example fleet and cleans up", async () => {
  const scratch = folderWith();
  const { code, stdout, stderr } = await start(process.execPath, [`${projectRoot}dist/demo.mjs`], {
    env: { TMPDIR: scratch },
  }).finished;
  const clusters = readdirSync(`${projectRoot}examples/fleet/fleet`).filter((file) => file.endsWith(".yaml"));
  for (const file of clusters) expect(stdout).toMatch(new RegExp(`^${file.replace(".yaml", "")} +ready`, "m"));
  expect(stderr).toContain("building");
  expect(stderr).not.toMatch(/warning/i);
  expect([code, readdirSync(scratch)]).toEqual([0, []]);
});
