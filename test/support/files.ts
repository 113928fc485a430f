import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { inject } from "vitest";

export type Files = Record<string, string | Uint8Array | null>;

/** A scratch folder with these files, removed when the run ends. */
export function folderWith(files: Files = {}) {
  const folder = mkdtempSync(join(inject("scratch") ?? tmpdir(), "slipway-test-"));
  writeFiles(folder, files);
  return folder;
}

/** A null deletes the file. */
export function writeFiles(folder: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    if (content === null) rmSync(file, { force: true });
    else writeFileSync(file, content);
  }
}

export function git(folder: string, ...args: string[]) {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  return execFileSync("git", [...identity, ...args], { cwd: folder, encoding: "utf8", stdio: "pipe" }).trim();
}

/** Writes the files and commits everything, making the repository if need be. Gives the commit. */
export function commit(folder: string, files: Files = {}) {
  writeFiles(folder, files);
  if (!existsSync(join(folder, ".git"))) git(folder, "init", "--quiet", "--initial-branch=main");
  git(folder, "add", "--all");
  git(folder, "-c", "maintenance.auto=false", "commit", "--quiet", "--allow-empty", "--message=change");
  return git(folder, "rev-parse", "HEAD");
}
