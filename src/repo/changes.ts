import { join } from "node:path";
import { gitLine, requireCommit, runGit } from "./git.ts";

/**
 * The revision at which the working tree branched from `ref`. What `ref` has gained since is no part of
 * this change, and would look as if it had been removed.
 */
export function branchPoint(directory: string, ref: string): string {
  const commit = requireCommit(directory, ref);
  const base = runGit(directory, ["merge-base", commit, "HEAD"])?.toString().trim();
  return base === undefined || base === commit ? ref : base.slice(0, 12);
}

/** `prod` for `prod` and for `origin/prod`. Undefined for a tag or a commit. */
export function branchNamedBy(directory: string, ref: string): string | undefined {
  const fullName = (name: string): string | undefined =>
    gitLine(directory, "rev-parse", "--verify", "--quiet", "--symbolic-full-name", name);
  const found = fullName(ref) ?? fullName(`refs/remotes/origin/${ref}`) ?? "";
  return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)$/.exec(found)?.[1];
}

/** The files of the whole working tree that differ from a revision or are new, by their paths from `directory`. */
export function pathsChangedSince(directory: string, revision: string): string[] {
  const top = gitLine(directory, "rev-parse", "--show-cdup") ?? ".";
  const listed = (...args: string[]): string[] => runGit(join(directory, top), args)?.toString().split("\0") ?? [];
  const tracked = listed("diff", "--name-only", "--no-renames", "-z", requireCommit(directory, revision), "--");
  const untracked = listed("ls-files", "--others", "--exclude-standard", "-z");
  return [...tracked, ...untracked].filter(Boolean).map((path) => join(top, path));
}
