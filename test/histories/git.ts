// Commits and checkouts in memory.
import type { Files } from "./files.ts";

export interface Commit {
  readonly id: string;
  /** In seconds. */
  readonly time: number;
  readonly parent?: Commit;
  readonly files: Files;
  readonly isRevert: boolean;
}

export interface Checkout {
  readonly folder: string;
  readonly head: Commit;
  /** They differ from the head's while an edit is not committed. */
  readonly files: Files;
  readonly isShallow?: boolean;
  /** A commit that it has fetched and not checked out. */
  readonly fetched?: Commit;
}

/** Newest first. */
export function logOf(head: Commit | undefined): Commit[] {
  return head ? [head, ...logOf(head.parent)] : [];
}

export function changedPaths(before: Files, after: Files) {
  return Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path]);
}
