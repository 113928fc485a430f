// The last release, taken from this repository's own history.
import { execFileSync, spawnSync } from "node:child_process";
import { realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { projectRoot } from "../support/cli.ts";
import { folderWith, git } from "../support/files.ts";
import { lacks } from "../support/needs.ts";

export const lastRelease = "70b1d64";

export function lacksLastRelease() {
  const { status } = spawnSync("git", ["cat-file", "-e", `${lastRelease}^{commit}`], { cwd: projectRoot });
  return status !== 0 && lacks(`the commit ${lastRelease}, which a shallow clone leaves out,`);
}

/** Its files. It borrows today's libraries, so that no test needs a registry. */
export function checkOutLastRelease() {
  const root = realpathSync(folderWith());
  git(projectRoot, "archive", `--output=${join(root, "files.tar")}`, lastRelease);
  execFileSync("tar", ["-xf", "files.tar"], { cwd: root });
  symlinkSync(join(projectRoot, "node_modules"), join(root, "node_modules"));
  return root;
}

/** Gives the command's script. That release's own build adds only speed, with libraries that have since gone. */
export async function buildCommand(root: string) {
  const outfile = join(root, "dist/slipway.mjs");
  await build({
    entryPoints: [join(root, "src/cli/main.ts")],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    logLevel: "error",
    banner: { js: 'import{createRequire as __c}from"node:module";const require=__c(import.meta.url);' },
  });
  return outfile;
}
