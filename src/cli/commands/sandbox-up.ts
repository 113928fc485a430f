import { resolve } from "node:path";
import { count } from "../../base/words.ts";
import { connect } from "../../kube/connect.ts";
import type { Fleet } from "../../model/fleet.ts";
import { defaultSandboxDir, sandboxUp } from "../../sandbox/background.ts";
import { supplyHub } from "../../sandbox/supplies.ts";
import { warnOfBroken } from "../output/refusals.ts";
import type { CommandHandler } from "../spec.ts";
import { print, printJson, progress } from "../terminal.ts";
import { openFleet } from "../workspace.ts";

export const run: CommandHandler = async (invocation) => {
  const crds = invocation.text("crds");
  const fleet = invocation.flag("empty") ? undefined : openFleet(invocation);
  const kubeconfig = await sandboxUp({
    dir: invocation.text("dir") || defaultSandboxDir(),
    crds: crds && resolve(crds),
    operators: invocation.flag("operators"),
    log: progress,
    prepare: async (path) => fleet && supply(path, fleet),
  });
  if (invocation.format === "json") printJson({ kubeconfig });
  else print(kubeconfig);
  return 0;
};

async function supply(kubeconfig: string, fleet: Fleet): Promise<void> {
  progress(`Supplying placeholder credentials and free hosts for ${count(fleet.clusters.length, "cluster")}`);
  warnOfBroken(fleet);
  const api = await connect({ kubeconfig });
  await supplyHub(api, fleet).finally(() => api.close());
}
