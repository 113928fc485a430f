import type { Owner } from "../chain/chain.ts";
import type { Fleet } from "../model/fleet.ts";
import { type LabelSelector, matchesSelector } from "../model/selector.ts";

/** The clusters whose files give them these labels. One whose file is broken may be meant, so it stays in sight. */
export function selectedBy<T extends { readonly owner: Owner }>(
  selector: LabelSelector | undefined,
  { clusters }: Fleet,
  items: readonly T[],
): T[] {
  if (!selector) return [...items];
  const others = new Set(
    clusters.filter(({ labels }) => !matchesSelector(selector, labels.value)).map(({ name }) => name.value),
  );
  return items.filter(({ owner }) => owner.kind === "cluster" && !others.has(owner.name));
}
