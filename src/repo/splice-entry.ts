// Adds an entry to a map or a list of YAML as text, and leaves every other byte as it was.
import { InputError } from "../base/errors.ts";
import { formatPath, isList, isMap, type Json, jsonEqual, mapAt, type Path, valueAt } from "../base/json.ts";
import type { Place, SourceFile } from "../base/place.ts";
import { emitYaml, inlineText } from "./emit.ts";
import type { Outline } from "./outline.ts";
import { nodeAt } from "./position.ts";
import { attemptParse, withText } from "./splice.ts";
import { parseYaml } from "./yaml.ts";

/**
 * The file with `value` at a path: in place of a text, or as a new entry, with any maps that lead to it. Throws
 * InputError if anything else would change too, as through an alias.
 */
export function withEntry(file: SourceFile, { path, document = 0 }: Omit<Place, "file">, value: Json): SourceFile {
  const place = { file, path, document };
  const before = parseYaml(file).find((root) => root.place.document === document)?.value;
  const had = valueAt(before, path);
  if (jsonEqual(had, value)) return file;
  const edited =
    had !== undefined && typeof value === "string"
      ? withText(file, place, value)
      : { ...file, text: added(place, value) ?? "" };
  if (jsonEqual(attemptParse(edited, document), placed(before, path, value))) return edited;
  const message = `${formatPath(path)} is written in a form that cannot be edited safely`;
  const hint = "write that part out in full, without anchors and aliases, and try again";
  throw new InputError([{ rule: "invalid-value", severity: "error", at: place, message, hint }]);
}

function placed(whole: Json | undefined, [key, ...rest]: Path, value: Json): Json {
  if (key === undefined) return value;
  const part = placed(valueAt(whole, [key]), rest, value);
  return typeof key === "number"
    ? (isList(whole) ? whole : []).toSpliced(key, 1, part)
    : { ...mapAt(whole), [key]: part };
}

function added(place: Place, value: Json): string | undefined {
  const { file, path } = place;
  const depth = path.findIndex((_, index) => !nodeAt({ ...place, path: path.slice(0, index + 1) })?.exact);
  const { key, value: parent } = nodeAt({ ...place, path: path.slice(0, depth) }) ?? {};
  if (!parent || depth < 0) return undefined;
  const entry = placed(undefined, path.slice(depth), value);
  const insert = (offset: number, addition: string): string =>
    file.text.slice(0, offset) + addition + file.text.slice(offset);
  if (!parent.children) return key && parent.start < 0 ? insert(key.end + 1, ` ${flow(entry, inlineText)}`) : undefined;
  if (parent.kind === "flow") return insert(...inFlow(file.text, parent, entry));
  const indent = " ".repeat(parent.start - file.text.lastIndexOf("\n", parent.start) - 1);
  const isTerse = isMap(value) && [...parent.children.values()].every((sibling) => sibling.value.kind === "flow");
  const lines = isTerse && isMap(entry) ? items(entry, inlineText) : emitYaml(entry).trimEnd().split("\n");
  const newline = file.text.includes("\r\n") ? "\r\n" : "\n";
  return insert(endOfBlock(file.text, parent, indent), lines.map((line) => newline + indent + line).join(""));
}

type Spelling = (text: string) => string;

function items(value: Json, spell: Spelling): string[] {
  if (isList(value)) return value.map((item) => flow(item, spell));
  return Object.entries(mapAt(value)).map(([key, part]) => `${spell(key)}: ${flow(part ?? null, spell)}`);
}

function flow(value: Json, spell: Spelling): string {
  if (typeof value === "string") return spell(value);
  if (isList(value)) return `[${items(value, spell).join(", ")}]`;
  return isMap(value) ? `{ ${items(value, spell).join(", ")} }` : JSON.stringify(value);
}

/** After the last entry. Where keys are in quotes the new ones are too, so that a file of JSON stays one. */
function inFlow(text: string, parent: Outline, entry: Json): [offset: number, addition: string] {
  const isJson = /^[[{\s]*"/.test(text.slice(parent.start)) || /^\s*\{\s*"/.test(text);
  const addition = items(entry, isJson ? JSON.stringify : inlineText).join(", ");
  let depth = 0;
  let end = parent.start;
  for (const { 0: token, index } of text.slice(parent.start).matchAll(flowTokens)) {
    if (token === "]" || token === "}") depth -= 1;
    if (token === "[" || token === "{") depth += 1;
    if (depth === 0) break;
    if (token !== "," && !token.startsWith("#")) end = parent.start + index + token.length;
  }
  return [end, parent.children?.size ? `, ${addition}` : addition];
}

const flowTokens = /"(?:\\.|[^"\\])*"|'[^']*'|#.*|[[\]{},:]|[^\s[\]{},]+/g;

/** The end of its last line. Comments that follow at its own depth belong to what comes next. */
function endOfBlock(text: string, { start, children }: Outline, indent: string): number {
  const sibling = children?.has(0) ? /^-(\s|$)/ : /^(?!---|\.\.\.)\S/;
  let end = start;
  for (const { 0: line, index } of text.slice(start).matchAll(/^.+/gm)) {
    const rest = line.startsWith(indent) ? line.slice(indent.length) : undefined;
    const isDeeper = rest !== undefined && /^\s+\S/.test(rest);
    if (!isDeeper && /^\s*(#|$)/.test(line)) continue;
    if (index > 0 && !isDeeper && !sibling.test(rest ?? "")) break;
    end = start + index + line.length;
  }
  return end;
}
