#!/usr/bin/env node
// Loading the command's modules takes longer than checking a cluster. So the build also writes them as one script,
// with V8's compiled code for it. That code fits only the Node that made it, and any other loads the modules.
// This file is built as CommonJS, so that the script need not wait for Node's loader of modules either.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import manifest from "../../package.json" with { type: "json" };

const words = process.argv.slice(2);
const isDebugging = Boolean(process.env.SLIPWAY_DEBUG);
const cache = join(__dirname, `program-${process.version}-${process.arch}.cache`);

/** What people run at every edit. For a command that loads little, the script's size costs more than it saves. */
const isFrequent = words.some((word) => word === "check" || word === "render" || word === "--since");

function compile(): Script {
  const filename = join(__dirname, "program.cjs");
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  // The build keeps it to ASCII, as decoding UTF-8 takes several times as long.
  return new Script(readFileSync(filename, "latin1"), { filename, cachedData });
}

function run(script: Script): void {
  (script.runInThisContext() as (load: NodeJS.Require, url: string) => void)(require, pathToFileURL(__filename).href);
}

if (process.env.SLIPWAY_BUILD_CACHE) {
  const script = compile();
  // By then it holds the code of all that has run.
  process.on("exit", () => writeFileSync(cache, script.createCachedData()));
  run(script);
} else if (words.join() === "--version") console.log(manifest.version);
else if (isFrequent && existsSync(cache) && !isDebugging) run(compile());
else {
  // Only the modules have source maps.
  process.setSourceMapsEnabled(isDebugging);
  void import(pathToFileURL(join(__dirname, "main.mjs")).href);
}
