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
  // Joining a list of lines would copy the text again at each level.
  let text = "";
  const add = (line: string): void => {
    text += continues && text === "" ? line : `\n${indent}${line}`;
  };
  if (isList(value)) for (const item of value) add(`- ${nested(item, true) || leaf(item, inner)}`);
  else
    for (const key of Object.keys(value)) {
      const entry = value[key];
      if (entry !== undefined) add(`${keyText(key, indent)}:${nested(entry, false) || ` ${leaf(entry, inner)}`}`);
    }
  return text;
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
  const [header, body] = value.endsWith("\n") ? ["|", value.slice(0, -1)] : ["|-", value];
  return body.split("\n").reduce((text, line) => (line === "" ? `${text}\n` : `${text}\n${indent}${line}`), header);
}

function isSimpleBlock(text: string): boolean {
  if (!text.includes("\n") || !/^[!-~][\n -~]*$/.test(text)) return false;
  return !text.includes(" \n") && !text.endsWith(" ") && !text.endsWith("\n\n");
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
