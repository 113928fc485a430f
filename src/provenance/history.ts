// What Slipway asks of Git about the files that it was given. Every answer is worked out only when it is asked for.
import type { Fleet } from "../model/fleet.ts";

/** Where a set of files comes from. The hub records this with each change. */
export interface Checkout {
  /** What `slipway init` wrote to tell this repository from every other. */
  readonly repository?: string;
  /** The repository's first commit. A shallow clone does not know it. */
  readonly firstCommit?: string;
  /** Tells this folder from its copies and clones, and stays the same when it is moved. */
  readonly folder: string;
  /** Unset without Git, and before the first commit. */
  readonly commit?: string;
  /** In seconds: when the commit was made, or else when a file was last edited. */
  readonly time: number;
  /** The commit's `authorship`. */
  readonly authorship?: string;
  /** The checked-out branch, unless it is the default one. */
  readonly sideBranch?: string;
  /** Some files differ from the commit. */
  readonly uncommitted?: boolean;
}

export interface Commit {
  readonly id: string;
  /** When it was committed, in seconds. */
  readonly time: number;
  /** Who wrote it and when, which an amend and a rebase keep. */
  readonly authorship: string;
  /** Its message says that it reverts another. */
  readonly isRevert: boolean;
  /** The files that it adds, changes or deletes. */
  readonly paths: readonly string[];
}

export interface History {
  source(): Checkout;
  /** The files that differ from the checked-out commit. */
  uncommitted(): readonly string[];
  /** The checked-out commit and its ancestors, newest first. */
  log(): readonly Commit[];
  /** This commit and its ancestors, without those in `log`. Undefined when the clone does not have it. */
  lacking(commit: string): readonly Pick<Commit, "id" | "authorship">[] | undefined;
  /** The fleet at a commit in `log`. With `path`, it may leave out the clusters of other files. */
  fleetAt(commit: string, path?: string): Fleet | undefined;
}

/** A folder without Git has neither, unless `slipway init` made it. */
export function repositoryKey(history: History): string | undefined {
  const { repository, firstCommit } = history.source();
  return repository ?? firstCommit;
}
