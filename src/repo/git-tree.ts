import { posix } from "node:path";
import { UserError } from "../base/errors.ts";
import type { SourceFile } from "../base/place.ts";
import { deadLink, decode, sourceFile, tooLarge, unreadable } from "./decode.ts";
import { requireCommit, runGit } from "./git.ts";
import { limits } from "./limits.ts";
import { type Entry, Listing } from "./listing.ts";
import type { Tree } from "./tree-types.ts";

/** Files that have been read, by path, each with the blob that it came from. */
export type ReadFiles = Map<string, { readonly id: string; readonly file: SourceFile }>;

/** The directory's files at a revision of the Git repository around it. Throws UserError if there is no such revision. */
export function gitTree(directory: string, revision: string, known: ReadFiles = new Map()): Tree {
  return treeAt(directory, revision, revision, known);
}

/** The commit that is checked out, as if it were the working tree. What `known` holds of it is not read again. */
export function headTree(directory: string, known: ReadFiles): Tree {
  return treeAt(directory, "HEAD", undefined, known);
}

function treeAt(directory: string, commit: string, revision: string | undefined, known: ReadFiles): Tree {
  const entries = listEntries(directory, commit);
  const blobs = new Map<string, Buffer>();
  const fetch = (wanted: readonly (Entry | undefined)[]): void => {
    const ids = wanted.flatMap((entry) =>
      entry && entry.size <= limits.fileBytes && !blobs.has(entry.id) ? [entry.id] : [],
    );
    for (const [id, bytes] of readBlobs(directory, ids)) blobs.set(id, bytes);
  };
  fetch([...entries.values()].filter(({ is }) => is === "link"));
  const listing = new Listing(entries, ({ id }) => String(blobs.get(id)));
  for (const [path, { id }] of known) if (listing.entryAt(path)?.id !== id) known.delete(path);
  return {
    revision,
    list: (folder) => listing.filesUnder(folder).sort(),
    topNames: () => listing.namesIn("").sort(),
    has: (path) => listing.entryAt(path) !== undefined,
    prefetch: (paths) => fetch(paths.filter((path) => !known.has(path)).map((path) => listing.entryAt(path))),
    bytes(path) {
      const entry = listing.entryAt(path);
      if (entry?.is !== "file") return undefined;
      fetch([entry]);
      return blobs.get(entry.id);
    },
    read(path) {
      const entry = listing.entryAt(path);
      const blank = sourceFile(path, "", revision);
      if (!entry) throw unreadable(blank, `the file does not exist at ${commit}`, "check its path");
      if (entry.is === "link") throw deadLink(blank);
      if (entry.is === "submodule")
        throw unreadable(blank, "a submodule is not read from Git", "put its files in this repository");
      if (entry.size > limits.fileBytes) throw tooLarge(blank);
      const kept = known.get(path);
      if (kept) return kept.file;
      fetch([entry]);
      const bytes = blobs.get(entry.id);
      if (!bytes) throw unreadable(blank, `Git could not read the file at ${commit}`, "run git fetch");
      const file = decode(bytes, path, revision);
      known.set(posix.normalize(path), { id: entry.id, file });
      return file;
    },
  };
}

const kindsByMode: Readonly<Record<string, Entry["is"]>> = { "120000": "link", "160000": "submodule" };

function listEntries(directory: string, revision: string): Map<string, Entry> {
  // Run in a subfolder, ls-tree lists only that folder, with paths relative to it.
  const listing = runGit(directory, ["ls-tree", "-r", "-l", "-z", requireCommit(directory, revision)]);
  if (!listing) throw new UserError(`Git could not list the files at ${revision}; run git fetch`);
  const entries = new Map<string, Entry>();
  // Row by row: a slice of one long text would keep all of it alive, for each commit whose files the controller holds.
  for (let start = 0, end = listing.indexOf(0); end >= 0; start = end + 1, end = listing.indexOf(0, start)) {
    const row = /^(\d+) \w+ (\w+) +(\S+)\t(.+)$/s.exec(listing.toString("utf8", start, end));
    const [, mode = "", id = "", size, path = ""] = row ?? [];
    entries.set(path, { id, size: Number(size) || 0, is: kindsByMode[mode] ?? "file" });
  }
  return entries;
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
