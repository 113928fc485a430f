// The one verdict on whether a person must look at a cluster or an inventory. The terminal, the page and the
// controller's metrics all show it.

import { type Decision, recordStep } from "../chain/decision.ts";
import { type Impact, worstFirst } from "../chain/harm.ts";
import { orderIn } from "../chain/next-step.ts";
import type { RolloutProgress } from "../rollouts/admit.ts";
import type { Member } from "../rollouts/member.ts";

/** The first that applies is given. They label metrics, so there are few and they keep their names. */
export const attentionReasons = [
  "failed-canary",
  "host-error",
  "failing-upgrade",
  "failed",
  "held",
  "blocked",
  "pending-harm",
  "degraded",
  "stuck",
  "abandoned",
] as const;

export type AttentionReason = (typeof attentionReasons)[number];

export interface Attention {
  readonly reason: AttentionReason;
  /** In RFC 3339. Null where the hub does not record it, as for a refusal. */
  readonly since: string | null;
}

export interface Circumstances {
  readonly now: number;
  /** Its place in its rollout. */
  readonly member?: Member;
}

/** An install, a destroy and one step of an upgrade each take about an hour. */
export const stuckAfter = 2 * 3_600_000;

export function attentionOf(decision: Decision, { now, member }: Circumstances): Attention | null {
  const { phase, next, refusals, holds } = decision;
  if (refusals.some(({ isIntended }) => isIntended)) return null;
  const trouble = next?.trouble;
  // A wait may be dated from long ago, as that of a pool that was last ready then and rolls again now.
  const since = [decision.since ?? [], next?.since ?? []].flat().sort().at(-1);
  const isLate = since !== undefined && now - Date.parse(since) > (next?.patience ?? stuckAfter);
  const isInLine = member?.state === "waiting";
  const needsRelease = phase === "pending" && !isInLine && holds.some((hold) => orderIn(hold) !== undefined);
  const hasFailedItsTurn = member?.state === "failed";
  const isUnderWay = phase === "building" || phase === "upgrading" || phase === "destroying";
  const applies: Record<AttentionReason, boolean> = {
    "failed-canary": hasFailedItsTurn && member.canary,
    "host-error": trouble === "host-error",
    "failing-upgrade": trouble === "failing-upgrade" || (hasFailedItsTurn && member.upgradeTo !== null),
    failed: (phase === "failed" && trouble !== "held") || trouble === "failed" || hasFailedItsTurn,
    held:
      trouble === "held" ||
      needsRelease ||
      (refusals.length > 0 && refusals.every(({ reason }) => reason === "unconfirmed")),
    blocked: phase === "blocked",
    "pending-harm": pendingHarm(decision) !== undefined,
    degraded: phase === "degraded",
    stuck: isLate && !isInLine && (isUnderWay || next?.overdue !== undefined),
    abandoned: phase === "abandoned",
  };
  const reason = attentionReasons.find((each) => applies[each]);
  if (reason === undefined) return null;
  const isOnlyInGit = reason === "pending-harm" || phase === "blocked";
  return { reason, since: isOnlyInGit ? null : (since ?? (hasFailedItsTurn ? member.startedAt : null)) };
}

/** What the next apply would do. What waits for its turn is the rollout's business, and a destroy that has begun is no news. */
export function pendingHarm({ writes, harm, impacts, phase, finishing }: Decision): Impact | undefined {
  const changes = writes.filter(({ step }) => step !== recordStep);
  if (changes.length === 0 || phase === "destroying" || finishing) return undefined;
  const due = harm === "destroys" ? impacts : worstFirst(changes.flatMap((change) => change.impacts ?? []));
  return due.find((impact) => impact.harm !== "none" && impact.harm !== "unknown");
}

export function membersByName(rollouts: readonly RolloutProgress[]): Map<string, Member> {
  return new Map(rollouts.flatMap(({ clusters }) => clusters.map((member) => [member.name, member] as const)));
}
