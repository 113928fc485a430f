import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../base/errors.ts";
import { oncePerText } from "../base/remember.ts";
import { Memo } from "../formats/memo.ts";
import { runGit } from "../repo/git.ts";
import { workingTree } from "../repo/tree.ts";
import { type Checkout, type GitSource, readCheckout } from "./checkout.ts";

export interface FollowedSource extends GitSource {
  /** Set when the directory is a clone of ours. `pull` brings it up to date, every `interval` milliseconds. */
  readonly remote?: { readonly name: string; readonly interval: number; pull(): Promise<void> };
}

const parts = [
  "fleet",
  "values",
  "values.yaml",
  "values.yml",
  "inventory",
  "stack",
  "rollouts",
  "graphs",
  "seeds",
  "signatures",
  "crds",
];
const shortestPause = 500;
/** Looking for edits takes at most a twentieth of the time. */
const restRatio = 20;

/** Keeps a checkout current. It polls, because file events miss network mounts and a swapped symbolic link. */
export class Repository {
  /** Why the last reading failed. `checkout` is then the one before. */
  problem?: string;
  /** Why the last fetch failed. */
  fetchProblem?: string;
  isReading = false;

  private constructor(
    readonly source: FollowedSource,
    private fingerprint: string,
    public checkout: Checkout,
    private readonly memo: Memo,
  ) {}

  static async open(source: FollowedSource): Promise<Repository> {
    const memo = new Memo();
    return new Repository(source, fingerprintOf(source), await readCheckout(source, memo), memo);
  }

  /** `beforeReading` is awaited before each reading, which holds the thread. */
  async follow(signal: AbortSignal, beforeReading: () => Promise<unknown>): Promise<void> {
    let pause = shortestPause;
    let pulledAt = performance.now();
    while (await sleep(pause, true, { signal }).catch(() => false)) {
      const { remote } = this.source;
      // In turn with the readings, so that none sees half a checkout.
      if (remote && performance.now() - pulledAt >= remote.interval) {
        this.fetchProblem = await remote.pull().then(() => undefined, messageOf);
        pulledAt = performance.now();
      }
      if (signal.aborted) return;
      try {
        const started = performance.now();
        const fingerprint = fingerprintOf(this.source);
        pause = Math.max(shortestPause, (performance.now() - started) * restRatio);
        if (fingerprint === this.fingerprint && this.problem === undefined) continue;
        this.isReading = this.problem === undefined;
        if (this.isReading) await beforeReading();
        this.checkout = await readCheckout(this.source, this.memo);
        [this.fingerprint, this.problem] = [fingerprint, undefined];
      } catch (error) {
        this.problem = messageOf(error);
      } finally {
        this.isReading = false;
      }
    }
  }
}

/** A commit can change the verdict on files that it leaves as they are, and layers can be pinned to any branch or tag. */
const refFiles = oncePerText((directory): string[] => {
  const flags = ["HEAD", "refs", "packed-refs", "reftable"].flatMap((name) => ["--git-path", name]);
  const paths = runGit(directory, ["rev-parse", ...flags])?.toString();
  return (paths?.split("\n") ?? []).filter(Boolean).map((path) => resolve(directory, path));
});

function fingerprintOf({ directory, file, crds }: GitSource): string {
  const named = [file, crds].flatMap((path) => (path === undefined ? [] : [resolve(path), resolve(directory, path)]));
  const digest = createHash("sha1");
  for (const location of [...parts.map((part) => join(directory, part)), ...named, ...refFiles(directory)]) {
    const inside = statOf(location)?.isDirectory() ? workingTree(location).list("") : [""];
    for (const path of inside) {
      const stats = statOf(join(location, path));
      digest.update(`${path} ${stats?.ino} ${stats?.size} ${stats?.ctimeMs}\n`);
    }
  }
  return digest.digest("hex");
}

/** A file that cannot be looked at is for the reader to report. */
function statOf(location: string): ReturnType<typeof statSync> {
  try {
    return statSync(location);
  } catch {
    return undefined;
  }
}
