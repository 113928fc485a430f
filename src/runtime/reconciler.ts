import { setTimeout as sleep } from "node:timers/promises";
import { oncePer } from "../base/remember.ts";
import type { Owner } from "../chain/chain.ts";
import { noWrites, type Waits } from "../chain/decide.ts";
import type { Change, Decision } from "../chain/decision.ts";
import type { Live } from "../chain/live.ts";
import { describeOwner } from "../chain/marks.ts";
import { failedWith, KubeError } from "../kube/api.ts";
import { describeRef, refKey } from "../kube/object.ts";
import type { HubCache } from "./hub-cache.ts";
import { Interests } from "./interests.ts";
import { assess, isSameWork, type Job, keepingChain } from "./job.ts";
import { send } from "./send.ts";
import { WorkQueue } from "./work-queue.ts";

export interface ReconcilerOptions {
  /** Asked before each write. Without it, the reconciler only looks. */
  readonly mayWrite?: () => boolean;
  readonly waitsOf?: (owner: Owner) => Waits;
  readonly onDecision?: (decision: Decision) => void;
  readonly onWrite?: (change: Change, owner: Owner) => void;
  /** Something that is no one cluster's fault: the hub is lost, the login has expired, or we have a bug. */
  readonly onFailure: (error: unknown) => void;
}

const jobsAtOnce = 16;
/** No chain needs this many rounds of writes without a wait, unless something else keeps changing its objects. */
const mostRounds = 30;
const longestRetry = 60_000;
/** A timer stands still while the machine is suspended, and knows nothing of a clock that is set. */
const longestNap = 10 * 60_000;
/** For one job within `longestRetry`. */
const mostRepairs = 10;

/** Keeps a decision current for each job, and makes its writes. Every command that talks to a hub runs on this. */
export class Reconciler {
  readonly decisions = new Map<string, Decision>();
  private jobs = new Map<string, Job>();
  /** Jobs whose decision, if any, was made for an earlier job. */
  private readonly unseen = new Set<string>();
  private readonly interests = new Interests();
  private readonly queue = new WorkQueue(jobsAtOnce, (key) => this.reconcile(key));
  private readonly repairs = new Map<string, number[]>();
  private readonly failures = new Map<string, number>();
  /** Several chains may want the same shared object, and one create is enough. */
  private readonly creating = new Map<string, Promise<unknown>>();
  private readonly unsubscribe: () => void;
  private stopped = false;

  constructor(
    private readonly cache: HubCache,
    private readonly options: ReconcilerOptions,
  ) {
    this.unsubscribe = cache.subscribe((topics) => {
      for (const key of topics ? this.interests.concernedBy(topics) : this.jobs.keys()) this.queue.add(key);
    });
  }

  /** Replaces the jobs. One that is the same work as before is not looked at again. */
  setJobs(jobs: readonly Job[]): void {
    const earlier = this.jobs;
    this.jobs = new Map(jobs.map((job) => [describeOwner(job.owner), job]));
    for (const key of earlier.keys()) {
      if (this.jobs.has(key)) continue;
      for (const byJob of [this.interests, this.decisions, this.unseen, this.repairs, this.failures]) byJob.delete(key);
    }
    for (const [key, job] of this.jobs) {
      const before = earlier.get(key);
      // A new commit may lift a refusal without touching the files that were refused.
      const mayBeFreed = before?.provenance !== job.provenance && this.decisions.get(key)?.phase === "blocked";
      if (before && isSameWork(before, job) && !mayBeFreed) continue;
      this.unseen.add(key);
      this.queue.add(key);
    }
  }

  /** Looks again at one job, or at all, because something other than the hub has changed. */
  wake(owner?: Owner): void {
    for (const key of owner ? [describeOwner(owner)] : this.jobs.keys()) this.queue.add(key);
  }

  decisionOf(owner: Owner): Decision | undefined {
    return this.decisions.get(describeOwner(owner));
  }

  get hasSeenEveryJob(): boolean {
    return this.unseen.size === 0;
  }

  get isIdle(): boolean {
    return this.queue.isIdle;
  }

  isBusy(owner: Owner): boolean {
    return this.queue.has(describeOwner(owner));
  }

  idle(): Promise<void> {
    return this.queue.idle();
  }

  /** Starts no further write, and resolves when those under way have been answered. */
  stop(): Promise<void> {
    this.stopped = true;
    this.unsubscribe();
    this.queue.stop();
    return this.queue.idle();
  }

  private async reconcile(key: string): Promise<void> {
    try {
      await this.converge(key);
      this.failures.delete(key);
    } catch (error) {
      const job = this.jobs.get(key);
      const ownFault = failedWith(error, "forbidden", "invalid", "no-kind", "not-found", "conflict", "unavailable");
      if (ownFault && job) {
        const last = this.decisions.get(key) ?? noWrites(job.owner, "blocked", "");
        this.publish(key, {
          ...last,
          phase: "blocked",
          message: error.message,
          settled: error.failure !== "unavailable",
        });
      } else if (!ownFault) this.options.onFailure(error);
      const failures = (this.failures.get(key) ?? 0) + 1;
      this.failures.set(key, failures);
      // Our own writes have woken it, but it would only fail the same way at once.
      this.queue.caughtUp(key);
      this.queue.addAfter(key, Math.min(longestRetry, 250 * 2 ** failures));
    }
  }

  private async converge(key: string): Promise<void> {
    let conflicts = 0;
    const compiled = oncePer(keepingChain);
    for (let round = 1; ; round += 1) {
      const job = this.jobs.get(key);
      if (!job || this.stopped) return;
      const decision = await this.look(key, compiled(job));
      if (this.jobs.get(key) !== job) continue;
      this.publish(key, decision);
      if (decision.changesAt !== undefined)
        this.queue.addAfter(key, Math.min(decision.changesAt - Date.now(), longestNap));
      const [first] = decision.writes;
      if (!first || job.lookOnly || !this.mayWrite()) return;
      const repair = decision.writes.find(({ drift }) => drift);
      if (round > mostRounds || (repair && this.isFighting(key)))
        throw new KubeError(
          "conflict",
          `something else keeps changing ${describeRef((repair ?? first).ref)}; find and stop it`,
        );
      if (!(await this.write(key, job, decision.writes))) await sleep(Math.min(500, 5 * (conflicts++) ** 2));
    }
  }

  private look(key: string, job: Job): Promise<Decision> {
    const look = (live: Live): Decision => {
      const now = `${new Date().toISOString().slice(0, 19)}Z`;
      return assess(job, live, { now, ...this.options.waitsOf?.(job.owner) });
    };
    return this.cache.read(look, (topics) => {
      this.interests.set(key, topics);
      this.queue.caughtUp(key);
    });
  }

  /** False when the hub turned out to differ from what was decided on. */
  private async write(key: string, job: Job, changes: readonly Change[]): Promise<boolean> {
    for (const change of changes) {
      if (change.action === "create") await this.creating.get(refKey(change.ref));
      if (!this.mayWrite() || this.jobs.get(key) !== job) return true;
      if (change.action === "create" && this.cache.peek(change.ref)) return true;
      const sent = this.sendOne(change, job.owner);
      if (change.action === "create")
        this.creating.set(
          refKey(change.ref),
          sent.catch(() => {}),
        );
      const accepted = await sent.finally(() => this.creating.delete(refKey(change.ref)));
      if (!accepted) return false;
    }
    return true;
  }

  private async sendOne(change: Change, owner: Owner): Promise<boolean> {
    try {
      const object = await send(this.cache.api, change);
      this.options.onWrite?.(change, owner);
      if (object) this.cache.accept(object);
      else await this.cache.refresh(change.ref);
      return true;
    } catch (error) {
      const isStale = failedWith(error, "conflict") || (failedWith(error, "not-found") && change.action !== "create");
      if (!isStale) throw error;
      await this.cache.refresh(change.ref);
      return false;
    }
  }

  /** Counts one more repair of drift, unless there have been so many that another controller must be undoing them. */
  private isFighting(key: string): boolean {
    const recent = (this.repairs.get(key) ?? []).filter((time) => time > performance.now() - longestRetry);
    if (recent.length >= mostRepairs) return true;
    this.repairs.set(key, [...recent, performance.now()]);
    return false;
  }

  private mayWrite(): boolean {
    return !this.stopped && (this.options.mayWrite?.() ?? false);
  }

  private publish(key: string, decision: Decision): void {
    this.decisions.set(key, decision);
    this.unseen.delete(key);
    if (!this.jobs.get(key)?.lookOnly) this.options.onDecision?.(decision);
  }
}
