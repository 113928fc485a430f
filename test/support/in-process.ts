// A release's own commands, in this process, against a hub in memory.
import { join } from "node:path";
import { CommanderError } from "commander";
import { vi } from "vitest";
import type { KubeApi } from "../../src/kube/api.ts";
import { projectRoot } from "./cli.ts";

export type InProcess = Awaited<ReturnType<typeof loadCommands>>;

/** `root` is a checkout of Slipway: this one by default. */
export async function loadCommands(root = projectRoot) {
  const source = (path: string) => join(root, "src", path);
  // Another checkout must know the hub's errors by their class.
  if (root !== projectRoot) vi.doMock(source("kube/api.ts"), () => import("../../src/kube/api.ts"));
  const connection = await import(source("kube/connect.ts"));
  const { buildProgram } = await import(source("cli/program.ts"));
  const { reportFailure } = await import(source("cli/failure.ts"));

  return async (hub: KubeApi, args: readonly string[]) => {
    const connect = vi.spyOn(connection, "connect").mockResolvedValue(hub);
    const streams = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write").mockReturnValue(true));
    try {
      const code: number = await buildProgram()
        .parseAsync(args, { from: "user" })
        .then(
          () => process.exitCode ?? 0,
          (error: unknown) => (error instanceof CommanderError ? 2 : reportFailure(error)),
        );
      const [stdout, stderr] = streams.map(({ mock }) => mock.calls.map(([text]) => text).join(""));
      return { code, stdout, stderr };
    } finally {
      for (const spy of [connect, ...streams]) spy.mockRestore();
      process.exitCode = undefined;
    }
  };
}
