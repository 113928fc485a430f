// What a decision tells people, beyond its writes.
import { uniqueBy } from "../base/collections.ts";
import { textAt } from "../base/json.ts";
import { describeRef, refKey, refOf } from "../kube/object.ts";
import { rootPolicyLabel } from "../kube/policy.ts";
import type { Cause, Chain, Upgrade } from "./chain.ts";
import type { UpgradeFacts } from "./decision.ts";
import { type EvalContext, isTrue, select, textOf } from "./evaluate.ts";
import type { Template } from "./language.ts";
import { ownerLabels } from "./marks.ts";
import { maskText } from "./mask.ts";
import { runQuery } from "./match.ts";
import { markingOf } from "./ownership.ts";
import { listedIn } from "./removal.ts";

const longestCause = 600;

/** An operator's words, masked and cut to a length that a table can show. */
export function asCause(said: string): string {
  const whole = maskText(said);
  // The assisted service quotes a whole network config before it says what is wrong with it.
  const masked = whole.length > longestCause ? whole.replace(/\{".{200,}\}/, "{...}") : whole;
  return masked.length > longestCause ? `${masked.slice(0, longestCause)}...` : masked;
}

/** With the time of its last change, where the cause is a condition's message. */
export function sayCause(cause: Cause, context: EvalContext): { said: string; since?: string } | undefined {
  if ("say" in cause) {
    const said = isTrue(cause.when, context) ? textOf(cause.say, context) : undefined;
    return said === undefined ? undefined : { said };
  }
  for (const object of select(cause.object, context)) {
    const message = runQuery(object, cause.query);
    if (typeof message !== "string" || !message.trim()) continue;
    const since = textAt(runQuery(object, cause.query.slice(0, -1)), "lastTransitionTime");
    return { said: `${object.kind} ${object.metadata.name}: ${message.trim()}`, since };
  }
  return undefined;
}

export function latestTime(times: readonly Template[], context: EvalContext): string | undefined {
  return times
    .flatMap((time) => textOf(time, context) ?? [])
    .sort()
    .at(-1);
}

export function upgradeFacts(upgrade: Upgrade, context: EvalContext): UpgradeFacts {
  return {
    to: upgrade.to.value,
    running: textOf(upgrade.running, context),
    offered: isTrue(upgrade.offered, context),
    startedTowards: textOf(upgrade.startedTowards, context),
    startedAt: textOf(upgrade.startedAt, context),
    done: isTrue(upgrade.done, context),
    finishedAt: latestTime([upgrade.finishedAt, upgrade.workersFinishedAt ?? ""], context),
    failed: isTrue(upgrade.failed, context),
    healthy: isTrue(upgrade.healthy, context),
  };
}

/** Marked objects that no step names any more. */
export function strayObjects({ owner, leftovers, steps }: Chain, context: EvalContext): string[] {
  if (!leftovers) return [];
  const named = new Set<string>(leftovers.listedIn ? [refKey(leftovers.listedIn)] : []);
  for (const step of steps) {
    if (step.step === "ensure") for (const { ref } of step.objects) named.add(refKey(ref));
    if (step.step !== "remove") continue;
    for (const target of step.targets) {
      if ("delete" in target && target.delete.name) named.add(refKey({ ...target.delete, name: target.delete.name }));
    }
  }
  const marked = leftovers.kinds.map(({ apiVersion, kind }) => ({ apiVersion, kind, labels: ownerLabels(owner) }));
  const listed = leftovers.listedIn
    ? listedIn(leftovers.listedIn, context).filter((ref) => !named.has(refKey(ref)))
    : [];
  const strays = [...marked, ...listed]
    .flatMap((selection) => select(selection, context))
    .filter((object) => markingOf(object, owner) === "marked" && !object.metadata.deletionTimestamp)
    // ACM copies a Policy for each cluster, and our marks with it.
    .filter(({ metadata }) => metadata.labels?.[rootPolicyLabel] === undefined)
    .map(refOf)
    .filter((ref) => !named.has(refKey(ref)));
  return uniqueBy(strays, refKey).map(describeRef);
}
