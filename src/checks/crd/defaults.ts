import { child, isList, isMap, type Json, put } from "../../base/json.ts";
import { fieldSchema, type Schema } from "./schema.ts";

const defaultsOf = new WeakMap<Schema, readonly (readonly [string, Json])[]>();

/**
 * As the server validates it: with defaults for what is missing, or null where null is not allowed.
 * Only the maps that change are copied.
 */
export function withDefaults(schema: Schema | undefined, given: Json): Json {
  if (!schema) return given;
  const value = given === null && !schema.nullable ? (schema.default ?? null) : given;
  if (isList(value)) {
    const items = value.map((item) => withDefaults(schema.items, item));
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  if (!isMap(value)) return value;
  let filled: Record<string, Json | undefined> | undefined;
  for (const key of Object.keys(value)) {
    const field = value[key];
    if (typeof field !== "object") continue;
    const completed = withDefaults(fieldSchema(schema, key), field);
    if (completed !== field) put((filled ??= { ...value }), key, completed);
  }
  for (const [key, fallback] of defaultedProperties(schema)) {
    if (child(value, key) === undefined) put((filled ??= { ...value }), key, fallback);
  }
  return filled ?? value;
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
