import type * as z from "zod";
import type { Path } from "../base/json.ts";

export type Schema = z.core.$ZodType;

export function definitionOf(schema: Schema): z.core.$ZodTypes["_zod"]["def"] {
  return (schema as z.core.$ZodTypes)._zod.def;
}

/** A schema, and those that it wraps or chooses between. */
function expand(schema: Schema): Schema[] {
  const definition = definitionOf(schema);
  if ("innerType" in definition) return [schema, ...expand(definition.innerType)];
  if (definition.type === "union") return [schema, ...definition.options.flatMap(expand)];
  if (definition.type === "pipe") return [schema, ...expand(definition.in), ...expand(definition.out)];
  return definition.type === "lazy" ? [schema, ...expand(definition.getter())] : [schema];
}

function childrenOf(schema: Schema, key: string | number): Schema[] {
  const definition = definitionOf(schema);
  if (definition.type === "array") return [definition.element];
  if (definition.type === "record") return [definition.valueType];
  const field = definition.type === "object" && Object.hasOwn(definition.shape, key) && definition.shape[key];
  return field ? [field] : [];
}

/** Every schema that may apply to the value at a path. */
export function schemasAt(root: Schema, path: Path): Schema[] {
  return path.reduce(
    (schemas, key) => schemas.flatMap((schema) => childrenOf(schema, key)).flatMap(expand),
    expand(root),
  );
}

export function keysAt(root: Schema, path: Path): string[] {
  return schemasAt(root, path).flatMap((schema) => {
    const definition = definitionOf(schema);
    return definition.type === "object" ? Object.keys(definition.shape) : [];
  });
}

/** The nearest other map that has this key: for a key that was indented too little or too much. */
export function homeOf(root: Schema, path: Path, key: string): Path | undefined {
  const below = keysAt(root, path).map((name) => [...path, name]);
  const above = path.map((_, depth) => path.slice(0, path.length - depth - 1));
  return [...below, ...above].find((candidate) => keysAt(root, candidate).includes(key));
}
