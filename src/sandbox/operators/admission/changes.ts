import { child, isList, isMap, type Json } from "../../../base/json.ts";
import { sameValue } from "../runtime/writes.ts";

/** The dotted paths at which two specs differ, apart from those under `mutable`. A list counts as one value. */
export function frozenChanges(
  before: Json | undefined,
  after: Json | undefined,
  mutable: readonly string[],
  at = "",
): string[] {
  if (mutable.includes(at) || sameValue(before, after) || (isZero(before) && isZero(after))) return [];
  if (!isMap(before) && !isMap(after)) return [at];
  const keys = new Set([before, after].flatMap((side) => (isMap(side) ? Object.keys(side) : [])));
  return [...keys].flatMap((key) =>
    frozenChanges(child(before, key), child(after, key), mutable, at ? `${at}.${key}` : key),
  );
}

/** Upstream compares Go structs, in which a missing field has its zero value. */
function isZero(value: Json | undefined): boolean {
  return !value || (isList(value) && value.length === 0);
}
