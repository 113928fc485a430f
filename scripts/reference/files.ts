import { jsonSchemas } from "../../src/formats/json-schemas.ts";
import { code, page, prose, table } from "./markdown.ts";

/** The parts of JSON Schema that Slipway's schemas use. */
interface Schema {
  readonly title?: string;
  readonly description?: string;
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly anyOf?: readonly Schema[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly required?: readonly string[];
}

type Row = [key: string, type: string, meaning: string];

export function filesPage(): string {
  const schemas = Object.values(jsonSchemas() as Record<string, Schema>);
  const described = new Set<string>();
  return page(
    "Files",
    "The keys of Slipway's own formats. `[]` is each item of a list, and `*` each entry of a map. An open block " +
      "also takes keys that are not listed, such as upstream's other fields. [The repository](../repository.md) " +
      "says which keys each engine needs, and how layers merge.",
    ...schemas.flatMap((schema) => section(schema, described)),
  );
}

/** A key that an earlier kind of file has in the same form is only named. */
function section(schema: Schema, described: Set<string>): string[] {
  const rows: Row[] = [];
  const repeated: string[] = [];
  for (const [key, child] of Object.entries(schema.properties ?? {})) {
    const own = rowsOf(key, child, schema.required?.includes(key));
    if (described.has(own.join())) repeated.push(code(key));
    else rows.push(...own);
    described.add(own.join());
  }
  return [
    `## ${schema.title?.replace(/[\w<>/.-]*(\/|\.yaml)(?=,| |$)/g, code)}`,
    repeated.length > 0 ? `As above: ${repeated.join(", ")}.` : "",
    table(["Key", "Type", "Meaning"], rows),
  ];
}

function rowsOf(path: string, schema: Schema, isRequired = false): Row[] {
  const children = childrenOf(path, schema);
  const described = children.filter((child) => isDescribed(child.schema));
  const bare = children.filter((child) => !described.includes(child) && child.schema.type !== undefined);
  const keys = `${described.length > 0 ? "other keys" : "keys"}: ${bare.map(({ key }) => code(key)).join(", ")}`;
  const meaning = [prose(schema.description ?? ""), bare.length > 0 && keys];
  return [
    [code(path), `${typeOf(schema)}${isRequired ? " (required)" : ""}`, meaning.filter(Boolean).join("; ")],
    ...described.flatMap((child) => rowsOf(child.path, child.schema, child.isRequired)),
  ];
}

function childrenOf(
  path: string,
  schema: Schema,
): { key: string; path: string; schema: Schema; isRequired?: boolean }[] {
  if (schema.anyOf) return schema.anyOf.flatMap((form) => childrenOf(path, form));
  if (schema.items) return childrenOf(`${path}[]`, schema.items);
  const entries = entrySchemaOf(schema);
  if (entries) return childrenOf(`${path}.*`, entries);
  return Object.entries(schema.properties ?? {}).map(([key, child]) => ({
    key,
    path: `${path}.${key}`,
    schema: child,
    isRequired: schema.required?.includes(key),
  }));
}

/** Upstream's own fields have no description here, and need no row of their own. */
function isDescribed(schema: Schema): boolean {
  return schema.description !== undefined || childrenOf("", schema).some((child) => isDescribed(child.schema));
}

function entrySchemaOf({ properties, additionalProperties }: Schema): Schema | undefined {
  return !properties && typeof additionalProperties === "object" ? additionalProperties : undefined;
}

const typeNames: Readonly<Record<string, string>> = { string: "text", object: "map", array: "list" };

function typeOf(schema: Schema): string {
  if (schema.anyOf) return [...new Set(schema.anyOf.map(typeOf).filter(Boolean))].join(" or ");
  const values = schema.const === undefined ? schema.enum : [schema.const];
  if (values)
    return values.flatMap((value) => (value === null ? [] : code(String(value as string) || '""'))).join(", ");
  const types = [schema.type ?? []].flat().filter((type) => type !== "null");
  const block = schema.items ?? entrySchemaOf(schema) ?? schema;
  const isOpen = block.properties !== undefined && typeof block.additionalProperties === "object";
  return `${types.map((type) => typeNames[type] ?? type).join(" or ")}${isOpen ? " (open)" : ""}`;
}
