// YAML that every parser, of version 1.1 or 1.2, reads back as the same value. No library's default output is that.
import { isList, type Json, type JsonObject, yamlSafeJson } from "../base/json.ts";
import { oncePerText } from "../base/remember.ts";

/** One document, with keys in their own order. Undefined entries are left out. */
export function emitYaml(value: Json): string {
  const text = typeof value === "object" && value !== null && block(value, outermost, true);
  return `${text || inline(value)}\n`;
}

/** Documents that each start with `---`, so that outputs can be joined. */
export function emitDocuments(values: readonly Json[]): string {
  return values.reduce<string>((text, value) => `${text}---\n${emitYaml(value)}`, "");
}

/** How a key's line starts: after a dash or on a line of its own, and before a block or a value. */
interface Heading {
  readonly bare: string;
  readonly bareWithGap: string;
  readonly onNewLine: string;
  readonly onNewLineWithGap: string;
}

/** One depth of indentation. A fleet repeats the same few keys millions of times, so their text is kept. */
class Level {
  readonly dash: string;
  private next?: Level;

  constructor(readonly indent: string) {
    this.dash = ["\n", indent, "- "].join("");
  }

  get inner(): Level {
    return (this.next ??= new Level(`${this.indent}  `));
  }

  readonly heading = oncePerText((key): Heading => {
    const text = inlineText(key);
    // An implicit key may not pass 1024 characters.
    const written = text.length > 250 ? `? ${text}\n${this.indent}` : text;
    // Joined and not added, so that each is one flat string.
    const form = (lead: string, end: string): string => [lead, written, end].join("");
    const lead = `\n${this.indent}`;
    return {
      bare: form("", ":"),
      bareWithGap: form("", ": "),
      onNewLine: form(lead, ":"),
      onNewLineWithGap: form(lead, ": "),
    };
  });
}

const outermost = new Level("");

/** Empty for an empty collection. Each line starts with its line break, but for the first if it `continues` one. */
function block(value: readonly Json[] | JsonObject, level: Level, continues: boolean): string {
  let text = "";
  if (isList(value)) {
    for (const item of value) {
      text += continues && text === "" ? "- " : level.dash;
      text += (typeof item === "object" && item !== null && block(item, level.inner, true)) || leaf(item, level);
    }
    return text;
  }
  for (const key in value) {
    const entry = value[key];
    if (entry === undefined) continue;
    const heading = level.heading(key);
    const isBare = continues && text === "";
    const nested = typeof entry === "object" && entry !== null && block(entry, level.inner, false);
    if (nested) text += (isBare ? heading.bare : heading.onNewLine) + nested;
    else text += (isBare ? heading.bareWithGap : heading.onNewLineWithGap) + leaf(entry, level);
  }
  return text;
}

function leaf(value: Json | undefined, level: Level): string {
  if (typeof value !== "string") return inline(value);
  if (plain.test(value)) return value;
  if (!isSimpleBlock(value)) return quoted(value);
  const lines = value.replace(/\n$/, "").replace(/^(?=.)/gm, level.inner.indent);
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
