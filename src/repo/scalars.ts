import { CORE_SCHEMA } from "js-yaml";

export type Scalar = string | number | boolean | null;

/**
 * What an unquoted scalar means: YAML 1.2's core schema, except that `0644` is octal, as it is for kubectl and Helm,
 * and that a number which JSON cannot hold exactly stays text.
 */
export function resolvePlain(source: string): Scalar {
  const value = CORE_SCHEMA.resolveImplicitScalarTag(source).value as Scalar;
  if (typeof value !== "number") return value;
  const number = /^[-+]?0[0-7]+$/.test(source) ? Number.parseInt(source, 8) : value;
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : source;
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
  const value = resolvePlain(source);
  return taggedTypes[tag] === typeof value ? value : undefined;
}
