// Writes drafts out as text, and compiles that text, so that `prove` can compare it with the objects that it came from.
import { existsSync } from "node:fs";
import { groupBy } from "../../../base/collections.ts";
import type { Finding } from "../../../base/finding.ts";
import type { JsonObject } from "../../../base/json.ts";
import { oncePer } from "../../../base/remember.ts";
import { describeOwner } from "../../../chain/marks.ts";
import { compilationsOf } from "../../../compile/compile.ts";
import { readTree } from "../../../formats/read-fleet.ts";
import { emitYaml } from "../../../repo/emit.ts";
import { type Tree, workingTree } from "../../../repo/tree.ts";
import type { Destination } from "../source-kind.ts";
import type { NewFile } from "../write.ts";
import type { Draft, Found } from "./found.ts";
import { prove } from "./prove.ts";

export function textsOf({ files }: Draft, emit: (content: JsonObject) => string = emitYaml): NewFile[] {
  return files.map(([path, content]) => ({ path, text: emit(content) }));
}

interface Proven {
  readonly draft: Draft;
  readonly files: readonly NewFile[];
  readonly faults: readonly Finding[];
  readonly remarks: readonly Finding[];
}

/** Reads the very text that is to be written, as the repository will. */
export function proven(
  drafts: readonly Draft[],
  found: Found,
  destination: Destination,
  { hub, onProgress }: { readonly hub: string; readonly onProgress?: (done: number, total: number) => void },
): Proven[] {
  const emit = oncePer((content: JsonObject) => emitYaml(content));
  const written = drafts.map((draft) => ({ draft, files: textsOf(draft, emit) }));
  const texts = new Map(written.flatMap(({ files }) => files.map(({ path, text }) => [path, text])));
  texts.set(`fleet/hubs/${hub}.yaml`, "revision: HEAD\n");
  const fleet = readTree(destination.directory, withSurroundings(texts, destination));
  const chains = new Map(compilationsOf(fleet, hub).map(({ owner, chain }) => [describeOwner(owner), chain]));
  const mistakes = groupBy(
    fleet.findings.filter(({ severity }) => severity === "error"),
    ({ at }) => at.file.path,
  );
  const now = new Date().toISOString();
  return written.map(({ draft, files }, index) => {
    onProgress?.(index, written.length);
    const faults = files.flatMap(({ path }) => mistakes.get(path) ?? []);
    const chain = chains.get(describeOwner(draft));
    if (chain && faults.length === 0) return { draft, files, ...prove(draft, chain(), found, now) };
    const all =
      faults.length > 0
        ? faults
        : (fleet.broken.find(({ kind, name }) => kind === draft.kind && name === draft.name)?.findings ?? []);
    return {
      draft,
      files,
      remarks: [],
      faults: all.map((fault) => ({
        ...fault,
        message: `${draft.name} is not written, because its file would be wrong: ${fault.message}`,
      })),
    };
  });
}

/** The new files, with the layers and inventories that the repository already has. */
function withSurroundings(texts: ReadonlyMap<string, string>, { directory }: Destination): Tree {
  const disk = existsSync(directory) ? workingTree(directory) : undefined;
  const around = [
    ...["values.yaml", "values.yml"].filter((path) => disk?.has(path)),
    ...(disk?.list("values/clusters") ?? []),
    ...(disk?.list("inventory") ?? []),
  ];
  const paths = new Set([...texts.keys(), ...around]);
  const sorted = [...paths].sort();
  return {
    list: (folder) => sorted.filter((path) => path.startsWith(`${folder}/`)),
    topNames: () => [...new Set(sorted.map((path) => path.split("/")[0] ?? ""))],
    has: (path) => paths.has(path),
    prefetch: () => {},
    bytes: (path) => (texts.has(path) || !disk ? Buffer.from(texts.get(path) ?? "") : disk.bytes(path)),
    read: (path) => (texts.has(path) || !disk ? { path, text: texts.get(path) ?? "" } : disk.read(path)),
  };
}
