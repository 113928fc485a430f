// Follows a Git repository and keeps one hub as it says, for ever. Of several replicas, the one with the Lease works.
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { KubeApi } from "../kube/api.ts";
import { LeaseLock } from "../kube/lease.ts";
import { hubLease } from "../session/lease.ts";
import { Clone } from "./clone.ts";
import type { Limit } from "./destroy-limit.ts";
import { Follower } from "./follower.ts";
import { listen } from "./http.ts";
import { LeaderSession } from "./leader-session.ts";
import { LeaseKeeper } from "./lease-keeper.ts";
import type { Log } from "./log.ts";
import { Metrics } from "./metrics.ts";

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
  let leading: LeaderSession | undefined;
  let applied: string | undefined;
  let keeper: LeaseKeeper | undefined;
  let hubProblem: string | undefined = "the hub has not answered yet";

  const clone = new Clone(options.repository, options.branch);
  const follower = new Follower(clone, {
    ...options,
    metrics,
    onRevision: (revision) => {
      if (leading) applied = revision.commit;
      leading?.follow(revision);
    },
  });
  try {
    const server = await listen(
      {
        webhookSecret: options.webhookSecret,
        notReady: () => (follower.latest ? hubProblem : "no commit has been read yet"),
        metrics: async () => ({
          text: await metrics.text({ reachesHub: hubProblem === undefined, fleet: leading }),
          contentType: metrics.contentType,
        }),
        onPush: () => follower.request(),
        leaderAddress: () =>
          leading || !keeper?.lease.holder
            ? undefined
            : keeper.lease.current?.metadata.annotations?.[addressAnnotation],
      },
      options.address,
      options.port,
    );
    const { port } = server.address() as AddressInfo;
    const host = options.ownAddress.includes(":") ? `[${options.ownAddress}]` : options.ownAddress;
    const lease = new LeaseLock(api, hubLease, {
      duration: options.leaseDuration,
      annotations: () => ({ [addressAnnotation]: `${host}:${port}`, [commitAnnotation]: leading && applied }),
    });
    keeper = new LeaseKeeper(api, lease);
    log("info", "listening", { address: options.address, port, identity: lease.identity });
    follower.request();

    // Apart from the claims, which can hang while the hub is away.
    const watchdog = setInterval(() => {
      if (!leading || lease.isHeld) return;
      log("warning", "lost the Lease");
      void leading.end();
      leading = undefined;
    }, 100);
    try {
      while (!signal.aborted) {
        // Counted from the claim's start, so that a slow claim does not put off the next.
        const nextClaim = sleep(lease.interval, undefined, { signal }).catch(() => {});
        const problem = await keeper.claim();
        if (problem !== undefined && problem !== hubProblem && !signal.aborted) log("error", problem);
        hubProblem = problem;
        if (lease.isHeld && !leading && !signal.aborted) {
          log("info", "leading");
          leading = new LeaderSession(await connect(), { ...options, metrics, hasLease: () => lease.isHeld });
          applied = undefined;
          follower.resync(lease.current?.metadata.annotations?.[commitAnnotation]);
        }
        await nextClaim;
      }
    } finally {
      // After a failure too, or the process would live on, doing nothing and answering that it is healthy.
      clearInterval(watchdog);
      server.close().closeAllConnections();
      await leading?.end();
      await Promise.race([lease.release().catch(() => {}), sleep(3000, undefined, { ref: false })]);
    }
  } finally {
    follower.stop();
    await api.close();
  }
  log("info", "stopped");
}
