// Follows a Git repository and keeps one hub as it says, for ever. Of several replicas, the one with the Lease works.
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../base/errors.ts";
import { ensureSystemNamespace, hubLease } from "../hub/lease.ts";
import { failedWith, type KubeApi } from "../kube/api.ts";
import { LeaseLock } from "../kube/lease.ts";
import { gitHistory } from "../provenance/git-history.ts";
import { Clone } from "./clone.ts";
import type { Limit } from "./destroy-limit.ts";
import { Follower } from "./follower.ts";
import { listen } from "./http.ts";
import type { Log } from "./log.ts";
import { Metrics } from "./metrics.ts";
import { Term } from "./term.ts";

export interface ControllerOptions extends Limit {
  readonly repository: string;
  readonly branch?: string;
  readonly path: string;
  readonly hub?: string;
  readonly crds?: string;
  readonly interval: number;
  readonly leaseDuration: number;
  readonly address: string;
  readonly port: number;
  /** At which another replica reaches this one. */
  readonly ownAddress: string;
  readonly webhookSecret?: string;
  readonly connect: () => Promise<KubeApi>;
  readonly log: Log;
  readonly signal: AbortSignal;
}

const addressAnnotation = "slipway.dev/address";
const commitAnnotation = "slipway.dev/commit";

/** Resolves after the signal, once the writes under way are done and the Lease is free. */
export async function runController(options: ControllerOptions): Promise<void> {
  const { log, signal, connect } = options;
  const api = await connect();
  const metrics = new Metrics();
  let term: Term | undefined;
  let applied: string | undefined;
  let lock: LeaseLock | undefined;
  let hubProblem: string | undefined = "the hub has not answered yet";

  const clone = new Clone(options.repository, options.branch);
  const follower = new Follower(clone, {
    ...options,
    metrics,
    onRevision: (revision) => {
      if (term) applied = revision.commit;
      const history = gitHistory({ directory: join(clone.directory, options.path), revision: revision.commit });
      term?.follow({ ...revision, history });
    },
  });
  try {
    const server = await listen(
      {
        webhookSecret: options.webhookSecret,
        notReady: () => (follower.latest ? hubProblem : "no commit has been read yet"),
        metrics: async () => ({
          text: await metrics.text(!!term, term?.decisions ?? [], term?.rollouts ?? []),
          contentType: metrics.contentType,
        }),
        onPush: () => follower.request(),
        leaderAddress: () =>
          term || !lock?.holder ? undefined : lock.current?.metadata.annotations?.[addressAnnotation],
      },
      options.address,
      options.port,
    );
    const { port } = server.address() as AddressInfo;
    const host = options.ownAddress.includes(":") ? `[${options.ownAddress}]` : options.ownAddress;
    const lease = new LeaseLock(api, hubLease, {
      duration: options.leaseDuration,
      annotations: () => ({ [addressAnnotation]: `${host}:${port}`, [commitAnnotation]: term && applied }),
    });
    lock = lease;
    log("info", "listening", { address: options.address, port, identity: lease.identity });
    follower.request();

    // Apart from the claims, which can hang while the hub is away.
    const watchdog = setInterval(() => {
      if (!term || lease.isHeld) return;
      log("warning", "lost the Lease");
      void term.end();
      term = undefined;
    }, 100);
    try {
      while (!signal.aborted) {
        const problem = await claim(api, lease);
        if (problem !== undefined && problem !== hubProblem && !signal.aborted) log("error", problem);
        hubProblem = problem;
        if (lease.isHeld && !term && !signal.aborted) {
          log("info", "leading");
          term = new Term(await connect(), { ...options, metrics, holdsLease: () => lease.isHeld });
          applied = undefined;
          follower.resync(lease.current?.metadata.annotations?.[commitAnnotation]);
        }
        await sleep(lease.interval, undefined, { signal }).catch(() => {});
      }
    } finally {
      // After a failure too, or the process would live on, doing nothing and answering that it is healthy.
      clearInterval(watchdog);
      server.close().closeAllConnections();
      await term?.end();
      await Promise.race([lease.release().catch(() => {}), sleep(3000, undefined, { ref: false })]);
    }
  } finally {
    follower.stop();
    await api.close();
  }
  log("info", "stopped");
}

/** Gives what is wrong with the hub, if anything. */
async function claim(api: KubeApi, lease: LeaseLock): Promise<string | undefined> {
  try {
    await lease.claim().catch(async (error: unknown) => {
      if (!failedWith(error, "not-found")) throw error;
      await ensureSystemNamespace(api);
      await lease.claim();
    });
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
