import { child, isList, type Json, mapItems, put } from "../../base/json.ts";
import { oncePer } from "../../base/remember.ts";
import type { Shape } from "./shape.ts";

/**
 * As the server validates it: with defaults for what is missing, or null where null is not allowed.
 * Only the maps that change are copied.
 */
export function withDefaults(shape: Shape | undefined, given: Json): Json {
  if (!shape) return given;
  const value = given === null && !shape.schema.nullable ? (shape.schema.default ?? null) : given;
  if (typeof value !== "object" || value === null) return value;
  if (isList(value)) return mapItems(value, (item) => withDefaults(shape.items, item)) as readonly Json[];
  let filled: Record<string, Json | undefined> | undefined;
  for (const key in value) {
    const field = value[key];
    if (typeof field !== "object") continue;
    const completed = withDefaults(shape.field(key), field);
    if (completed !== field) put((filled ??= { ...value }), key, completed);
  }
  for (const { key, fallback } of defaultsOf(shape)) {
    if (child(value, key) === undefined) put((filled ??= { ...value }), key, fallback);
  }
  return filled ?? value;
}

const defaultsOf = oncePer((shape: Shape): { key: string; fallback: Json }[] =>
  Object.entries(shape.schema.properties ?? {}).flatMap(([key, property]) =>
    property.default === undefined ? [] : { key, fallback: withDefaults(shape.property(key), property.default) },
  ),
);
