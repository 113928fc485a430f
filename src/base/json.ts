export type Json = string | number | boolean | null | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

export type Key = string | number;
export type Path = readonly Key[];

/** True for a plain map: not a list, and not an instance of a class. */
export function isMap(value: unknown): value is JsonObject {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function isList(value: unknown): value is readonly Json[] {
  return Array.isArray(value);
}

/** One step down. Inherited properties are never seen, so a user's key may be `constructor`. */
export function child(value: unknown, key: Key): Json | undefined {
  if (typeof key === "number") return isList(value) ? value[key] : undefined;
  const found = (value as JsonObject | null | undefined)?.[key];
  if (found === undefined || !isMap(value)) return undefined;
  // All that a map inherits is functions, and `__proto__`.
  return (typeof found !== "function" && key !== "__proto__") || Object.hasOwn(value, key) ? found : undefined;
}

export function valueAt(value: unknown, path: Path): Json | undefined {
  let current = value as Json | undefined;
  for (const key of path) current = child(current, key);
  return current;
}

export function textAt(value: unknown, ...path: Path): string | undefined {
  const found = valueAt(value, path);
  return typeof found === "string" ? found : undefined;
}

export function listAt(value: unknown, ...path: Path): readonly Json[] {
  const found = valueAt(value, path);
  return isList(found) ? found : [];
}

export function mapAt(value: unknown, ...path: Path): JsonObject {
  const found = valueAt(value, path);
  return isMap(found) ? found : {};
}

/** Assigns a key that came from a user, for whom `__proto__` is a name like any other. */
export function put<V>(target: Record<string, V>, key: string, value: V): void {
  if (key !== "__proto__") target[key] = value;
  else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}

/** The map with each value changed, and without the undefined ones. If that changes nothing, it is the same map. */
export function mapValues<V>(
  map: Readonly<Record<string, V>>,
  change: (value: V, key: string) => unknown,
): Readonly<Record<string, unknown>> {
  let copy: Record<string, unknown> | undefined;
  for (const key in map) {
    const given = map[key] as V;
    const value = change(given, key);
    if (!copy && (value !== given || value === undefined)) copy = entriesBefore(map, key);
    if (copy && value !== undefined) put(copy, key, value);
  }
  return copy ?? map;
}

function entriesBefore(map: Readonly<Record<string, unknown>>, end: string): Record<string, unknown> {
  const copy: Record<string, unknown> = {};
  for (const key in map) {
    if (key === end) break;
    put(copy, key, map[key]);
  }
  return copy;
}

/** The list with each item changed. If that changes nothing, it is the same list. */
export function mapItems<V>(list: readonly V[], change: (item: V) => unknown): readonly unknown[] {
  let copy: unknown[] | undefined;
  for (let index = 0; index < list.length; index++) {
    const item = change(list[index] as V);
    if (item !== list[index]) (copy ??= list.slice())[index] = item;
  }
  return copy ?? list;
}

export function isEmpty(map: object): boolean {
  for (const _key in map) return false;
  return true;
}

/** Maps merge key by key; anything else is replaced. */
export function mergeJson(under: unknown, over: unknown): Json | undefined {
  if (over === undefined) return under as Json | undefined;
  if (!isMap(under) || !isMap(over) || isEmpty(under)) return over as Json;
  if (isEmpty(over)) return under;
  const result: Record<string, Json | undefined> = { ...under };
  for (const key in over) put(result, key, mergeJson(child(under, key), over[key]));
  return result;
}

/** Without the keys that have no value, as Helm and the API server read it. What is under `opaque` keys stays as it is. */
export function withoutNulls(value: Json, opaque: readonly string[] = []): Json {
  const drop = (inner: Json | undefined, key?: string): unknown => {
    if (typeof inner !== "object" || (key !== undefined && inner !== null && opaque.includes(key))) return inner;
    if (inner === null) return key === undefined ? null : undefined;
    return isList(inner) ? mapItems(inner, drop) : mapValues(inner, drop);
  };
  return drop(value) as Json;
}

/** JSON with sorted keys, so that equal values give equal text. */
export function canonicalJson(value: Json | undefined): string {
  if (isList(value)) return `[${value.map(canonicalJson).join(",")}]`;
  if (!isMap(value)) return JSON.stringify(value ?? null);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return `{${keys
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`)
    .join(",")}}`;
}

/** The order of keys does not count, and an undefined entry is a missing one. */
export function jsonEqual(left: Json | undefined, right: Json | undefined): boolean {
  if (left === right) return true;
  if (typeof left !== "object" || typeof right !== "object" || left === null || right === null) return false;
  if (isList(left) || isList(right)) {
    const isAsLong = isList(left) && isList(right) && left.length === right.length;
    return isAsLong && left.every((item, index) => jsonEqual(item, right[index]));
  }
  let unmatched = 0;
  for (const key in left) {
    if (!jsonEqual(left[key], Object.hasOwn(right, key) ? right[key] : undefined)) return false;
    if (left[key] !== undefined) unmatched++;
  }
  for (const key in right) if (right[key] !== undefined) unmatched--;
  return unmatched === 0;
}

/** `path` is `outer`, or lies below it. */
export function isWithin(path: Path, outer: Path): boolean {
  return outer.every((key, depth) => path[depth] === key);
}

/** A path as users write it: `spec.nodes[0].role`, `metadata.labels["example.com/tier"]`. */
export function formatPath(path: Path): string {
  const steps = path.map((key) => {
    if (typeof key === "number") return `[${key}]`;
    return /^[\w-]+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  });
  return steps.join("").replace(/^\./, "");
}

/** YAML changes or refuses these characters when they come raw, and some parsers break a line at them. */
const unsafeInYaml = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** One line of JSON that means the same when it is read as YAML, as the API server reads an apply. */
export function yamlSafeJson(value: unknown): string {
  return JSON.stringify(value).replace(unsafeInYaml, (raw) => `\\u${raw.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The path of each scalar in a value, which itself lies at `path`. */
export function leafPaths(value: Json | undefined, path: Path = []): Path[] {
  const found: Path[] = [];
  const visit = (part: Json | undefined, at: Path): void => {
    if (isList(part)) for (const [index, item] of part.entries()) visit(item, [...at, index]);
    else if (isMap(part)) for (const key of Object.keys(part)) visit(part[key], [...at, key]);
    else if (part !== undefined) found.push(at);
  };
  visit(value, path);
  return found;
}
