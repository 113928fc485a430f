import {
  accessSync,
  chmodSync,
  constants,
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

/** Rewrites files in their own encoding. All are written beside their originals before any is replaced. */
export function rewriteFiles(rewrites: readonly Rewrite[]): void {
  const staged = new Map<string, string>();
  try {
    for (const { location, original, text } of rewrites) {
      const target = realpathSync(location);
      const bytes = readFileSync(target);
      if (decode(bytes, original.path).text !== original.text) throw new Error(`${original.path} has just been edited`);
      accessSync(target, constants.W_OK);
      const draft = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
      staged.set(draft, target);
      writeFileSync(draft, encodeLike(bytes, text), { mode: 0o600 });
      chmodSync(draft, statSync(target).mode);
    }
  } catch (error) {
    for (const draft of staged.keys()) rmSync(draft, { force: true });
    throw new UserError(`no file was changed: ${messageOf(error)}`);
  }
  for (const [draft, target] of staged) renameSync(draft, target);
}

/** False if something of that name is already there. */
export function createFile(location: string, text: string): boolean {
  mkdirSync(dirname(location), { recursive: true });
  try {
    writeFileSync(location, text, { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}
