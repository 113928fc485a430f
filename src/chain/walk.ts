import { overlay } from "../base/traced.ts";
import { refKey } from "../kube/object.ts";
import type { Await, Chain, DesiredObject, Step, Touch } from "./chain.ts";
import type { Change, Outcome, PacedChange, Refusal } from "./decision.ts";
import { ensureObject } from "./ensure.ts";
import { isTrue } from "./evaluate.ts";
import { impactsOfWrite } from "./impact.ts";
import { removeTarget } from "./removal.ts";
import type { OwnerScope } from "./scope.ts";
import { touchObject } from "./touch.ts";
import { needsTurn, pacedChanges, withheld } from "./turn.ts";

/** One pass over a chain's steps. */
export class Walk {
  readonly writes: Change[] = [];
  readonly later: Change[] = [];
  readonly refusals: Refusal[] = [];
  readonly holds: string[] = [];
  readonly leftRunning: string[] = [];
  readonly pacedChanges: PacedChange[] = [];
  /** The first step that waits for the hub. */
  waiting?: { readonly step: Step; readonly waitsFor: string };
  /** The first await that has failed. */
  failed?: Await;
  /** Nothing may be created or removed from here on. */
  private gated = false;
  private readonly givenAway = new Set<string>();
  private readonly awaitedSecrets = new Set<string>();

  constructor(
    steps: readonly Step[],
    private readonly scope: OwnerScope,
    /** Unset for what does not run yet, and so has nothing to disrupt. */
    private readonly running?: Chain,
  ) {
    for (const step of steps) this.take(step);
  }

  private take(step: Step): void {
    if (step.step === "await") return this.await(step);
    if (step.step === "ensure") {
      for (const object of step.objects) this.record(this.paced(this.forNow(object), step.name), step);
      for (const { ref, heir } of step.objects) if (heir !== undefined) this.givenAway.add(refKey(ref));
      for (const touch of step.touches)
        this.record(this.judged(touchObject(touch, step.name, this.scope), touch), step);
      return;
    }
    // The targets of one step go side by side, so one that is still going must not gate the next.
    const outcomes = step.targets
      .flatMap((target) => removeTarget(target, step.name, this.scope))
      .filter(({ change }) => !change || !this.givenAway.has(refKey(change.ref)));
    for (const outcome of outcomes) if (outcome.change) this.record(outcome, step);
    for (const outcome of outcomes) if (!outcome.change) this.record(outcome, step);
    this.gated ||= outcomes.some(({ held }) => !held);
  }

  private forNow(object: DesiredObject): DesiredObject {
    const { body, meanwhile } = object;
    const applies = meanwhile && isTrue(meanwhile.when, this.scope.context);
    return applies ? { ...object, body: overlay(body, meanwhile.body) } : object;
  }

  private paced(object: DesiredObject, step: string): Outcome {
    const outcome = this.judged(this.withoutAwaited(ensureObject(object, step, this.scope)), object);
    const { change } = outcome;
    const chain = this.running;
    const { turn } = this.scope.context;
    const impacts = (chain && change?.impacts?.filter((impact) => needsTurn(impact, chain))) ?? [];
    if (!chain || !change || impacts.length === 0) return outcome;
    const changes = pacedChanges(change, impacts, chain);
    this.pacedChanges.push(...changes);
    if (!turn || changes.every(({ id }) => turn.changes.includes(id))) return outcome;
    const reason = `waiting for its turn${chain.pacing?.rollout ? ` in rollout ${chain.pacing.rollout}` : ""}${turn.why && `: ${turn.why}`}`;
    const held = this.judged(ensureObject(withheld(object, change, impacts, reason), step, this.scope), object);
    // A change that no diff shows would otherwise be held without a word.
    return { ...held, held: held.held ?? change, holds: [...(held.holds ?? []), reason] };
  }

  /** A write that lacks a Secret which is on its way would carry an empty value, so it is not made. */
  private withoutAwaited(outcome: Outcome): Outcome {
    const { change, refusals = [] } = outcome;
    const others = refusals.filter(({ secret }) => !secret || !this.awaitedSecrets.has(refKey(secret)));
    if (others.length === refusals.length) return outcome;
    return { refusals: others, held: change?.action === "create" ? { ...change, isIncomplete: true } : undefined };
  }

  private judged(outcome: Outcome, declared: DesiredObject | Touch): Outcome {
    const effective = this.scope.isNewCluster ? { ...declared, onCreate: undefined } : declared;
    const judge = (change: Change | undefined): Change | undefined =>
      change && { ...change, impacts: impactsOfWrite(change, effective, this.scope.context) };
    return { ...outcome, change: judge(outcome.change), held: judge(outcome.held) };
  }

  private await(step: Await): void {
    // The status that it reads predates the pending writes, so it proves nothing about them.
    this.gated ||= this.writes.length > 0;
    const { context } = this.scope;
    if (isTrue(step.until, context)) return;
    this.gated = true;
    for (const secret of step.secrets ?? []) this.awaitedSecrets.add(refKey(secret));
    this.waiting ??= { step, waitsFor: step.waitsFor };
    if (!this.failed && step.failedIf && isTrue(step.failedIf, context)) this.failed = step;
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
