// The plan between two commits, without a hub.

import type { Job } from "../backends/direct/job.ts";
import { isWorthShowing, type Plan, planOf, withTurns } from "../backends/direct/plan.ts";
import { groupBy } from "../base/collections.ts";
import { sameItems } from "../base/remember.ts";
import { compareVersions, skipsMinor } from "../base/version.ts";
import { refusalOf } from "../chain/blocking.ts";
import type { Chain } from "../chain/chain.ts";
import { compareChains } from "../chain/compare.ts";
import { refuse, standstill } from "../chain/decide.ts";
import type { Decision, Refusal } from "../chain/decision.ts";
import { describeOwner } from "../chain/marks.ts";
import { inputsOf, inputsOfInventory } from "../engines/inputs.ts";
import { belongsTo } from "../engines/membership.ts";
import { Memo } from "../formats/memo.ts";
import { type FleetLocation, readFleet } from "../formats/read-fleet.ts";
import type { Fleet } from "../model/fleet.ts";
import { branchPoint } from "../repo/changes.ts";
import { jobsOf, onlyNamed, requireKnown } from "./jobs.ts";
import { type Revisions, readReach } from "./reach.ts";

/** What the working tree changes, from where it branched from `ref`. */
export function planSince(location: FleetLocation, ref: string, names: readonly string[], hub?: string): Plan[] {
  const revision = branchPoint(location.directory, ref);
  const reach = location.file === undefined ? readReach(location.directory, revision, names) : undefined;
  if (reach && names.every((name) => reach.after.clusters.some((cluster) => cluster.name.value === name))) {
    const plans = planBetween(reach, names, hub);
    // Only the whole fleet tells which rollout an upgrade has its turn in.
    if (reach.after.rollouts.length === 0 || plans.every(({ upgradeTo }) => upgradeTo === null)) return plans;
  }
  const memo = new Memo();
  const after = readFleet(location, memo);
  const before = readFleet({ ...location, revision }, memo);
  if (names.length > 0) requireKnown(names, [...jobsOf(before, undefined), ...jobsOf(after, undefined)]);
  return planBetween({ before, after }, names, hub);
}

/** A refusal or a note that stood before the change, for a file that the change leaves alone, is no part of its plan. */
export function planBetween({ before, after }: Revisions, names: readonly string[], hub?: string): Plan[] {
  const jobsIn = (fleet: Fleet): Job[] => onlyNamed(jobsOf(fleet, undefined), names);
  const [earlier, jobs] = [groupBy(jobsIn(before), ({ owner }) => describeOwner(owner)), jobsIn(after)];
  const [then, now] = [sourcesIn(before), sourcesIn(after)];
  const plans = jobs.flatMap((job) => {
    const owner = describeOwner(job.owner);
    const [olds, was, is] = [earlier.get(owner) ?? [], then.get(owner), now.get(owner)];
    if (![job, ...olds].some((one) => belongsTo(hub, one.owner.hub))) return [];
    if (was?.inputs && is?.inputs && sameItems(was.inputs, is.inputs)) return [];
    const chain = olds[0]?.chain?.();
    const plan = planJob(chain, job);
    const stood = (old: Job): boolean => JSON.stringify(planJob(chain, old)) === JSON.stringify(plan);
    return !isWorthShowing(plan) || (was?.text === is?.text && olds.some(stood)) ? [] : [plan];
  });
  for (const { owner } of jobs) earlier.delete(describeOwner(owner));
  const vanished = [...earlier.values()]
    .flat()
    .filter(({ owner, chain }) => belongsTo(hub, owner.hub) && chain?.().state === "present");
  const message = "its file is gone, so it is left running; to destroy it, restore the file with state: absent";
  const abandoned = vanished.map(({ owner }) => planOf(standstill(owner, "abandoned", message), undefined));
  return withTurns([...plans, ...abandoned], after.rollouts);
}

/** For each owner, the text of its own file, and what its chain is compiled from. */
function sourcesIn(fleet: Fleet): Map<string, { readonly text: string; readonly inputs?: readonly unknown[] }> {
  const sources = new Map<string, { text: string; inputs?: unknown[] }>();
  for (const { kind, name, file } of fleet.broken)
    if (kind !== "rollout") sources.set(describeOwner({ kind, name }), { text: file.text });
  for (const one of fleet.inventories)
    sources.set(describeOwner({ kind: "inventory", name: one.name.value }), {
      text: one.file.text,
      inputs: inputsOfInventory(one, fleet),
    });
  for (const one of fleet.clusters)
    sources.set(describeOwner({ kind: "cluster", name: one.name.value }), {
      text: one.file.text,
      inputs: inputsOf(one, fleet),
    });
  return sources;
}

function planJob(before: Chain | undefined, { owner, chain, findings }: Job): Plan {
  if (!chain) return planOf(refuse(standstill(owner, "blocked", ""), findings.map(refusalOf)), undefined);
  const after = chain();
  const refusal = before?.state === "present" ? (movedHub(before, after) ?? wrongVersion(before, after)) : undefined;
  const decision: Decision = refusal
    ? refuse(standstill(owner, "blocked", ""), [refusal])
    : compareChains(before, after);
  return planOf(decision, after);
}

function movedHub({ owner: { hub: from } }: Chain, { owner: { hub: to }, origin }: Chain): Refusal | undefined {
  if (from === undefined || to === undefined || from === to) return undefined;
  const message = `the hub cannot change from "${from}" to "${to}": that would build a second cluster of the same name; destroy it on ${from} first`;
  return { reason: "stop", message, at: { ...origin, path: ["hub"], offset: undefined } };
}

function wrongVersion(before: Chain, after: Chain): Refusal | undefined {
  const [from, to] = [before.upgrade?.to, after.upgrade?.to];
  if (!from || !to) return undefined;
  const refusal = (why: string): Refusal => ({
    reason: "stop",
    message: `the version cannot go from ${from.value} to ${to.value}: ${why}`,
    at: to.place,
  });
  if ((compareVersions(to.value, from.value) ?? 0) < 0) return refusal("OpenShift cannot be downgraded");
  return skipsMinor(from.value, to.value) ? refusal("that would skip a minor version") : undefined;
}
