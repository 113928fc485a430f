import { describedBy, type Unmanaged, unmanagedOn } from "../authoring/import/objects/unmanaged.ts";
import type { Decision } from "../chain/decision.ts";
import type { Live } from "../chain/live.ts";
import { describeOwner } from "../chain/marks.ts";
import type { Compliance } from "../compile/day2/compliance.ts";
import { type HostRow, listHosts } from "../hosts/list.ts";
import type { KubeApi } from "../kube/api.ts";
import { belongsTo } from "../model/membership.ts";
import { type BackupStatus, backupStatuses } from "../reports/backups.ts";
import type { RolloutProgress } from "../rollouts/admit.ts";
import { HubCache } from "../runtime/hub-cache.ts";
import { hubRecord } from "../runtime/hub-record.ts";
import type { Job } from "../runtime/job.ts";
import { abandonedClusters, complianceOf, hubJobs } from "../session/jobs.ts";
import { Run } from "../session/run.ts";
import type { Checkout } from "./checkout.ts";
import { type ServerOnHub, serversOnHub } from "./servers-on-hub.ts";

/** What the hub says besides the decisions. */
interface Surroundings {
  readonly abandoned: readonly Decision[];
  readonly compliance: ReadonlyMap<string, Compliance>;
  readonly hosts: readonly HostRow[];
  readonly servers: () => readonly ServerOnHub[];
  readonly backups: readonly BackupStatus[];
  readonly unmanaged: readonly Unmanaged[];
}

/** A backup becomes overdue, and a wait too long, by the clock alone. */
const surveyedEvery = 60_000;

/** What one connection has seen of the hub. It never writes, and once it has ended it still tells what it last saw. */
export class Observation {
  hub?: string;
  surroundings: Surroundings = {
    abandoned: [],
    compliance: new Map(),
    hosts: [],
    servers: () => [],
    backups: [],
    unmanaged: [],
  };
  /** How often a kind that was missing or forbidden has become readable. */
  recoveries = 0;
  private readonly ending = new AbortController();
  readonly cache: HubCache;
  private readonly run: Run;
  private checkout?: Checkout;
  private jobs: readonly Job[] = [];
  private topics: ReadonlySet<string> = new Set();
  private isStale = true;
  private surveyedAt = 0;
  private isUnconfirmed = false;

  constructor(readonly api: KubeApi) {
    // A broken watch is as bad as a lost hub: either way, what is shown may be old.
    const onFailure = (error: unknown): void => this.stop(error);
    this.cache = new HubCache(api, { watch: this.ending.signal, onError: onFailure });
    this.run = new Run(this.cache, { onFailure });
    this.cache.subscribe((topics) => {
      this.isStale ||= topics?.some((topic) => this.topics.has(topic)) ?? true;
    });
    void this.run.follow();
  }

  get decisions(): Decision[] {
    return [...this.run.reconciler.decisions.values(), ...this.surroundings.abandoned];
  }

  get rollouts(): readonly RolloutProgress[] {
    return this.run.rollouts;
  }

  get isComplete(): boolean {
    return this.run.reconciler.hasSeenEveryJob;
  }

  /** Throws why it has stopped, if it has. */
  async update(checkout: Checkout, hub: string | undefined): Promise<void> {
    const isNews = checkout !== this.checkout || hub !== this.hub;
    if (isNews || (this.isUnconfirmed && this.isStale)) {
      const { jobs, pacing, isUnconfirmed } = await hubJobs(this.cache, checkout, { hub });
      if (isNews || !isUnconfirmed) this.run.set(jobs, pacing);
      this.checkout = checkout;
      this.hub = hub;
      this.jobs = jobs;
      this.isUnconfirmed = isUnconfirmed;
      this.isStale ||= isNews;
    }
    if (this.isStale || Date.now() - this.surveyedAt > surveyedEvery) {
      this.surveyedAt = Date.now();
      this.surroundings = await this.cache.read(
        (live) => this.survey(live, checkout),
        (topics) => {
          [this.topics, this.isStale] = [topics, false];
        },
      );
    }
    this.ending.signal.throwIfAborted();
  }

  async retryRecovered(): Promise<void> {
    if (await this.cache.retryRecovered()) this.recoveries += 1;
  }

  async end(): Promise<void> {
    this.stop();
    await this.api.close();
  }

  private stop(reason?: unknown): void {
    this.ending.abort(reason);
    void this.run.stop();
  }

  private survey(live: Live, { fleet, lone }: Checkout): Surroundings {
    // Reading it makes the survey stale when someone confirms the hub.
    if (this.isUnconfirmed) live.find(hubRecord, true);
    const inventories = fleet.inventories.filter(({ hub }) => belongsTo(this.hub, hub?.value));
    const abandoned = lone ? [] : abandonedClusters(live, this.jobs);
    // One that is abandoned has a row already.
    const shown = new Set(abandoned.map(({ owner }) => describeOwner(owner)));
    return {
      abandoned,
      backups: backupStatuses(live, fleet, this.hub),
      unmanaged: lone ? [] : unmanagedOn(live, describedBy(fleet)).filter((each) => !shown.has(describeOwner(each))),
      servers: lone ? () => [] : serversOnHub(live),
      compliance: complianceOf(live, fleet),
      hosts: listHosts(fleet, inventories, live),
    };
  }
}
