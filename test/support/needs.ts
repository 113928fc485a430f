// What a test needs beyond Node and git. Use as `describe.skipIf(lacksShared())`.
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { projectRoot } from "./cli.ts";

/** A path in the reference material beside the project: upstream's CRDs and the conformance cases. */
export function sharedPath(...parts: string[]) {
  return resolve(projectRoot, "../shared", ...parts);
}

export function findProgram(name: string) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

function skip(message: string) {
  process.stderr.write(`skipped: ${message}\n`);
  return true;
}

/** CI installs everything, so there a missing need is a failure. */
export function lacks(what: string) {
  if (process.env.SLIPWAY_TEST_NO_SKIPS) throw new Error(`${what} is missing, and this run may not skip`);
  return skip(`${what} is missing`);
}

export function lacksShared() {
  return !existsSync(sharedPath("crds")) && lacks("../shared");
}

export function lacksProgram(name: string) {
  return !findProgram(name) && lacks(name);
}

/** For what .ci/run sets up and names in a variable. */
export function lacksVariable(name: string) {
  return !process.env[name] && lacks(name);
}

/** For an upstream program that is built by hand, whose path is in this variable. These may skip in CI too. */
export function lacksHandBuilt(variable: string) {
  return !process.env[variable] && skip(`${variable} does not name a hand-built program`);
}
