import { defaultSandboxDir, sandboxDown } from "../../sandbox/background.ts";
import type { CommandHandler } from "../spec.ts";
import { progress } from "../terminal.ts";

export const run: CommandHandler = async (invocation) => {
  const dir = invocation.text("dir") ?? defaultSandboxDir();
  progress((await sandboxDown(dir)) ? `Stopped the sandbox in ${dir}` : `No sandbox is running in ${dir}`);
  return 0;
};
