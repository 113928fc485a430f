// `npm start`: builds the example fleet in a sandbox, with the same commands that a user would type.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { readFleet } from "../formats/read-fleet.ts";
import { startSandbox } from "../sandbox/sandbox.ts";
import { supplyHub } from "../sandbox/supplies.ts";
import { reportFailure } from "./failure.ts";
import { print, progress } from "./terminal.ts";

const directory = fileURLToPath(new URL("../examples/fleet", import.meta.url));
const command = fileURLToPath(new URL("slipway.js", import.meta.url));

const interrupted = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => interrupted.abort());

function start(kubeconfig: string, args: readonly string[], stdout: "inherit" | "pipe"): ChildProcess {
  progress(`\n$ slipway -C examples/fleet ${args.join(" ")}`);
  const child = spawn(process.execPath, [command, "-C", directory, "--kubeconfig", kubeconfig, ...args], {
    stdio: ["inherit", stdout, "inherit"],
  });
  interrupted.signal.addEventListener("abort", () => child.kill());
  return child;
}

async function exitCodeOf(child: ChildProcess): Promise<number> {
  const [code] = (await once(child, "exit")) as [number | null];
  return code ?? 1;
}

function build(kubeconfig: string): Promise<number> {
  return exitCodeOf(start(kubeconfig, ["apply", "--wait", "--timeout", "5m"], "inherit"));
}

/** The page comes first, so that the build can be watched on it. Further arguments, such as --port, are for it. */
async function buildBesidePage(kubeconfig: string): Promise<number> {
  const flags = process.argv.slice(2).filter((argument) => argument !== "--serve");
  const page = start(kubeconfig, ["serve", ...(flags.length > 0 ? flags : ["--port", "0"])], "pipe");
  const served = exitCodeOf(page);
  const url = await Promise.race([new Promise((resolve) => page.stdout?.once("data", resolve)).then(String), served]);
  if (typeof url === "number") return url;
  print(url);
  const code = await build(kubeconfig);
  if (!interrupted.signal.aborted) {
    progress(`\nThe page stays up at ${url.trim()} until Ctrl-C, and follows edits to examples/fleet.`);
    progress(`For other commands: export KUBECONFIG=${kubeconfig}`);
  }
  const ending = await served;
  return interrupted.signal.aborted ? code : ending;
}

async function demo(serve: boolean): Promise<number> {
  const sandbox = await startSandbox({ log: progress, signal: interrupted.signal });
  try {
    await supplyHub(sandbox.api, readFleet({ directory }));
    progress("The API server is real. The operators are stand-ins, so no cluster is really installed.");
    return await (serve ? buildBesidePage : build)(sandbox.kubeconfig);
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
