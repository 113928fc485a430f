// Kustomize's strategic merge. It works in place on copies, because upstream's results depend on that:
// a directive is used up when it is read, and a value that the source lacks is merged with itself.
import { child, isMap, type JsonObject, type Path, put } from "../../base/json.ts";
import { mergeKeyedList, mergeScalarSet } from "./merge-lists.ts";
import { needsQuotes } from "./scalars.ts";
import { mergeKeys, type Schemas } from "./schemas.ts";

export type Draft = Record<string, unknown>;

export interface Merging {
  readonly schemas: Schemas;
  /** Whether each scalar that has been patched is written in quotes, by the map that holds it. */
  readonly quoted: WeakMap<Draft, Map<string, boolean>>;
  readonly fail: (path: Path, message: string) => never;
  readonly surprise: (path: Path, message: string, hint: string) => void;
}

interface Position {
  readonly merging: Merging;
  readonly path: Path;
  readonly schema?: JsonObject;
}

const shapeOf = (value: unknown): string => (Array.isArray(value) ? "a list" : isMap(value) ? "a map" : "a scalar");

/** The merged value; undefined when it is to be deleted. */
export function merge(source: unknown, patch: unknown, position: Position): unknown {
  if (patch === null) return undefined;
  const present = source ?? patch;
  if (present === undefined) return source;
  if (patch !== undefined && shapeOf(present) !== shapeOf(patch)) {
    position.merging.fail(position.path, `is ${shapeOf(patch)} in the patch but ${shapeOf(source)} in the manifest`);
  }
  if (Array.isArray(present))
    return mergeList(source as unknown[] | undefined, patch as unknown[] | undefined, position);
  if (isMap(present)) return mergeMap(source as Draft | undefined, patch as Draft | undefined, position);
  return patch ?? source;
}

function takeDirective(holder: Draft | undefined, { merging, path }: Position): unknown {
  const directive = holder?.$patch;
  if (!holder || directive === undefined) return undefined;
  if (directive !== "delete" && directive !== "replace" && directive !== "merge") {
    merging.fail(path, "has a $patch that is not delete, replace or merge");
  }
  delete holder.$patch;
  return directive;
}

function mergeMap(source: Draft | undefined, patch: Draft | undefined, position: Position): Draft | undefined {
  const { merging, path } = position;
  const schema = position.schema ?? merging.schemas.forObject(source) ?? merging.schemas.forObject(patch);
  const directive = takeDirective(patch, position);
  const target = directive === "replace" ? patch : (source ?? patch);
  if (directive === "delete" || !target) return undefined;
  for (const key of new Set([...Object.keys(target), ...Object.keys(patch ?? {})])) {
    const before = child(target, key);
    const wanted = child(patch, key);
    const after = merge(before, wanted, {
      merging,
      path: [...path, key],
      schema: merging.schemas.forField(schema, key),
    });
    if (after === undefined) {
      delete target[key];
      merging.quoted.get(target)?.delete(key);
    } else if (typeof after === "object" || before === undefined || wanted === undefined)
      put<unknown>(target, key, after);
    else put(target, key, keepQuoting(target, key, after as string | number | boolean, merging));
  }
  return target;
}

/** A scalar takes the quotes of the one that it replaces, which turns a number or boolean into a string. */
function keepQuoting(target: Draft, key: string, value: string | number | boolean, { quoted }: Merging): unknown {
  const styles = quoted.get(target) ?? new Map<string, boolean>();
  const before = target[key];
  const inQuotes = styles.get(key) ?? (typeof before === "string" && needsQuotes(before));
  quoted.set(target, styles.set(key, inQuotes));
  return inQuotes ? String(value) : value;
}

function mergeList(source: unknown[] | undefined, patch: unknown[] | undefined, position: Position): unknown {
  const { merging, path, schema } = position;
  const keys = mergeKeys(schema);
  if (!keys) {
    if (patch?.some((item) => child(item, "$patch") !== undefined)) {
      const message = "has no merge key, so the patch replaces it whole and $patch stays in it as data";
      merging.surprise(path, message, "remove $patch, or give the list a merge key with openapi.path");
    }
    return patch ?? source;
  }
  const directive = source && patch ? takeListDirective(patch, position) : undefined;
  if (directive === "delete") return undefined;
  const target = (directive === "replace" ? patch : (source ?? patch)) ?? [];
  if (keys.length === 0) return mergeScalarSet(target, patch ?? []);
  const itemSchema = merging.schemas.forItems(schema);
  return mergeKeyedList(target, patch ?? [], {
    keys,
    mergeItem: (item, itemPatch) => {
      const itemPath = [...path, (itemPatch ? patch : target)?.indexOf(itemPatch ?? item) ?? 0];
      return merge(item, itemPatch, { merging, path: itemPath, schema: itemSchema }) as Draft | undefined;
    },
    surprise: (message, hint) => merging.surprise(path, message, hint),
  });
}

/** Only the first item with a `$patch` can speak for the list, and only if it has nothing else. */
function takeListDirective(patch: unknown[], position: Position): unknown {
  const item = patch.find((candidate) => child(candidate, "$patch") !== undefined) as Draft | undefined;
  if (!item || Object.keys(item).length > 1) return undefined;
  const directive = takeDirective({ ...item }, position);
  patch.splice(0, patch.length, ...patch.filter((other) => child(other, "$patch") !== directive));
  return directive;
}
