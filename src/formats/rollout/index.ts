import type { Cluster } from "../../model/cluster.ts";
import type { Rollout } from "../../model/rollout.ts";
import type { Tree } from "../../repo/tree.ts";
import type { Reading } from "../reading.ts";

export function readRollouts(_tree: Tree, _clusters: readonly Cluster[]): Reading<Rollout> {
  return { items: [], broken: [], findings: [] };
}
