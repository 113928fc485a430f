// Which daemon runs a sandbox. A pid alone may since have gone to another program, so each daemon also has
// a random word on its command line.
import { execFileSync } from "node:child_process";
import { existsSync, linkSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { SandboxFolder } from "./folder.ts";

export interface DaemonSettings {
  readonly dir: string;
  readonly crds?: string;
  readonly operators: boolean;
}

export interface DaemonRecord extends DaemonSettings {
  readonly pid: number;
  readonly word: string;
  readonly ready: boolean;
}

/** What the daemon tells the `up` that started it. */
export type DaemonMessage =
  { readonly type: "progress" | "failed"; readonly text: string } | { readonly type: "ready" | "taken" };

const fileIn = (folder: SandboxFolder): string => join(folder.state, "daemon.json");

export function readRecord(folder: SandboxFolder): DaemonRecord | undefined {
  try {
    return JSON.parse(readFileSync(fileIn(folder), "utf8")) as DaemonRecord;
  } catch {
    return undefined;
  }
}

/** False when another daemon was first. */
export function claim(folder: SandboxFolder, record: DaemonRecord): boolean {
  try {
    publish(folder, record, linkSync);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

export function markReady(folder: SandboxFolder, record: DaemonRecord): void {
  publish(folder, { ...record, ready: true }, renameSync);
}

/** By way of a draft, so that no reader sees half a record. */
function publish(folder: SandboxFolder, record: DaemonRecord, place: (from: string, to: string) => void): void {
  const draft = `${fileIn(folder)}.${record.word}`;
  writeFileSync(draft, JSON.stringify(record), { mode: 0o600 });
  try {
    place(draft, fileIn(folder));
  } finally {
    rmSync(draft, { force: true });
  }
}

export function hasRecord(folder: SandboxFolder): boolean {
  return existsSync(fileIn(folder));
}

export function isAlive({ pid, word }: DaemonRecord): boolean {
  if (!Number.isInteger(pid) || pid <= 1 || !/^[0-9a-f]{32}$/.test(word)) return false;
  try {
    const commandLine =
      process.platform === "linux"
        ? readFileSync(`/proc/${pid}/cmdline`, "utf8")
        : execFileSync("ps", ["-ww", "-o", "command=", "-p", String(pid)], { encoding: "utf8" });
    return commandLine.includes(word);
  } catch {
    return false;
  }
}
