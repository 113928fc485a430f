// What upstream's validators ask of a block again and again. As in Go, an empty value is one that is not set.
import { formatPath, isEmpty, isList, isMap, type Path } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { closest, joinWords } from "../../base/words.ts";
import type { Problem } from "../rule.ts";
import { isGoDuration } from "./syntax.ts";

type Block = Traced<unknown>;

export function isSet({ value }: Block): boolean {
  if (isList(value)) return value.length > 0;
  return isMap(value) ? !isEmpty(value) : value !== undefined && value !== null && value !== "";
}

export function useOneOf(word: string, allowed: readonly string[]): string {
  return `use ${closest(word, allowed) ?? joinWords(allowed, "or")}`;
}

export function* oneOf(block: Block, path: Path, allowed: readonly string[]): Iterable<Problem> {
  const at = block.at(...path);
  if (!isSet(at) || typeof at.value === "object" || allowed.includes(String(at.value))) return;
  yield { at, message: `${formatPath(path)} cannot be ${at.value}`, hint: useOneOf(String(at.value), allowed) };
}

/** `subject` names the block, as in "a failure domain". */
export function* required(block: Block, keys: readonly string[], subject: string): Iterable<Problem> {
  const missing = keys.filter((key) => !isSet(block.at(key)));
  if (missing[0] === undefined) return;
  const hint = `set ${joinWords(missing)}`;
  yield { at: keyOf(block.at(missing[0])), message: `${subject} has no ${joinWords(missing, "or")}`, hint };
}

/** Where `key` is set, so must the others be. */
export function* needs(block: Block, key: string, others: readonly string[]): Iterable<Problem> {
  const missing = others.filter((other) => !isSet(block.at(other)));
  if (!isSet(block.at(key)) || missing.length === 0) return;
  const hint = `set ${missing.length > 1 ? "them" : "it"} too, or remove ${key}`;
  yield { at: keyOf(block.at(key)), message: `${key} needs ${joinWords(missing)}`, hint };
}

export function* notBoth(block: Block, one: string, other: string): Iterable<Problem> {
  if (!isSet(block.at(one)) || !isSet(block.at(other))) return;
  const related = [{ at: keyOf(block.at(one)), message: `${one} is set here` }];
  yield { at: keyOf(block.at(other)), message: `${one} and ${other} are both set`, hint: "keep one", related };
}

export function* distinct(values: readonly Traced<unknown>[], what: string): Iterable<Problem> {
  const seen = new Set<string>();
  for (const at of values) {
    if (typeof at.value !== "string") continue;
    if (seen.has(at.value)) yield { at, message: `${what} ${at.value} is listed twice`, hint: "keep one" };
    seen.add(at.value);
  }
}

export function* within(block: Block, path: Path, least: number, most = Infinity): Iterable<Problem> {
  const at = block.at(...path);
  if (typeof at.value !== "number" || (at.value >= least && at.value <= most)) return;
  const hint = most === Infinity ? `use ${least} or more` : `use ${least} to ${most}`;
  yield { at, message: `${formatPath(path)} cannot be ${at.value}`, hint };
}

export function* atMost(block: Block, key: string, most: number): Iterable<Problem> {
  const at = block.at(key);
  if (at.items().length + at.entries().length <= most) return;
  yield { at: keyOf(at), message: `${key} has more than ${most} entries`, hint: `keep at most ${most}` };
}

/** A CRD often takes any text for a duration, and the operator then cannot read the object. */
export function* duration(block: Block, key: string): Iterable<Problem> {
  const at = block.at(key);
  if (!at.given() || isGoDuration(at.text()?.value ?? "")) return;
  yield { at, message: `${key} is not a duration`, hint: "write it in h, m and s, as in 36h or 10m" };
}

/** One key of each entry of a list. */
export function column(list: Block, ...path: Path): Traced[] {
  return list.items().map((item) => item.at(...path));
}
