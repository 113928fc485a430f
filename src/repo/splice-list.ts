// Writes a short list of plain words into YAML as text, and leaves every other byte as it was.
import { InputError } from "../base/errors.ts";
import { formatPath, type Json, jsonEqual, mapAt, type Path, valueAt } from "../base/json.ts";
import type { Place, SourceFile } from "../base/place.ts";
import type { Outline } from "./outline.ts";
import { nodeAt } from "./position.ts";
import { attemptParse } from "./splice.ts";

/**
 * The file with these items under a top-level key, which is added below `version` if it is missing, and goes if there
 * are none. Throws InputError if that cannot be done safely.
 */
export function withList(
  file: SourceFile,
  { path, document = 0 }: Omit<Place, "file">,
  items: readonly string[],
): SourceFile {
  const place = { file, path, document };
  const before = attemptParse(file, document);
  if (jsonEqual(valueAt(before, path) ?? [], items)) return file;
  const list = `[${items.join(", ")}]`;
  const edited = { ...file, text: edit(place, list) ?? "" };
  const after = attemptParse(edited, document);
  const others = (root: unknown): Json => ({ ...mapAt(root), [formatPath(path)]: null });
  if (jsonEqual(valueAt(after, path) ?? [], items) && jsonEqual(others(before), others(after))) return edited;
  const message = `${formatPath(path)} is written in a form that cannot be edited safely`;
  throw new InputError([
    { rule: "invalid-value", severity: "error", at: place, message, hint: `set it to ${list} by hand` },
  ]);
}

function edit(place: Place, list: string): string | undefined {
  const { text } = place.file;
  const found = (path: Path): ReturnType<typeof nodeAt> => {
    const node = nodeAt({ ...place, path });
    return node?.exact ? node : undefined;
  };
  const splice = (start: number, end: number, addition: string): string =>
    text.slice(0, start) + addition + text.slice(end);
  const lineStart = (offset: number): number => text.lastIndexOf("\n", offset) + 1;
  const lineEnd = (offset: number): number => offset + text.slice(offset).search(/\r?\n|$/);
  const root = found([])?.value;
  const { key, value } = found(place.path) ?? {};
  if (!root) return undefined;
  if (key && value) {
    const end = endOf(value, text);
    const isAlone = root.kind !== "flow" && /^\s*$/.test(text.slice(end, lineEnd(end)));
    if (list === "[]" && isAlone) return splice(lineStart(key.start), text.indexOf("\n", end) + 1 || text.length, "");
    return splice(key.end, end, `: ${list}`);
  }
  const name = formatPath(place.path);
  // In quotes, so that a file of JSON stays one.
  if (root.kind === "flow")
    return splice(root.start + 1, root.start + 1, `"${name}": ${list.replace(/[^\s,[\]]+/g, '"$&"')}, `);
  const indent = " ".repeat(root.start - lineStart(root.start));
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const version = found(["version"])?.value;
  if (!version) return splice(root.start, root.start, `${name}: ${list}${newline}${indent}`);
  return splice(lineEnd(version.end), lineEnd(version.end), `${newline}${indent}${name}: ${list}`);
}

/** An outline has no end for a list. */
function endOf(list: Outline, text: string): number {
  const last = [...(list.children?.values() ?? [])].at(-1)?.value.end ?? list.end;
  return list.kind === "flow" ? text.indexOf("]", last) + 1 : last;
}
