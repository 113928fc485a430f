// `npm run bench` runs `fleet`, and `npm run bench -- NAME [ARGUMENT...]` any benchmark.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const files = readdirSync("bench").filter((file) => file.endsWith(".ts"));
const sources = files.map((file) => readFileSync(`bench/${file}`, "utf8")).join("\n");
// A file that another imports is no benchmark of its own.
const names = files.filter((file) => !sources.includes(`"./${file}"`)).map((file) => file.replace(/\.ts$/, ""));
const [name = "fleet", ...args] = process.argv.slice(2);
if (!names.includes(name)) {
  console.error(`There is no benchmark ${name}. There are: ${names.join(", ")}.`);
  process.exit(2);
}

await import("../scripts/build.js");
// Two folders down, as test/support/ is, whose files find the project's root from their own place.
const outfile = `dist/bench/${name}.mjs`;
await build({
  entryPoints: [`bench/${name}.ts`],
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  external: ["playwright-core", "vitest"],
  logLevel: "warning",
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
});
if (spawnSync(process.execPath, [outfile, ...args], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
rmSync("dist/bench", { recursive: true, force: true });
