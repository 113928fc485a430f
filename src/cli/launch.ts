#!/usr/bin/env node
// Loading the command's modules takes longer than checking a cluster. So the build also writes them as one script,
// with V8's compiled code for it. That code fits only the Node that made it, and any other loads the modules.
import { createRequire } from "node:module";
import type { Script } from "node:vm";

// Importing one of Node's own modules loads all of its lazy parts.
const load = createRequire(import.meta.url);
const { existsSync, readFileSync, writeFileSync } = load("node:fs") as typeof import("node:fs");
const vm = load("node:vm") as typeof import("node:vm");

const [source, cache] = [
  new URL("program.cjs", import.meta.url),
  new URL(`program-${process.version}-${process.arch}.cache`, import.meta.url),
];

/** What people run at every edit. For a command that loads little, the script's size costs more than it saves. */
const isFrequent = process.argv.some((word) => word === "check" || word === "--since");

function compile(cachedData?: Buffer): Script {
  return new vm.Script(readFileSync(source, "utf8"), { filename: source.href, cachedData });
}

function run(script: Script): void {
  (script.runInThisContext() as (require: NodeJS.Require, url: string) => void)(load, import.meta.url);
}

if (process.env.SLIPWAY_BUILD_CACHE) {
  const script = compile();
  // By then it holds the code of all that has run.
  process.on("exit", () => writeFileSync(cache, script.createCachedData()));
  run(script);
} else if (isFrequent && existsSync(cache)) run(compile(readFileSync(cache)));
else await import(new URL("main.js", import.meta.url).href);
