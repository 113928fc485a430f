import { statSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import type { Traced } from "../../base/traced.ts";
import { readSourceFile, workingTree } from "../../repo/tree.ts";
import { parseYaml } from "../../repo/yaml.ts";
import { documentsInFolder } from "./folder.ts";

/** The documents of a file or a ZTP folder that was named on the command line. Throws InputError. */
export function documentsAt(location: string): Traced[] {
  if (!statSync(location, { throwIfNoEntry: false })?.isDirectory()) return parseYaml(readSourceFile(location));
  // A kustomization may reach above its own folder, as far as the working directory.
  const root = relative(".", location).startsWith("..") ? dirname(resolve(location)) : ".";
  return documentsInFolder(workingTree(root), relative(root, location).replaceAll(sep, "/"));
}
