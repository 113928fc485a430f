// What the readers do with traced values.
import { isMap, type Json, type JsonObject, mapValues, withoutNulls } from "../base/json.ts";
import type { Traced } from "../base/traced.ts";

/** A map without some of its keys; an empty one where there is no map. */
export function without(values: Traced<unknown>, ...keys: readonly string[]): Traced<JsonObject> {
  const map = isMap(values.value) ? values.value : {};
  return values.with(mapValues(map, (value, key) => (keys.includes(key) ? undefined : value)) as JsonObject);
}

/** Drops the keys that a null cancelled. Lists are never merged, so they stay as written. */
export function dropNulls(map: JsonObject): JsonObject {
  return mapValues(map, (value) => (isMap(value) ? dropNulls(value) : (value ?? undefined))) as JsonObject;
}

/** A value that `checkMerged` has already required. */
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

/** As `withoutNulls`, for a whole document. */
export function pruned(document: Traced<unknown>, opaque?: readonly string[]): Traced {
  return document.with(withoutNulls(document.value as Json, opaque));
}
