import { posix } from "node:path";
import type { SourceFile } from "../base/place.ts";
import { keepingListings, type Tree, workingTree } from "../repo/tree.ts";
import type { FileChange } from "./clone.ts";

/** The fleet's files in a clone that only Git writes to, so that a commit costs reading only what it has changed. */
export class KeptFiles {
  /** Only paths from a listing are keys, as Git names a change in no other spelling. */
  private readonly files = new Map<string, SourceFile | undefined>();
  private listed?: Tree;

  /** `folder` is the fleet's, within the clone. */
  constructor(
    private readonly clone: string,
    private readonly folder: string,
  ) {}

  get directory(): string {
    return posix.join(this.clone, this.folder);
  }

  /** Undefined stands for any change at all. */
  forget(changes: readonly FileChange[] | undefined): void {
    if (!changes) this.files.clear();
    if (!changes?.every(({ isEdit }) => isEdit)) this.listed = undefined;
    for (const { path } of changes ?? []) this.files.delete(posix.relative(posix.join("/", this.folder), `/${path}`));
  }

  tree(): Tree {
    const listed = (this.listed ??= keepingListings(workingTree(this.directory)));
    const read = (path: string): SourceFile => {
      const known = this.files.get(path);
      if (known) return known;
      const file = listed.read(path);
      if (this.files.has(path)) this.files.set(path, file);
      return file;
    };
    const list = (folder: string): string[] => {
      const paths = listed.list(folder);
      for (const path of paths) if (!this.files.has(path)) this.files.set(path, undefined);
      return paths;
    };
    return { ...listed, list, read };
  }
}
