// Starts and stops a sandbox that outlives the command.
import { type ChildProcess, fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "../base/errors.ts";
import { cacheFolder } from "./binaries.ts";
import { SandboxFolder } from "./folder.ts";
import {
  type DaemonMessage,
  type DaemonRecord,
  type DaemonSettings,
  hasRecord,
  isAlive,
  readRecord,
} from "./record.ts";

export interface UpOptions extends DaemonSettings {
  readonly log: (line: string) => void;
  /** Runs once the sandbox is ready. If it fails, a sandbox that was started for it is stopped again. */
  readonly prepare: (kubeconfig: string) => Promise<void>;
}

const stopTimeout = 15_000;

export function defaultSandboxDir(): string {
  return join(cacheFolder(), "sandbox");
}

/** Gives the path of the kubeconfig. */
export async function sandboxUp({ log, prepare, ...settings }: UpOptions): Promise<string> {
  const folder = new SandboxFolder(settings.dir);
  folder.create();
  const running = await readyDaemon(folder);
  if (running) {
    refuseOtherSettings(running, settings);
    log(`The sandbox in ${folder.dir} is already running`);
    await prepare(folder.kubeconfig);
    return folder.kubeconfig;
  }
  const daemon = forkDaemon({ ...settings, dir: folder.dir });
  const exited = once(daemon, "exit");
  try {
    if ((await outcomeOf(daemon, log)) === "taken") return await sandboxUp({ log, prepare, ...settings });
    await prepare(folder.kubeconfig);
  } catch (error) {
    daemon.kill();
    await exited;
    throw error;
  }
  // The daemon answers by hanging up, after which it no longer ends with us.
  daemon.send("stay");
  await once(daemon, "disconnect");
  daemon.unref();
  return folder.kubeconfig;
}

/** False when nothing was running. */
export async function sandboxDown(dir: string): Promise<boolean> {
  const folder = new SandboxFolder(dir);
  const record = readRecord(folder);
  const wasRunning = record !== undefined && isAlive(record);
  if (wasRunning) {
    process.kill(record.pid, "SIGTERM");
    const deadline = Date.now() + stopTimeout;
    while (isAlive(record)) {
      if (Date.now() > deadline) process.kill(record.pid, "SIGKILL");
      await sleep(25);
    }
  }
  folder.remove();
  return wasRunning;
}

/** Waits for a daemon that another `up` is still starting, and clears away what a dead one left. */
async function readyDaemon(folder: SandboxFolder): Promise<DaemonRecord | undefined> {
  while (hasRecord(folder)) {
    const record = readRecord(folder);
    if (!record || !isAlive(record)) folder.remove();
    else if (record.ready) return record;
    else await sleep(100);
  }
  return undefined;
}

function refuseOtherSettings(running: DaemonRecord, { crds, operators }: DaemonSettings): void {
  const otherCrds = crds !== undefined && crds !== running.crds;
  if (!otherCrds && (operators || !running.operators)) return;
  throw new UserError(
    `the sandbox in ${running.dir} is already running with ${otherCrds ? "other CRDs" : "its stand-in operators"}; stop it with \`slipway sandbox down\`, or choose another --dir`,
  );
}

function forkDaemon(settings: DaemonSettings): ChildProcess {
  // Every chunk of the bundle lies beside the daemon's.
  const script = new URL("sandbox-daemon.mjs", import.meta.url);
  return fork(script, [randomBytes(16).toString("hex"), JSON.stringify(settings)], {
    detached: true,
    execArgv: [],
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
}

function outcomeOf(daemon: ChildProcess, log: (line: string) => void): Promise<"ready" | "taken"> {
  return new Promise((resolve, reject) => {
    daemon.on("message", (message: DaemonMessage) => {
      if (message.type === "progress") log(message.text);
      else if (message.type === "failed") reject(new UserError(message.text));
      else resolve(message.type);
    });
    daemon.once("disconnect", () => reject(new UserError("the sandbox was stopped while it started")));
  });
}
