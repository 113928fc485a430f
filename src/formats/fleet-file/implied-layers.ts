// The layers that are read without being listed, and the files that look like one of them.
import { posix } from "node:path";
import { groupBy } from "../../base/collections.ts";
import type { Finding } from "../../base/finding.ts";
import type { Tree } from "../../repo/tree.ts";
import { isLeftover, meaningOf, misspeltFolders, noFolder, unreadFile } from "../lookalikes.ts";

const rootStem = "values";
const clusterFolders = ["values", "values/clusters"];

export function stemOfLayer(cluster: string | undefined): string {
  return cluster === undefined ? rootStem : `values/clusters/${cluster}`;
}

/** The layer that a file would be, if it were spelt and placed as it should be. */
export function meantLayer(path: string): string | undefined {
  const meaning = meaningOf(path);
  if (meaning === rootStem) return rootStem;
  return /^values?\/clusters?\//.test(meaning) ? stemOfLayer(posix.basename(meaning)) : undefined;
}

export class ImpliedLayers {
  private readonly byStem: ReadonlyMap<string | undefined, readonly string[]>;
  private readonly notFolders: readonly string[];

  constructor(private readonly tree: Tree) {
    const atTop = tree.topNames().filter((name) => name !== rootStem && meantLayer(name) && tree.has(name));
    const layers = tree.list("values");
    const misplaced = misspeltFolders(tree, "values").flatMap((folder) => tree.list(folder));
    this.byStem = groupBy([...atTop, ...layers, ...misplaced], meantLayer);
    this.notFolders = clusterFolders.filter((folder) => tree.has(folder));
    tree.prefetch([...atTop, ...layers.filter((path) => /\.ya?ml$/.test(path))]);
  }

  /** The layer's path, if it exists, and then the paths that look like it and are not read. */
  candidates(stem: string): string[] {
    const all = this.byStem.get(stem) ?? [];
    const read = [`${stem}.yaml`, `${stem}.yml`].find((path) => all.includes(path));
    const isMeant = (path: string): boolean =>
      read === undefined || (path !== read && !isLeftover(path) && posix.dirname(path) === posix.dirname(read));
    return [read ?? "", ...all.filter(isMeant), ...(stem === rootStem ? [] : this.notFolders)];
  }

  lookalike(path: string, stem: string, read: string | undefined): Finding {
    const { revision } = this.tree;
    if (clusterFolders.includes(path)) return noFolder(path, revision);
    return read
      ? unreadFile(path, `because ${read} is`, "merge the two, and delete this one", revision)
      : unreadFile(
          path,
          `though it looks like the layer ${stem}.yaml`,
          `rename it to ${stem}.yaml, or delete it`,
          revision,
        );
  }
}
