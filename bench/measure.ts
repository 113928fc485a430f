// What the rows of `fleet` share: the generated repositories, a timed process and the printing.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { writeFleet } from "../test/support/generate-fleet.ts";

/** By default, about the most that one hub manages. */
export const clusters = Number(process.env.SLIPWAY_BENCH_CLUSTERS ?? 3500);
export const crdSource = [process.env.SLIPWAY_BENCH_CRDS ?? "../shared/crds"].find(existsSync);
export const command = resolve("dist/slipway.js");
export const scratch = mkdtempSync(join(tmpdir(), "slipway-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function write(path: string, content: string): string {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), content);
  return join(scratch, path);
}

export function git(directory: string, ...args: string[]): string {
  const settings = ["user.name=bench", "user.email=bench@example.com", "commit.gpgsign=false", "gc.auto=0"];
  const flags = settings.flatMap((setting) => ["-c", setting]);
  return execFileSync("git", [...flags, ...args], { cwd: directory, encoding: "utf8" }).trim();
}

/** Gives the commit's ID. */
export function commitAll(directory: string): string {
  git(directory, "add", "--all");
  git(directory, "commit", "--quiet", "--message=change");
  return git(directory, "rev-parse", "HEAD");
}

/** A mixed fleet in Git, packed as a clone is. */
export function repositoryOf(name: string, size: number): string {
  const directory = join(scratch, name);
  writeFleet(directory, { clusters: size });
  git(directory, "init", "--quiet", "--initial-branch=main");
  commitAll(directory);
  git(directory, "repack", "-adq");
  return directory;
}

/** An edit of one cluster's file: it gives a cloud cluster this label. */
export function labeller(directory: string): (value: string) => void {
  const file = join(directory, git(directory, "grep", "-l", "platforms/aws.yaml", "--", "fleet").split("\n")[0]);
  const original = readFileSync(file, "utf8");
  return (value) => writeFileSync(file, `${original}labels: {edited: "${value}"}\n`);
}

export interface Cost {
  readonly seconds: number;
  /** User and system time of a Node process, without the git that it runs. */
  readonly processor: number;
  readonly megabytes: number;
}

const usageFile = join(scratch, "usage.json");
const noteUsage = write(
  "note-usage.cjs",
  `process.on("exit", () => require("node:fs").writeFileSync(${JSON.stringify(usageFile)}, JSON.stringify(process.resourceUsage())));`,
);

/** The wall time of a fresh process, whose output is thrown away. */
export async function secondsOf(program: string, ...args: string[]): Promise<number> {
  const started = performance.now();
  const child = spawn(program, args, { stdio: ["ignore", "ignore", "pipe"] });
  const [errors, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (code !== 0) throw new Error(`${program} ${args.join(" ")} exited ${code}: ${errors.slice(-600)}`);
  return (performance.now() - started) / 1000;
}

export async function costOf(node: string, ...args: string[]): Promise<Cost> {
  const seconds = await secondsOf(node, "--require", noteUsage, ...args);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(usageFile, "utf8"));
  return { seconds, processor: (userCPUTime + systemCPUTime) / 1e6, megabytes: Math.round((maxRSS * 1024) / 1e6) };
}

export const median = (figures: readonly number[]): number => figures.toSorted((a, b) => a - b)[figures.length >> 1];

export function report(work: string, figure: string, target: string, isMet: boolean): void {
  console.log(`${isMet ? "met   " : "MISSED"}  ${work}: ${figure} (target: ${target})`);
  if (!isMet) process.exitCode = 1;
}
