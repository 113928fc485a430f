// Finds the files that a generator names in the tree that it comes from, and notes them for its element.
import { join, posix } from "node:path";
import { InputError } from "../../../base/errors.ts";
import { type SourceFile, wholeFile } from "../../../base/place.ts";
import type { Folder } from "../../../formats/element/folders.ts";
import { runKustomize } from "../../../formats/element/kustomize.ts";
import { problem } from "../../../formats/rules.ts";
import { type Tree, workingTree } from "../../../repo/tree.ts";
import type { Source } from "../source-kind.ts";
import { filesOfKustomization } from "./kustomizations.ts";

/** The folder and each above it, nearest first. */
export function ancestorsOf(folder: string): string[] {
  return folder === "." ? [folder] : [folder, ...ancestorsOf(posix.dirname(folder))];
}

/**
 * `used` is by the path in the element. ZTP's container supplies the source CRs that the folder lacks; here
 * `--source-crs` stands for it, and then a source-crs/ further up, which is where telco-reference keeps them.
 */
export function recordingFolder(source: Source, base: string): { folder: Folder; used: Map<string, SourceFile> } {
  const used = new Map<string, SourceFile>();
  const { sourceCrs } = source.options;
  const locate = (written: string): { tree: Tree; path: string } | undefined => {
    const inElement = posix.join(written, ".");
    const name = /^source-crs\/(.*)/.exec(inElement)?.[1];
    const [own, ...above] = ancestorsOf(base).map((folder) => ({
      tree: source.tree,
      path: posix.join(folder, inElement),
    }));
    const container = sourceCrs && name ? [{ tree: workingTree(sourceCrs), path: name }] : [];
    return [...(own ? [own] : []), ...container, ...(name ? above : [])].find(
      ({ tree, path }) => !path.startsWith("../") && (tree.has(path) || tree.list(path).length > 0),
    );
  };
  const keep = (inElement: string, file: SourceFile): SourceFile => {
    if (!inElement.startsWith("../")) return used.set(inElement, file).get(inElement) ?? file;
    const message = `this file lies outside ${base}, and an element holds all that it needs`;
    throw new InputError([problem("unreadable-file", wholeFile(file), message, "move it beside the generator")]);
  };
  const folder: Folder = {
    find(written) {
      const found = posix.isAbsolute(written) ? undefined : locate(written);
      if (!found) return undefined;
      const { tree, path } = found;
      const names = tree.list(path).filter((file) => posix.dirname(file) === path);
      const outside = /^\.\.?(\/|$)/.test(posix.normalize(written));
      return { outside, names: tree.has(path) ? undefined : names.map((file) => posix.basename(file)) };
    },
    read(written) {
      const { tree, path } = locate(written) ?? { tree: source.tree, path: posix.join(base, written) };
      return keep(posix.normalize(written), tree.read(path));
    },
    build(written) {
      const path = posix.join(base, written, ".");
      for (const file of filesOfKustomization(source.tree, path))
        keep(posix.relative(base, file), source.tree.read(file));
      return { path: `${path} (built by kustomize)`, text: runKustomize(join(source.root, path)) };
    },
  };
  return { folder, used };
}
