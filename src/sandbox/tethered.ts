import { spawn } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { printable } from "../base/words.ts";

export interface Tethered {
  /** Resolves, with whether the program succeeded, once it has ended for any reason. */
  readonly ended: Promise<boolean>;
  readonly running: boolean;
  stop(): Promise<void>;
  /** The end of its log, to say why it stopped. */
  lastWords(): string;
}

// The program gets a process group of its own, with a watcher that kills the group when our end of a pipe closes.
// The kernel closes it however we die, so not even SIGKILL leaves a server behind, and no pid need be remembered.
const tether = 'umask 077; exec 3<&0; (read -r _ <&3; kill -s KILL 0) & exec "$@" </dev/null 3<&-';

/** Starts a program that cannot outlive this process. It runs in the folder of its log. */
export function startTethered(program: string, args: readonly string[], log: string, env = process.env): Tethered {
  const output = openSync(log, "a", 0o600);
  const child = spawn("/bin/sh", ["-c", tether, "sh", program, ...args], {
    cwd: dirname(log),
    env,
    detached: true,
    stdio: ["pipe", output, output],
  });
  closeSync(output);
  let running = true;
  const ended = new Promise<boolean>((resolve) => {
    const end = (code: unknown): void => {
      running = false;
      resolve(code === 0);
    };
    child.once("exit", end).once("error", end);
  });
  return {
    ended,
    get running() {
      return running;
    },
    async stop() {
      child.stdin?.destroy();
      await ended;
    },
    lastWords: () => printable(readFileSync(log, "utf8").trim().split("\n").slice(-2).join(" ")).slice(-500),
  };
}
