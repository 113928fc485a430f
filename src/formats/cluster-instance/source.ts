import { existsSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { UserError } from "../../base/errors.ts";
import type { Traced } from "../../base/traced.ts";
import { readSourceFile, workingTree } from "../../repo/tree.ts";
import { parseYaml } from "../../repo/yaml.ts";
import { documentsInFolder } from "./folder.ts";

/** A path from the command line is looked for in the working directory, and then in the repository. */
export function locate(given: string, directory: string): string {
  const location = [given, join(directory, given)].find((candidate) => existsSync(candidate));
  if (location === undefined) throw new UserError(`${given} does not exist`);
  return location;
}

/** The documents of a file or a ZTP folder that was named on the command line. Throws InputError. */
export function documentsAt(location: string): Traced[] {
  if (!statSync(location, { throwIfNoEntry: false })?.isDirectory()) return parseYaml(readSourceFile(location));
  // A kustomization may reach above its own folder, as far as the working directory.
  const root = relative(".", location).startsWith("..") ? dirname(resolve(location)) : ".";
  return documentsInFolder(workingTree(root), relative(root, location).replaceAll(sep, "/"));
}
