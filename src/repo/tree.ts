import {
  closeSync,
  constants,
  type Dirent,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import { UserError } from "../base/errors.ts";
import type { SourceFile } from "../base/place.ts";
import { deadLink, decode, sourceFile, tooLarge, unreadable } from "./decode.ts";
import { limits } from "./limits.ts";
import type { Tree } from "./tree-types.ts";

export { gitTree } from "./git-tree.ts";
export type { Tree };

/** The files on disk. Symbolic links are followed while they stay inside the directory. */
export function workingTree(directory: string): Tree {
  if (!statOf(directory)?.isDirectory()) throw new UserError(`${directory} is not a directory`);
  const root = realpathSync.native(directory);
  const listedInside = new Set<string>();
  const prefix = join(root, sep);
  const holds = (real: string | undefined): boolean => real === undefined || `${real}${sep}`.startsWith(prefix);
  const isInside = (path: string): boolean => holds(realPathOf(join(root, path)));
  const walk = (folder: string, real: string | undefined, ancestors: readonly string[]): string[] => {
    if (real === undefined || !holds(real) || ancestors.includes(real)) return [];
    return entriesOf(real, folder).flatMap((entry) => {
      const path = folder === "" ? entry.name : `${folder}/${entry.name}`;
      if (entry.isDirectory()) return walk(path, `${real}${sep}${entry.name}`, [...ancestors, real]);
      if (entry.isSymbolicLink() && statOf(join(root, path))?.isDirectory() && isInside(path))
        return walk(path, realPathOf(join(root, path)), [...ancestors, real]);
      if (entry.isFile()) listedInside.add(path);
      return path;
    });
  };
  const isDeadLink = (path: string): boolean => {
    const location = join(root, path);
    const leadsInside = statOf(location) !== undefined && isInside(path);
    return !leadsInside && isInside(dirname(path)) && statOf(location, lstatSync)?.isSymbolicLink() === true;
  };
  return {
    topNames: () =>
      entriesOf(root, ".")
        .map(({ name }) => name)
        .sort(),
    list: (folder) => walk(folder, realPathOf(join(root, folder)), []).sort(),
    has: (path) =>
      listedInside.has(path) || (statOf(join(root, path))?.isFile() === true && isInside(path)) || isDeadLink(path),
    prefetch: () => {},
    bytes(path) {
      const stats = statOf(join(root, path));
      const isReadable = stats?.isFile() === true && stats.size <= limits.fileBytes && isInside(path);
      return isReadable ? readFileSync(join(root, path)) : undefined;
    },
    read(path) {
      const location = `${root}${sep}${path}`;
      if (listedInside.has(path)) return readSourceFile(location, path);
      if (isDeadLink(path)) throw deadLink(sourceFile(path, ""));
      if (isInside(path)) return readSourceFile(location, path);
      throw unreadable(sourceFile(path, ""), "the file lies outside the repository", "copy it into the repository");
    },
  };
}

/** One file from anywhere, which findings will call `path`. Throws InputError. */
export function readSourceFile(location: string, path = location): SourceFile {
  let descriptor: number | undefined;
  try {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    descriptor = openSync(location, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw unreadable(sourceFile(path, ""), "this is not a regular file", "name a file on disk");
    if (stats.size > limits.fileBytes) throw tooLarge(sourceFile(path, ""));
    const bytes = Buffer.allocUnsafe(stats.size);
    return decode(
      readSync(descriptor, bytes, 0, stats.size, 0) === stats.size ? bytes : readFileSync(descriptor),
      path,
    );
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw unreadable(sourceFile(path, ""), `the file ${systemReason(error)}`, "check its path and its permissions");
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function entriesOf(location: string, folder: string): Dirent[] {
  try {
    return readdirSync(location, { withFileTypes: true }).filter((entry) => !entry.name.startsWith("."));
  } catch (error) {
    if (!statOf(location)?.isDirectory()) return [];
    throw new UserError(`the folder ${folder} ${systemReason(error)}`);
  }
}

function systemReason(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  return code === "ENOENT" ? "does not exist" : `cannot be read (${code})`;
}

function statOf(location: string, stat = statSync): ReturnType<typeof statSync> {
  try {
    return stat(location, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

function realPathOf(location: string): string | undefined {
  try {
    return realpathSync.native(location);
  } catch {
    return undefined;
  }
}
