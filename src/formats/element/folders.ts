// A PolicyGenerator's base directory: on disk for `expand`, in the repository for an element.
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix, resolve, sep } from "node:path";
import type { SourceFile } from "../../base/place.ts";
import { readSourceFile, type Tree } from "../../repo/tree.ts";
import { attempt } from "../reading.ts";
import { runKustomize } from "./kustomize.ts";

/** Paths are as the generator writes them. */
export interface Folder {
  /** Undefined when nothing is there. A directory has the `names` of the files directly in it. */
  find(path: string): { readonly outside: boolean; readonly names?: readonly string[] } | undefined;
  read(path: string): SourceFile;
  build(path: string): SourceFile;
}

function builtFrom(path: string, directory: string): SourceFile {
  return { path: `${path} (built by kustomize)`, text: runKustomize(directory) };
}

function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function diskFolder(baseDirectory: string): Folder {
  const base = realpathSync.native(baseDirectory);
  return {
    find(path) {
      const real = unlessRefused(() => realpathSync.native(resolve(base, path)));
      if (real === undefined) return undefined;
      const entries = unlessRefused(() => readdirSync(real, { withFileTypes: true }));
      return {
        outside: real === base || !real.startsWith(join(base, sep)),
        names: entries?.filter((entry) => !entry.isDirectory()).map((entry) => entry.name),
      };
    },
    read: (path) => readSourceFile(resolve(base, path), path),
    build: (path) => builtFrom(path, resolve(base, path)),
  };
}

export function treeFolder(tree: Tree, base: string): Folder {
  const inTree = (path: string): string => posix.join(base, path).replace(/\/$/, "");
  return {
    find(path) {
      const full = inTree(path);
      if (posix.isAbsolute(path) || full.startsWith("..")) return { outside: true, names: [] };
      const outside = !full.startsWith(`${base}/`);
      if (tree.has(full)) return { outside };
      const below = tree.list(full).map((file) => file.slice(full.length + 1));
      return below.length > 0 ? { outside, names: below.filter((name) => !name.includes("/")) } : undefined;
    },
    read: (path) => tree.read(inTree(path)),
    build: (path) =>
      withCopyOf(tree, base.split("/")[0] ?? base, (copy) => builtFrom(inTree(path), join(copy, inTree(path)))),
  };
}

/** A path under `source-crs/` that `own` lacks is looked for in `shared`, as ZTP looks in its container. */
export function withSourceCrs(own: Folder, shared: Folder): Folder {
  const holder = (path: string): Folder =>
    posix.normalize(path).startsWith("source-crs/") && !own.find(path) ? shared : own;
  return {
    find: (path) => holder(path).find(path),
    read: (path) => holder(path).read(path),
    build: (path) => holder(path).build(path),
  };
}

/** Kustomize needs real files, and the tree may be a Git revision. */
function withCopyOf<T>(tree: Tree, folder: string, work: (copy: string) => T): T {
  const copy = mkdtempSync(join(tmpdir(), "slipway-kustomize-"));
  try {
    const paths = tree.list(folder);
    tree.prefetch(paths);
    for (const path of paths) copyText(tree, path, join(copy, path));
    return work(copy);
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

function copyText(tree: Tree, path: string, destination: string): void {
  mkdirSync(dirname(destination), { recursive: true });
  // One that is not text, such as another element's packed chart, is left out. If kustomize needs it, it says so.
  const file = attempt(() => tree.read(path)).value;
  if (file) writeFileSync(destination, file.text);
}
