import { join, resolve, sep } from "node:path";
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

/** How the whole working tree differs from a revision. Its paths are absolute, and lead through no link. */
export interface TreeChanges {
  readonly tracked: readonly string[];
  readonly untracked: readonly string[];
  /** Whether Git ignores one of these files, and so cannot tell if it has changed. */
  readonly ignoresAny: (files: readonly string[]) => boolean;
}

export function changesSince(directory: string, revision: string): TreeChanges {
  const top = gitLine(directory, "rev-parse", "--show-toplevel") ?? directory;
  const listed = (args: readonly string[], input?: string): string[] =>
    (runGit(top, args, input)?.toString().split("\0") ?? []).filter(Boolean).map((path) => resolve(top, path));
  const commit = requireCommit(directory, revision);
  return {
    tracked: listed(["diff", "--name-only", "--no-renames", "--ignore-submodules=none", "-z", commit, "--"]),
    untracked: listed(["ls-files", "--others", "--exclude-standard", "-z"]),
    ignoresAny(files) {
      const inside = files.filter((file) => file.startsWith(join(top, sep)));
      return listed(["check-ignore", "--stdin", "-z"], inside.join("\0")).length > 0;
    },
  };
}
