import type { SourceFile } from "../base/place.ts";
import type { Traced } from "../base/traced.ts";

/** How fast upgrades may spread over a set of clusters. */
export interface Rollout {
  readonly name: Traced<string>;
  readonly file: SourceFile;
  /** The repository's clusters that it lists or selects. A cluster belongs to one rollout at most. */
  readonly clusters: readonly string[];
}
