import { joinWords } from "../../base/words.ts";
import type { Owner } from "../../chain/chain.ts";

/** `a and b`, or `a, b, c and 9 more`. */
export function someOf(names: readonly string[]): string {
  return names.length > 4 ? `${names.slice(0, 3).join(", ")} and ${names.length - 3} more` : joinWords(names);
}

/** `east` for a cluster, and `inventory/dc1` for anything else. */
export function ownerName({ kind, name }: Pick<Owner, "kind" | "name">): string {
  return kind === "cluster" ? name : `${kind}/${name}`;
}
