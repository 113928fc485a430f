import type { Place, SourceFile } from "../base/place.ts";
import { oncePer } from "../base/remember.ts";
import { type Child, outlineOf } from "./outline.ts";

/** Lines and columns count from 1. The length stays within the line. */
export interface Position {
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

/** A scalar is found at its text. A map, a list, a block of text and an empty value are found at their key. */
export function positionOf(place: Place): Position {
  const [start, end] = extentOf(place);
  const starts = lineStartsOf(place.file);
  const line = lineAt(starts, start);
  const column = start - (starts[line - 1] ?? 0) + 1;
  const rest = lineOf(place.file, line)
    .slice(column - 1)
    .trimEnd();
  return { line, column, length: Math.max(1, Math.min(rest.length, end - start)) };
}

/** `fleet/east.yaml:12:5`. */
export function describePlace(place: Place): string {
  const { line, column } = positionOf(place);
  return `${place.file.path}:${line}:${column}`;
}

/** `fleet/east.yaml:12`. */
export function describeLine(place: Place): string {
  return `${place.file.path}:${positionOf(place).line}`;
}

/** One line's text, without its line end. */
export function lineOf(file: SourceFile, line: number): string {
  const starts = lineStartsOf(file);
  return file.text.slice(starts[line - 1] ?? file.text.length, starts[line]).replace(/\r?\n$|\r$/, "");
}

export function startOfLine(file: SourceFile, line: number): number {
  return lineStartsOf(file)[line - 1] ?? file.text.length;
}

/** The node at a place, or with `exact` false, its nearest ancestor. */
export function nodeAt({ file, path, document = 0 }: Place): (Child & { readonly exact: boolean }) | undefined {
  const root = outlineOf(file)[document];
  if (!root) return undefined;
  let found: Child = { value: root };
  for (const key of path) {
    const child = found.value.children?.get(key);
    if (!child) return { ...found, exact: false };
    found = child;
  }
  return { ...found, exact: true };
}

/** A scalar as it was typed: `4.20`, where its value is 4.2. */
export function writtenAt(place: Place): string | undefined {
  const node = nodeAt(place);
  return node?.exact ? node.value.text : undefined;
}

export function isUnquoted(place: Place): boolean {
  return nodeAt(place)?.value.kind === "plain";
}

function extentOf(place: Place): [start: number, end: number] {
  if (place.offset !== undefined) {
    const start = Math.min(place.offset, Math.max(0, place.file.text.trimEnd().length - 1));
    return [start, start + (/^[^\s:,;]*/.exec(place.file.text.slice(start, start + 80))?.[0].length ?? 0)];
  }
  const node = nodeAt(place);
  if (!node) return [0, 1];
  const { key, value, exact } = node;
  const isInline = (value.kind === "plain" || value.kind === "quoted") && value.start >= 0;
  const shown = key && (!isInline || (place.onKey && exact)) ? key : value;
  return [Math.max(0, shown.start), shown.children ? Number.POSITIVE_INFINITY : shown.end];
}

const lineStartsOf = oncePer(({ text }: SourceFile): readonly number[] => [
  0,
  ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length),
]);

function lineAt(starts: readonly number[], offset: number): number {
  let low = 0;
  let high = starts.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
