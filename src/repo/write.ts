import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { messageOf, UserError } from "../base/errors.ts";
import type { SourceFile } from "../base/place.ts";
import { decode, encodeLike } from "./decode.ts";

export interface Rewrite {
  readonly location: string;
  readonly original: SourceFile;
  readonly text: string;
}

export interface NewFile {
  readonly location: string;
  readonly content: string | Uint8Array;
  /** By default that of the file that it replaces. */
  readonly mode?: number;
}

/** All are written beside their places before any is put there, so a full disk changes nothing. */
export function writeFiles(files: Iterable<NewFile>): void {
  const staged = new Map<string, string>();
  try {
    for (const { location, content, mode } of files) {
      const old = statSync(location, { throwIfNoEntry: false });
      const target = old ? realpathSync(location) : location;
      if (old) accessSync(target, constants.W_OK);
      mkdirSync(dirname(target), { recursive: true });
      const draft = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
      staged.set(draft, target);
      writeFileSync(draft, content, { mode: old ? 0o600 : mode });
      if (old) chmodSync(draft, mode ?? old.mode);
    }
  } catch (error) {
    for (const draft of staged.keys()) rmSync(draft, { force: true });
    throw new UserError(`no file was changed: ${messageOf(error)}`);
  }
  for (const [draft, target] of staged) renameSync(draft, target);
}

/** The file's new content in its own encoding, unless it has been edited since it was read. */
export function rewritten({ location, original, text }: Rewrite): NewFile {
  const bytes = readFileSync(location);
  if (decode(bytes, original.path).text !== original.text)
    throw new UserError(`no file was changed: ${original.path} has just been edited`);
  return { location, content: encodeLike(bytes, text) };
}

export function rewriteFiles(rewrites: readonly Rewrite[]): void {
  writeFiles(rewrites.map(rewritten));
}

export function isTaken(location: string): boolean {
  return lstatSync(location, { throwIfNoEntry: false }) !== undefined;
}

/** False if something of that name is already there. */
export function createFile(location: string, content: string): boolean {
  if (isTaken(location)) return false;
  writeFiles([{ location, content }]);
  return true;
}
