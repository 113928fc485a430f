import type { Owner } from "../../chain/chain.ts";

/** `east` for a cluster, and `inventory/dc1` for anything else. */
export function ownerName({ kind, name }: Pick<Owner, "kind" | "name">): string {
  return kind === "cluster" ? name : `${kind}/${name}`;
}
