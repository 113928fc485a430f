import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { UserError } from "../base/errors.ts";
import { gitTree, readSourceFile, type Tree, workingTree } from "../repo/tree.ts";
import { type ClusterSource, fileSource, folderSource } from "./cluster-sources.ts";

export interface LoneFile {
  /** What the paths of its findings are relative to, and where its layers are. */
  readonly directory: string;
  readonly tree: Tree;
  /** Where on disk a file that it read is. */
  readonly locate: (path: string) => string;
  /** Unset when it did not exist at the revision. */
  readonly source?: ClusterSource;
}

/** A file or folder named with `-f`. Its layers are those of the repository around it, or else of `directory`. */
export function openLoneFile(directory: string, file: string, revision?: string): LoneFile {
  const location = [resolve(directory, file), resolve(file)].find((candidate) => existsSync(candidate));
  if (!location) throw new UserError(`${file} does not exist`);
  const isFolder = statSync(location).isDirectory();
  const around = repositoryAround(location) ?? resolve(directory);
  const isOutside = relative(around, location).startsWith("..") || around === location;
  const root = isOutside && (isFolder || revision !== undefined) ? dirname(location) : around;
  const path = relative(root, location).split(sep).join("/");
  const tree = revision === undefined ? workingTree(root) : gitTree(root, revision);
  const opened = { directory: root, tree, locate: (read: string) => (isFolder ? join(root, read) : location) };
  if (isFolder)
    return {
      ...opened,
      source: tree.list(path).length > 0 || revision === undefined ? folderSource(tree, path) : undefined,
    };
  if (revision !== undefined)
    return { ...opened, source: tree.has(path) ? fileSource(path, () => tree.read(path)) : undefined };
  const shown = isOutside ? file : path;
  return { ...opened, source: fileSource(shown, () => readSourceFile(location, shown)) };
}

function repositoryAround(location: string): string | undefined {
  const folder = dirname(location);
  if (basename(folder) === "fleet") return dirname(folder);
  if (basename(dirname(folder)) === "fleet" && !existsSync(join(folder, "fleet"))) return dirname(dirname(folder));
  return existsSync(join(folder, "values")) ? folder : undefined;
}
