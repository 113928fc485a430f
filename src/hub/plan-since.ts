// The plan between two commits, without a hub.

import { refusalOf } from "../backends/direct/findings.ts";
import type { Job } from "../backends/direct/job.ts";
import { type Plan, planOf } from "../backends/direct/plan.ts";
import { compareVersions, minorIndex } from "../base/version.ts";
import type { Chain } from "../chain/chain.ts";
import { compareChains } from "../chain/compare.ts";
import { refuse, standstill } from "../chain/decide.ts";
import type { Decision, Refusal } from "../chain/decision.ts";
import { describeOwner } from "../chain/marks.ts";
import { belongsTo } from "../engines/compile.ts";
import type { Fleet } from "../model/fleet.ts";
import { jobsOf, onlyNamed } from "./jobs.ts";

export function planSince(before: Fleet, after: Fleet, names: readonly string[], hub?: string): Plan[] {
  const earlier = new Map(onlyNamed(jobsOf(before, undefined), names).map((job) => [describeOwner(job.owner), job]));
  const plans = onlyNamed(jobsOf(after, undefined), names).flatMap((job) => {
    const old = earlier.get(describeOwner(job.owner));
    earlier.delete(describeOwner(job.owner));
    return belongsTo(hub, job.owner.hub) || (old && belongsTo(hub, old.owner.hub))
      ? [planJob(old?.chain?.(), job)]
      : [];
  });
  const vanished = [...earlier.values()].filter(
    ({ owner, chain }) => belongsTo(hub, owner.hub) && chain?.().state === "present",
  );
  const message = "its file is gone, so it is left running; to destroy it, restore the file with state: absent";
  return [...plans, ...vanished.map(({ owner }) => planOf(standstill(owner, "abandoned", message), undefined))];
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
  return minorIndex(to.value) > minorIndex(from.value) + 1 ? refusal("that would skip a minor version") : undefined;
}
