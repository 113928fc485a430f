import { setMaxListeners } from "node:events";
import type { KubeApi } from "../../kube/api.ts";
import { serveWebhook } from "./admission/webhook.ts";
import { installOpenShift } from "./olm/openshift.ts";
import { Runner } from "./runtime/runner.ts";
import type { StandIn } from "./runtime/stand-in.ts";
import { standIns } from "./stand-ins.ts";
import { watchedKinds } from "./watched-kinds.ts";

/**
 * Resolves once the stand-in operators are watching and their webhook is registered. They run until the signal aborts.
 * `api` must be a sandbox's: its server calls back on loopback.
 */
export async function startOperators(
  api: KubeApi,
  signal: AbortSignal,
  log: (line: string) => void = () => {},
  played: readonly StandIn[] = standIns,
): Promise<void> {
  // Every watch listens to it.
  setMaxListeners(0, signal);
  await installOpenShift(api);
  await Promise.all([serveWebhook(api, signal, log), new Runner(api, played, signal, log).start(watchedKinds)]);
}
