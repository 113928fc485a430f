import { CORE_SCHEMA } from "js-yaml";

export type Scalar = string | number | boolean | null;

/** YAML 1.2's core schema, except that `0644` is octal, as it is for kubectl and Helm. */
function typed(source: string): Scalar {
  const value = CORE_SCHEMA.resolveImplicitScalarTag(source).value as Scalar;
  if (typeof value !== "number") return value;
  const number = /^[-+]?0[0-7]+$/.test(source) ? Number.parseInt(source, 8) : value;
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : source;
}

/** `mode: 0644`, which everyone writes in octal and Kubernetes wants as a number. */
export function isFileMode(key: string | undefined, source: string): boolean {
  return /^0o?[0-7]{3,4}$/.test(source) && /(mode|umask|permissions?)$/i.test(key ?? "");
}

/**
 * What an unquoted scalar under `key` means. It is a number only if that number is written the same way, so `4.20`,
 * `0123` and `1e3` stay text. A file's mode is the exception.
 */
export function resolvePlain(source: string, key?: string): Scalar {
  const value = typed(source);
  return typeof value !== "number" || String(value) === source || isFileMode(key, source) ? value : source;
}

/** The number that other tools take this text for, where it is not that number's own spelling. */
export function otherNumber(source: string): number | undefined {
  const value = typed(source);
  return typeof value === "number" && String(value) !== source ? value : undefined;
}

const taggedTypes: Readonly<Record<string, string>> = {
  "!!int": "number",
  "!!float": "number",
  "!!bool": "boolean",
  "!!null": "object",
};

/** What a scalar with an explicit tag means; undefined when the tag is unknown or does not fit. */
export function resolveTagged(tag: string, source: string): Scalar | undefined {
  if (tag === "!!str" || tag === "!") return source;
  const value = typed(source);
  return taggedTypes[tag] === typeof value ? value : undefined;
}
