import { uniqueBy } from "../base/collections.ts";
import { textAt } from "../base/json.ts";
import { oncePerText } from "../base/remember.ts";
import { count } from "../base/words.ts";
import { describeRef, type KubeObject, refOf } from "../kube/object.ts";
import type { Await, Chain, Guard, Owner, Step } from "./chain.ts";
import {
  type Change,
  type Decision,
  describeRefusal,
  type Phase,
  type Refusal,
  type StepState,
  wantsToWrite,
} from "./decision.ts";
import { latestTime, strayObjects, upgradeFacts } from "./describe.ts";
import { type EvalContext, isTrue, select, type TurnGiven, textOf } from "./evaluate.ts";
import { type Explanation, explain, withTrouble } from "./explain.ts";
import { type Impact, worstFirst } from "./harm.ts";
import type { Live } from "./live.ts";
import { protectedAnnotation } from "./marks.ts";
import type { NextStep } from "./next-step.ts";
import { markingOf, whyNotOurs } from "./ownership.ts";
import { mayWrite, type OwnerScope } from "./scope.ts";
import { scheduleRemark, sleepFacts } from "./sleep.ts";
import { trackingNotes } from "./tracking.ts";
import { pacingFacts, pendingElements, unpacedRefusals } from "./turn.ts";
import { unknownFailure } from "./unknown-conditions.ts";
import { Walk } from "./walk.ts";

/** The rollouts' answer. What is unset need not wait. */
export interface Waits {
  /** Why the upgrade must wait. */
  readonly notAdmitted?: string;
  readonly turn?: TurnGiven;
}

export interface DecideOptions extends Waits {
  /** RFC 3339. */
  readonly now: string;
  /** The user has said to take over what another tool built. */
  readonly adopt?: boolean;
  /** There is no hub to wait for, so every hold gives what Git wants. */
  readonly simulated?: boolean;
}

type PhaseReport = Pick<Decision, "phase" | "settled" | "step" | "message" | "since" | "next">;

/** A decision that writes nothing. */
export function noWrites(owner: Owner, phase: Phase, message: string): Decision {
  const nothing = { refusals: [], writes: [], later: [], holds: [], leftRunning: [], notes: [], steps: [] };
  return { owner, phase, message, settled: true, exists: false, harm: "none", impacts: [], ...nothing };
}

/** The same decision with its writes withdrawn. */
export function refuse(decision: Decision, refusals: readonly Refusal[]): Decision {
  const distinct = uniqueBy(refusals, describeRefusal);
  const message = distinct.map(describeRefusal).join(". ");
  return {
    ...decision,
    phase: "blocked",
    message,
    since: undefined,
    next: undefined,
    settled: true,
    refusals: distinct,
    writes: [],
    later: [],
  };
}

/** From a chain and what the hub holds: where it stands, and the writes to make now. Pure. */
export function decide(
  chain: Chain,
  live: Live,
  { now, adopt = false, notAdmitted, turn, simulated }: DecideOptions,
): Decision {
  const [guard, ...steps] = chain.steps;
  const context: EvalContext = { live, now, notAdmitted, turn, simulated, liftHolds: simulated };
  const roots = guard.roots.flatMap((root) => select(root, context));
  const provisional: OwnerScope = { owner: chain.owner, context, adopt, besideRoot: false, takingOver: adopt };
  const ourRoots = roots.filter((root) => mayWrite(root, provisional));
  const base: Decision = {
    ...noWrites(chain.owner, "blocked", ""),
    ...facts(chain, context),
    ...sleepFacts(chain, { ...context, optional: true }),
    exists: roots.length > 0,
  };
  const atGuard = { ...base, step: guard.name, steps: stepStates(chain, guard.name) };

  if (chain.paused)
    return {
      ...atGuard,
      phase: "paused",
      message: "its file says paused: true, so nothing is written",
      next: resuming(`take paused: true out of ${chain.origin.file.path}`),
    };
  const [root] = roots;
  if (root && ourRoots.length === 0) {
    const message = `${describeRef(refOf(root))} ${whyNotOurs(root, chain.owner)}`;
    return refuse({ ...atGuard, version: undefined, upgradeTo: undefined, upgrade: undefined }, [
      { reason: "foreign", message },
    ]);
  }
  const dying = chain.state === "present" && ourRoots.find(({ metadata }) => metadata.deletionTimestamp);
  if (dying) return awaitingDeletion(atGuard, dying);
  const stopped = firstStop(guard, atGuard, context);
  if (stopped) return stopped.phase === "blocked" && base.exists ? { ...stopped, ...harmOf(chain, []) } : stopped;

  const takingOver = adopt || ourRoots.some((ours) => markingOf(ours, chain.owner) === "inherited");
  const runs = chain.pacing && (simulated ? base.exists || guard.roots.length === 0 : isTrue(chain.built, context));
  const isNewCluster = chain.pacing !== undefined && !runs && guard.roots.length > 0 && !base.exists;
  const scope = { ...provisional, besideRoot: ourRoots.length > 0, takingOver, isNewCluster };
  const walk = new Walk(steps, scope, runs ? chain : undefined);
  const pacing = runs
    ? pacingFacts(chain, [...walk.pacedChanges, ...pendingElements(chain, context)], { ...context, optional: true })
    : base.pacing;
  const changes = [...walk.writes, ...walk.later];
  const harm = changes.length > 0 ? harmOf(chain, changes) : {};
  const refusals = [...walk.refusals, ...unpacedRefusals(changes, chain, context)];
  if (refusals.length > 0) return refuse({ ...atGuard, ...harm, pacing }, refusals);

  const describing = { ...context, optional: true };
  const report = whileAsleep(phaseOf(chain, walk, base.exists, describing), chain, walk, describing);
  const decision: Decision = {
    ...base,
    message: undefined,
    ...report,
    ...withTrouble(report, chain, describing),
    ...harm,
    pacing: pacing && { ...pacing, isSteady: isSteady(chain, walk, report.phase, describing) },
    protected: [...roots, ...changes.map(({ after }) => after)].some(isProtected),
    finishing: chain.state === "absent" && roots.every(({ metadata }) => metadata.deletionTimestamp),
    writes: walk.writes,
    later: walk.later,
    holds: [...new Set(walk.holds)],
    leftRunning: [...new Set(walk.leftRunning), ...strayObjects(chain, describing)],
    notes: [
      ...chain.notes.flatMap((note) => (isTrue(note.when, describing) ? (textOf(note.say, describing) ?? []) : [])),
      ...trackingNotes(changes),
    ],
    steps: stepStates(chain, report.step),
  };
  return chain.policy.dryRun && wantsToWrite(decision) ? dryRun(decision) : decision;
}

/** A version that waits for its turn, or for an offer, is nothing under way. */
function isSteady({ upgrade }: Chain, { writes, waiting }: Walk, phase: Phase, context: EvalContext): boolean {
  if (writes.length > 0) return false;
  if (phase === "ready" || phase === "pending" || phase === "hibernating") return true;
  const isOffered =
    !upgrade || textOf(upgrade.startedTowards, context) === upgrade.to.value || isTrue(upgrade.offered, context);
  return (
    waiting !== undefined &&
    !isOffered &&
    textOf(upgrade.running, context) !== upgrade.to.value &&
    isTrue(upgrade.healthy, context)
  );
}

function harmOf({ state, origin }: Chain, changes: readonly Change[]): Pick<Decision, "harm" | "impacts"> {
  const destroy: Impact = { harm: "destroys", does: "destroy it, with all its data", at: origin };
  const impacts = state === "absent" ? [destroy] : worstFirst(changes.flatMap((change) => change.impacts ?? []));
  return { impacts, harm: impacts[0]?.harm ?? "none" };
}

/** A root that is already going is past protecting. */
function isProtected(object: unknown): boolean {
  const isGoing = textAt(object, "metadata", "deletionTimestamp") !== undefined;
  return !isGoing && textAt(object, "metadata", "annotations", protectedAnnotation) === "true";
}

function facts(
  chain: Chain,
  context: EvalContext,
): Pick<Decision, "version" | "upgradeTo" | "consoleUrl" | "upgrade" | "pacing" | "reminder"> {
  const describing = { ...context, optional: true };
  const { outputs, upgrade } = chain;
  const version = textOf(outputs.version, describing);
  const upgradeTo = version !== undefined && version !== upgrade?.to.value ? upgrade?.to.value : undefined;
  const paced = upgrade?.rollout === undefined ? undefined : upgradeFacts(upgrade, describing);
  return {
    version,
    upgradeTo,
    consoleUrl: textOf(outputs.consoleUrl, describing),
    upgrade: paced,
    pacing: pacingFacts(chain, [], describing),
    reminder: chain.steps
      .map((step) => (step.step === "await" ? textOf(step.reminder, describing) : undefined))
      .find(Boolean),
  };
}

/** A root that is being deleted still has its old status, which must not steer the writes for its successor. */
function awaitingDeletion(decision: Decision, root: KubeObject): Decision {
  const message = `waiting for ${describeRef(refOf(root))} to finish being deleted`;
  return { ...decision, phase: "destroying", message, since: root.metadata.deletionTimestamp, settled: false };
}

function firstStop({ stops }: Guard, decision: Decision, context: EvalContext): Decision | undefined {
  const stop = stops.find(({ when }) => isTrue(when, context));
  if (!stop) return undefined;
  const message = textOf(stop.message, context) ?? "";
  const refusal: Refusal = { reason: "stop", message, hint: textOf(stop.hint, context), at: stop.at?.place };
  if (stop.phase === "blocked") return refuse(decision, [refusal]);
  return {
    ...decision,
    phase: stop.phase,
    message: describeRefusal(refusal),
    upgradeTo: undefined,
    upgrade: undefined,
  };
}

function resuming(order: string): NextStep {
  return { text: `To resume, ${order}.`, retries: false };
}

function dryRun(decision: Decision): Decision {
  const message = "global.remediationAction is inform, so nothing is written";
  return {
    ...decision,
    phase: "paused",
    message,
    next: resuming("set global.remediationAction to enforce"),
    settled: true,
    writes: [],
    later: [...decision.writes, ...decision.later],
  };
}

function phaseOf(chain: Chain, walk: Walk, exists: boolean, context: EvalContext): PhaseReport {
  const { waiting, failed, writes } = walk;
  const built = chain.built !== undefined && isTrue(chain.built, context);
  const waited = failed
    ? failure(failed, chain, context)
    : waiting && wait(chain, waiting.step, waiting.waitsFor, built, context);
  const [write] = writes;
  const remarks = [scheduleRemark(chain, context), textOf(chain.outputs.remark, context)];
  const remark = remarks.filter(Boolean).join("; ") || undefined;
  const remarked = (message: string): string => (remark ? `${message}; ${remark}` : message);
  if (write && waited?.phase !== "failed" && waited?.phase !== "degraded") {
    const begun = chain.state === "absent" ? waiting !== undefined || !exists : exists && !built;
    const phase = begun ? (chain.state === "absent" ? "destroying" : "building") : "pending";
    return { phase, step: write.step, message: remarked(`${count(writes.length, "write")} to make`), settled: false };
  }
  const unknown = unknownFailure(chain, context);
  if (waited) {
    const message = unknown === undefined ? waited.message : `${waited.message}; ${unknown}`;
    return { ...waited, message, settled: waited.settled && !write };
  }
  if (unknown !== undefined) return { phase: "degraded", message: unknown, settled: false };
  const [held] = walk.holds;
  if (held !== undefined)
    return {
      phase: "pending",
      step: walk.later[0]?.step,
      message: remarked(held),
      settled: chain.followsClusters !== undefined,
    };
  return { phase: chain.state === "absent" ? "gone" : "ready", message: remark, settled: true };
}

/** What a sleeping cluster waits for cannot happen until it wakes, so it is settled. A fault on the hub is still one. */
function whileAsleep(report: PhaseReport, { sleep }: Chain, { writes }: Walk, context: EvalContext): PhaseReport {
  const isFault = report.phase === "failed" || report.phase === "degraded";
  if (!sleep || isFault || writes.length > 0 || !isTrue(sleep.isAsleep, context)) return report;
  return {
    phase: "hibernating",
    step: report.step,
    message: ["it is hibernating", report.message].filter(Boolean).join("; "),
    since: textOf(sleep.downSince, context),
    settled: true,
  };
}

function failure(step: Await, chain: Chain, context: EvalContext): PhaseReport {
  const { cause: message = `it failed while waiting for ${step.waitsFor}`, next } = explain(step, chain, context);
  return { phase: "failed", step: step.name, message, next, since: latestTime(step.since, context), settled: true };
}

function wait(chain: Chain, step: Step, waitsFor: string, built: boolean, context: EvalContext): PhaseReport {
  const onlyItsTurn =
    step.step === "await" && context.notAdmitted && isTrue(step.until, { ...context, notAdmitted: undefined });
  const { cause, next }: Explanation = onlyItsTurn
    ? { cause: context.notAdmitted }
    : step.step === "ensure"
      ? {}
      : explain(step, chain, context);
  const message = `waiting for ${waitsFor}${cause ? `: ${cause}` : ""}`;
  const usual = step.step === "await" ? (step.phase ?? (built ? "degraded" : "building")) : "building";
  const phase = chain.state === "absent" ? "destroying" : usual;
  return { phase, step: step.name, message, next, since: waitingSince(step, context), settled: false };
}

function waitingSince(step: Step, context: EvalContext): string | undefined {
  if (step.step === "await") return latestTime(step.since, context);
  const selections =
    step.step === "ensure"
      ? step.objects.map(({ ref }) => ref)
      : step.targets.flatMap((target) => ("delete" in target ? [target.delete] : []));
  const objects = selections.flatMap((selection) => select(selection, context));
  return latestTime(
    objects.flatMap((object) => object.metadata.deletionTimestamp ?? []),
    context,
  );
}

function stepStates(chain: Chain, current: string | undefined): StepState[] {
  const steps = chain.steps.filter((step) => !("isRare" in step) || step.name === current);
  const at = current === undefined ? steps.length : steps.findIndex((step) => step.name === current);
  const states = steps.map(
    (step, index): StepState => ({
      name: step.name,
      state: index < at ? "done" : index === at ? "current" : "ahead",
      waitsFor: step.step === "await" ? step.waitsFor : undefined,
    }),
  );
  return states.map((state) => sharedState(JSON.stringify(state)));
}

/** Most clusters have the same steps, and the controller keeps a decision for each. */
const sharedState = oncePerText((text) => JSON.parse(text) as StepState);
