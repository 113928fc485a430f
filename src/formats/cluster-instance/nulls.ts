import { isList, isMap, type Json } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";

function holdsNull(value: Json | undefined): boolean {
  return value === null || value === undefined || (typeof value === "object" && Object.values(value).some(holdsNull));
}

/** Without keys that have no value, which Helm and the API server drop. What is under `opaque` keys stays as it is. */
export function withoutNulls(document: Traced<unknown>, opaque: readonly string[]): Traced {
  const drop = (value: Json): Json => {
    if (!holdsNull(value)) return value;
    if (isList(value)) return value.map(drop);
    if (!isMap(value)) return value;
    const entries = Object.entries(value).flatMap(([key, inner]) =>
      inner === null || inner === undefined ? [] : [[key, opaque.includes(key) ? inner : drop(inner)]],
    );
    return Object.fromEntries(entries);
  };
  return document.with(drop(document.value as Json));
}
