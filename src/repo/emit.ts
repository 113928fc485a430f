// YAML that every parser, of version 1.1 or 1.2, reads back as the same value. No library's default output is that.
import { isList, type Json, type JsonObject, yamlSafeJson } from "../base/json.ts";

/** One document, with keys in their own order. Undefined entries are left out. */
export function emitYaml(value: Json): string {
  const text = typeof value === "object" && value !== null && block(value, "", true);
  return `${text || inline(value)}\n`;
}

/** Documents that each start with `---`, so that outputs can be joined. */
export function emitDocuments(values: readonly Json[]): string {
  return values.reduce<string>((text, value) => `${text}---\n${emitYaml(value)}`, "");
}

/** Empty for an empty collection. Each line starts with its line break, but for the first if it `continues` one. */
function block(value: readonly Json[] | JsonObject, indent: string, continues: boolean): string {
  const inner = `${indent}  `;
  const nested = (part: Json, isItem: boolean): string =>
    typeof part === "object" && part !== null ? block(part, inner, isItem) : "";
  const lines = isList(value)
    ? value.map((item) => `- ${nested(item, true) || leaf(item, inner)}`)
    : Object.entries(value).flatMap(([key, entry]) =>
        entry === undefined ? [] : `${keyText(key, indent)}:${nested(entry, false) || ` ${leaf(entry, inner)}`}`,
      );
  const lineBreak = `\n${indent}`;
  return lines.length === 0 ? "" : (continues ? "" : lineBreak) + lines.join(lineBreak);
}

/** An implicit key may not pass 1024 characters. */
function keyText(key: string, indent: string): string {
  const text = inlineText(key);
  return text.length > 250 ? `? ${text}\n${indent}` : text;
}

function leaf(value: Json | undefined, indent: string): string {
  if (typeof value !== "string") return inline(value);
  if (plain.test(value)) return value;
  if (!isSimpleBlock(value)) return quoted(value);
  const lines = value.replace(/\n$/, "").replace(/^(?=.)/gm, indent);
  return `${value.endsWith("\n") ? "|" : "|-"}\n${lines}`;
}

function isSimpleBlock(text: string): boolean {
  return text.includes("\n") && !/[^\n -~]|^[ \n]| \n| $|\n\n$/.test(text);
}

function inline(value: Json | bigint | undefined): string {
  if (typeof value === "string") return inlineText(value);
  if (typeof value === "boolean" || typeof value === "bigint") return String(value);
  if (typeof value === "number" && Number.isSafeInteger(value)) return String(value);
  // YAML 1.1 reads an exponent as a number only after a decimal point.
  if (typeof value === "number") return JSON.stringify(value).replace(/^(-?\d+)e/, "$1.0e");
  return value === null || value === undefined ? "null" : isList(value) ? "[]" : "{}";
}

const plain = /^(?!(?:y|n|yes|no|on|off|true|false|null)$)[a-z/][\w./@:-]*$(?<!:)/i;

/** A string on one line, quoted unless no parser could take it for anything else. */
export function inlineText(text: string): string {
  return plain.test(text) ? text : quoted(text);
}

function quoted(text: string): string {
  if (!/[^ !#-[\]-~]/.test(text)) return `"${text}"`;
  return yamlSafeJson(text);
}
