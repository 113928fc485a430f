// YAML that every parser, of version 1.1 or 1.2, reads back as the same value. No library's default output is that.
import { isList, type Json, type JsonObject } from "../base/json.ts";

/** One document, with keys in their own order. Undefined entries are left out. */
export function emitYaml(value: Json): string {
  if (typeof value !== "object" || value === null) return `${inline(value)}\n`;
  return block(value, "", "") || `${inline(value)}\n`;
}

/** Documents that each start with `---`, so that outputs can be joined. */
export function emitDocuments(values: readonly Json[]): string {
  return values.map((value) => `---\n${emitYaml(value)}`).join("");
}

/** Empty for an empty collection. `lead` stands in for the first line's indent. */
function block(value: readonly Json[] | JsonObject, indent: string, lead: string): string {
  const inner = `${indent}  `;
  let text = "";
  if (isList(value)) {
    for (const item of value) {
      const dash = `${text ? indent : lead}- `;
      text += (typeof item === "object" && item !== null && block(item, inner, dash)) || `${dash}${leaf(item, inner)}`;
    }
    return text;
  }
  for (const key of Object.keys(value)) {
    const entry = value[key];
    if (entry === undefined) continue;
    const nested = typeof entry === "object" && entry !== null && block(entry, inner, inner);
    text += `${text ? indent : lead}${keyText(key, indent)}:${nested ? `\n${nested}` : ` ${leaf(entry, inner)}`}`;
  }
  return text;
}

/** An implicit key may not pass 1024 characters. */
function keyText(key: string, indent: string): string {
  const text = inlineText(key);
  return text.length > 250 ? `? ${text}\n${indent}` : text;
}

function leaf(value: Json | undefined, indent: string): string {
  if (typeof value !== "string" || !isSimpleBlock(value)) return `${inline(value)}\n`;
  const lines = value.replace(/\n$/, "").replace(/^(?=.)/gm, indent);
  return `${value.endsWith("\n") ? "|" : "|-"}\n${lines}\n`;
}

function isSimpleBlock(text: string): boolean {
  return text.includes("\n") && !/[^\n -~]|^[ \n]| \n| $|\n\n$/.test(text);
}

function inline(value: Json | bigint | undefined): string {
  if (typeof value === "string") return inlineText(value);
  // YAML 1.1 reads an exponent as a number only after a decimal point.
  if (typeof value === "number") return JSON.stringify(value).replace(/^(-?\d+)e/, "$1.0e");
  if (typeof value === "boolean" || typeof value === "bigint") return String(value);
  return value === null || value === undefined ? "null" : isList(value) ? "[]" : "{}";
}

const plain = /^[A-Za-z/](?:[\w./@:-]*[\w./@-])?$/;
const keyword = /^(?:y|n|yes|no|on|off|true|false|null)$/i;

/** A string on one line, quoted unless no parser could take it for anything else. */
export function inlineText(text: string): string {
  if (plain.test(text) && !(text.length <= 5 && keyword.test(text))) return text;
  return JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
