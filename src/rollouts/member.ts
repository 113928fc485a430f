// Where one cluster stands in its rollout, from its version and from its other paced changes.
import { formatDuration } from "../base/duration.ts";
import { compareVersions } from "../base/version.ts";
import type { Decision, PacedChange, UpgradeFacts } from "../chain/decision.ts";
import type { Rollout } from "../model/rollout.ts";
import type { Turn } from "./record.ts";

/** The one that says most comes first. */
export const memberStates = ["failed", "running", "soaking", "waiting", "skipped", "done"] as const;

export interface Member {
  readonly name: string;
  readonly canary: boolean;
  readonly state: (typeof memberStates)[number];
  readonly version: string | null;
  /** Null once it runs the version that its file asks for. */
  readonly upgradeTo: string | null;
  readonly startedAt: string | null;
  readonly message: string;
}

export interface Contender extends Member {
  /** It takes one of the places. */
  readonly inFlight: boolean;
  /** Nothing but its turn keeps it from starting. */
  readonly couldStart: boolean;
  /** The version that it waits to start towards. */
  readonly wantedVersion?: string;
  readonly wantedChanges: readonly PacedChange[];
  readonly isHealthy: boolean;
  /** Its record, marked as finished once it is. */
  readonly turn?: Turn;
}

interface Verdict {
  readonly state: Member["state"];
  readonly message: string;
  readonly inFlight?: boolean;
  readonly couldStart?: boolean;
  readonly startedAt?: string;
}

interface Terms extends Pick<Rollout, "timeout" | "soak"> {
  readonly canary: boolean;
  readonly now: number;
  /** Outside any rollout, a version needs no turn. */
  readonly pacesVersions: boolean;
}

/** An operator that has not touched the workers by then was not going to. */
const timeToNotice = 10 * 60_000;
const done: Verdict = { state: "done", message: "" };

export function contenderOf(decision: Decision, recorded: Turn | undefined, terms: Terms): Contender {
  const { owner, phase, upgrade, upgradeTo, pacing } = decision;
  const turn = recorded && withFinish(recorded, decision, terms.now);
  // One that is going to sleep in its turn keeps its place until it is off.
  if (decision.down && (!turn || turn.finishedAt !== undefined || phase !== "pending"))
    return sleeper(decision, turn, terms);
  const ofVersion = terms.pacesVersions ? versionVerdict(decision, terms) : done;
  const ofChanges = changeVerdict(decision, turn, terms);
  const verdicts = [ofVersion, ofChanges].toSorted(
    (a, b) => memberStates.indexOf(a.state) - memberStates.indexOf(b.state),
  );
  const [{ state, message, startedAt } = done] = verdicts;
  const inFlight = verdicts.some((verdict) => verdict.inFlight);
  const isPaused = phase === "paused";
  // A failed cluster may take its repair in the place that it has. One that is under way finishes first.
  const isStuck = state === "failed" || (turn?.elements !== undefined && pacing?.elements?.isCompliant === false);
  const isFree = state === "waiting" || (isStuck && ofChanges.couldStart === true);
  return {
    name: owner.name,
    canary: terms.canary,
    // A person has taken a paused cluster in hand, so it no longer counts as a failure.
    state: isPaused ? (inFlight ? "running" : "skipped") : state,
    version: upgrade?.running ?? null,
    upgradeTo: upgradeTo ?? null,
    startedAt: startedAt ?? null,
    message: isPaused ? `it is paused${inFlight ? " in mid-change, and keeps its place" : ""}` : message,
    inFlight,
    couldStart: !isPaused && isFree && verdicts.some((verdict) => verdict.couldStart),
    wantedVersion: ofVersion.state === "waiting" ? upgradeTo : undefined,
    wantedChanges: pacing?.waiting ?? [],
    isHealthy: isHealthy(decision),
    turn,
  };
}

/** It takes no place, holds nobody back and has not failed. Only what it finished before it slept counts as proven. */
function sleeper(decision: Decision, turn: Turn | undefined, { canary, soak, pacesVersions, now }: Terms): Contender {
  const { owner, upgrade, upgradeTo, pacing, down } = decision;
  const downSince = down?.since === undefined ? now : Date.parse(down.since);
  const hasSoaked = (finishedAt: string | undefined): boolean =>
    finishedAt !== undefined && (soak === 0 || Date.parse(finishedAt) + soak <= downSince);
  const wasUpgraded = upgrade?.startedAt !== undefined && upgrade.startedTowards === upgrade.to;
  const hasVersion = !upgrade || (upgrade.done && (!wasUpgraded || hasSoaked(upgrade.finishedAt ?? upgrade.startedAt)));
  const wantedChanges = pacing?.waiting ?? [];
  const isDone = (hasVersion || !pacesVersions) && wantedChanges.length === 0 && (!turn || hasSoaked(turn.finishedAt));
  return {
    name: owner.name,
    canary,
    state: isDone ? "done" : "skipped",
    version: upgrade?.running ?? null,
    upgradeTo: upgradeTo ?? null,
    startedAt: null,
    message: "it is hibernating",
    inFlight: false,
    couldStart: false,
    wantedChanges,
    isHealthy: isDone,
    turn,
  };
}

function isHealthy({ phase, upgrade }: Decision): boolean {
  return phase !== "failed" && phase !== "degraded" && upgrade?.healthy !== false;
}

function versionVerdict(decision: Decision, terms: Terms): Verdict {
  const { phase, upgrade: facts, message = "", midUpgrade } = decision;
  const blocked = phase === "blocked" && decision.settled;
  if (midUpgrade) return { state: "running", inFlight: true, message: `its file is broken: ${message}` };
  if (!facts?.running) {
    if (blocked && terms.canary) return { state: "waiting", message };
    // A file need not give a version, and its cluster can still try every other change first.
    if (!facts && terms.canary && phase === "ready") return done;
    return { state: "skipped", message: blocked ? message : "it has no running version to upgrade" };
  }
  // Whatever its file says by now, it is on its way until it runs what it was started towards.
  const isShort = (compareVersions(facts.running, facts.startedTowards ?? "") ?? 0) < 0;
  const wasWithdrawn = facts.done && phase === "ready";
  const isUnderWay = facts.startedTowards === facts.to ? !facts.done : isShort && !wasWithdrawn;
  if (facts.startedAt !== undefined && isUnderWay) return underWay(facts.startedAt, facts.failed, message, terms);
  if (facts.done) return afterUpgrade(facts, terms);
  // Its control plane has the version, by another's doing, and its pools now follow.
  if (facts.running === facts.to) return { state: "running", inFlight: true, message };
  return blocked || !facts.offered
    ? { state: "waiting", message }
    : { state: "waiting", couldStart: true, message: "" };
}

/** It keeps its place for as long as it is in mid-change, since it may yet go on. */
function underWay(startedAt: string, hasFailed: boolean, message: string, { timeout, now }: Terms): Verdict {
  if (now - Date.parse(startedAt) > timeout)
    return {
      state: "failed",
      inFlight: true,
      startedAt,
      message: `not done after ${formatDuration(timeout)}: ${message}`,
    };
  return { state: hasFailed ? "failed" : "running", inFlight: true, startedAt, message };
}

function afterUpgrade({ to, startedTowards, startedAt, finishedAt, healthy }: UpgradeFacts, terms: Terms): Verdict {
  if (startedTowards !== to || startedAt === undefined) return done;
  return afterwards("upgrade", { startedAt, finishedAt: finishedAt ?? startedAt }, healthy, terms);
}

function afterwards(
  what: string,
  { startedAt, finishedAt }: { readonly startedAt: string; readonly finishedAt: string },
  healthy: boolean,
  { soak, canary, now }: Terms,
): Verdict {
  const left = Date.parse(finishedAt) + soak - now;
  const soaking = soak > 0 && left > 0;
  if (!healthy && (canary || soaking))
    return { state: "failed", inFlight: soaking, startedAt, message: `it is unhealthy after its ${what}` };
  return soaking
    ? { state: "soaking", inFlight: true, startedAt, message: `for another ${formatDuration(left)}` }
    : { ...done, startedAt };
}

function isUnwritten({ changes }: Turn, { pacing }: Decision): boolean {
  return pacing?.waiting.some(({ id }) => changes.includes(id)) ?? false;
}

/** An element that has changed again is no longer enforced here, so this turn would hold its place for nothing. */
function isOvertaken({ elements, revision }: Turn, { pacing }: Decision): boolean {
  const isOfElementsAlone = elements !== undefined && revision === undefined;
  const waitsForElement = pacing?.waiting.some(({ isElement }) => isElement) ?? false;
  return isOfElementsAlone && waitsForElement && pacing?.elements?.isCompliant === false;
}

function withFinish(turn: Turn, decision: Decision, now: number): Turn {
  const { pacing, phase } = decision;
  if (turn.finishedAt !== undefined || !pacing || isUnwritten(turn, decision)) return turn;
  // Right after the write, the status still describes the workers as they were.
  const hasMoved =
    (turn.revision === undefined || turn.revision !== pacing.revision) &&
    (turn.elements === undefined || turn.elements !== pacing.elements?.revision);
  const wasNoticed = hasMoved || now - Date.parse(turn.startedAt) > timeToNotice;
  // A paused cluster's steps are not looked at.
  const isSteady = phase === "paused" ? hasMoved : pacing.isSteady;
  const isOver = isSteady && (turn.elements === undefined || pacing.elements?.isCompliant === true);
  return wasNoticed && isOver ? { ...turn, finishedAt: new Date(now).toISOString() } : turn;
}

function changeVerdict(decision: Decision, turn: Turn | undefined, terms: Terms): Verdict {
  const { phase, message = "", pacing, settled } = decision;
  const blocked = phase === "blocked" && settled;
  const wants = (pacing?.waiting.length ?? 0) > 0;
  const next: Verdict = wants ? { state: "waiting", couldStart: !blocked, message: blocked ? message : "" } : done;
  if (!turn) return next;
  const { startedAt, finishedAt, wasFailing = false } = turn;
  // It was admitted, and the run ended before the write.
  if (finishedAt === undefined && isUnwritten(turn, decision) && !blocked) return { ...next, inFlight: true };
  if (finishedAt === undefined && isOvertaken(turn, decision)) return next;
  const watched = { ...terms, canary: terms.canary || turn.firstOf !== undefined };
  const isCompliant = turn.elements === undefined || pacing?.elements?.isCompliant !== false;
  const hasFailed = blocked || (!wasFailing && (phase === "failed" || phase === "degraded"));
  const verdict =
    finishedAt === undefined
      ? underWay(
          startedAt,
          hasFailed,
          message ||
            (isCompliant
              ? "waiting for the operator to take up the change"
              : "waiting for its elements to be compliant"),
          terms,
        )
      : afterwards("change", { startedAt, finishedAt }, isHealthy(decision) && isCompliant, watched);
  return verdict.state === "done" && wants ? next : { ...verdict, couldStart: next.couldStart };
}
