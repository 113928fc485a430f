import { requireCommit, runGit } from "./git.ts";

/**
 * The revision at which the working tree branched from `ref`. What `ref` has gained since is no part of
 * this change, and would look as if it had been removed.
 */
export function branchPoint(directory: string, ref: string): string {
  const commit = requireCommit(directory, ref);
  const base = runGit(directory, ["merge-base", commit, "HEAD"])?.toString().trim();
  return base === undefined || base === commit ? ref : base.slice(0, 12);
}

/**
 * The files of the directory that are not as they were at a revision, untracked ones included.
 * Undefined where Git's answer could leave one out: behind a link, in a submodule, or hidden by a flag in the index.
 */
export function changedSince(directory: string, revision: string): string[] | undefined {
  const index = runGit(directory, ["ls-files", "-z", "-v", "--stage"])?.toString();
  if (index === undefined || /(^|\0)(?!H 100)./.test(index)) return undefined;
  const commit = requireCommit(directory, revision);
  const tracked = runGit(directory, ["diff", "-z", "--name-only", "--no-renames", "--relative", commit, "--"]);
  const untracked = runGit(directory, ["ls-files", "-z", "--others"]);
  return tracked && untracked && `${tracked.toString()}${untracked.toString()}`.split("\0").filter(Boolean);
}
