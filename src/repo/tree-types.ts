import type { SourceFile } from "../base/place.ts";

/** A repository's files, on disk or at a Git revision. Paths are relative to it, with forward slashes. */
export interface Tree {
  /** Unset for the working tree. */
  readonly revision?: string;
  /** Every file at any depth under a folder, sorted, without hidden ones. A missing folder has none. */
  list(folder: string): string[];
  /** The files and folders at its top level, sorted, without hidden ones. */
  topNames(): string[];
  /** A link that leads to nothing in the repository counts as a file, which cannot be read. */
  has(path: string): boolean;
  /** Throws InputError for a file that is missing, too large or not text. */
  read(path: string): SourceFile;
  /** For a file that need not be text. Undefined if it is missing, too large or cannot be read. */
  bytes(path: string): Buffer | undefined;
  /** Says which files will be read, so that Git can give them all at once. */
  prefetch(paths: readonly string[]): void;
}
