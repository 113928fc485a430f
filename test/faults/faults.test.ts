import { expect, test } from "vitest";
import { projectRoot } from "../support/cli.ts";
import { loadCommands } from "../support/in-process.ts";
import { faults } from "./all.ts";
import { Bench } from "./fault.ts";

const release = { root: projectRoot, commands: await loadCommands() };

for (const { title, observe, right } of faults) {
  test(title, async () => expect(await observe(new Bench(release))).toEqual(right));
}
