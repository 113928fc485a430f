import type { KubeApi } from "../../../src/kube/api.ts";
import { loadCommands } from "../../support/in-process.ts";
import type { Command } from "./scenario.ts";

const commands = await loadCommands();

/** A scenario's commands, in this process. */
export function slipwayOn(hub: KubeApi, repository: string): Command {
  return async (...args) => {
    const { stdout, stderr } = await commands(hub, [...args, "--format=json", `--directory=${repository}`]);
    if (stdout === "") throw new Error(stderr);
    return JSON.parse(stdout);
  };
}
