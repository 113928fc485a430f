// What a change does to each owner, decided against a simulated hub. `check --since` and `plan --since` both print this.
import { groupBy } from "../../base/collections.ts";
import { oncePer, sameItems } from "../../base/remember.ts";
import type { Chain } from "../../chain/chain.ts";
import { compareChains } from "../../chain/compare.ts";
import type { Decision } from "../../chain/decision.ts";
import { describeOwner } from "../../chain/marks.ts";
import { type Compilation, compilationsOf } from "../../compile/compile.ts";
import type { FleetChange } from "./change.ts";

export interface Comparison {
  /** As `describeOwner` gives it. */
  readonly owner: string;
  readonly before?: Chain;
  readonly after: Chain;
  readonly decision: Decision;
}

interface Reached {
  readonly old: Compilation | undefined;
  readonly now: Compilation;
}

/** A change reaches an owner unless all that its chain is compiled from, comments included, is as it was. */
export const reachedBy = oncePer(({ before, after }: FleetChange): Reached[] => {
  const earlier = groupBy(compilationsOf(before, undefined), ({ owner }) => describeOwner(owner));
  return compilationsOf(after, undefined).flatMap((now) => {
    const namesakes = earlier.get(describeOwner(now.owner)) ?? [];
    const old = namesakes.find(({ owner }) => owner.hub === now.owner.hub) ?? namesakes[0];
    return old?.inputs && now.inputs && sameItems(old.inputs(), now.inputs()) ? [] : { old, now };
  });
});

/** Without those that the change leaves alone, even where they have a fault or a note from before. */
export const comparisonsOf = oncePer((change: FleetChange): Comparison[] =>
  reachedBy(change).flatMap((reached) => compare(reached) ?? []),
);

function compare({ old, now }: Reached): Comparison | undefined {
  const after = now.chain();
  // Both are taken to be on one hub, since a move has a rule of its own.
  const earlier = old && { ...old.chain(), owner: after.owner };
  // An imported cluster has no root, so nothing of a build is on the hub yet.
  const before = earlier && !hasRoot(earlier) && hasRoot(after) ? undefined : earlier;
  const decision = compareChains(before, after);
  const isSameFile = before !== undefined && old?.file.text === now.file.text;
  if (isSameFile && outline(compareChains(before, before)) === outline(decision)) return undefined;
  return { owner: describeOwner(now.owner), before, after, decision };
}

function hasRoot({ steps: [guard] }: Chain): boolean {
  return guard.roots.length > 0;
}

function outline({ message, writes, leftRunning, notes, upgradeTo }: Decision): string {
  return JSON.stringify([message, writes.map(({ request }) => request), leftRunning, notes, upgradeTo]);
}
