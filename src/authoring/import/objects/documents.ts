// The objects that a tree gives: what its kustomizations build, and the files that lie outside any.
import { join, posix } from "node:path";
import { InputError } from "../../../base/errors.ts";
import { leafPaths, listAt, textAt } from "../../../base/json.ts";
import { wholeFile } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { documentsInFolder, kustomizationIn } from "../../../formats/cluster-instance/folder.ts";
import { KustomizeError, runKustomize } from "../../../formats/element/kustomize.ts";
import { attempt } from "../../../formats/reading.ts";
import { problem } from "../../../formats/rules.ts";
import { parseYaml } from "../../../repo/yaml.ts";
import { unpacked } from "../source.ts";
import type { Counted, Source } from "../source-kind.ts";

export interface Given {
  readonly documents: readonly Traced[];
  /** Files that went into a build, and so stand for nothing by themselves. */
  readonly consumed: readonly string[];
  readonly unbuilt: readonly Counted[];
}

/** With no more than these, a kustomization changes nothing in what it lists. */
const plainKeys = ["apiVersion", "kind", "metadata", "resources", "bases", "generators"];

/** A kustomization is built only if `mentions` matches one of its files. */
export function givenBy(source: Source, mentions: RegExp): Given {
  const { tree } = source;
  if (source.isFile && !/^kustomization(\.ya?ml)?$/i.test(posix.basename(source.named))) {
    return { documents: source.documents, consumed: [], unbuilt: [] };
  }
  const folders = [...new Set(source.paths.map((path) => posix.dirname(path)))].filter((folder) =>
    kustomizationIn(tree, folder),
  );
  const parsed = (path: string): Traced[] => attempt(() => parseYaml(tree.read(path))).value ?? [];
  const isInside = (path: string): boolean => path !== ".." && !path.startsWith("../");
  /** Every file that it names under any key, and those of the folders that it names. */
  const reach = (folder: string, seen = new Set<string>()): Set<string> => {
    const own = kustomizationIn(tree, folder);
    if (own === undefined || seen.has(own)) return seen;
    seen.add(own);
    const { value } = parsed(own)[0] ?? {};
    for (const path of leafPaths(value)) {
      const named = posix.join(folder, (textAt(value, ...path) ?? "").replace(/^[^=]*=/, ""));
      if (!isInside(named) || named.length > 1000 || named.includes("\0")) continue;
      if (tree.has(named)) seen.add(named);
      else if (["resources", "bases", "components"].includes(String(path[0]))) reach(named, seen);
    }
    return seen;
  };
  const reached = new Map(folders.map((folder) => [folder, reach(folder)]));
  const included = new Set(
    [...reached].flatMap(([folder, paths]) => [...paths].filter((path) => path !== kustomizationIn(tree, folder))),
  );

  const documents: Traced[] = [];
  const consumed: string[] = [];
  const unbuilt: Counted[] = [];
  const listed = new Set<string>();
  const visit = (folder: string): void => {
    const own = kustomizationIn(tree, folder);
    if (own === undefined || listed.has(own)) return;
    listed.add(own);
    const { value: settings } = parsed(own)[0] ?? {};
    if (Object.keys(settings ?? {}).every((key) => plainKeys.includes(key))) {
      const named = ["resources", "bases"]
        .flatMap((key) => listAt(settings, key))
        .map((entry) => posix.join(folder, textAt(entry) ?? ""));
      for (const path of named.filter(isInside)) {
        if (tree.has(path)) listed.add(path);
        else visit(path);
      }
      return;
    }
    const paths = [...(reached.get(folder) ?? reach(folder))];
    if (!paths.some((path) => mentions.test(attempt(() => tree.read(path)).value?.text ?? ""))) return;
    const { value, findings } = attempt(() => build(source, folder, own));
    consumed.push(...paths);
    if (value) documents.push(...value.flatMap(unpacked));
    else unbuilt.push({ kind: "kustomization", name: own, findings });
  };
  for (const folder of folders) if (!included.has(kustomizationIn(tree, folder) ?? "")) visit(folder);

  const offered = new Set(source.paths);
  const kustomized = new Set(folders);
  const isGiven = (path: string): boolean =>
    listed.has(path) || !(included.has(path) || kustomized.has(posix.dirname(path)));
  const isAbove = (path: string): boolean =>
    !offered.has(path) && (source.isFile || !`${path}/`.startsWith(posix.join(source.named, "/").replace(/^\/$/, "")));
  return {
    documents: [
      ...source.documents.filter(({ place }) => isGiven(place.file.path)),
      ...[...listed].filter(isAbove).flatMap((path) => parsed(path).flatMap(unpacked)),
      ...documents,
    ],
    consumed,
    unbuilt,
  };
}

/** Our own reading keeps each value's line. For patches and generators the user's kustomize is needed. Throws InputError. */
function build({ tree, root }: Source, folder: string, path: string): Traced[] {
  const { value } = attempt(() => documentsInFolder(tree, folder));
  try {
    return value ?? parseYaml({ path: `${path} (built)`, text: runKustomize(join(root, folder)) });
  } catch (error) {
    if (!(error instanceof KustomizeError)) throw error;
    throw new InputError([problem("unreadable-file", wholeFile(tree.read(path)), error.message, error.hint)]);
  }
}
