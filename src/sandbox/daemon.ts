// The process behind `slipway sandbox up`. It owns the servers and hosts the stand-in operators.
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../base/errors.ts";
import { SandboxFolder } from "./folder.ts";
import { claim, type DaemonMessage, type DaemonSettings, markReady } from "./record.ts";
import { startSandbox } from "./sandbox.ts";

const [word = "", encoded = "{}"] = process.argv.slice(2);
const settings = JSON.parse(encoded) as DaemonSettings;
const folder = new SandboxFolder(settings.dir);
const ending = new AbortController();
const ended = once(ending.signal, "abort");
const end = (): void => ending.abort();

function tell(message: DaemonMessage): Promise<void> {
  return new Promise((resolve) => (process.connected ? process.send?.(message, () => resolve()) : resolve()));
}

function log(line: string): void {
  if (ending.signal.aborted) return;
  appendFileSync(join(folder.state, "operators.log"), `${new Date().toISOString()} ${line}\n`, { mode: 0o600 });
}

async function serve(): Promise<void> {
  const record = { ...settings, pid: process.pid, word, ready: false };
  folder.create();
  if (!claim(folder, record)) return tell({ type: "taken" });
  try {
    const sandbox = await startSandbox({
      ...settings,
      signal: ending.signal,
      log: (text) => void tell({ type: "progress", text }),
      operatorLog: log,
      onCrash: end,
    });
    markReady(folder, record);
    await tell({ type: "ready" });
    await ended;
    await sandbox.stop();
  } catch (error) {
    folder.remove();
    throw error;
  }
}

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, end);
// Until `up` says that it has finished, the sandbox ends when `up` does.
process.once("disconnect", end).once("message", () => process.off("disconnect", end).disconnect());
if (!process.connected) end();

await serve().catch((error: unknown) => tell({ type: "failed", text: messageOf(error) }));
process.exit();
