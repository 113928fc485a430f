// What a text can have inside it: JSON, YAML, base64, and the data URLs of Ignition.
import { dump, loadAll, YAMLException } from "js-yaml";
import { isList, isMap, type Json } from "../json.ts";
import { substitution } from "./keys.ts";

export interface Embedded {
  readonly documents: readonly Json[];
  /** Writes documents of the same shape as text again. */
  readonly write: (documents: readonly Json[]) => string;
}

/** Undefined unless the text is maps or lists in JSON or YAML. */
export function documentsIn(text: string): Embedded | undefined {
  const isJson = /^\s*[[{]/.test(text);
  if (!isJson && !text.includes("\n")) return undefined;
  // A template is no YAML, so a variable stands in for it, and a line that is nothing else is left out.
  const templates: string[] = [];
  const plain = text
    .replace(substitution, (template) => `$(${templates.push(template) - 1})`)
    .replace(/^[ \t]*(\$\(\d+\)[ \t]*)+$/gm, "");
  const documents = parsed(plain)?.filter((document) => document !== null);
  if (!documents?.length || !documents.every((document) => isMap(document) || isList(document))) return undefined;
  const write = (all: readonly Json[]): string =>
    all
      .map((document) => (isJson ? JSON.stringify(document) : dump(document, { lineWidth: -1 })))
      .join("---\n")
      .replace(/\$\((\d+)\)/g, (whole, index: string) => templates[Number(index)] ?? whole);
  return { documents, write };
}

function parsed(text: string): Json[] | undefined {
  try {
    // Aliases could make a cycle, or a tree without end. Such a text is searched line by line.
    return loadAll(text, { maxAliases: 0 }) as Json[];
  } catch (error) {
    if (error instanceof YAMLException) return undefined;
    throw error;
  }
}

/** Each string of a text that is a JSON map or list, but for its keys, with its quotes. Undefined for any other text. */
export function jsonStringsIn(text: string): { from: number; to: number; value: string }[] | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    JSON.parse(text);
  } catch {
    return undefined;
  }
  return [...text.matchAll(/("(?:[^"\\]|\\.)*")(\s*:)?/g)].flatMap(({ 1: written = "", 2: colon, index }) =>
    colon ? [] : { from: index, to: index + written.length, value: JSON.parse(written) as string },
  );
}

const dataUrl = /^data:([^,\s]*),/;
const base64 = /^[A-Za-z\d+/]{16}[A-Za-z\d+/\s]*={0,2}\s*$/;
const largestFile = 4 * 1024 * 1024;

/** What a data URL or a text in base64 stands for, and where its payload starts. */
export function decoded(text: string): { readonly start: number; readonly text: string } | undefined {
  const [header = "", type] = dataUrl.exec(text) ?? [];
  if (type === undefined && !base64.test(text)) return undefined;
  const payload = text.slice(header.length);
  const unescaped = payload.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  const bytes = Buffer.from(unescaped, type === undefined || type.endsWith(";base64") ? "base64" : "latin1");
  const content = unzipped(bytes).toString();
  return type === undefined && content.includes("\ufffd") ? undefined : { start: header.length, text: content };
}

function unzipped(bytes: Buffer): Buffer {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return process.getBuiltinModule("node:zlib").gunzipSync(bytes, { maxOutputLength: largestFile });
  } catch {
    // Damaged, or larger than any object that the hub stores.
    return bytes;
  }
}
