import type { Job } from "../backends/direct/job.ts";
import { HubMirror } from "../backends/direct/mirror.ts";
import { Reconciler, type ReconcilerOptions } from "../backends/direct/reconciler.ts";
import type { Decision } from "../chain/decision.ts";
import { describeOwner } from "../chain/marks.ts";
import type { KubeApi, KubeError } from "../kube/api.ts";

export interface RunOptions extends Omit<ReconcilerOptions, "onFailure"> {
  /** Keeps going until this says so of the decisions, or the signal aborts. Without it, until nothing can be done now. */
  readonly until?: (decisions: readonly Decision[]) => boolean;
  readonly signal?: AbortSignal;
}

const pollInterval = 50;

/** One command's work on a hub. */
export class Session {
  readonly mirror: HubMirror;
  private readonly watching = new AbortController();
  /** Why a watch is down. */
  lastError?: KubeError;

  constructor(
    readonly api: KubeApi,
    { watch }: { readonly watch: boolean },
  ) {
    const onError = (error: KubeError): void => {
      this.lastError = error;
    };
    this.mirror = new HubMirror(api, { watch: watch ? this.watching.signal : undefined, onError });
  }

  /** Gives each job's last decision. It rejects when the hub is lost. */
  async run(jobs: readonly Job[], { until, signal, ...options }: RunOptions = {}): Promise<Decision[]> {
    const failures: unknown[] = [];
    const reconciler = new Reconciler(this.mirror, {
      ...options,
      onFailure: (error) => {
        failures.push(error);
        void reconciler.stop();
      },
    });
    const stop = (): void => void reconciler.stop();
    const decisions = (): Decision[] =>
      jobs.flatMap(({ owner }) => reconciler.decisions.get(describeOwner(owner)) ?? []);
    signal?.addEventListener("abort", stop);
    reconciler.setJobs(jobs);
    await reconciler.idle();
    while (until && failures.length === 0 && !signal?.aborted && !until(decisions())) {
      if (this.lastError?.failure === "unauthorized") failures.push(this.lastError);
      await new Promise((resolve) => setTimeout(resolve, pollInterval));
      await reconciler.idle();
    }
    signal?.removeEventListener("abort", stop);
    await reconciler.stop();
    if (failures.length > 0) throw failures[0];
    return decisions();
  }

  async close(): Promise<void> {
    this.watching.abort();
    await this.api.close();
  }
}
