// What a schema asks of one value, leaving aside what is inside it.
import { canonicalJson, isList, isMap, type Json, jsonEqual } from "../../base/json.ts";
import { closest, count, joinWords } from "../../base/words.ts";
import { formatNamed } from "./formats.ts";
import type { Schema } from "./schema.ts";
import type { Shape } from "./shape.ts";

const typeNames = {
  object: "a map",
  array: "a list",
  string: "a string",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  null: "empty",
} as const;

function typeOf(value: Json): keyof typeof typeNames {
  if (value === null) return "null";
  if (typeof value === "number") return Number.isInteger(value) && Math.abs(value) < 2 ** 63 ? "integer" : "number";
  if (typeof value === "object") return isList(value) ? "array" : "object";
  return typeof value === "string" ? "string" : "boolean";
}

export function typeProblem(schema: Schema, value: Json): string | undefined {
  const actual = typeOf(value);
  if (actual === "null" && schema.nullable) return undefined;
  if (schema["x-kubernetes-int-or-string"]) {
    return actual === "integer" || actual === "string" ? undefined : "must be a whole number or a string";
  }
  const { type } = schema;
  if (!type || type === actual || (type === "number" && actual === "integer")) return undefined;
  const advice = type === "string" && typeof value !== "object" ? "; put it in quotes" : "";
  return `must be ${typeNames[type]}, not ${actual === "number" ? "a fraction" : typeNames[actual]}${advice}`;
}

export function valueProblem(shape: Shape, value: Json): string | undefined {
  const { schema } = shape;
  if (schema.enum && !schema.enum.some((allowed) => jsonEqual(allowed, value))) return notAllowed(schema.enum, value);
  if (typeof value === "string") return stringProblem(shape, value);
  if (typeof value === "number") return numberProblem(schema, value);
  if (isList(value)) return sizeProblem(value.length, schema.minItems, schema.maxItems, "item");
  const { minProperties, maxProperties } = schema;
  if (!isMap(value) || (minProperties ?? maxProperties) === undefined) return undefined;
  return sizeProblem(
    Object.values(value).filter((field) => field !== undefined).length,
    minProperties,
    maxProperties,
    "key",
  );
}

function notAllowed(allowed: readonly Json[], value: Json): string {
  const words = allowed.filter((entry) => typeof entry === "string");
  const guess = typeof value === "string" ? closest(value, words) : undefined;
  return `must be ${joinWords(allowed.map(canonicalJson), "or")}${guess && allowed.length > 1 ? `; did you mean "${guess}"?` : ""}`;
}

function stringProblem(shape: Shape, text: string): string | undefined {
  const { minLength, maxLength, pattern, format } = shape.schema;
  const astral =
    (minLength ?? maxLength) === undefined ? 0 : (text.match(/[\ud800-\udbff][\udc00-\udfff]/g)?.length ?? 0);
  const problem = sizeProblem(text.length - astral, minLength, maxLength, "character");
  if (problem) return problem;
  if (shape.pattern?.test(text) === false) return `must match ${pattern}`;
  const checked = format === undefined ? undefined : formatNamed(format);
  return checked && !checked.accepts(text) ? `must be ${checked.expected}` : undefined;
}

export function numberProblem(schema: Schema, value: number): string | undefined {
  const { minimum = Number.NEGATIVE_INFINITY, maximum = Number.POSITIVE_INFINITY, multipleOf } = schema;
  if (schema.exclusiveMinimum && value <= minimum) return `must be more than ${minimum}`;
  if (schema.exclusiveMaximum && value >= maximum) return `must be less than ${maximum}`;
  if (value < minimum) return `must be at least ${minimum}`;
  if (value > maximum) return `must be at most ${maximum}`;
  const times = multipleOf ? value / multipleOf : 0;
  return Math.abs(times - Math.round(times)) > 1e-9 ? `must be a multiple of ${multipleOf}` : undefined;
}

function sizeProblem(
  size: number,
  least: number | undefined,
  most: number | undefined,
  unit: string,
): string | undefined {
  if (least !== undefined && size < least)
    return least === 1 ? "may not be empty" : `must have at least ${count(least, unit)}`;
  return most !== undefined && size > most ? `must have at most ${count(most, unit)}, and has ${size}` : undefined;
}
