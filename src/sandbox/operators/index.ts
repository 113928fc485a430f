import { once, setMaxListeners } from "node:events";
import type { KubeApi } from "../../kube/api.ts";
import { serveWebhook } from "./admission/webhook.ts";
import { installOpenShift } from "./olm/openshift.ts";
import { Runner } from "./runtime/runner.ts";
import { standIns } from "./stand-ins.ts";
import { watchedKinds } from "./watched-kinds.ts";

export interface OperatorOptions {
  readonly signal: AbortSignal;
  readonly log?: (line: string) => void;
  /** Called once the stand-ins are watching and their webhook is registered. */
  readonly onReady?: () => void;
}

/** Runs the stand-in operators until the signal aborts. `api` must be a sandbox's: its server calls back on loopback. */
export async function runOperators(api: KubeApi, { signal, log = () => {}, onReady }: OperatorOptions): Promise<void> {
  // Every watch listens to it.
  setMaxListeners(0, signal);
  await installOpenShift(api);
  await Promise.all([serveWebhook(api, signal, log), new Runner(api, standIns, signal, log).start(watchedKinds)]);
  onReady?.();
  if (!signal.aborted) await once(signal, "abort");
}
