// How upstream's YAML library (go-yaml v3) fills a typed field.
import type { Finding } from "../../base/finding.ts";
import { formatPath, isList, isMap, type JsonObject, put } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { didYouMean } from "../../base/words.ts";
import { mistake, type Warn } from "./report.ts";

export interface Reading {
  readonly errors: Finding[];
  readonly warn: Warn;
  /** Where unknown fields are reported, for a generator that passes them over. By default they are errors. */
  readonly unknown?: Finding[];
}

/** `typed` and `written` are the same part of the file, parsed with and without scalar types. */
type Field<T> = ((typed: Traced, written: Traced, reading: Reading) => T | undefined) & {
  readonly readsNull?: boolean;
};
type Fields = Readonly<Record<string, Field<unknown>>>;
export type Read<F extends Fields> = { readonly [K in keyof F]?: NonNullable<ReturnType<F[K]>> };

function expected({ place }: Traced, what: string, reading: Reading): undefined {
  const name = formatPath(place.path) || "a generator";
  reading.errors.push(mistake(place, `${name} must be ${what}`, `write it as ${what}`));
  return undefined;
}

export const text: Field<string> = (typed, written, reading) =>
  typeof written.value === "string" ? written.value : expected(typed, "text", reading);

export const flag: Field<boolean> = (typed, _, reading) => {
  if (typeof typed.value === "boolean") return typed.value;
  const word = typeof typed.value === "string" ? typed.value : "";
  if (/^([yY]|yes|Yes|YES|on|On|ON)$/.test(word)) return true;
  return /^([nN]|no|No|NO|off|Off|OFF)$/.test(word) ? false : expected(typed, "true or false", reading);
};

/** Upstream accepts `yes` and `no` here, and then acts as if the key were not there. */
export const strictFlag: Field<boolean> = (typed, written, reading) => {
  const value = flag(typed, written, reading);
  if (value === undefined || value === typed.value) return value;
  const message = `${formatPath(typed.place.path)} is ignored, because it is neither true nor false`;
  reading.warn("ignored-generator-option", typed.place, message, `write ${value}`);
  return undefined;
};

export const anyMap: Field<JsonObject> = (typed, _, reading) =>
  isMap(typed.value) ? typed.value : expected(typed, "a map", reading);

export const textMap: Field<Record<string, string>> = (typed, written, reading) => {
  if (!isMap(typed.value)) return expected(typed, "a map", reading);
  return Object.fromEntries(
    written.entries().map(([key, entry]) => [key, (entry.given() && text(typed.at(key), entry, reading)) ?? ""]),
  );
};

export function listOf<T>(item: Field<T>): Field<T[]> {
  return (typed, written, reading) => {
    if (!isList(typed.value)) return expected(typed, "a list", reading);
    return typed.items().flatMap((entry, index) => (entry.given() && item(entry, written.at(index), reading)) ?? []);
  };
}

/** A key whose value is null counts as not given, except for these fields, where it clears what is inherited. */
export function clearable<T>(field: Field<T>, cleared?: T): Field<T> {
  const read: Field<T> = (typed, written, reading) => (typed.given() ? field(typed, written, reading) : cleared);
  return Object.assign(read, { readsNull: true });
}

export function mapOf<F extends Fields>(fields: F): Field<Read<F>> {
  return (typed, written, reading) => {
    if (!isMap(typed.value)) return expected(typed, "a map", reading);
    const result: Record<string, unknown> = {};
    for (const [key, entry] of typed.entries()) {
      const field = Object.hasOwn(fields, key) ? fields[key] : undefined;
      const value = entry.given() || field?.readsNull ? field?.(entry, written.at(key), reading) : undefined;
      if (!field) (reading.unknown ?? reading.errors).push(unknownField(entry, key, Object.keys(fields)));
      else if (value !== undefined || field.readsNull) put(result, key, value);
    }
    return result as Read<F>;
  };
}

function unknownField({ place }: Traced, key: string, known: readonly string[]): Finding {
  const hint = didYouMean(key, known) ?? `remove it, or use one of ${known.join(", ")}`;
  return mistake({ ...place, onKey: true }, `unknown field ${formatPath(place.path)}`, hint);
}
