import { posix } from "node:path";
import { UserError } from "../base/errors.ts";
import { decode, sourceFile, tooLarge, unreadable } from "./decode.ts";
import { requireCommit, runGit } from "./git.ts";
import { limits } from "./limits.ts";
import type { Tree } from "./tree-types.ts";

interface Entry {
  readonly id: string;
  readonly size: number;
  readonly isLink: boolean;
}

/** The directory's files at a revision of the Git repository around it. Throws UserError if there is no such revision. */
export function gitTree(directory: string, revision: string): Tree {
  return treeOf(listEntries(directory, revision), directory, revision);
}

function treeOf(entries: Map<string, Entry>, directory: string, revision: string): Tree {
  const blobs = new Map<string, Buffer>();
  const fetch = (wanted: readonly (Entry | undefined)[]): void => {
    const ids = wanted.flatMap((entry) =>
      entry && entry.size <= limits.fileBytes && !blobs.has(entry.id) ? [entry.id] : [],
    );
    for (const [id, bytes] of readBlobs(directory, ids)) blobs.set(id, bytes);
  };
  const links = [...entries].filter(([, entry]) => entry.isLink);
  fetch(links.map(([, entry]) => entry));
  for (const [path, { id }] of links) followLink(entries, path, String(blobs.get(id)));
  const visible = [...entries.keys()].filter((path) => !/(^|\/)\./.test(path)).sort();
  return {
    revision,
    list(folder) {
      const prefix = folder === "" ? "" : `${folder}/`;
      return visible.filter((path) => path.startsWith(prefix));
    },
    has: (path) => entries.has(path),
    prefetch: (paths) => fetch(paths.map((path) => entries.get(path))),
    read(path) {
      const entry = entries.get(path);
      const blank = sourceFile(path, "", revision);
      if (!entry) throw unreadable(blank, `the file does not exist at ${revision}`, "check its path");
      if (entry.isLink)
        throw unreadable(blank, "the link leads to no file in the repository", "replace it with the file");
      if (entry.size > limits.fileBytes) throw tooLarge(blank);
      fetch([entry]);
      const bytes = blobs.get(entry.id);
      if (!bytes) throw unreadable(blank, `Git could not read the file at ${revision}`, "run git fetch");
      return decode(bytes, path, revision);
    },
  };
}

function listEntries(directory: string, revision: string): Map<string, Entry> {
  // Run in a subfolder, ls-tree lists only that folder, with paths relative to it.
  const listing = runGit(directory, ["ls-tree", "-r", "-l", "-z", requireCommit(directory, revision)]);
  if (!listing) throw new UserError(`Git could not list the files at ${revision}; run git fetch`);
  const entries = new Map<string, Entry>();
  for (const [, mode, id = "", size, path = ""] of listing
    .toString()
    .matchAll(/(\d+) blob (\w+) +(\w+)\t([^\0]+)\0/g)) {
    entries.set(path, { id, size: Number(size) || 0, isLink: mode === "120000" });
  }
  return entries;
}

/** Puts the linked file, or the linked folder's files, in the link's place. */
function followLink(entries: Map<string, Entry>, link: string, text: string): void {
  if (posix.isAbsolute(text)) return;
  const target = posix.join(posix.dirname(link), text).replace(/\/$/, "");
  const linked = [...entries].filter(([path]) => path === target || path.startsWith(`${target}/`));
  if (linked.length === 0 || link.startsWith(`${target}/`)) return;
  entries.delete(link);
  for (const [path, entry] of linked) entries.set(link + path.slice(target.length), entry);
}

function* readBlobs(directory: string, ids: readonly string[]): Iterable<[string, Buffer]> {
  if (ids.length === 0) return;
  const output = runGit(directory, ["cat-file", "--batch", "--buffer"], `${ids.join("\n")}\n`) ?? Buffer.alloc(0);
  let offset = 0;
  while (offset < output.length) {
    const start = output.indexOf("\n", offset) + 1;
    const [id = "", , size] = output.toString("latin1", offset, start - 1).split(" ");
    if (size !== undefined) yield [id, output.subarray(start, start + Number(size))];
    offset = size === undefined ? start : start + Number(size) + 1;
  }
}
