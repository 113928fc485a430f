import { isList, isMap, type Json, put } from "../../base/json.ts";
import { fieldSchema, type Schema } from "./schema.ts";

const defaultsOf = new WeakMap<Schema, readonly (readonly [string, Json])[]>();

/** A copy as the server validates it: with defaults for what is missing, or null where null is not allowed. */
export function withDefaults(schema: Schema | undefined, given: Json): Json {
  if (!schema) return given;
  const value = given === null && !schema.nullable ? (schema.default ?? null) : given;
  if (isList(value)) return value.map((item) => withDefaults(schema.items, item));
  if (!isMap(value)) return value;
  const filled: Record<string, Json> = {};
  for (const [key, field] of Object.entries(value)) {
    if (field !== undefined) put(filled, key, withDefaults(fieldSchema(schema, key), field));
  }
  for (const [key, fallback] of defaultedProperties(schema)) {
    if (!Object.hasOwn(filled, key)) put(filled, key, fallback);
  }
  return filled;
}

function defaultedProperties(schema: Schema): readonly (readonly [string, Json])[] {
  const known = defaultsOf.get(schema);
  if (known) return known;
  const found = Object.entries(schema.properties ?? {}).flatMap(([key, property]) =>
    property.default === undefined ? [] : [[key, withDefaults(property, property.default)] as const],
  );
  defaultsOf.set(schema, found);
  return found;
}
