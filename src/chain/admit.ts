// Whose turn it is to upgrade. All its state is on the hub, so a restart loses nothing.
import { formatDuration } from "../base/duration.ts";
import { compareVersions } from "../base/version.ts";
import { count, joinWords } from "../base/words.ts";
import { concurrencyOf, type Rollout } from "../model/rollout.ts";
import { windowAt } from "../model/window.ts";
import type { Decision, UpgradeFacts } from "./decision.ts";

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

export interface RolloutProgress {
  readonly name: string;
  readonly state: "complete" | "running" | "waiting" | "stopped";
  readonly message: string;
  readonly maxConcurrency: number;
  /** In the order of their turns. */
  readonly clusters: readonly Member[];
}

export interface Admission {
  readonly rollouts: readonly RolloutProgress[];
  /** The clusters that may start now, each with the time at which its leave runs out. */
  readonly admitted: ReadonlyMap<string, number>;
}

export interface Observed {
  /** The clusters of this hub. */
  readonly decisions: ReadonlyMap<string, Decision>;
  /** Those whose starting write may be on its way: they keep their place. */
  readonly starting: ReadonlySet<string>;
  readonly now: number;
}

interface Contender extends Member {
  /** It takes one of the places. */
  readonly inFlight?: boolean;
  readonly couldStart?: boolean;
}

/** Pure. Each hub paces its own clusters, and sees no other hub's. */
export function admit(rollouts: readonly Rollout[], observed: Observed): Admission {
  const contenders = new Map(rollouts.map((rollout) => [rollout.name.value, contendersIn(rollout, observed)]));
  const isComplete = (name: string): boolean => {
    const [rollout, members = []] = [rollouts.find((other) => other.name.value === name), contenders.get(name)];
    return (
      !!rollout &&
      !whyStopped(rollout, members) &&
      members.every(({ state, inFlight }) => state !== "waiting" && !inFlight)
    );
  };
  const members = new Set(rollouts.flatMap(({ clusters }) => clusters));
  // A broken file has no labels to select by, so while its cluster upgrades it takes a place in every rollout.
  const strays = [...observed.decisions].filter(([name, { midUpgrade }]) => midUpgrade && !members.has(name)).length;
  const admitted = new Map<string, number>();
  const progress = rollouts.map((rollout) => {
    const unfinished = rollout.after.map(({ value }) => value).filter((name) => !isComplete(name));
    return advance(rollout, contenders.get(rollout.name.value) ?? [], { ...observed, unfinished, strays }, admitted);
  });
  return { rollouts: progress, admitted };
}

function contendersIn(rollout: Rollout, { decisions, now }: Observed): Contender[] {
  return rollout.clusters.flatMap((name) => {
    const decision = decisions.get(name);
    if (!decision) return [];
    const facts = decision.upgrade;
    const canary = rollout.canaries.includes(name);
    const identity = {
      name,
      canary,
      version: facts?.running ?? null,
      upgradeTo: decision.upgradeTo ?? null,
      startedAt: null,
    };
    return [{ ...identity, ...verdictOn(decision, canary, rollout, now) }];
  });
}

type Verdict = Pick<Contender, "state" | "message" | "inFlight" | "couldStart"> & { readonly startedAt?: string };

function verdictOn(decision: Decision, canary: boolean, rollout: Rollout, now: number): Verdict {
  const { phase, upgrade: facts, message = "", midUpgrade } = decision;
  const blocked = phase === "blocked" && decision.settled;
  if (phase === "paused") return { state: "skipped", message: "it is paused" };
  if (midUpgrade) return { state: "running", inFlight: true, message: `its file is broken: ${message}` };
  if (!facts?.running)
    return blocked && canary
      ? { state: "waiting", message }
      : { state: "skipped", message: blocked ? message : "it has no running version to upgrade" };
  if (facts.done) return afterUpgrade(facts, canary, rollout, now);

  const isPastStamp =
    facts.startedTowards !== facts.to && (compareVersions(facts.running, facts.startedTowards ?? "") ?? 0) >= 0;
  if (facts.startedAt !== undefined && !isPastStamp) {
    const { startedAt } = facts;
    // One that reports a failure may yet recover, so it keeps its place until its time is up.
    if (now - Date.parse(startedAt) > rollout.timeout)
      return { state: "failed", startedAt, message: `not done after ${formatDuration(rollout.timeout)}: ${message}` };
    return { state: facts.failed ? "failed" : "running", inFlight: true, startedAt, message };
  }
  // Its control plane has the version, by another's doing, and its pools now follow.
  if (facts.running === facts.to) return { state: "running", inFlight: true, message };
  return blocked || !facts.offered
    ? { state: "waiting", message }
    : { state: "waiting", couldStart: true, message: "" };
}

function afterUpgrade(
  { to, startedTowards, startedAt, finishedAt, healthy }: UpgradeFacts,
  canary: boolean,
  { soak }: Rollout,
  now: number,
): Verdict {
  if (startedTowards !== to || startedAt === undefined) return { state: "done", message: "" };
  const left = Date.parse(finishedAt ?? startedAt) + soak - now;
  const soaking = soak > 0 && left > 0;
  if (!healthy && (canary || soaking))
    return { state: "failed", inFlight: soaking, startedAt, message: "it is unhealthy after its upgrade" };
  return soaking
    ? { state: "soaking", inFlight: true, startedAt, message: `for another ${formatDuration(left)}` }
    : { state: "done", startedAt, message: "" };
}

function whyStopped({ broken, maxFailures, file }: Rollout, members: readonly Contender[]): string | undefined {
  if (broken) return `${file.path} has errors`;
  const failed = members.filter(({ state }) => state === "failed");
  const canary = failed.find((member) => member.canary);
  if (canary) return `canary ${canary.name} has failed; repair it, or set paused: true on it`;
  if (failed.length <= maxFailures) return undefined;
  return `${count(failed.length, "cluster has", "clusters have")} failed and maxFailures is ${maxFailures}; repair or pause them, or raise it`;
}

interface Surroundings extends Observed {
  readonly unfinished: readonly string[];
  readonly strays: number;
}

function advance(
  rollout: Rollout,
  members: readonly Contender[],
  around: Surroundings,
  admitted: Map<string, number>,
): RolloutProgress {
  const limit = concurrencyOf(rollout, members.length);
  const stopped = whyStopped(rollout, members);
  const window = rollout.window ? windowAt(rollout.window, around.now) : { closesAt: Number.POSITIVE_INFINITY };
  const gate = stopped ?? whyClosed(rollout, window, around.unfinished);
  const canary = members.find((member) => member.canary && member.state !== "done" && member.state !== "skipped");
  const isStarting = ({ name, state }: Contender): boolean => state === "waiting" && around.starting.has(name);
  let free = limit - around.strays - members.filter((member) => member.inFlight || isStarting(member)).length;

  const clusters = members.map((member): Member => {
    const { inFlight: _inFlight, couldStart, ...shown } = member;
    if (!couldStart) return shown;
    const behindCanary = canary && canary !== member ? `canary ${canary.name} goes first` : undefined;
    const reason = gate ?? behindCanary ?? (free > 0 || isStarting(member) ? undefined : "every place is taken");
    if (reason !== undefined || !("closesAt" in window)) return { ...shown, message: reason ?? "" };
    if (!isStarting(member)) free -= 1;
    admitted.set(member.name, window.closesAt);
    return { ...shown, message: "it is next" };
  });
  const active = members.some(({ name, inFlight }) => inFlight || admitted.has(name));
  const waiting = members.some(({ state }) => state === "waiting");
  const state = stopped ? "stopped" : active ? "running" : waiting ? "waiting" : "complete";
  return {
    name: rollout.name.value,
    state,
    message: stopped ?? (waiting ? (gate ?? "") : ""),
    maxConcurrency: limit,
    clusters,
  };
}

function whyClosed(
  { runner }: Rollout,
  window: ReturnType<typeof windowAt>,
  unfinished: readonly string[],
): string | undefined {
  if (runner === "talm") return "TALM runs it";
  if (unfinished.length > 0) return `it comes after ${joinWords(unfinished)}`;
  if ("closesAt" in window) return undefined;
  return `the maintenance window ${window.opensAt === undefined ? "never opens again" : `opens at ${new Date(window.opensAt).toISOString().slice(0, 16)}Z`}`;
}
