// Runs each test/operators/**/*.real.ts whose path holds one of the words given, in a network namespace of its own.
// Arguments from the first flag on go to vitest.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const args = process.argv.slice(2);
const flags = args.slice(args.concat("-").findIndex((arg) => arg.startsWith("-")));
const words = args.slice(0, args.length - flags.length);
const files = readdirSync("test/operators", { recursive: true, encoding: "utf8" })
  .map((name) => `test/operators/${name}`)
  .filter((file) => file.endsWith(".real.ts") && (words.length === 0 || words.some((word) => file.includes(word))))
  .sort();
if (files.length === 0) {
  console.error("no test/operators/**/*.real.ts matches");
  process.exit(2);
}
await import("./build.js");

const isolate = [...(process.getuid() === 0 ? [] : ["--map-root-user"]), "--net"];
const vitest = [process.execPath, "node_modules/vitest/vitest.mjs", "run", "--config=test/operators/vitest.config.ts"];

async function runFiles() {
  for (let file = files.shift(); file; file = files.shift()) {
    const command = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...vitest, file, ...flags];
    const [code] = await once(spawn("unshare", [...isolate, ...command], { stdio: "inherit" }), "exit");
    if (code !== 0) process.exitCode = 1;
  }
}

await Promise.all(Array.from({ length: Number(process.env.SLIPWAY_TEST_JOBS ?? 1) }, runFiles));
