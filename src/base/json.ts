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
  return isMap(value) && Object.hasOwn(value, key) ? value[key] : undefined;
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

/** Maps merge key by key; anything else is replaced. */
export function mergeJson(under: unknown, over: unknown): Json | undefined {
  if (over === undefined) return under as Json | undefined;
  if (!isMap(under) || !isMap(over)) return over as Json;
  const result: Record<string, Json | undefined> = { ...under };
  for (const key of Object.keys(over)) put(result, key, mergeJson(child(under, key), over[key]));
  return result;
}

/** Without the keys whose value is null, at any depth. */
export function withoutNulls(value: Json): Json {
  if (isList(value)) return value.map(withoutNulls);
  if (!isMap(value)) return value;
  const entries = Object.entries(value).flatMap(([key, inner]) =>
    inner === null || inner === undefined ? [] : [[key, withoutNulls(inner)]],
  );
  return Object.fromEntries(entries) as JsonObject;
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

export function jsonEqual(left: Json | undefined, right: Json | undefined): boolean {
  return left === right || (typeof left === "object" && canonicalJson(left) === canonicalJson(right));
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
