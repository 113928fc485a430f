// What the `revision` of a file stands for in this checkout.
import { oncePerText } from "../base/remember.ts";
import { findCommit, gitLine, runGit } from "./git.ts";

export interface Pin {
  /** Where the layers are read. Unset for the files being read. */
  readonly revision?: string;
  /** Unset when Git does not have it. HEAD for the files being read. */
  readonly commit?: string;
  /** The pinned branch, where what is read is not that branch as others see it. */
  readonly branch?: { readonly revision: string; readonly commit: string; readonly why: "unmerged" | "stale" };
}

/** HEAD, the default branch, the checked-out one and the one that they go `into` stand for the files being read. */
export function pinsIn(directory: string, into?: string): (name: string) => Pin {
  const target = oncePerText((link) => gitLine(directory, "symbolic-ref", "--quiet", link) ?? "");
  const commitOf = (ref: string): string | undefined => findCommit(directory, ref);
  const contains = (commit: string, ancestor: string): boolean =>
    commit === ancestor || runGit(directory, ["merge-base", "--is-ancestor", ancestor, commit]) !== undefined;
  const isDefault = (name: string): boolean => {
    const remoteHead = target("refs/remotes/origin/HEAD");
    return remoteHead ? remoteHead === `refs/remotes/origin/${name}` : name === "main" || name === "master";
  };
  return oncePerText((name): Pin => {
    if (name === "HEAD" || name === into) return { commit: "HEAD" };
    const local = commitOf(`refs/heads/${name}`);
    const remote = commitOf(`refs/remotes/origin/${name}`);
    const published = remote === undefined ? undefined : { revision: `origin/${name}`, commit: remote };
    const isAhead = local !== undefined && (!published || contains(local, published.commit));
    if (target("HEAD") === `refs/heads/${name}`)
      return { commit: "HEAD", branch: published && !isAhead ? { ...published, why: "stale" } : undefined };
    if (isDefault(name)) {
      const branch = isAhead ? { revision: name, commit: local } : published;
      const isThere = !branch || branch.commit === commitOf("HEAD");
      return { commit: "HEAD", branch: isThere ? undefined : { ...branch, why: "unmerged" } };
    }
    const commit = commitOf(name);
    if (!published || !local || commit !== local || local === remote) return { revision: name, commit };
    // A local branch that only lags is a leftover of an earlier checkout.
    if (contains(published.commit, local)) return published;
    return { revision: name, commit, branch: { ...published, why: "unmerged" } };
  });
}
