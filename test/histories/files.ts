// A repository's files as the person who edits them understands them, read without Slipway.
import { dump, load } from "js-yaml";
import { isMap, type Json, type JsonObject, listAt, mapAt, type Path, valueAt } from "../../src/base/json.ts";
import { oncePerText } from "../../src/base/remember.ts";

/** Texts by path. */
export type Files = Readonly<Record<string, string>>;

const parse = oncePerText((text): JsonObject | undefined => {
  try {
    const value = load(text);
    return isMap(value) ? value : undefined;
  } catch {
    return undefined;
  }
});

/** Undefined for a file that is missing, empty or not YAML. */
export function documentAt(files: Files, path: string) {
  const text = files[path];
  return text === undefined ? undefined : parse(text);
}

export const textOf = (document: unknown) => dump(document, { noRefs: true });

export const fileOf = (cluster: string) => `fleet/${cluster}.yaml`;
export const ownLayerOf = (cluster: string) => `values/clusters/${cluster}.yaml`;

export function clustersIn(files: Files) {
  return Object.keys(files).flatMap((path) => /^fleet\/([^/]+)\.yaml$/.exec(path)?.[1] ?? []);
}

/** The files that a cluster reads, strongest first. Some may not exist. */
export function cascadeOf(files: Files, cluster: string) {
  const listed = listAt(documentAt(files, fileOf(cluster)), "valueFiles").map((name) => `values/${name as string}`);
  return [fileOf(cluster), ownLayerOf(cluster), ...listed.toReversed(), "values.yaml"];
}

/** The strongest line that sets a cluster's key. */
export function settingOf(files: Files, cluster: string, key: Path) {
  for (const path of cascadeOf(files, cluster)) {
    const value = valueAt(documentAt(files, path), key);
    if (value !== undefined) return { path, value };
  }
  return undefined;
}

export function engineOf(files: Files, cluster: string) {
  return (settingOf(files, cluster, ["install", "engine"])?.value ?? "hypershift") as string;
}

const entriesUnder = (maps: Path[]) => (files: Files, cluster: string) =>
  maps.flatMap((map): Path[] => {
    const names = cascadeOf(files, cluster).flatMap((path) => Object.keys(mapAt(documentAt(files, path), ...map)));
    return [...new Set(names)].map((name) => [...map, name]);
  });

/** The key of each pool of a cluster. */
export const poolsOf = (files: Files, cluster: string) =>
  entriesUnder([engineOf(files, cluster) === "hive" ? ["install", "hive", "machinePools"] : ["install", "nodePools"]])(
    files,
    cluster,
  );

/** The key of each server that a cluster lists. */
export const nodesOf = entriesUnder([
  ["install", "siteconfig", "nodes"],
  ["install", "assisted", "hosts"],
]);

/** With `undefined`, the key is taken out, and so are the maps that this leaves empty. */
function withValue(within: Json | undefined, [key, ...rest]: Path, value: Json | undefined): Json | undefined {
  if (key === undefined) return value;
  const inner = withValue(valueAt(within, [key]), rest, value);
  if (typeof key === "number") return listAt(within).toSpliced(key, 1, ...(inner === undefined ? [] : [inner]));
  const entries = Object.entries({ ...mapAt(within), [key]: inner }).filter(([, item]) => item !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Sets or drops keys of one file. A file that is there but cannot be read stays as it is. */
export function withKeys(files: Files, path: string, ...keys: [Path, Json | undefined][]): Files {
  let document: Json | undefined = documentAt(files, path);
  if (!document && files[path]?.trim()) return files;
  for (const [key, value] of keys) document = withValue(document, key, value);
  return withFile(files, path, document && textOf(document));
}

export function withFile(files: Files, path: string, text: string | undefined): Files {
  if (files[path] === text) return files;
  const { [path]: _old, ...others } = files;
  return text === undefined ? others : { ...files, [path]: text };
}

/** The key of every value that is not a map. */
export function leavesOf(value: Json | undefined, key: Path = []): Path[] {
  if (!isMap(value)) return key.length > 0 ? [key] : [];
  return Object.keys(value).flatMap((name) => leavesOf(value[name], [...key, name]));
}
