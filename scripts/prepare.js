// npm runs this after `npm ci`, before `npm pack`, and in its own clone when it installs from Git.
// In `npm install --global git+...`, the `npm install` that npm runs in that clone is global too, which does two kinds of harm.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const folder = process.cwd();

/** The clone gets none of the packages that the build needs. */
function installBuildTools() {
  const here = ["--global=false", "--location=project", `--prefix=${folder}`];
  const args = ["ci", ...here, "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  execFileSync(process.execPath, [process.env.npm_execpath, ...args], { stdio: ["ignore", 2, 2] });
}

/** The package's folder becomes a link to the clone, so npm would unpack into the clone, delete it, and report success. */
function unlinkFromClone() {
  const installed = join(process.env.npm_config_global_prefix ?? "", "lib/node_modules/slipway");
  const isInnerInstall = process.env._PACOTE_NO_PREPARE_ !== undefined;
  if (isInnerInstall || !existsSync(installed) || realpathSync(installed) !== folder) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

if (!existsSync("node_modules/esbuild")) installBuildTools();
if (basename(folder).startsWith("git-clone")) unlinkFromClone();
await import("./build.js");
