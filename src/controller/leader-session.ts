import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../base/errors.ts";
import type { Decision } from "../chain/decision.ts";
import type { KubeApi } from "../kube/api.ts";
import { describeRef } from "../kube/object.ts";
import { type BackupStatus, backupStatuses } from "../reports/backups.ts";
import type { RolloutProgress } from "../rollouts/admit.ts";
import { HubCache } from "../runtime/hub-cache.ts";
import { whyStandingBy } from "../runtime/standing-by.ts";
import { identifyHub } from "../session/choose-hub.ts";
import { type CheckedFiles, type HubJobs, hubJobs } from "../session/jobs.ts";
import { Run } from "../session/run.ts";
import { awaitsCount, DestroyLimit, type Limit } from "./destroy-limit.ts";
import { Announcer } from "./events.ts";
import type { Log } from "./log.ts";
import type { Metrics } from "./metrics.ts";

export interface LeaderSessionOptions extends Limit {
  readonly hub?: string;
  readonly hasLease: () => boolean;
  readonly log: Log;
  readonly metrics: Metrics;
}

const retryRevision = 3000;
const countDestroys = 50;
const retryKinds = 60_000;
const readBackups = 60_000;
/** One outage fails every cluster's work, and one line in this time says it. */
const repeatFailure = 10_000;

/** One spell as the leader. It starts from a fresh view of the hub, so nothing that the last leader wrote is missed. */
export class LeaderSession {
  /** Read on a timer, so that a scrape never waits for the hub. */
  backups: readonly BackupStatus[] = [];
  private readonly ending = new AbortController();
  private readonly cache: HubCache;
  private readonly run: Run;
  private readonly timers: NodeJS.Timeout[];
  private abandoned: readonly Decision[] = [];
  private pending?: CheckedFiles;
  private taking = false;
  /** The revision that waits for a person to confirm the hub. */
  private unconfirmed?: CheckedFiles;
  /** The revision that the jobs were made from, and whether a restore has since outdated them. */
  private taken?: {
    readonly revision: CheckedFiles;
    readonly hub?: string;
    readonly isOutdated: HubJobs["isOutdated"];
  };
  private limit?: DestroyLimit;
  private mustCount = false;
  private lastFailure = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly api: KubeApi,
    private readonly options: LeaderSessionOptions,
  ) {
    const { log, metrics, hasLease } = options;
    const onFailure = (error: unknown): void => this.report(error);
    const announcer = new Announcer(api, log, async () => this.mayWrite() && !(await this.cache.read(whyStandingBy)));
    this.cache = new HubCache(api, { watch: this.ending.signal, onError: onFailure });
    this.run = new Run(this.cache, {
      mayWrite: () => this.mayWrite(),
      right: {
        get isHeld() {
          return hasLease();
        },
        acquire: async () => {},
      },
      onFailure,
      onDecision: (decision) => {
        this.mustCount ||= this.limit?.isConcernedBy(decision) ?? false;
        if (!awaitsCount(decision)) announcer.note(decision);
      },
      onWrite: ({ action, ref, drift }, owner) => {
        metrics.writes.inc({ action });
        log("info", `${drift ? "repair" : action} ${describeRef(ref)}`, { [owner.kind]: owner.name, action });
      },
    });
    this.timers = [
      setInterval(() => void this.takeAgain(), retryRevision),
      setInterval(() => void this.countDestroys(), countDestroys),
      setInterval(() => void this.cache.retryRecovered().catch(onFailure), retryKinds),
      setInterval(() => void this.readBackups(), readBackups),
    ];
    void this.run.follow();
  }

  get decisions(): Decision[] {
    const decisions = [...this.run.reconciler.decisions.values(), ...this.abandoned];
    return decisions.map((decision) => (awaitsCount(decision) ? { ...decision, phase: "pending" } : decision));
  }

  get rollouts(): readonly RolloutProgress[] {
    return this.run.rollouts;
  }

  follow(revision: CheckedFiles): void {
    this.pending = revision;
    void this.takePending();
  }

  /** Lets the writes under way finish, or, once the Lease is lost, cuts them off. */
  async end(): Promise<void> {
    for (const timer of this.timers) clearInterval(timer);
    this.ending.abort();
    const stopped = this.run.stop();
    while (this.options.hasLease() && !this.run.reconciler.isIdle) await sleep(20);
    await this.api.close();
    await stopped;
  }

  private mayWrite(): boolean {
    return this.options.hasLease() && !this.ending.signal.aborted;
  }

  private async takeAgain(): Promise<void> {
    const { taken } = this;
    const isOutdated = await taken?.isOutdated().catch((error: unknown) => this.report(error));
    this.pending ??= this.unconfirmed ?? (isOutdated && taken === this.taken ? taken?.revision : undefined);
    await this.takePending();
  }

  private async takePending(): Promise<void> {
    if (this.taking) return;
    this.taking = true;
    try {
      for (let revision = this.pending; revision && this.mayWrite(); revision = this.pending) {
        await this.take(revision);
        if (this.pending === revision) this.pending = undefined;
      }
    } catch (error) {
      this.report(error);
    }
    this.taking = false;
  }

  private async take(revision: CheckedFiles): Promise<void> {
    const { name } = await identifyHub(this.api, revision.fleet, this.options.hub);
    const { jobs, abandoned, pacing, isUnconfirmed, isOutdated, registration } = await hubJobs(this.cache, revision, {
      hub: name,
    });
    if (isUnconfirmed && this.unconfirmed === revision) return;
    if (this.mayWrite()) await registration.make();
    this.unconfirmed = isUnconfirmed ? revision : undefined;
    this.taken = { revision, hub: name, isOutdated };
    this.abandoned = abandoned;
    this.limit = new DestroyLimit(this.cache, this.options, revision, jobs);
    this.mustCount = !isUnconfirmed;
    this.run.set(this.limit.jobs, pacing);
    void this.readBackups();
  }

  private async readBackups(): Promise<void> {
    const { taken } = this;
    try {
      if (taken) this.backups = await this.cache.read((live) => backupStatuses(live, taken.revision.fleet, taken.hub));
    } catch (error) {
      this.report(error);
    }
  }

  /** Only once every job has been looked at, so that the destroys of one commit are counted together. */
  private async countDestroys(): Promise<void> {
    const { limit, run } = this;
    if (!limit || !this.mustCount || this.taking || !run.reconciler.hasSeenEveryJob || !this.mayWrite()) return;
    this.taking = true;
    this.mustCount = false;
    try {
      await limit.count([...run.reconciler.decisions.values()], Date.now());
      run.reconciler.setJobs(limit.jobs);
    } catch (error) {
      this.report(error);
      await sleep(retryRevision, undefined, { ref: false });
      this.mustCount = true;
    }
    this.taking = false;
    await this.takePending();
  }

  private report(error: unknown): void {
    if (this.ending.signal.aborted || performance.now() - this.lastFailure < repeatFailure) return;
    this.lastFailure = performance.now();
    this.options.metrics.hubFailures.inc();
    this.options.log("error", messageOf(error));
  }
}
