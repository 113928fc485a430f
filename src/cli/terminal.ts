// Results go to standard output, and progress to standard error.
import { stripVTControlCharacters, styleText } from "node:util";
import type { Paint } from "../base/paint.ts";
import { printable } from "../base/words.ts";

export function print(text: string): void {
  process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

export function progress(line: string): void {
  process.stderr.write(`${line}\n`);
}

export function printError(message: string): void {
  progress(`${paintFor(process.stderr)("red", "error")}: ${printable(message)}`);
}

/** Colours only on a terminal, and never with NO_COLOR. */
export function paintFor(stream: NodeJS.WriteStream): Paint {
  if (!stream.isTTY || process.env.NO_COLOR || process.env.TERM === "dumb") return (_style, text) => text;
  return (style, text) => styleText(style, text, { validateStream: false });
}

/** Aligned columns under a header. Cells may be painted; pass users' text through `printable` first. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const all = [header, ...rows];
  const widthOf = (cell = ""): number => stripVTControlCharacters(cell).length;
  const widths = header.map((_, column) => all.reduce((widest, row) => Math.max(widest, widthOf(row[column])), 0));
  const pad = (cell: string, column: number): string => cell + " ".repeat((widths[column] ?? 0) - widthOf(cell));
  return all.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
