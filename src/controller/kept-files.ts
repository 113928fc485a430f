import { existsSync } from "node:fs";
import { posix } from "node:path";
import { UserError } from "../base/errors.ts";
import type { Work } from "../base/work.ts";
import { Memo } from "../formats/memo.ts";
import { readingOfTree } from "../formats/read-fleet.ts";
import type { Fleet } from "../model/fleet.ts";
import { gitTree, headTree, type ReadFiles } from "../repo/git-tree.ts";
import type { Tree } from "../repo/tree.ts";

/**
 * The fleet's files at the commit that a clone has checked out. They come from Git and not from the disk, where links
 * are plain files. A commit costs reading only what it has changed.
 */
export class KeptFiles {
  private readonly known: ReadFiles = new Map();
  private readonly memo = new Memo();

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

  *reading(): Work<Fleet> {
    const tree = this.tree();
    yield;
    return yield* readingOfTree(this.directory, tree, this.memo, { offBranch: "error" });
  }

  /** An earlier commit's fleet shares with the last one that was read all that is the same in both. */
  *readingAt(commit: string): Work<Fleet> {
    const tree = gitTree(this.directory, commit, new Map(this.known));
    yield;
    return yield* readingOfTree(this.directory, tree, this.memo.fork());
  }
}
