import { setTimeout as sleep } from "node:timers/promises";
import type { RolloutProgress } from "../rollouts/admit.ts";
import { type AdmissionRight, type PacedFleet, Pacer } from "../rollouts/pacer.ts";
import type { HubCache } from "../runtime/hub-cache.ts";
import type { Job } from "../runtime/job.ts";
import { Reconciler, type ReconcilerOptions } from "../runtime/reconciler.ts";

export interface RunOptions extends Omit<ReconcilerOptions, "waitsOf"> {
  /** Without it every turn is taken as given, which is right only for a run that does not write. */
  readonly right?: AdmissionRight;
}

const pace = 100;
/** A tick looks at every cluster, so a large fleet gets fewer of them. In milliseconds. */
const restPerCluster = 0.25;

/** Jobs kept reconciled on one hub, with their rollouts paced. Under `apply`, the controller and the page alike. */
export class Run {
  readonly reconciler: Reconciler;
  readonly pacer: Pacer;
  private stopped = false;
  private nextTick = 0;

  constructor(
    cache: HubCache,
    private readonly options: RunOptions,
  ) {
    this.reconciler = new Reconciler(cache, { ...options, waitsOf: (owner) => this.pacer.waitsOf(owner) });
    this.pacer = new Pacer(cache, this.reconciler, options.right);
  }

  get rollouts(): readonly RolloutProgress[] {
    return this.pacer.progress;
  }

  set(jobs: readonly Job[], pacing: PacedFleet): void {
    this.pacer.set(pacing, new Set(jobs.filter(({ lookOnly }) => lookOnly).map(({ owner }) => owner.name)));
    this.reconciler.setJobs(jobs);
    this.nextTick = 0;
  }

  /** Resolves when all that can be done now is done. */
  async settle(): Promise<void> {
    do await this.reconciler.idle();
    while (!this.stopped && (await this.tick()));
  }

  /** Goes on until it is stopped, or `until` holds while nothing is under way. */
  async follow(until: () => boolean = () => false): Promise<void> {
    while (!this.stopped) {
      if (performance.now() >= this.nextTick) {
        const { hasSeenEveryJob, decisions } = this.reconciler;
        if (hasSeenEveryJob) this.nextTick = performance.now() + decisions.size * restPerCluster;
        if (await this.tick()) this.nextTick = 0;
        else if (this.reconciler.isIdle && until()) return;
      }
      await sleep(pace);
    }
  }

  stop(): Promise<void> {
    this.stopped = true;
    return this.reconciler.stop();
  }

  private async tick(): Promise<boolean> {
    try {
      return await this.pacer.tick();
    } catch (error) {
      this.options.onFailure(error);
      return false;
    }
  }
}
