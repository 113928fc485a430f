import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

export const projectRoot = fileURLToPath(new URL("../..", import.meta.url));
export const slipwayScript = `${projectRoot}dist/slipway.js`;

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string;
}

/** Starts a program. `output` grows as it runs, and `finished` gives it whole. */
export function start(program: string, args: readonly string[], { cwd, env, input = "" }: RunOptions = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text: string) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text: string) => (output.stderr += text));
  child.stdin.on("error", () => {}).end(input);
  const finished = new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve, reject) => {
    child.on("error", reject).on("close", (code) => resolve({ code, ...output }));
  });
  return { child, output, finished };
}

export function startSlipway(args: readonly string[], options: RunOptions = {}) {
  // Node takes 0.1 s to load extra authorities, and only the sandbox's download can need them.
  const env = args.includes("sandbox") ? options.env : { NODE_EXTRA_CA_CERTS: undefined, ...options.env };
  return start(process.execPath, [slipwayScript, ...args], { ...options, env });
}

/** Runs the command as a user would. */
export function slipway(args: readonly string[], options?: RunOptions) {
  return startSlipway(args, options).finished;
}
