import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findBinaries } from "../../src/sandbox/binaries.ts";
import { projectRoot, slipway, start } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { lacksProgram } from "../support/needs.ts";
import { pathWithSlipway } from "../support/shell.ts";

/** Each block of commands, with the excerpt of its output that the page shows after it. */
const steps = [
  ...readFileSync(`${projectRoot}docs/tutorial.md`, "utf8").matchAll(
    /```sh\n([^`]*)```(?:\n\n```text\n([^`]*)\n```)?/g,
  ),
].map(([, commands, shown = ""]) => ({ commands, shown }));

/** Every line must exit 0, unless its comment says otherwise. */
function checked(line) {
  const code = /# exits (\d)/.exec(line)?.[1] ?? 0;
  return `${line}\n[ $? = ${code} ] || exit 1\n`;
}

test.skipIf(lacksProgram("bash") || lacksProgram("perl"))("the tutorial works as written", async () => {
  const cwd = folderWith();
  // A cache of its own keeps the default sandbox apart from the developer's, so the programs are found first.
  const { apiServer, etcd } = await findBinaries();
  const PATH = [pathWithSlipway(), join(apiServer, ".."), join(etcd, "..")].join(":");
  const env = { PATH, XDG_CACHE_HOME: folderWith() };
  onTestFinished(() => slipway(["sandbox", "down"], { env }));

  const mark = "--- end of block ---";
  const blocks = steps.map(({ commands }) => commands.trim().split("\n").map(checked).join(""));
  const script = `exec 2>&1\n${blocks.join(`echo '${mark}'\n`)}`;
  const { code, stdout } = await start("bash", ["-c", script], { cwd, env }).finished;

  expect(code, stdout).toBe(0);
  const outputs = stdout.split(mark);
  for (const [index, { shown }] of steps.entries()) expect(outputs[index]).toContain(shown);
  expect(readFileSync(join(cwd, "demo.kubeconfig"), "utf8")).toContain("kind: Config");
});
