// Has a second thread read and parse a large repository's files, while the first makes the model of earlier ones.
import { InputError } from "../base/errors.ts";
import type { SourceFile } from "../base/place.ts";
import { oncePerText } from "../base/remember.ts";
import type { Offer, SecondThread, Task } from "../base/second-thread.ts";
import { type Tree, workingTree } from "./tree.ts";
import { documentsOf, rememberDocuments } from "./yaml.ts";

/** Unset for a file with a mistake, which the first thread reads again for its findings. */
type Parsed = { readonly text: string; readonly documents: string } | undefined;

const batchSize = 50;

const listedTree = oncePerText((directory) => {
  const tree = workingTree(directory);
  // A file that a listing has shown to be inside is quicker to read.
  for (const folder of ["fleet", "inventory"]) tree.list(folder);
  return tree;
});

export const parsing: Task<{ directory: string; paths: readonly string[] }, Parsed[]> = {
  name: "parse",
  run: ({ directory, paths }) =>
    paths.map((path) => {
      try {
        const file = listedTree(directory).read(path);
        return { text: file.text, documents: JSON.stringify(documentsOf(file)) };
      } catch (error) {
        if (error instanceof InputError) return undefined;
        throw error;
      }
    }),
};

/** The working tree, in which files that are prefetched may come parsed. */
export function readingAhead(directory: string, thread: SecondThread): Tree {
  const tree = workingTree(directory);
  const batches = new Map<string, { readonly paths: readonly string[]; readonly offer: Offer<Parsed[]> }>();
  const arrived = new Map<string, Parsed>();
  const prefetch = (all: readonly string[]): void => {
    for (let start = 0; start < all.length; start += batchSize) {
      const paths = all.slice(start, start + batchSize);
      const batch = { paths, offer: thread.offer(parsing, { directory, paths }) };
      for (const path of paths) batches.set(path, batch);
    }
  };
  const read = (path: string): SourceFile => {
    const batch = batches.get(path);
    const answers = batch?.offer.take();
    batch?.paths.forEach((each, index) => {
      batches.delete(each);
      if (answers) arrived.set(each, answers[index]);
    });
    const parsed = arrived.get(path);
    arrived.delete(path);
    return parsed ? rememberDocuments({ path, text: parsed.text }, parsed.documents) : tree.read(path);
  };
  return { ...tree, prefetch, read };
}
