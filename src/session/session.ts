import type { Decision } from "../chain/decision.ts";
import type { KubeApi, KubeError } from "../kube/api.ts";
import type { Admission, RolloutProgress } from "../rollouts/admit.ts";
import type { PacedFleet } from "../rollouts/pacer.ts";
import { HubCache } from "../runtime/hub-cache.ts";
import type { Job } from "../runtime/job.ts";
import { BorrowedLease } from "./lease.ts";
import { Run, type RunOptions } from "./run.ts";

export interface SessionRunOptions extends Omit<RunOptions, "onFailure" | "right"> {
  /** The rollouts to pace by, and the jobs of their other clusters, which are only looked at. */
  readonly pacing?: PacedFleet & { readonly bystanders: readonly Job[] };
  /** Keeps going until this says so, or the signal aborts. Without it, until nothing can be done now. */
  readonly until?: (decisions: readonly Decision[], rollouts: readonly RolloutProgress[]) => boolean;
  readonly signal?: AbortSignal;
}

/** One command's work on a hub. */
export class Session {
  readonly cache: HubCache;
  /** As the last run left them. */
  rollouts: readonly RolloutProgress[] = [];
  wanted: Admission["wanted"] = new Map();
  /** Why a watch was last down. */
  lastError?: KubeError;
  private readonly watching = new AbortController();

  constructor(
    readonly api: KubeApi,
    { watch }: { readonly watch: boolean },
  ) {
    const onError = (error: KubeError): void => {
      this.lastError = error;
    };
    this.cache = new HubCache(api, { watch: watch ? this.watching.signal : undefined, onError });
  }

  /** Gives each job's last decision. It rejects when the hub is lost. */
  async run(jobs: readonly Job[], { pacing, until, signal, ...options }: SessionRunOptions = {}): Promise<Decision[]> {
    const failures: unknown[] = [];
    const stop = (): void => void run.stop();
    const onFailure = (error: unknown): void => {
      failures.push(error);
      stop();
    };
    const lease = options.mayWrite && new BorrowedLease(this.cache);
    const run = new Run(this.cache, { ...options, right: lease, onFailure });
    const decisions = (): Decision[] => jobs.flatMap(({ owner }) => run.reconciler.decisionOf(owner) ?? []);
    const isOver = (): boolean => {
      if (this.lastError?.failure === "unauthorized") onFailure(this.lastError);
      return until?.(decisions(), run.rollouts) ?? true;
    };
    signal?.addEventListener("abort", stop);
    run.set(
      [...jobs, ...(pacing?.bystanders ?? []).map((job) => ({ ...job, lookOnly: true }))],
      pacing ?? { rollouts: [] },
    );
    await (until ? run.follow(isOver) : run.settle());
    signal?.removeEventListener("abort", stop);
    await run.stop();
    await lease?.release();
    this.rollouts = run.rollouts;
    this.wanted = run.pacer.wanted;
    if (failures.length > 0) throw failures[0];
    return decisions();
  }

  async close(): Promise<void> {
    this.watching.abort();
    await this.api.close();
  }
}
