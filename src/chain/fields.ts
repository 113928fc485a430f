// Server-side apply drops a field only if no other manager also owns it, as one does after an adoption.
// So each object records the keys that we set, and a dropped one is removed with a null in a merge patch.
import { child, isList, isMap, type Json, type JsonObject, jsonEqual, type Path, put, valueAt } from "../base/json.ts";
import type { KubeObject } from "../kube/object.ts";

/** The keys of a body, with 0 for each scalar or list. */
export function fieldTree(body: JsonObject): JsonObject {
  const tree: Record<string, Json> = {};
  for (const key of Object.keys(body)) {
    const value = body[key];
    if (value !== undefined) put(tree, key, isMap(value) ? fieldTree(value) : 0);
  }
  return tree;
}

export function recordedFields(object: KubeObject, annotation: string): JsonObject {
  try {
    const tree: unknown = JSON.parse(object.metadata.annotations?.[annotation] ?? "{}");
    return isMap(tree) ? tree : {};
  } catch {
    // Someone edited it. Without the record nothing is dropped, which is the safe side.
    return {};
  }
}

/** The live fields that we set before and `body` no longer has. A map goes whole only if all in it was ours. */
export function droppedPaths(
  recorded: JsonObject,
  body: Json | undefined,
  live: Json | undefined,
  base: Path = [],
): Path[] {
  return Object.keys(recorded).flatMap((key) => {
    const before = recorded[key];
    const wanted = child(body, key);
    const present = child(live, key);
    const path = [...base, key];
    if (present === undefined) return [];
    if (wanted === undefined && (!isMap(before) || (!carriesMarks(path) && isCovered(present, before)))) return [path];
    return isMap(before) && (wanted === undefined || isMap(wanted)) ? droppedPaths(before, wanted, present, path) : [];
  });
}

function carriesMarks(path: Path): boolean {
  return path[0] === "metadata" && path.length <= 2;
}

function isCovered(live: Json | undefined, recorded: Json | undefined): boolean {
  if (!isMap(recorded) || !isMap(live)) return recorded !== undefined;
  return Object.keys(live).every((key) => isCovered(live[key], child(recorded, key)));
}

/** Apply keeps an item of a keyed list that another manager also owns, so a shorter list needs a patch too. */
export function shortensList(body: Json | undefined, live: Json | undefined): boolean {
  if (isList(body)) return isList(live) && body.length < live.length;
  return isMap(body) && Object.keys(body).some((key) => shortensList(body[key], child(live, key)));
}

export function hasEqualLists(body: Json | undefined, live: Json | undefined): boolean {
  if (isList(body)) return jsonEqual(body, live ?? []);
  return !isMap(body) || Object.keys(body).every((key) => hasEqualLists(body[key], child(live, key)));
}

/** A copy of `body` with `value` at each path of map keys. */
export function withValueAt(body: JsonObject, paths: readonly Path[], value: Json | undefined): JsonObject {
  return paths.reduce((result, path) => replaced(result, path, value) as JsonObject, body);
}

function replaced(node: Json | undefined, [key, ...rest]: Path, value: Json | undefined): Json | undefined {
  if (key === undefined) return value;
  if (isList(node)) return node.map((item, index) => (index === key ? (replaced(item, rest, value) ?? null) : item));
  if (value === undefined && valueAt(node, [key]) === undefined) return node;
  const copy: Record<string, Json | undefined> = isMap(node) ? { ...node } : {};
  const inner = replaced(child(node, key), rest, value);
  if (inner === undefined) delete copy[key];
  else put(copy, String(key), inner);
  return copy;
}
