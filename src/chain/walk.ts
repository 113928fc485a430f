import type { Await, Step } from "./chain.ts";
import type { Change, Outcome, Refusal } from "./decision.ts";
import { ensureObject } from "./ensure.ts";
import { holds } from "./evaluate.ts";
import { removeTarget } from "./removal.ts";
import type { Scope } from "./scope.ts";
import { touchObject } from "./touch.ts";

/** One pass over a chain's steps. */
export class Walk {
  readonly writes: Change[] = [];
  readonly later: Change[] = [];
  readonly refusals: Refusal[] = [];
  readonly holds: string[] = [];
  readonly leftRunning: string[] = [];
  /** The first step that waits for the hub. */
  waiting?: { readonly step: Step; readonly waitsFor: string };
  /** The first await that has failed. */
  failed?: Await;
  /** Nothing may be created or removed from here on. */
  private gated = false;

  constructor(
    steps: readonly Step[],
    private readonly scope: Scope,
  ) {
    for (const step of steps) this.take(step);
  }

  private take(step: Step): void {
    if (step.step === "await") return this.await(step);
    if (step.step === "ensure") {
      for (const object of step.objects) this.record(ensureObject(object, step.name, this.scope), step);
      for (const touch of step.touches) this.record(touchObject(touch, step.name, this.scope), step);
      return;
    }
    // The targets of one step go side by side, so one that is still going must not gate the next.
    const outcomes = step.targets.flatMap((target) => removeTarget(target, step.name, this.scope));
    for (const outcome of outcomes) if (outcome.change) this.record(outcome, step);
    for (const outcome of outcomes) if (!outcome.change) this.record(outcome, step);
    this.gated ||= outcomes.length > 0;
  }

  private await(step: Await): void {
    // The status that it reads predates the pending writes, so it proves nothing about them.
    this.gated ||= this.writes.length > 0;
    const { setting } = this.scope;
    if (holds(step.until, setting)) return;
    this.gated = true;
    this.waiting ??= { step, waitsFor: step.waitsFor };
    if (!this.failed && step.failedIf && holds(step.failedIf, setting)) this.failed = step;
  }

  private record({ change, held, refusals = [], holds = [], leftRunning = [], waitsFor }: Outcome, step: Step): void {
    if (change) (this.gated && change.action !== "update" ? this.later : this.writes).push(change);
    if (held) this.later.push(held);
    this.refusals.push(...refusals);
    this.holds.push(...holds);
    this.leftRunning.push(...leftRunning);
    if (waitsFor === undefined) return;
    this.gated = true;
    this.waiting ??= { step, waitsFor };
  }
}
