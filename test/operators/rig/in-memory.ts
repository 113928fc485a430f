// Slipway's own commands, in this process, against a hub in memory.
import { vi } from "vitest";
import { buildProgram } from "../../../src/cli/program.ts";
import type { KubeApi } from "../../../src/kube/api.ts";
import type { Command } from "./scenario.ts";

const current = vi.hoisted(() => ({ hub: undefined as KubeApi | undefined }));
vi.mock("../../../src/kube/connect.ts", () => ({ connect: async () => current.hub }));

export function slipwayOn(hub: KubeApi, repository: string): Command {
  return async (...args) => {
    current.hub = hub;
    const stdout = vi.spyOn(process.stdout, "write").mockReturnValue(true);
    const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    try {
      await buildProgram().parseAsync([...args, "--format=json", `--directory=${repository}`], { from: "user" });
      return JSON.parse(stdout.mock.calls.map(([text]) => text).join(""));
    } finally {
      stdout.mockRestore();
      stderr.mockRestore();
      process.exitCode = undefined;
    }
  };
}
