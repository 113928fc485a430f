// Whose turn it is. All its state is on the hub, so a restart loses nothing.
import { compareVersions } from "../base/version.ts";
import { count, joinWords } from "../base/words.ts";
import type { Decision } from "../chain/decision.ts";
import { concurrencyOf, defaultRollout, type Rollout, rolloutDefaults } from "../model/rollout.ts";
import { windowAt } from "../model/window.ts";
import { type Contender, contenderOf, type Member } from "./member.ts";
import { noTurns, type Turn, type Turns } from "./record.ts";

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
  /** The clusters that are in mid-change, and whose rollout lets nobody start. */
  readonly closed: ReadonlySet<string>;
  /** To be recorded before any of them starts. */
  readonly turns: Turns;
  /** By rollout, the changes that its clusters wait for, which is what a promotion is given for. */
  readonly wanted: ReadonlyMap<string, readonly string[]>;
}

export interface Observed {
  /** The clusters of this hub. */
  readonly decisions: ReadonlyMap<string, Decision>;
  /** Those whose starting write may be on its way: they keep their place. */
  readonly starting: ReadonlySet<string>;
  /** Those that this run only looks at. */
  readonly bystanders?: ReadonlySet<string>;
  /** Those that have no file any more, and are in mid-upgrade. */
  readonly abandoned?: readonly string[];
  readonly turns?: Turns;
  readonly now: number;
}

/** A rollout with its clusters on this hub. */
interface Queue {
  readonly name: string;
  readonly members: readonly Contender[];
  readonly limit: number;
  readonly stopped?: string;
  /** Why nobody may start, though nothing has failed. */
  readonly closed?: string;
  readonly closesAt: number;
  /** Why this cluster may not start before others have, given who was admitted before it. */
  readonly whyBehind: (member: Contender, admitted: readonly Contender[]) => string | undefined;
}

const mostTaken = 500;

/** Pure. Each hub paces its own clusters, and sees no other hub's. */
export function admit(rollouts: readonly Rollout[], observed: Observed): Admission {
  const { decisions, turns = noTurns, now } = observed;
  const contenders = new Map(rollouts.map((rollout) => [rollout.name.value, contendersIn(rollout, observed)]));
  const isComplete = (name: string): boolean => {
    const rollout = rollouts.find((other) => other.name.value === name);
    const members = contenders.get(name) ?? [];
    const isOver = members.every(({ state, inFlight }) => state !== "waiting" && !inFlight);
    return !!rollout && !whyStopped(rollout, members) && isOver;
  };
  const listed = new Set(rollouts.flatMap(({ clusters }) => clusters));
  const unlisted = unlistedQueue(listed, observed);
  const queues = [
    ...rollouts.map((rollout) => queueOf(rollout, contenders.get(rollout.name.value) ?? [], isComplete, observed)),
    ...(unlisted.members.length > 0 ? [unlisted] : []),
  ];
  // Without a readable file a cluster has no labels to select by, so in mid-change it takes a place in every rollout.
  const unseen = Object.entries(turns.clusters).filter(
    ([name, { finishedAt, startedAt }]) =>
      !decisions.has(name) && finishedAt === undefined && now - Date.parse(startedAt) < rolloutDefaults.timeout,
  );
  const broken = [...decisions].filter(([name, { midUpgrade }]) => midUpgrade && !listed.has(name));
  const strays = new Set([...[...unseen, ...broken].map(([name]) => name), ...(observed.abandoned ?? [])]);

  const rounds = queues.map((queue) => ({
    queue,
    ...advance(queue, queue === unlisted ? unseen.length : strays.size, observed),
  }));
  const admitted = new Map(
    rounds.flatMap(({ queue, next }) => next.map(({ name }) => [name, queue.closesAt] as const)),
  );
  const records = rounds.flatMap(({ queue, next }) => recordsOf(queue, next, queue === unlisted, observed));
  return {
    rollouts: rounds.map(({ progress }) => progress),
    admitted,
    closed: new Set(
      queues
        .flatMap(({ closed, members }) => (closed ? members.filter(({ inFlight }) => inFlight) : []))
        .map(({ name }) => name),
    ),
    turns: {
      clusters: Object.fromEntries([...unseen, ...records]),
      taken: { ...turns.taken, ...Object.fromEntries(queues.flatMap((queue) => takenByCanaries(queue, turns))) },
      orders: turns.orders,
    },
    wanted: new Map(queues.map(({ name, members }) => [name, [...new Set(members.flatMap(idsOf))]])),
  };
}

function idsOf({ wantedVersion, wantedChanges }: Contender): string[] {
  return [...(wantedVersion === undefined ? [] : [wantedVersion]), ...wantedChanges.map(({ id }) => id)];
}

function turnOf(name: string, { turns = noTurns }: Observed): Turn | undefined {
  return Object.hasOwn(turns.clusters, name) ? turns.clusters[name] : undefined;
}

function contendersIn(rollout: Rollout, observed: Observed): Contender[] {
  return rollout.clusters.flatMap((name) => {
    const decision = observed.decisions.get(name);
    const terms = { ...rollout, canary: rollout.canaries.includes(name), now: observed.now, pacesVersions: true };
    return decision ? [contenderOf(decision, turnOf(name, observed), terms)] : [];
  });
}

function whyStopped(
  { broken, maxFailures, file }: Pick<Rollout, "broken" | "maxFailures" | "file">,
  members: readonly Contender[],
): string | undefined {
  if (broken) return `${file.path} has errors`;
  const failed = members.filter(({ state }) => state === "failed");
  const canary = failed.find((member) => member.canary);
  if (canary) return `canary ${canary.name} has failed; repair it, or pause it and promote the rollout`;
  if (failed.length <= maxFailures) return undefined;
  return `${count(failed.length, "cluster has", "clusters have")} failed and maxFailures is ${maxFailures}; repair or pause them, or raise it`;
}

function whyPaused(name: string, { turns = noTurns }: Observed): string | undefined {
  return turns.orders[name]?.paused ? `it is paused; "slipway rollout resume ${name}" lets it go on` : undefined;
}

function queueOf(
  rollout: Rollout,
  members: readonly Contender[],
  isComplete: (name: string) => boolean,
  observed: Observed,
): Queue {
  const name = rollout.name.value;
  const window = rollout.window ? windowAt(rollout.window, observed.now) : { closesAt: Number.POSITIVE_INFINITY };
  const unfinished = rollout.after.map(({ value }) => value).filter((other) => !isComplete(other));
  return {
    name,
    members,
    limit: concurrencyOf(rollout, members.length),
    stopped: whyStopped(rollout, members),
    closed: whyPaused(name, observed) ?? whyClosed(rollout, window, unfinished),
    closesAt: "closesAt" in window ? window.closesAt : 0,
    whyBehind: (member) =>
      rollout.runner === "talm" && member.wantedChanges.length === 0
        ? "TALM runs it"
        : whyBehindCanaries(member, rollout, members, observed),
  };
}

function whyClosed(
  { broken, file }: Rollout,
  window: ReturnType<typeof windowAt>,
  unfinished: readonly string[],
): string | undefined {
  if (broken) return `${file.path} has errors`;
  if (unfinished.length > 0) return `it comes after ${joinWords(unfinished)}`;
  if ("closesAt" in window) return undefined;
  return `the maintenance window ${window.opensAt === undefined ? "never opens again" : `opens at ${new Date(window.opensAt).toISOString().slice(0, 16)}Z`}`;
}

/** A canary has passed only when it has taken this same change and stayed healthy. */
function whyBehindCanaries(
  member: Contender,
  { name: { value: name }, canaries, approval }: Rollout,
  members: readonly Contender[],
  { turns = noTurns }: Observed,
): string | undefined {
  const present = members.slice(0, canaries.length).filter(({ canary }) => canary);
  const promoted = turns.orders[name]?.promoted ?? [];
  const isPromoted = idsOf(member).every((id) => promoted.includes(id));
  const isBusy = ({ state, inFlight, couldStart }: Contender): boolean =>
    inFlight || couldStart || state === "failed" || (state === "waiting" && !isPromoted);
  const busy = present.find(isBusy);
  if (busy && busy !== member) return `canary ${busy.name} goes first`;
  if (member.canary || isPromoted) return undefined;
  const promote = `"slipway rollout promote ${name}"`;
  for (const canary of canaries) {
    const lack = whatCanaryLacks(
      present.find((each) => each.name === canary),
      member,
      turns,
    );
    if (lack) return `canary ${canary} ${lack}; it must go first, unless you run ${promote}`;
  }
  return approval === "manual" ? `it waits for approval; run ${promote}` : undefined;
}

function whatCanaryLacks(canary: Contender | undefined, member: Contender, turns: Turns): string | undefined {
  const { wantedVersion } = member;
  const shared = member.wantedChanges.filter(({ isShared }) => isShared);
  if (wantedVersion === undefined && shared.length === 0) return undefined;
  if (!canary) return "is not on this hub";
  if (canary.state === "skipped") return `is passed over, as ${canary.message}`;
  if (wantedVersion !== undefined && (compareVersions(canary.version ?? "", wantedVersion) ?? -1) < 0)
    return `does not run ${wantedVersion}`;
  const taken = takenBy(canary, turns);
  if (shared.some(({ id }) => !taken.includes(id))) return "has not taken this change";
  return canary.isHealthy ? undefined : "is unhealthy";
}

function takenBy({ name, turn }: Contender, { taken }: Turns): string[] {
  const earlier = (Object.hasOwn(taken, name) && taken[name]) || [];
  const latest = turn?.finishedAt === undefined ? [] : turn.changes;
  return [...earlier.filter((id) => !latest.includes(id)), ...latest].slice(-Math.max(mostTaken, latest.length));
}

function takenByCanaries({ members }: Queue, turns: Turns): [string, string[]][] {
  return members.filter(({ canary, turn }) => canary && turn).map((canary) => [canary.name, takenBy(canary, turns)]);
}

/** The clusters of no rollout: one takes a shared change first, then a tenth at a time, until one fails. */
function unlistedQueue(listed: ReadonlySet<string>, observed: Observed): Queue {
  const terms = { ...rolloutDefaults, canary: false, now: observed.now, pacesVersions: false };
  const involved = [...observed.decisions].filter(
    ([name, { pacing }]) => !listed.has(name) && (pacing?.waiting.length || turnOf(name, observed)),
  );
  // The first should be able to show what the change does, and to be started by this run.
  const rank = ({ name, isHealthy }: Contender): string =>
    `${Number(observed.bystanders?.has(name) ?? false)}${Number(!isHealthy)}${name}`;
  const members = involved
    .map(([name, decision]) => contenderOf(decision, turnOf(name, observed), terms))
    .sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
  const reach = Math.max(members.length, ...members.map(({ turn }) => turn?.firstOf ?? 0));
  const failed = members.find(({ state }) => state === "failed");
  const proven = provenChanges(members);
  const inFlight = members.filter((member) => member.inFlight);
  return {
    name: defaultRollout,
    members,
    limit: Math.max(1, Math.floor(reach / 10)),
    stopped: failed && `${failed.name} has failed; repair it, or set paused: true on it`,
    closed: whyPaused(defaultRollout, observed),
    closesAt: Number.POSITIVE_INFINITY,
    whyBehind(member, admitted) {
      const untried = idsOf(member).filter((id) => !proven.has(id));
      const tries = (other: Contender, ids: readonly string[]): boolean =>
        other !== member && ids.some((id) => untried.includes(id));
      const first =
        inFlight.find((other) => tries(other, other.turn?.changes ?? [])) ??
        admitted.find((other) => tries(other, idsOf(other)));
      return first && `${first.name} goes first`;
    },
  };
}

function provenChanges(members: readonly Contender[]): Set<string> {
  const finished = members.filter(({ turn, isHealthy }) => turn?.finishedAt !== undefined && isHealthy);
  return new Set(finished.flatMap(({ turn }) => turn?.changes ?? []));
}

function advance(
  queue: Queue,
  strays: number,
  { starting, bystanders, decisions }: Observed,
): { progress: RolloutProgress; next: Contender[] } {
  const { name, members, limit, stopped, closed } = queue;
  const hasPlace = (member: Contender): boolean =>
    member.inFlight || (member.state === "waiting" && starting.has(member.name));
  const failedCanary = members.some(({ canary, state }) => canary && state === "failed");
  let free = limit - strays - members.filter(hasPlace).length;
  const next: Contender[] = [];

  const whyNot = (member: Contender): string | undefined => {
    const isRepair = member.state === "failed" && (member.canary || !failedCanary);
    const behind = isRepair ? closed : (stopped ?? closed ?? queue.whyBehind(member, next));
    return behind ?? (free > 0 || hasPlace(member) ? undefined : "every place is taken");
  };
  const clusters = members.map((member): Member => {
    const { canary, state, version, upgradeTo, startedAt } = member;
    const reason = member.couldStart ? whyNot(member) : undefined;
    if (member.couldStart && reason === undefined) {
      if (!hasPlace(member)) free -= 1;
      next.push(member);
    }
    const message = member.couldStart && state === "waiting" ? (reason ?? "it is next") : member.message;
    return { name: member.name, canary, state, version, upgradeTo, startedAt, message };
  });
  // A turn that is given is not yet taken: nothing may be there to make the write.
  const active = members.some(({ inFlight, state }) => inFlight && state !== "waiting");
  const waiting = clusters.find(({ state }) => state === "waiting");
  const state = stopped ? "stopped" : active ? "running" : waiting ? "waiting" : "complete";
  const asleep = members.filter((member) => member.state === "skipped" && decisions.get(member.name)?.down);
  const passedOver =
    asleep.length > 0 && `it passes over ${count(asleep.length, "cluster that is", "clusters that are")} hibernating`;
  const idle = next[0] ? `nothing is under way, and ${next[0].name} is next` : waiting?.message;
  const why = stopped ?? (waiting && (closed ?? (active ? "" : idle)));
  const message = [why, passedOver].filter(Boolean).join("; ");
  const progress = { name, state, message, maxConcurrency: limit, clusters } as const;
  // A cluster that this run only looks at keeps its turn for another.
  return { progress, next: next.filter((member) => !bystanders?.has(member.name)) };
}

/** A new turn for each that starts a change, and the turns that can still matter to another cluster. */
function recordsOf(
  queue: Queue,
  next: readonly Contender[],
  isUnlisted: boolean,
  observed: Observed,
): [string, Turn][] {
  const { members } = queue;
  const wanted = new Set(members.flatMap(idsOf));
  const proven = provenChanges(members);
  return members.flatMap((member): [string, Turn][] => {
    const { name, turn, wantedChanges, inFlight, canary } = member;
    const changes = [...new Set(wantedChanges.map(({ id }) => id))];
    const isRecorded = turn?.finishedAt === undefined && changes.every((id) => turn?.changes.includes(id));
    if (next.includes(member) && !isRecorded) {
      const pacing = observed.decisions.get(name)?.pacing;
      const isFirst = isUnlisted && changes.some((id) => !proven.has(id));
      const started: Turn = {
        changes,
        startedAt: new Date(observed.now).toISOString(),
        revision: wantedChanges.some(({ isElement }) => !isElement) ? pacing?.revision : undefined,
        elements: wantedChanges.some(({ isElement }) => isElement) ? (pacing?.elements?.revision ?? "") : undefined,
        wasFailing: member.isHealthy ? undefined : true,
        firstOf: isFirst ? members.length : undefined,
      };
      return [[name, started]];
    }
    const isWatched = (canary || turn?.firstOf !== undefined) && turn?.changes.some((id) => wanted.has(id));
    return turn && (inFlight || isWatched) ? [[name, turn]] : [];
  });
}
