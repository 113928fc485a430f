// A decision as `plan --format json` and the page show it. Nothing here can hold a secret.

import { sortedBy, uniqueBy } from "../base/collections.ts";
import { formatPath, type Json } from "../base/json.ts";
import type { Place } from "../base/place.ts";
import type { Chain, Owner } from "../chain/chain.ts";
import { type Change, type Decision, describeRefusal, type Refusal } from "../chain/decision.ts";
import { type Harm, harms } from "../chain/harm.ts";
import { headlineOf } from "../chain/headline.ts";
import { refKey } from "../kube/object.ts";
import { defaultRollout, type Rollout } from "../model/rollout.ts";
import { positionOf } from "../repo/position.ts";

export interface PlannedChange {
  readonly action: Change["action"];
  readonly apiVersion: string;
  readonly kind: string;
  readonly namespace: string | null;
  readonly name: string;
  readonly step: string;
  readonly drift: boolean;
  readonly fields: readonly { readonly path: string; readonly from?: Json; readonly to?: Json }[];
  readonly warning?: string;
}

export interface PlannedRefusal {
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
}

export interface PlannedEffect {
  readonly harm: Harm;
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
}

export interface Plan {
  readonly kind: Owner["kind"];
  readonly name: string;
  /** The worst of `effects`. A refused plan has the harm of what was refused. */
  readonly harm: Harm;
  /** Null when there is nothing to do. */
  readonly headline: string | null;
  /** All that is not harmless, the worst first. */
  readonly effects: readonly PlannedEffect[];
  /** Nodes go, or are restarted other than by the cluster's upgrade. */
  readonly takesNodesAway: boolean;
  readonly upgradeTo: string | null;
  /** Its place among the clusters that wait in its rollout, from 1. */
  readonly turn?: { readonly rollout: string; readonly position: number; readonly canary: boolean };
  readonly refusals: readonly PlannedRefusal[];
  /** What `apply` sends first, in this order. */
  readonly writes: readonly PlannedChange[];
  /** What follows once the hub is ready for it. */
  readonly later: readonly PlannedChange[];
  readonly holds: readonly string[];
  readonly leftRunning: readonly string[];
  readonly notes: readonly string[];
}

export function planOf(decision: Decision, chain: Chain | undefined): Plan {
  const { owner, phase, message = "", refusals, holds, leftRunning } = decision;
  const text = headlineOf(decision, chain);
  const harmful = phase === "paused" ? [] : decision.impacts.filter(({ harm }) => harm !== "none");
  const disrupts = harmful.some(({ harm, isUpgrade }) => harm !== "unknown" && !(isUpgrade && decision.upgradeTo));
  return {
    kind: owner.kind,
    name: owner.name,
    harm: harmful[0]?.harm ?? "none",
    headline: text ?? null,
    effects: uniqueBy(harmful, ({ does }) => does).map(({ harm, does, at }) => ({
      harm,
      message: does,
      ...lineOf(at),
    })),
    takesNodesAway: disrupts && phase !== "blocked",
    upgradeTo: phase === "blocked" || phase === "paused" ? null : (decision.upgradeTo ?? null),
    refusals: phase === "blocked" && refusals.length === 0 ? [{ message }] : refusals.map(plannedRefusal),
    writes: decision.writes.map(plannedChange),
    later: decision.later.map(plannedChange),
    holds,
    leftRunning,
    notes: [
      ...(phase === "paused" ? [`Paused: ${message}.`] : text === undefined ? [] : notesOf(decision, chain)),
      ...(decision.reminder === undefined ? [] : [`${decision.reminder}.`]),
    ],
  };
}

function notesOf({ notes, version, upgradeTo }: Decision, chain: Chain | undefined): string[] {
  const ofUpgrade = version !== undefined && upgradeTo !== undefined ? chain?.upgrade?.notes?.(version) : undefined;
  return [...(ofUpgrade ?? []), ...notes];
}

function plannedRefusal(refusal: Refusal): PlannedRefusal {
  return { message: describeRefusal(refusal), ...lineOf(refusal.at) };
}

function lineOf(at: Place | undefined): { file?: string; line?: number } {
  return at ? { file: at.file.path, line: positionOf(at).line } : {};
}

function plannedChange({ action, ref, step, drift = false, diffs, warning }: Change): PlannedChange {
  const { apiVersion, kind, namespace = null, name } = ref;
  const fields = diffs.map(({ path, from, to }) => ({ path: formatPath(path), from, to }));
  return { action, apiVersion, kind, namespace, name, step, drift, fields, warning };
}

/** The plans with each cluster's place in its queue. */
export function withTurns(
  plans: readonly Plan[],
  rollouts: readonly Rollout[],
  decisions: readonly Decision[],
): Plan[] {
  const clusters = plans.filter(({ kind, refusals }) => kind === "cluster" && refusals.length === 0);
  // A rollout passes over a cluster that hibernates.
  const down = new Set(decisions.filter((decision) => decision.down).map(({ owner }) => owner.name));
  const awake = clusters.filter(({ name }) => !down.has(name));
  const planned = new Set(awake.map(({ name }) => name));
  const paced = decisions.filter(({ owner, pacing }) => planned.has(owner.name) && pacing?.waiting.length);
  const changing = new Set(paced.map(({ owner }) => owner.name));
  const upgrading = new Set(awake.filter(({ upgradeTo }) => upgradeTo !== null).map(({ name }) => name));
  const turns = new Map<string, Plan["turn"]>();
  const line = (rollout: string, names: readonly string[], canaries: readonly string[]): void => {
    for (const [index, name] of names.entries())
      turns.set(name, { rollout, position: index + 1, canary: canaries.includes(name) });
  };
  for (const { name, clusters: members, canaries } of rollouts)
    line(
      name.value,
      members.filter((member) => upgrading.has(member) || changing.has(member)),
      canaries,
    );
  const isAiling = ({ phase }: Decision): boolean => phase === "failed" || phase === "degraded";
  const unlisted = sortedBy(
    paced.filter(({ owner }) => !turns.has(owner.name)),
    (each) => `${Number(isAiling(each))}${each.owner.name}`,
  ).map(({ owner }) => owner.name);
  line(defaultRollout, unlisted, unlisted.slice(0, 1));
  const ordered = sortedBy(plans, ({ name }) => {
    const turn = turns.get(name);
    return turn ? `${turn.rollout} ${String(turn.position).padStart(9, "0")}` : "";
  });
  return ordered.map((plan) => (plan.kind === "cluster" ? { ...plan, turn: turns.get(plan.name) } : plan));
}

/** What takes nodes away leads, the worst first, and then what is refused. An object that several would create is listed once. */
export function inReadingOrder(plans: readonly Plan[]): Plan[] {
  const rank = (plan: Plan): number =>
    plan.takesNodesAway ? harms.indexOf(plan.harm) : harms.length + (plan.refusals.length > 0 ? 0 : 1);
  const created = new Set<string>();
  const isFirst = (change: PlannedChange): boolean => {
    const key = refKey({ ...change, namespace: change.namespace ?? undefined });
    return change.action !== "create" || created.size < created.add(key).size;
  };
  return plans.toSorted((a, b) => rank(a) - rank(b)).map((plan) => ({ ...plan, writes: plan.writes.filter(isFirst) }));
}

/** It has something to tell the user. */
export function isWorthShowing({ headline, leftRunning, notes }: Plan): boolean {
  return headline !== null || leftRunning.length + notes.length > 0;
}
