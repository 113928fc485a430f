import { chmodSync, lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError, UserError } from "../../base/errors.ts";
import type { Finding } from "../../base/finding.ts";
import { joinWords } from "../../base/words.ts";

/** Only its owner can open it, and its own .gitignore hides it from Git. */
export const privateFolder = ".slipway-secrets";

export interface NewFile {
  readonly path: string;
  readonly text: string;
}

interface Changes {
  readonly files: readonly NewFile[];
  readonly secretFiles: readonly NewFile[];
  /** A file or folder to take out of the repository. It may hold secrets, so it is kept in the private folder. */
  readonly retire?: string;
}

/** Makes the changes, and undoes them all if one fails or `verify` finds fault. Gives what was moved. */
export function writeImport(
  directory: string,
  { files, secretFiles, retire }: Changes,
  verify: () => readonly Finding[],
): { readonly from: string; readonly to: string } | undefined {
  const moved = retire === undefined ? undefined : { from: retire, to: `${privateFolder}/originals/${retire}` };
  const targets = [...files, ...secretFiles].map(({ path }) => path).filter((path) => path !== retire);
  const taken = [...targets, ...(moved ? [moved.to] : [])].filter((path) => isThere(join(directory, path)));
  if (taken.length > 0) {
    throw new UserError(
      `${joinWords(taken)} would be overwritten, so nothing was written; move what is there away first`,
    );
  }
  const transaction = new Transaction(directory);
  try {
    if (moved || secretFiles.length > 0) openPrivateFolder(directory, transaction);
    for (const file of secretFiles) transaction.create(file, 0o600);
    if (moved) transaction.move(moved.from, moved.to);
    for (const file of files) transaction.create(file);
    const mistakes = verify();
    if (mistakes.length > 0) throw new InputError(mistakes.map(asUnwritten));
  } catch (error) {
    transaction.undo();
    throw error;
  }
  return moved;
}

function asUnwritten(finding: Finding): Finding {
  return { ...finding, message: `nothing was written, because the result would be wrong: ${finding.message}` };
}

export function isThere(location: string): boolean {
  return lstatSync(location, { throwIfNoEntry: false }) !== undefined;
}

function openPrivateFolder(directory: string, transaction: Transaction): void {
  const folder = join(directory, privateFolder);
  const ignore = `${privateFolder}/.gitignore`;
  if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new UserError(`${privateFolder} must be a plain folder, since secrets go there; move it away`);
  }
  if (!isThere(join(directory, ignore))) transaction.create({ path: ignore, text: "*\n" });
  else if (readFileSync(join(directory, ignore), "utf8").trim() !== "*") {
    throw new UserError(`${ignore} must hold only *, so that Git never sees the secrets; restore it, or delete it`);
  }
  chmodSync(folder, 0o700);
}

class Transaction {
  private readonly undoSteps: (() => void)[] = [];

  constructor(private readonly directory: string) {}

  create({ path, text }: NewFile, mode?: number): void {
    const location = this.prepare(path);
    writeFileSync(location, text, { flag: "wx", mode });
    this.undoSteps.push(() => rmSync(location));
  }

  move(from: string, to: string): void {
    const origin = join(this.directory, from);
    const target = this.prepare(to);
    renameSync(origin, target);
    this.undoSteps.push(() => renameSync(target, origin));
  }

  undo(): void {
    for (const step of this.undoSteps.reverse()) step();
  }

  private prepare(path: string): string {
    const location = join(this.directory, path);
    const made = mkdirSync(dirname(location), { recursive: true });
    if (made !== undefined) this.undoSteps.push(() => rmSync(made, { recursive: true }));
    return location;
  }
}
