import { setTimeout as sleep } from "node:timers/promises";
import { recordHubName } from "../backends/direct/hub-record.ts";
import type { Job } from "../backends/direct/job.ts";
import { HubMirror } from "../backends/direct/mirror.ts";
import { Run } from "../backends/direct/run.ts";
import { messageOf } from "../base/errors.ts";
import type { RolloutProgress } from "../chain/admit.ts";
import type { Decision } from "../chain/decision.ts";
import { identifyHub } from "../hub/choose.ts";
import { abandonedClusters, jobsOf } from "../hub/jobs.ts";
import type { KubeApi } from "../kube/api.ts";
import { describeRef } from "../kube/object.ts";
import { heldBack, heldDestroys } from "./destroy-limit.ts";
import { Announcer } from "./events.ts";
import type { Revision } from "./follower.ts";
import type { Log } from "./log.ts";
import type { Metrics } from "./metrics.ts";

export interface TermOptions {
  readonly hub?: string;
  readonly maxDestroys: number;
  readonly holdsLease: () => boolean;
  readonly log: Log;
  readonly metrics: Metrics;
}

const retryRevision = 3000;
const retryKinds = 60_000;
/** One outage fails every cluster's work, and one line in this time says it. */
const repeatFailure = 10_000;

/** One spell as the leader. It starts from a fresh view of the hub, so nothing that the last leader wrote is missed. */
export class Term {
  private readonly ending = new AbortController();
  private readonly mirror: HubMirror;
  private readonly run: Run;
  private readonly timers: NodeJS.Timeout[];
  private abandoned: readonly Decision[] = [];
  private pending?: Revision;
  private taking = false;
  private lastFailure = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly api: KubeApi,
    private readonly options: TermOptions,
  ) {
    const { log, metrics, holdsLease } = options;
    const onFailure = (error: unknown): void => this.report(error);
    const announcer = new Announcer(api, log, () => this.mayWrite());
    this.mirror = new HubMirror(api, { watch: this.ending.signal, onError: onFailure });
    this.run = new Run(this.mirror, {
      mayWrite: () => this.mayWrite(),
      right: {
        get isHeld() {
          return holdsLease();
        },
        acquire: async () => {},
      },
      onFailure,
      onDecision: (decision) => announcer.note(decision),
      onWrite: ({ action, ref, drift }, owner) => {
        metrics.writes.inc({ action });
        log("info", `${drift ? "repair" : action} ${describeRef(ref)}`, { [owner.kind]: owner.name, action });
      },
    });
    this.timers = [
      setInterval(() => void this.takePending(), retryRevision),
      setInterval(() => this.mirror.retryUnreadable(), retryKinds),
    ];
    void this.run.follow();
  }

  get decisions(): Decision[] {
    return [...this.run.reconciler.decisions.values(), ...this.abandoned];
  }

  get rollouts(): readonly RolloutProgress[] {
    return this.run.rollouts;
  }

  follow(revision: Revision): void {
    this.pending = revision;
    void this.takePending();
  }

  /** Lets the writes under way finish, or, once the Lease is lost, cuts them off. */
  async end(): Promise<void> {
    for (const timer of this.timers) clearInterval(timer);
    this.ending.abort();
    const stopped = this.run.stop();
    while (this.options.holdsLease() && !this.run.reconciler.isIdle) await sleep(20);
    await this.api.close();
    await stopped;
  }

  private mayWrite(): boolean {
    return this.options.holdsLease() && !this.ending.signal.aborted;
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

  private async take({ fleet, errors }: Revision): Promise<void> {
    const { hub, maxDestroys } = this.options;
    const { name, recorded } = await identifyHub(this.api, fleet, hub);
    if (name !== undefined && !recorded && this.mayWrite()) await recordHubName(this.api, name);

    const clusters = new Map(fleet.clusters.map((cluster) => [cluster.name.value, cluster]));
    const clusterOf = ({ owner }: Job): (typeof fleet.clusters)[number] | undefined =>
      owner.kind === "cluster" ? clusters.get(owner.name) : undefined;
    const all = jobsOf(fleet, name, errors);
    const absent = all.filter((job) => clusterOf(job)?.state.value === "absent");
    const present = new Set([...clusters].flatMap(([key, { state }]) => (state.value === "present" ? [key] : [])));
    const held = await heldDestroys(this.mirror, { absent, present }, maxDestroys, () => this.mayWrite());
    const jobs = all.map((job) => (clusterOf(job) && held.has(job.owner.name) ? heldBack(job, maxDestroys) : job));
    this.run.set(jobs, fleet.rollouts);
    // Only metrics need this, and it reads every root, so the commit's first writes go before it.
    await Promise.race([this.run.reconciler.idle(), sleep(1000)]);
    this.abandoned = await this.mirror.read((live) => abandonedClusters(live, jobs));
  }

  private report(error: unknown): void {
    if (this.ending.signal.aborted || performance.now() - this.lastFailure < repeatFailure) return;
    this.lastFailure = performance.now();
    this.options.metrics.hubFailures.inc();
    this.options.log("error", messageOf(error));
  }
}
