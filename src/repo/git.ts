import { spawnSync } from "node:child_process";
import { UserError } from "../base/errors.ts";

/** Git's standard output, or undefined when it fails. */
export function runGit(directory: string, args: readonly string[], input?: string): Buffer | undefined {
  const result = spawnSync("git", args, { cwd: directory, input, maxBuffer: 2 ** 30 });
  return result.status === 0 ? result.stdout : undefined;
}

export function gitLine(directory: string, ...args: string[]): string | undefined {
  return runGit(directory, args)?.toString().trim() || undefined;
}

/** The commit that a branch, tag or SHA names. A CI checkout often has a branch only as `origin/NAME`. */
export function findCommit(directory: string, revision: string): string | undefined {
  if (revision.startsWith("-") || revision.includes("\0")) return undefined;
  const commitOf = (name: string): string | undefined =>
    gitLine(directory, "rev-parse", "--verify", "--quiet", `${name}^{commit}`);
  return commitOf(revision) ?? commitOf(`refs/remotes/origin/${revision}`);
}

/** Why `findCommit` found nothing, and what to do about it. */
export function explainMissing(directory: string, revision: string): { message: string; hint: string } {
  const { error, status, stdout, stderr } = spawnSync("git", ["rev-parse", "--is-shallow-repository"], {
    cwd: directory,
    encoding: "utf8",
  });
  const cannotRead = `revision ${revision} cannot be read`;
  if (error) return { message: `${cannotRead}, because git could not be run`, hint: "install git" };
  if (status !== 0) {
    const reason = stderr.split("\n")[0]?.replace(/^fatal: /, "");
    return { message: `${cannotRead}: ${reason}`, hint: "run Slipway in a Git clone of the repository" };
  }
  const hint = stdout.startsWith("true")
    ? "this clone is shallow: run git fetch --unshallow --tags"
    : "check its spelling, or run git fetch --tags";
  return { message: `Git has no branch, tag or commit called ${revision}`, hint };
}

export function requireCommit(directory: string, revision: string): string {
  const commit = findCommit(directory, revision);
  if (commit) return commit;
  const { message, hint } = explainMissing(directory, revision);
  throw new UserError(`${message}; ${hint}`);
}
