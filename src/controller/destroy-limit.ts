// Many clusters destroyed in a short time are more likely a bad edit than a wish. So every job starts without consent,
// and those that the gate then stops for the lack of it are counted here.

import { formatDuration } from "../base/duration.ts";
import { textAt } from "../base/json.ts";
import { count } from "../base/words.ts";
import type { Owner } from "../chain/chain.ts";
import type { Decision } from "../chain/decision.ts";
import { lackedConsents } from "../chain/harm.ts";
import { assemble } from "../chain/stamp.ts";
import { backedUp } from "../kube/velero.ts";
import { isPresent } from "../model/servers.ts";
import { isRevertedToHarm } from "../provenance/between-commits.ts";
import { clusterIn } from "../provenance/digests.ts";
import type { Files } from "../provenance/provenance.ts";
import type { HubCache } from "../runtime/hub-cache.ts";
import { heldDestroysRecord } from "../runtime/hub-record.ts";
import { isIntact, type Job } from "../runtime/job.ts";
import { whyStandingBy } from "../runtime/standing-by.ts";

/**
 * `clusters` are held, or the controller would destroy the last few once a person had dealt with the others.
 * `recent` are those that it has let go, each with the time.
 */
const record = heldDestroysRecord;

export interface Limit {
  readonly maxDestroys: number;
  /** In milliseconds. */
  readonly destroyWindow: number;
}

type Verdict = "granted" | "held" | "reverted";

const uncounted = "the controller is counting it against --max-destroys";

/** For the jobs of one commit. */
export class DestroyLimit {
  private verdicts = new Map<string, Verdict>();

  constructor(
    private readonly cache: HubCache,
    private readonly limit: Limit,
    private readonly files: Files,
    private readonly unlimited: readonly Job[],
  ) {}

  get jobs(): Job[] {
    return this.unlimited.map((job) => ({ ...job, unconfirmed: this.whyNot(job.owner) }));
  }

  /** `count` may have something new to say after this decision. */
  isConcernedBy(decision: Decision): boolean {
    return awaitsCount(decision) || this.verdicts.get(keyOf(decision.owner)) === "held";
  }

  /** Takes a decision for every job. What it lets go is on the hub before `jobs` has the consent. */
  async count(decisions: readonly Decision[], now: number): Promise<void> {
    const reverted = await this.revertedAmong(decisions.filter(lacksConsent));
    if (await this.cache.read(whyStandingBy)) return;
    const { fleet } = this.files;
    const asking = new Set(decisions.filter(lacksConsent).map(({ owner }) => keyOf(owner)));
    const absent = this.unlimited.filter(({ owner }) => clusterIn(fleet, keyOf(owner))?.state.value === "absent");
    const { before, intact } = await this.cache.read((live) => ({
      before: live.find(record)[0],
      // Protected and paused ones count, since they betray the same bad edit.
      intact: absent.filter((job) => job.chain && isIntact(job.chain(), live, true)).map(({ owner }) => keyOf(owner)),
    }));
    const lines = (key: string): string[] => (textAt(before, "data", key) ?? "").split("\n").filter(Boolean);

    // A file that is broken or missing releases nothing.
    const present = new Set([
      ...fleet.clusters.filter(isPresent).map(({ name }) => name.value),
      ...fleet.inventories.map(({ name }) => keyOf({ kind: "inventory", name: name.value })),
    ]);
    const held = new Set(lines("clusters").filter((key) => asking.has(key) || !present.has(key)));
    const recent = lines("recent").filter(
      (line) => now - Date.parse(line.split(" ")[1] ?? "") < this.limit.destroyWindow,
    );
    const counted = new Set(recent.map((line) => line.split(" ")[0]));
    const wasGranted = (key: string): boolean => counted.has(key) || this.verdicts.get(key) === "granted";
    const fresh = [...new Set([...asking, ...intact])].filter((key) => !held.has(key) && !wasGranted(key));
    if (counted.size + fresh.length > this.limit.maxDestroys) for (const key of fresh) held.add(key);

    const verdicts = new Map(this.verdicts);
    for (const [key, verdict] of verdicts) if (verdict === "held" && !held.has(key)) verdicts.delete(key);
    for (const key of asking) verdicts.set(key, reverted.has(key) ? "reverted" : held.has(key) ? "held" : "granted");
    const granted = fresh.filter((key) => verdicts.get(key) === "granted");
    const clusters = [...held].sort().join("\n");
    if (granted.length > 0 || clusters !== lines("clusters").join("\n")) {
      const added = granted.map((key) => `${key} ${new Date(now).toISOString()}`);
      const data = { clusters, recent: [...recent, ...added].join("\n") };
      this.cache.accept(await this.cache.api.apply(assemble(record, { data }, { labels: backedUp })));
    }
    this.verdicts = verdicts;
  }

  private async revertedAmong(decisions: readonly Decision[]): Promise<Set<string>> {
    const { fleet, history } = this.files;
    const reverted = new Set<string>();
    for (const decision of decisions) {
      const key = keyOf(decision.owner);
      const cluster = clusterIn(fleet, key);
      // A word that has been used may stay in a file that asks for something else.
      const isByThatLine = cluster && (!isPresent(cluster) || reinstalls(decision));
      // As a look, since it may have to wait for earlier commits to be read.
      if (isByThatLine && (await this.cache.read(() => isRevertedToHarm(cluster, history)))) reverted.add(key);
    }
    return reverted;
  }

  private whyNot(owner: Owner): string | undefined {
    const verdict = this.verdicts.get(keyOf(owner));
    if (verdict === undefined) return uncounted;
    if (verdict === "granted") return undefined;
    const { maxDestroys, destroyWindow } = this.limit;
    return verdict === "reverted"
      ? "a revert brought that line back, so the controller does not act on it"
      : `more than ${count(maxDestroys, "cluster was", "clusters were")} to be destroyed within ${formatDuration(destroyWindow)}, so the controller destroys none of them`;
  }
}

function keyOf({ kind, name }: Owner): string {
  return kind === "cluster" ? name : `${kind}/${name}`;
}

function reinstalls({ impacts }: Decision): boolean {
  return lackedConsents(impacts).includes("reinstall");
}

function lacksConsent({ refusals }: Decision): boolean {
  return refusals.some(({ reason }) => reason === "unconfirmed");
}

/** It is blocked only for the moment that counting takes. */
export function awaitsCount({ refusals }: Decision): boolean {
  return refusals.some(({ reason, message }) => reason === "unconfirmed" && message.endsWith(uncounted));
}
