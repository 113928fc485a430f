import { messageOf } from "../base/errors.ts";
import { inSlices } from "../base/work.ts";
import { searchForErrors } from "../checks/gate.ts";
import { openCrds } from "../checks/schemas.ts";
import { gitHistory } from "../provenance/git-history.ts";
import { describePlace } from "../repo/position.ts";
import type { CheckedFiles } from "../session/jobs.ts";
import type { Clone } from "./clone.ts";
import { EarlierCommits } from "./earlier-commits.ts";
import { KeptFiles } from "./kept-files.ts";
import type { Log } from "./log.ts";
import type { Metrics } from "./metrics.ts";

export interface Revision extends CheckedFiles {
  readonly commit: string;
}

export interface FollowerOptions {
  /** The fleet's folder within the repository. */
  readonly path: string;
  readonly interval: number;
  readonly crds?: string;
  readonly log: Log;
  readonly metrics: Metrics;
  readonly onRevision: (revision: Revision) => void;
}

/** Fetches on a timer and on request. Whatever goes wrong, the last good revision stands. */
export class Follower {
  latest?: Revision;
  private readonly files: KeptFiles;
  private readonly stopping = new AbortController();
  private refs?: string;
  /** A new leader waits for its first revision. */
  private owed?: { readonly lastApplied?: string };
  private timer?: NodeJS.Timeout;
  private state: "idle" | "fetching" | "fetch-again" | "stopped" = "idle";

  constructor(
    private readonly clone: Clone,
    private readonly options: FollowerOptions,
  ) {
    this.files = new KeptFiles(clone.directory, options.path);
  }

  /** However many requests arrive during a fetch, one more follows it. */
  request(): void {
    if (this.state === "idle") void this.fetchAndRepeat();
    else if (this.state === "fetching") this.state = "fetch-again";
  }

  /**
   * Hands over a revision after the next fetch. If Git is down, the last good one will do, unless it is older than
   * what the last leader applied: that would undo a commit.
   */
  resync(lastApplied: string | undefined): void {
    this.owed = { lastApplied };
    this.request();
  }

  stop(): void {
    this.state = "stopped";
    this.stopping.abort();
    clearTimeout(this.timer);
    this.clone.remove();
  }

  private async fetchAndRepeat(): Promise<void> {
    const { log, metrics, interval } = this.options;
    clearTimeout(this.timer);
    this.state = "fetching";
    const owed = this.owed;
    const before = this.latest;
    let fetched = false;
    try {
      await this.fetch();
      fetched = true;
      metrics.lastFetch.setToCurrentTime();
    } catch (error) {
      metrics.gitFailures.inc();
      if (!this.is("stopped")) log("error", messageOf(error), { keeping: this.latest?.commit });
    }
    const isCurrent =
      owed && before && (fetched || !owed.lastApplied || (await this.clone.contains(before.commit, owed.lastApplied)));
    if (this.is("stopped")) return;
    if (this.owed === owed && (isCurrent || this.latest !== before)) this.owed = undefined;
    if (isCurrent && this.latest === before) this.options.onRevision(before);
    this.timer = setTimeout(() => this.request(), this.is("fetch-again") ? 0 : interval);
    this.state = "idle";
  }

  private is(state: Follower["state"]): boolean {
    return this.state === state;
  }

  private async fetch(): Promise<void> {
    const { commit, refs } = await this.clone.fetch();
    if (refs === this.refs) return;
    const { log, onRevision } = this.options;
    const { directory } = this.files;
    await this.clone.checkOut(commit);
    const crds = await openCrds(directory, this.options.crds);
    // In slices, so that the Lease is renewed meanwhile, however large the commit and however slow the processor.
    const { signal } = this.stopping;
    const fleet = await inSlices(this.files.reading(), signal);
    const errors = await inSlices(searchForErrors(fleet, { crds }), signal);
    this.refs = refs;
    const earlier = new EarlierCommits(this.files, { commit, fleet }, signal);
    const history = { ...gitHistory({ directory, revision: commit }), fleetAt: earlier.fleetAt.bind(earlier) };
    this.latest = { commit, fleet, errors, history, errorsIn: earlier.errorsIn.bind(earlier) };
    onRevision(this.latest);
    log("info", "read a commit", { commit, clusters: fleet.clusters.length, broken: fleet.broken.length });
    for (const { at, message, rule } of fleet.broken.flatMap(({ findings }) => findings).slice(0, 50))
      log("error", `${describePlace(at)}: ${message}`, { rule });
  }
}
