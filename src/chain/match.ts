import { parseDuration } from "../base/duration.ts";
import { child, isList, isMap, type Json } from "../base/json.ts";
import type { Query } from "./language.ts";

/** Every key of `partial` matches, and each item of its lists matches some item, in any order. */
export function matchesPartial(value: Json | undefined, partial: Json | undefined): boolean {
  if (partial === undefined) return true;
  if (isList(partial)) return isList(value) && partial.every((item) => value.some((own) => matchesPartial(own, item)));
  if (!isMap(partial)) return value === partial;
  return isMap(value) && Object.keys(partial).every((key) => matchesPartial(child(value, key), partial[key]));
}

export function runQuery(value: Json | undefined, query: Query): Json | undefined {
  let current = value;
  for (const step of query) {
    if (typeof step !== "object") current = child(current, step);
    else current = isList(current) ? current.find((item) => matchesPartial(item, step)) : undefined;
  }
  return current;
}

/** Go's `omitempty` drops these whenever an operator writes an object back, so they equal a missing field. */
export function isEmptyValue(value: Json | undefined): boolean {
  if (isList(value)) return value.length === 0;
  return isMap(value)
    ? Object.values(value).every(isEmptyValue)
    : value === undefined || value === null || value === "" || value === false;
}

/**
 * The live value holds all that is wanted. Equality would never hold, because the server fills in defaults,
 * inside lists too. A live list may have further items, but the wanted ones must keep their order.
 */
export function isSatisfied(wanted: Json | undefined, live: Json | undefined): boolean {
  if (wanted === live || wanted === undefined || wanted === null) return true;
  if (live === undefined || live === null) return wanted === 0 || isEmptyValue(wanted);
  if (isList(wanted)) return isList(live) && isSubsequence(wanted, live);
  if (isMap(wanted))
    return isMap(live) && Object.keys(wanted).every((key) => isSatisfied(wanted[key], child(live, key)));
  return isSameQuantity(wanted, live) || isSameDuration(wanted, live);
}

/** Go writes a duration back in full: `5m` as `5m0s`, and `90m` as `1h30m0s`. */
function isSameDuration(wanted: Json, live: Json): boolean {
  if (typeof wanted !== "string" || typeof live !== "string" || !/^(\d+h)?\d+m\d+s$/.test(live)) return false;
  return parseDuration(wanted) === parseDuration(live);
}

const multipliers: Readonly<Record<string, number>> = {
  m: 1e-3,
  k: 1e3,
  M: 1e6,
  G: 1e9,
  T: 1e12,
  Ki: 2 ** 10,
  Mi: 2 ** 20,
  Gi: 2 ** 30,
  Ti: 2 ** 40,
};

/** The server rewrites quantities: `0.5` as `500m`, `2` as `"2"`. Two plain strings, such as `4.20` and `4.2`, differ. */
function isSameQuantity(wanted: Json, live: Json): boolean {
  if (typeof live !== "string" || (typeof wanted !== "string" && typeof wanted !== "number")) return false;
  const [a, b] = [String(wanted), live].map((text) => /^(\d+(?:\.\d+)?)(m|k|[MGT]|[KMGT]i)?$/.exec(text));
  if (!a || !b || (typeof wanted === "string" && !a[2] && !b[2])) return false;
  const amount = ([, digits, unit = ""]: RegExpExecArray): string =>
    (Number(digits) * (multipliers[unit] ?? 1)).toPrecision(12);
  return amount(a) === amount(b);
}

function isSubsequence(wanted: readonly Json[], live: readonly Json[]): boolean {
  let found = 0;
  for (const item of live) if (found < wanted.length && isSatisfied(wanted[found], item)) found += 1;
  return found === wanted.length;
}
