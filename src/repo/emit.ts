// YAML that every parser, of version 1.1 or 1.2, reads back as the same value. No library's default output is that.
import { isList, type Json, type JsonObject } from "../base/json.ts";
import { Bytes } from "./bytes.ts";

type Collection = readonly Json[] | JsonObject;

const out = new Bytes();

/** One document, with keys in their own order. Undefined entries are left out. */
export function emitYaml(value: Json): string {
  writeDocument(value);
  return out.take().toString();
}

/** Documents that each start with `---`, so that outputs can be joined. */
export function emitDocuments(values: readonly Json[]): string {
  return documentBytes(values).toString();
}

/** As `emitDocuments`, in UTF-8. */
export function documentBytes(values: readonly Json[]): Buffer {
  for (const value of values) {
    out.ascii("---\n");
    writeDocument(value);
  }
  return out.take();
}

function writeDocument(value: Json): void {
  if (hasEntries(value)) writeBlock(value, 0);
  else out.text(`${typeof value === "string" ? inlineText(value) : inlineOther(value)}\n`);
}

function hasEntries(value: Json | undefined): value is Collection {
  if (typeof value !== "object" || value === null) return false;
  if (isList(value)) return value.length > 0;
  for (const key in value) if (value[key] !== undefined) return true;
  return false;
}

/** Its first line is already indented. */
function writeBlock(block: Collection, indent: number): void {
  let lead = 0;
  if (isList(block)) {
    for (const item of block) {
      out.spaces(lead);
      lead = indent;
      out.ascii("- ");
      if (hasEntries(item)) writeBlock(item, indent + 2);
      else writeLeaf(item, indent + 2);
    }
    return;
  }
  for (const key in block) {
    const entry = block[key];
    if (entry === undefined) continue;
    out.spaces(lead);
    lead = indent;
    writeKey(key, indent);
    if (hasEntries(entry)) {
      out.ascii(":\n");
      out.spaces(indent + 2);
      writeBlock(entry, indent + 2);
    } else {
      out.ascii(": ");
      writeLeaf(entry, indent + 2);
    }
  }
}

/** An implicit key may not pass 1024 characters. */
function writeKey(key: string, indent: number): void {
  if (key.length <= 250 && styleOf(key) === "plain") return out.ascii(key);
  const text = inlineText(key);
  out.text(text.length > 250 ? `? ${text}\n${" ".repeat(indent)}` : text);
}

function writeLeaf(value: Json | undefined, indent: number): void {
  if (typeof value !== "string") out.ascii(inlineOther(value));
  else {
    const style = styleOf(value);
    if (style === "plain") out.ascii(value);
    else if (style === "quoted") {
      out.ascii('"');
      out.ascii(value);
      out.ascii('"');
    } else out.text(isSimpleBlock(value) ? literalBlock(value, indent) : escaped(value));
  }
  out.ascii("\n");
}

function isSimpleBlock(text: string): boolean {
  return text.includes("\n") && !/[^\n -~]|^[ \n]| \n| $|\n\n$/.test(text);
}

function literalBlock(text: string, indent: number): string {
  const lines = text.replace(/\n$/, "").replace(/^(?=.)/gm, " ".repeat(indent));
  return `${text.endsWith("\n") ? "|" : "|-"}\n${lines}`;
}

function inlineOther(value: Exclude<Json, string> | bigint | undefined): string {
  // YAML 1.1 reads an exponent as a number only after a decimal point.
  if (typeof value === "number") return JSON.stringify(value).replace(/^(-?\d+)e/, "$1.0e");
  if (typeof value === "boolean" || typeof value === "bigint") return String(value);
  return value === null || value === undefined ? "null" : isList(value) ? "[]" : "{}";
}

/** A string on one line, quoted unless no parser could take it for anything else. */
export function inlineText(text: string): string {
  return styleOf(text) === "plain" ? text : escaped(text);
}

function escaped(text: string): string {
  return JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

const [mayStart, mayContinue, needsNoEscape] = [1, 2, 4];

/** What each ASCII character may do, as a table because this is asked of every character of a fleet. */
const allowed = Uint8Array.from({ length: 128 }, (_, code) => {
  const when = (pattern: RegExp, flag: number): number => (pattern.test(String.fromCharCode(code)) ? flag : 0);
  return when(/[A-Za-z/]/, mayStart) | when(/[\w./@:-]/, mayContinue) | when(/(?!["\\])[ -~]/, needsNoEscape);
});

const keywords = new Set(["y", "n", "yes", "no", "on", "off", "true", "false", "null"]);

function styleOf(text: string): "plain" | "quoted" | "escaped" {
  let all = mayContinue | needsNoEscape;
  for (let index = 0; index < text.length; index++) all &= allowed[text.charCodeAt(index)] ?? 0;
  if (!(all & needsNoEscape)) return "escaped";
  const isWord = text !== "" && all & mayContinue && (allowed[text.charCodeAt(0)] ?? 0) & mayStart;
  if (!isWord || text[text.length - 1] === ":") return "quoted";
  return text.length <= 5 && keywords.has(text.toLowerCase()) ? "quoted" : "plain";
}
