import { isUtf8 } from "node:buffer";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../base/errors.ts";
import { type SourceFile, wholeFile } from "../base/place.ts";
import { textOf } from "../base/text.ts";
import { limits } from "./limits.ts";

/** A file's text, from UTF-8 or from the UTF-16 that Windows PowerShell writes. Line ends stay as they are. */
export function decode(bytes: Buffer, path: string, revision?: string): SourceFile {
  const file = sourceFile(path, textOf(bytes), revision);
  const offset = file.text.search(isUtf8(bytes) ? /\0/ : /[\0\ufffd]/);
  if (offset < 0) return file;
  const message = "the file is neither UTF-8 text nor UTF-16 with a byte-order mark";
  const at = { file, path: [], offset };
  throw new InputError([{ rule: "unreadable-file", severity: "error", at, message, hint: "save it as UTF-8" }]);
}

/** New text in the encoding of `original`, with its byte-order mark if it has one. */
export function encodeLike(original: Buffer, text: string): Buffer {
  const encoding = getBOMEncoding(original);
  if (encoding === null) return Buffer.from(text);
  const marked = Buffer.from(`\ufeff${text}`, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? marked.swap16() : marked;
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
