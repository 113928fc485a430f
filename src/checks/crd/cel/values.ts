import { isList, isMap, type Json, type JsonObject } from "../../../base/json.ts";
import type { Shape } from "../shape.ts";
import { celDuration } from "./environment.ts";

const escapes: Readonly<Record<string, string>> = {
  __: "__underscores__",
  ".": "__dot__",
  "-": "__dash__",
  "/": "__slash__",
};
const reserved = new Set(
  "true false null in as break const continue else for function if import let loop package namespace return var void while".split(
    " ",
  ),
);

const celName = (key: string) => key.replace(/__|[./-]/g, (found) => escapes[found] ?? found);

/** An object's values as CEL sees them. Rules at several depths share one conversion. */
export class CelValues {
  private readonly converted = new Map<object, { readonly shape?: Shape; readonly result: unknown }>();

  of(shape: Shape | undefined, value: Json): unknown {
    if (typeof value === "number")
      return shape?.schema.type !== "number" && Number.isInteger(value) ? BigInt(value) : value;
    if (typeof value === "string") return fromString(shape?.schema.format, value);
    if (!isList(value) && !isMap(value)) return value;
    const known = this.converted.get(value);
    if (known && known.shape === shape) return known.result;
    const result = isList(value) ? value.map((item) => this.of(shape?.items, item)) : this.fromMap(shape, value);
    this.converted.set(value, { shape, result });
    return result;
  }

  private fromMap(shape: Shape | undefined, map: JsonObject): Map<string, unknown> {
    const fields = new Map<string, unknown>();
    for (const key in map) {
      const field = map[key];
      const isProperty = shape?.property(key) !== undefined;
      if (field === undefined || (field === null && isProperty)) continue;
      const value = this.of(shape?.field(key), field);
      fields.set(isProperty ? celName(key) : key, value);
      if (isProperty && reserved.has(key)) fields.set(`__${key}__`, value);
    }
    return fields;
  }
}

function fromString(format: string | undefined, text: string): unknown {
  if (format === "date" || format === "date-time") return new Date(text);
  if (format === "byte") return Buffer.from(text, "base64");
  return format === "duration" ? celDuration(text) : text;
}
