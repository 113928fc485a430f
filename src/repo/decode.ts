import { isUtf8 } from "node:buffer";
import { InputError } from "../base/errors.ts";
import { type SourceFile, wholeFile } from "../base/place.ts";
import { limits } from "./limits.ts";

type Encoding = "utf8" | "utf16le" | "utf16be";

/** A file's text, from UTF-8 or from the UTF-16 that Windows PowerShell writes. Line ends stay as they are. */
export function decode(bytes: Buffer, path: string, revision?: string): SourceFile {
  const encoding = encodingOf(bytes);
  const marked = textOf(bytes, encoding);
  const text = marked.startsWith("\ufeff") ? marked.slice(1) : marked;
  const file = sourceFile(path, text, revision);
  if (encoding === "utf8" ? !text.includes("\ufffd") || isUtf8(bytes) : bytes.length % 2 === 0) return file;
  const at = { file, path: [], offset: Math.max(0, text.indexOf("\ufffd")) };
  const message = "the file is neither UTF-8 nor UTF-16 text";
  throw new InputError([{ rule: "unreadable-file", severity: "error", at, message, hint: "save it as UTF-8" }]);
}

/** New text in the encoding of `original`, with its byte-order mark if it has one. */
export function encodeLike(original: Buffer, text: string): Buffer {
  const encoding = encodingOf(original);
  const marked = textOf(original.subarray(0, 4), encoding).startsWith("\ufeff") ? `\ufeff${text}` : text;
  if (encoding === "utf8") return Buffer.from(marked);
  const units = Buffer.from(marked, "utf16le");
  return encoding === "utf16be" ? units.swap16() : units;
}

function encodingOf({ 0: first, 1: second }: Buffer): Encoding {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? "utf16be" : "utf8";
}

function textOf(bytes: Buffer, encoding: Encoding): string {
  if (encoding !== "utf16be") return bytes.toString(encoding);
  const wholeUnits = Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % 2)));
  return wholeUnits.swap16().toString("utf16le");
}

export function sourceFile(path: string, text: string, revision?: string): SourceFile {
  return revision === undefined ? { path, text } : { path, text, revision };
}

export function unreadable(file: SourceFile, message: string, hint: string): InputError {
  return new InputError([{ rule: "unreadable-file", severity: "error", at: wholeFile(file), message, hint }]);
}

export function deadLink(file: SourceFile): InputError {
  return unreadable(file, "the link leads to nothing in the repository", "mend it, or put the file in its place");
}

export function tooLarge(file: SourceFile): InputError {
  const message = `the file is larger than the limit of ${limits.fileBytes / 1024 / 1024} MiB`;
  return new InputError([{ rule: "input-limit", severity: "error", at: wholeFile(file), message, hint: "split it" }]);
}
