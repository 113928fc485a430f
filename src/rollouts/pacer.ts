import { canonicalJson } from "../base/json.ts";
import { oncePer } from "../base/remember.ts";
import type { Owner } from "../chain/chain.ts";
import type { Waits } from "../chain/decide.ts";
import type { Decision } from "../chain/decision.ts";
import { isTrue } from "../chain/evaluate.ts";
import type { Condition } from "../chain/language.ts";
import { failedWith } from "../kube/api.ts";
import type { KubeObject } from "../kube/object.ts";
import type { Rollout } from "../model/rollout.ts";
import type { HubCache } from "../runtime/hub-cache.ts";
import type { Reconciler } from "../runtime/reconciler.ts";
import { whyStandingBy } from "../runtime/standing-by.ts";
import { type Admission, admit, type RolloutProgress } from "./admit.ts";
import { noTurns, type Turns, turnsIn, turnsRef, writeTurns } from "./record.ts";

/** Only one process may admit clusters on a hub, or each would fill the same places. */
export interface AdmissionRight {
  readonly isHeld: boolean;
  /** Asked when there is a cluster to admit and the right is not held. */
  acquire(): Promise<void>;
  /** Told when there is none, so that another process can have it. */
  release?(): Promise<void>;
}

export interface PacedFleet {
  readonly rollouts: readonly Rollout[];
  /** The clusters that have no file any more, each with how to tell that it is in mid-upgrade. */
  readonly abandoned?: readonly { readonly name: string; readonly midUpgrade: Condition }[];
}

interface Reading extends Admission {
  readonly record?: KubeObject;
  /** What the record says now. */
  readonly stored: Turns;
  readonly isRecorded: boolean;
}

const owner = (name: string): Owner => ({ kind: "cluster", name });
const recordedTurns = oncePer((record: KubeObject) => turnsIn(record));

/** Runs `admit` over a reconciler's decisions, records its answer, and wakes the clusters whose answer has changed. */
export class Pacer {
  progress: readonly RolloutProgress[] = [];
  wanted: Admission["wanted"] = new Map();
  private pacing: PacedFleet = { rollouts: [] };
  private runners: ReadonlyMap<string, Rollout["runner"]> = new Map();
  private bystanders: ReadonlySet<string> = new Set();
  private admitted: Admission["admitted"] = new Map();
  /** What each of those was admitted for. Its leave does not cover a change that comes later. */
  private turns: Turns = noTurns;
  private closed: Admission["closed"] = new Set();
  private reasons = new Map<string, string>();

  /** Without a `right` nothing is recorded and every turn is taken as given, which is for a run that does not write. */
  constructor(
    private readonly cache: HubCache,
    private readonly reconciler: Reconciler,
    private readonly right?: AdmissionRight,
  ) {}

  /** Leave given under the old files does not carry over. */
  set(pacing: PacedFleet, bystanders: ReadonlySet<string>): void {
    this.pacing = pacing;
    this.bystanders = bystanders;
    this.runners = new Map(pacing.rollouts.flatMap(({ clusters, runner }) => clusters.map((name) => [name, runner])));
    this.admitted = new Map([...this.admitted.keys()].map((name) => [name, 0]));
  }

  waitsOf({ kind, name }: Owner): Waits {
    if (kind !== "cluster") return {};
    const isAdmitted = this.mayAdmit && Date.now() < (this.admitted.get(name) ?? 0);
    const runner = this.runners.get(name);
    const recorded = Object.hasOwn(this.turns.clusters, name) ? this.turns.clusters[name] : undefined;
    const why = this.reasons.get(name) ?? "";
    return {
      // What belongs to no rollout upgrades when its file says so.
      notAdmitted: runner === undefined || (isAdmitted && runner === "slipway") ? undefined : why,
      turn: {
        changes: (isAdmitted && recorded?.changes) || [],
        why,
        isRecorded: recorded !== undefined,
        isClosed: this.closed.has(name),
      },
    };
  }

  /** True if it woke any cluster, or must look again. */
  async tick(): Promise<boolean> {
    // Half a commit could show a canary as done that is only not looked at yet.
    if (!this.reconciler.hasSeenEveryJob) return false;
    let reading = await this.read();
    if (reading.admitted.size > 0 && !this.mayAdmit) {
      await this.right?.acquire();
      await this.reconciler.idle();
      reading = await this.read();
    }
    const { pacing } = this;
    if (!(await this.record(reading)) || pacing !== this.pacing) return true;
    const woke = this.grant(reading);
    if (this.admitted.size === 0) await this.right?.release?.();
    return woke;
  }

  private get mayAdmit(): boolean {
    return this.right?.isHeld ?? true;
  }

  /** False if someone else wrote the record first. That a turn has ended may be noted without the right to admit. */
  private async record({ record, turns, admitted, isRecorded }: Reading): Promise<boolean> {
    if (isRecorded || !this.right || (admitted.size > 0 && !this.mayAdmit)) return true;
    try {
      this.cache.accept(await writeTurns(this.cache.api, record, turns));
      return true;
    } catch (error) {
      if (!failedWith(error, "conflict")) throw error;
      await this.cache.refresh(turnsRef);
      return false;
    }
  }

  private grant(admission: Reading): boolean {
    const before = { admitted: this.admitted, reasons: this.reasons, turns: this.turns };
    const wasClosed = this.closed;
    this.closed = admission.closed;
    const granted = this.mayAdmit ? admission.admitted : new Map<string, number>();
    const unconfirmed = [...this.admitted.keys()].filter((name) => this.reconciler.isBusy(owner(name)));
    this.admitted = new Map([...unconfirmed.map((name) => [name, 0] as const), ...granted]);
    // A turn that is over counts until the hub forgets it, or a run that cannot write would lose and find it for ever.
    this.turns = { ...admission.turns, clusters: { ...admission.stored.clusters, ...admission.turns.clusters } };
    this.progress = admission.rollouts;
    this.wanted = admission.wanted;
    const members = admission.rollouts.flatMap(({ clusters }) => clusters);
    const elsewhere = "another Slipway holds the hub's Lease, and admits clusters";
    this.reasons = new Map(
      members
        .filter(({ state }) => state === "waiting")
        .map(({ name, message }) => [name, admission.admitted.has(name) && !this.mayAdmit ? elsewhere : message]),
    );
    const leave = (name: string, { admitted, turns }: typeof before): string =>
      `${admitted.get(name) ?? 0} ${turns.clusters[name]?.changes?.join()}`;
    const now = { admitted: this.admitted, reasons: this.reasons, turns: this.turns };
    const changed = members.filter(
      ({ name }) =>
        leave(name, before) !== leave(name, now) ||
        (this.closed.has(name) && !wasClosed.has(name)) ||
        (this.waitsOnlyForTurn(name) && before.reasons.get(name) !== this.reasons.get(name)),
    );
    for (const { name } of changed) this.reconciler.wake(owner(name));
    return changed.length > 0;
  }

  private waitsOnlyForTurn(name: string): boolean {
    const { phase, upgrade, pacing } = this.reconciler.decisionOf(owner(name)) ?? {};
    return phase !== "blocked" && (upgrade?.offered === true || (pacing?.waiting.length ?? 0) > 0);
  }

  private read(): Promise<Reading> {
    return this.cache.read((live) => {
      const [record] = live.find(turnsRef, !this.right);
      const turns = record ? recordedTurns(record) : noTurns;
      const context = { live, now: "", optional: true };
      const abandoned = this.pacing.abandoned?.filter(({ midUpgrade }) => isTrue(midUpgrade, context));
      const admission = admit(this.pacing.rollouts, {
        ...this.observe(),
        bystanders: this.bystanders,
        abandoned: abandoned?.map(({ name }) => name),
        turns,
        now: Date.now(),
      });
      return {
        ...admission,
        record,
        stored: turns,
        // While the hub stands by every cluster is refused, which says nothing about the turns that it was restored with.
        isRecorded: canonicalJson(admission.turns) === canonicalJson(turns) || whyStandingBy(live) !== undefined,
      };
    });
  }

  private observe(): { decisions: Map<string, Decision>; starting: Set<string> } {
    const decisions = new Map<string, Decision>();
    for (const decision of this.reconciler.decisions.values())
      if (decision.owner.kind === "cluster") decisions.set(decision.owner.name, decision);
    // An admitted cluster keeps its place until its write shows, or it is clear that none is coming.
    const isStarting = (name: string): boolean =>
      this.reconciler.isBusy(owner(name)) || decisions.get(name)?.writes.length !== 0;
    const starting = [...this.admitted.keys()].filter((name) => isStarting(name) && !decisions.get(name)?.settled);
    return { decisions, starting: new Set(starting) };
  }
}
