// `npm start`: builds the example fleet in a sandbox, with the same commands that a user would type.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { readFleet } from "../formats/read-fleet.ts";
import { startSandbox } from "../sandbox/sandbox.ts";
import { supplyHub } from "../sandbox/supplies.ts";
import { reportFailure } from "./failure.ts";
import { progress } from "./terminal.ts";

const directory = fileURLToPath(new URL("../examples/fleet", import.meta.url));
const command = fileURLToPath(new URL("slipway.js", import.meta.url));

const interrupted = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => interrupted.abort());

async function slipway(kubeconfig: string, ...args: string[]): Promise<number> {
  progress(`\n$ slipway -C examples/fleet ${args.join(" ")}`);
  const child = spawn(process.execPath, [command, "-C", directory, "--kubeconfig", kubeconfig, ...args], {
    stdio: "inherit",
  });
  interrupted.signal.addEventListener("abort", () => child.kill());
  const [code] = (await once(child, "exit")) as [number | null];
  return code ?? 1;
}

async function demo(serve: boolean): Promise<number> {
  const sandbox = await startSandbox({ log: progress, signal: interrupted.signal });
  try {
    await supplyHub(sandbox.api, readFleet({ directory }));
    progress("The API server is real. The operators are stand-ins, so no cluster is really installed.");
    const serving = serve ? slipway(sandbox.kubeconfig, "serve") : undefined;
    const code = await slipway(sandbox.kubeconfig, "apply", "--wait", "--timeout", "5m");
    if (!serving) return code;
    progress(`\nThe page stays up until Ctrl-C. For other commands: export KUBECONFIG=${sandbox.kubeconfig}`);
    const served = await serving;
    return interrupted.signal.aborted ? code : served;
  } finally {
    await sandbox.stop();
    progress("The sandbox is stopped and its files are removed.");
  }
}

demo(process.argv.includes("--serve")).then(
  (code) => {
    process.exitCode = code;
  },
  (error: unknown) => {
    process.exitCode = interrupted.signal.aborted ? 130 : reportFailure(error);
  },
);
