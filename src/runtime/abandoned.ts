import { uniqueBy } from "../base/collections.ts";
import { noWrites } from "../chain/decide.ts";
import type { Decision } from "../chain/decision.ts";
import { type Live, summariesOf } from "../chain/live.ts";
import { describeOwner, markedOwner } from "../chain/marks.ts";
import type { KindRef } from "../kube/object.ts";

/** Whoever has a marked root of these kinds on the hub but is not among the `known` owners. */
export function abandonedOwners(live: Live, kinds: readonly KindRef[], known: ReadonlySet<string>): Decision[] {
  const owners = summariesOf(live, kinds, markedOwner).filter((owner) => !known.has(describeOwner(owner)));
  const message = "no file gives it to this hub any more, so it is left running; restore the file to resume";
  return uniqueBy(owners, describeOwner).map((owner) => ({ ...noWrites(owner, "abandoned", message), exists: true }));
}
