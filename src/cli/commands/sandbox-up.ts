import { resolve } from "node:path";
import { defaultSandboxDir, sandboxUp } from "../../sandbox/background.ts";
import type { Run } from "../spec.ts";
import { print, printJson, progress } from "../terminal.ts";

export const run: Run = async (invocation) => {
  const crds = invocation.text("crds");
  const kubeconfig = await sandboxUp({
    dir: invocation.text("dir") ?? defaultSandboxDir(),
    crds: crds && resolve(crds),
    operators: invocation.flag("operators"),
    log: progress,
    prepare: async () => {},
  });
  if (invocation.format === "json") printJson({ kubeconfig });
  else print(kubeconfig);
  return 0;
};
