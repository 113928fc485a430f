// Edits YAML as text, so that comments, quotes, spacing and line ends stay as the user left them.
import { InputError } from "../base/errors.ts";
import { formatPath, type Json, valueAt } from "../base/json.ts";
import type { Place, SourceFile } from "../base/place.ts";
import { inlineText } from "./emit.ts";
import type { Outline } from "./outline.ts";
import { nodeAt } from "./position.ts";
import { parseYaml } from "./yaml.ts";

/** The file with `text` at a path, which is added if it is missing. Throws InputError if that cannot be done safely. */
export function withText(file: SourceFile, { path, document = 0 }: Omit<Place, "file">, text: string): SourceFile {
  const place = { file, path, document };
  const node = nodeAt(place);
  const changed = node?.exact ? replaced(file.text, node.value, text) : inserted(place, text);
  const edited = { ...file, text: changed ?? "" };
  if (changed !== undefined && valueAt(attemptParse(edited, document), path) === text) return edited;
  const message = `${formatPath(path)} is written in a form that cannot be edited safely`;
  throw new InputError([
    { rule: "invalid-value", severity: "error", at: place, message, hint: `set it to ${text} by hand` },
  ]);
}

/** The document's value; undefined if the file no longer parses. */
export function attemptParse(file: SourceFile, document: number): Json | undefined {
  try {
    return parseYaml(file).find(({ place }) => place.document === document)?.value;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function replaced(source: string, { start, end, text: old, kind }: Outline, text: string): string | undefined {
  if (kind === "quoted" ? old === "" : kind === "plain" && start >= 0 && text === "")
    return source.slice(0, start) + JSON.stringify(text) + source.slice(end);
  const within = old && start >= 0 ? source.slice(start, end).indexOf(old) : -1;
  if (!old || within < 0) return undefined;
  return source.slice(0, start + within) + text + source.slice(start + within + old.length);
}

/** Adds the missing keys at the start of the deepest map that is there. */
function inserted(place: Place, text: string): string | undefined {
  const { file, path } = place;
  const depth = path.findIndex((_, index) => !nodeAt({ ...place, path: path.slice(0, index + 1) })?.exact);
  const { key: parentKey, value: parent } = nodeAt({ ...place, path: path.slice(0, depth) }) ?? {};
  if (!parent || parent.anchored) return undefined;
  const keys = path.slice(depth).map((key) => inlineText(String(key)));
  const insert = (offset: number, addition: string): string =>
    file.text.slice(0, offset) + addition + file.text.slice(offset);
  const entry = `${keys.join(": {")}: ${inlineText(text)}${"}".repeat(keys.length - 1)}`;
  if (!parent.children) return parentKey && parent.start < 0 ? insert(parentKey.end + 1, ` {${entry}}`) : undefined;
  if (parent.kind === "flow") return insert(parent.start + 1, parent.children.size > 0 ? `${entry}, ` : entry);
  const firstLine = file.text.lastIndexOf("\n", parent.start) + 1;
  const indent = " ".repeat(parent.start - firstLine);
  const lineEnd = file.text.includes("\r\n") ? "\r\n" : "\n";
  const lines = keys.map((key, level) => `${indent}${"  ".repeat(level)}${key}:`).join(lineEnd);
  // Right under the parent's key, so that no comment is parted from the key that it is about.
  return insert(
    parentKey ? file.text.indexOf("\n", parentKey.end) + 1 : firstLine,
    `${lines} ${inlineText(text)}${lineEnd}`,
  );
}
