import { existsSync } from "node:fs";
import { posix } from "node:path";
import { UserError } from "../base/errors.ts";
import { headTree, type ReadFiles } from "../repo/git-tree.ts";
import type { Tree } from "../repo/tree.ts";

/**
 * The fleet's files at the commit that a clone has checked out. They come from Git and not from the disk, where links
 * are plain files. A commit costs reading only what it has changed.
 */
export class KeptFiles {
  private readonly known: ReadFiles = new Map();

  /** `folder` is the fleet's, within the clone. */
  constructor(
    private readonly clone: string,
    private readonly folder: string,
  ) {}

  get directory(): string {
    return posix.join(this.clone, this.folder);
  }

  tree(): Tree {
    if (!existsSync(`${this.directory}/.`)) throw new UserError(`the repository has no folder ${this.folder}`);
    return headTree(this.directory, this.known);
  }
}
