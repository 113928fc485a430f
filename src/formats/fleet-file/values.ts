import { isMap, type Json, type JsonObject, put } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";

/** A map without some of its keys; an empty one where there is no map. */
export function without(values: Traced<unknown>, ...keys: readonly string[]): Traced<JsonObject> {
  const map = isMap(values.value) ? values.value : {};
  if (!keys.some((key) => Object.hasOwn(map, key))) return values.with(map);
  return values.with(Object.fromEntries(Object.entries(map).filter(([key]) => !keys.includes(key))));
}

/** Drops the keys that a null cancelled. Lists are never merged, so they stay as written. */
export function dropNulls(map: JsonObject): JsonObject {
  let copy: Record<string, Json | undefined> | undefined;
  for (const key of Object.keys(map)) {
    const value = map[key];
    const kept = isMap(value) ? dropNulls(value) : value;
    if (kept === value && value !== null) continue;
    copy ??= { ...map };
    if (kept === null) delete copy[key];
    else put(copy, key, kept);
  }
  return copy ?? map;
}

/** A value that `missingKeys` has already required. */
export function required<T>(part: Traced<T>): Traced<NonNullable<T>> {
  const given = part.given();
  if (!given) throw new Error(`${part.place.path.join(".")} passed validation without a value`);
  return given;
}

/** A text, unless it is missing or empty: PolicyStack's defaults write "unset" as "". */
export function filled(part: Traced<unknown>): Traced<string> | undefined {
  return part.value === "" ? undefined : part.text();
}

export function orDefault<T, const U>(part: Traced<T>, fallback: U): Traced<NonNullable<T> | U> {
  return part.given() ?? part.derive(fallback);
}
