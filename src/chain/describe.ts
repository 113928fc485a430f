// What a decision tells people, beyond its writes.
import { uniqueBy } from "../base/collections.ts";
import { describeRef, refKey, refOf } from "../kube/object.ts";
import type { Cause, Chain, Upgrade } from "./chain.ts";
import type { UpgradeFacts } from "./decision.ts";
import { holds, type Setting, select, textOf } from "./evaluate.ts";
import type { Template } from "./language.ts";
import { ownerLabels } from "./marks.ts";
import { maskText } from "./mask.ts";
import { runQuery } from "./match.ts";
import { standingOf } from "./ownership.ts";
import { listedIn } from "./removal.ts";

const longestCause = 600;

export function deepestCause(causes: readonly Cause[], setting: Setting): string | undefined {
  for (const cause of causes) {
    const said = sayCause(cause, setting);
    if (said) return asCause(said);
  }
  return undefined;
}

/** An operator's words, masked and cut to a length that a table can show. */
export function asCause(said: string): string {
  const whole = maskText(said);
  // The assisted service quotes a whole network config before it says what is wrong with it.
  const masked = whole.length > longestCause ? whole.replace(/\{".{200,}\}/, "{...}") : whole;
  return masked.length > longestCause ? `${masked.slice(0, longestCause)}...` : masked;
}

function sayCause(cause: Cause, setting: Setting): string | undefined {
  if ("say" in cause) return holds(cause.when, setting) ? textOf(cause.say, setting) : undefined;
  for (const object of select(cause.object, setting)) {
    const message = runQuery(object, cause.query);
    if (typeof message === "string" && message.trim())
      return `${object.kind} ${object.metadata.name}: ${message.trim()}`;
  }
  return undefined;
}

export function latestTime(times: readonly Template[], setting: Setting): string | undefined {
  return times
    .flatMap((time) => textOf(time, setting) ?? [])
    .sort()
    .at(-1);
}

export function upgradeFacts(upgrade: Upgrade, setting: Setting): UpgradeFacts {
  return {
    to: upgrade.to.value,
    running: textOf(upgrade.running, setting),
    offered: holds(upgrade.offered, setting),
    startedTowards: textOf(upgrade.startedTowards, setting),
    startedAt: textOf(upgrade.startedAt, setting),
    done: holds(upgrade.done, setting),
    finishedAt: latestTime([upgrade.finishedAt, upgrade.workersFinishedAt ?? ""], setting),
    failed: holds(upgrade.failed, setting),
    healthy: holds(upgrade.healthy, setting),
  };
}

/** Marked objects that no step names any more. */
export function strayObjects({ owner, holdings, steps }: Chain, setting: Setting): string[] {
  if (!holdings) return [];
  const named = new Set<string>(holdings.listedIn ? [refKey(holdings.listedIn)] : []);
  for (const step of steps) {
    if (step.step === "ensure") for (const { ref } of step.objects) named.add(refKey(ref));
    if (step.step !== "remove") continue;
    for (const target of step.targets) {
      if ("delete" in target && target.delete.name) named.add(refKey({ ...target.delete, name: target.delete.name }));
    }
  }
  const marked = holdings.kinds.map(({ apiVersion, kind }) => ({ apiVersion, kind, labels: ownerLabels(owner) }));
  const listed = holdings.listedIn ? listedIn(holdings.listedIn, setting).filter((ref) => !named.has(refKey(ref))) : [];
  const strays = [...marked, ...listed]
    .flatMap((selection) => select(selection, setting))
    .filter((object) => standingOf(object, owner) === "marked" && !object.metadata.deletionTimestamp)
    .map(refOf)
    .filter((ref) => !named.has(refKey(ref)));
  return uniqueBy(strays, refKey).map(describeRef);
}
