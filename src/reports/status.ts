// A decision as `status --format json` and the page show it. Nothing here can hold a secret.
import { sortedBy } from "../base/collections.ts";
import type { Owner } from "../chain/chain.ts";
import type { Decision, Phase } from "../chain/decision.ts";
import { describePlace } from "../repo/position.ts";
import type { RolloutProgress } from "../rollouts/admit.ts";
import type { Member } from "../rollouts/member.ts";
import { type Attention, attentionOf, membersByName } from "./attention.ts";
import { nextOf } from "./next.ts";

export interface Status {
  readonly kind: Owner["kind"];
  readonly name: string;
  readonly phase: Phase;
  readonly step: string | null;
  readonly version: string | null;
  readonly consoleUrl: string | null;
  readonly message: string;
  /** What to do, in whole sentences. Null when there is nothing to do and nothing to wait for. */
  readonly next: string | null;
  /** Whether the hub carries on by itself once the cause is gone. Null when `next` is. */
  readonly retries: boolean | null;
  /** Null when nobody needs to look at it. */
  readonly attention: Attention | null;
  /** When the current wait began, in RFC 3339. */
  readonly since: string | null;
  readonly upgradeTo: string | null;
  readonly leftRunning: readonly string[];
  /** With the elements that are placed on it; null when there are none. */
  readonly compliance: string | null;
}

export interface StatusReport {
  readonly clusters: readonly Status[];
  /** Inventories, elements and the hub's own Day 2. */
  readonly others: readonly Status[];
}

export function statusOf(decision: Decision, compliance?: string, member?: Member, now = Date.now()): Status {
  const attention = attentionOf(decision, { now, member });
  const next = nextOf(decision, attention, member);
  return {
    kind: decision.owner.kind,
    name: decision.owner.name,
    phase: decision.phase,
    step: decision.step ?? null,
    version: decision.version ?? null,
    consoleUrl: decision.consoleUrl ?? null,
    message: fullMessage(decision),
    next: next?.text ?? null,
    retries: next?.retries ?? null,
    attention,
    since: decision.since ?? null,
    upgradeTo: decision.upgradeTo ?? null,
    leftRunning: decision.leftRunning,
    compliance: compliance ?? null,
  };
}

/** With the file and line of each refusal. */
export function fullMessage({ refusals, message = "", reminder }: Decision): string {
  const refused = refusals.map((refusal) =>
    refusal.at ? `${describePlace(refusal.at)}: ${refusal.message}` : refusal.message,
  );
  return [...(refused.length > 0 ? refused : [message]), reminder].filter(Boolean).join(". ");
}

export function statusReport(
  decisions: readonly Decision[],
  compliance?: ReadonlyMap<string, { readonly state: string }>,
  rollouts: readonly RolloutProgress[] = [],
  now = Date.now(),
): StatusReport {
  const members = membersByName(rollouts);
  const sorted = sortedBy(decisions, ({ owner }) => `${owner.kind} ${owner.name}`);
  return {
    clusters: sorted
      .filter(({ owner }) => owner.kind === "cluster")
      .map((decision) =>
        statusOf(decision, compliance?.get(decision.owner.name)?.state, members.get(decision.owner.name), now),
      ),
    others: sorted
      .filter(({ owner }) => owner.kind !== "cluster")
      .map((decision) => statusOf(decision, undefined, undefined, now)),
  };
}
