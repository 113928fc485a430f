import { type Admission, admit, type RolloutProgress } from "../../chain/admit.ts";
import type { Owner } from "../../chain/chain.ts";
import type { Decision } from "../../chain/decision.ts";
import type { Rollout } from "../../model/rollout.ts";
import type { Reconciler } from "./reconciler.ts";

/** Only one process may admit clusters on a hub, or each would fill the same places. */
export interface AdmissionRight {
  readonly isHeld: boolean;
  /** Asked when there is a cluster to admit and the right is not held. */
  acquire(): Promise<void>;
}

const owner = (name: string): Owner => ({ kind: "cluster", name });

/** Runs `admit` over a reconciler's decisions, and wakes the clusters whose answer has changed. */
export class Pacer {
  progress: readonly RolloutProgress[] = [];
  private rollouts: readonly Rollout[] = [];
  private members: ReadonlySet<string> = new Set();
  private admitted: Admission["admitted"] = new Map();
  private reasons = new Map<string, string>();

  constructor(
    private readonly reconciler: Reconciler,
    private readonly right: AdmissionRight,
  ) {}

  /** Leave given under the old files does not carry over. */
  setRollouts(rollouts: readonly Rollout[]): void {
    this.rollouts = rollouts;
    this.members = new Set(rollouts.flatMap(({ clusters }) => clusters));
    this.admitted = new Map([...this.admitted.keys()].map((name) => [name, 0]));
    if (rollouts.length === 0) this.progress = [];
  }

  /** What belongs to no rollout has no turn to wait for. */
  notAdmitted({ kind, name }: Owner): string | undefined {
    if (kind !== "cluster" || !this.members.has(name)) return undefined;
    return this.right.isHeld && Date.now() < (this.admitted.get(name) ?? 0)
      ? undefined
      : (this.reasons.get(name) ?? "");
  }

  /** True if it woke any cluster. */
  async tick(): Promise<boolean> {
    // Half a commit could show a canary as done that is only not looked at yet.
    if (this.rollouts.length === 0 || !this.reconciler.hasSeenEveryJob) return false;
    let admission = this.decide();
    if (admission.admitted.size > 0 && !this.right.isHeld) {
      await this.right.acquire();
      await this.reconciler.idle();
      admission = this.decide();
    }
    const before = { admitted: this.admitted, reasons: this.reasons };
    const granted = this.right.isHeld ? admission.admitted : new Map<string, number>();
    const unconfirmed = [...this.admitted.keys()].filter((name) => this.reconciler.isBusy(owner(name)));
    this.admitted = new Map([...unconfirmed.map((name) => [name, 0] as const), ...granted]);
    this.progress = admission.rollouts;
    const waiting = admission.rollouts.flatMap(({ clusters }) => clusters.filter(({ state }) => state === "waiting"));
    this.reasons = new Map(
      waiting.map(({ name, message }) => [
        name,
        admission.admitted.has(name) ? "another Slipway holds the hub's Lease, and admits clusters" : message,
      ]),
    );
    const ready = (name: string): boolean =>
      this.reconciler.decisionOf(owner(name))?.upgrade?.offered === true &&
      this.reconciler.decisionOf(owner(name))?.phase !== "blocked";
    const changed = waiting.filter(
      ({ name }) =>
        (before.admitted.get(name) ?? 0) !== (this.admitted.get(name) ?? 0) ||
        (ready(name) && before.reasons.get(name) !== this.reasons.get(name)),
    );
    for (const { name } of changed) this.reconciler.wake(owner(name));
    return changed.length > 0;
  }

  private decide(): Admission {
    const decisions = new Map<string, Decision>();
    for (const decision of this.reconciler.decisions.values())
      if (decision.owner.kind === "cluster") decisions.set(decision.owner.name, decision);
    // An admitted cluster keeps its place until its write shows, or it is clear that none is coming.
    const isStarting = (name: string): boolean =>
      this.reconciler.isBusy(owner(name)) || decisions.get(name)?.writes.length !== 0;
    const starting = new Set(
      [...this.admitted.keys()].filter((name) => isStarting(name) && !decisions.get(name)?.settled),
    );
    return admit(this.rollouts, { decisions, starting, now: Date.now() });
  }
}
