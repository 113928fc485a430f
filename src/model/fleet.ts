import type { Finding } from "../base/finding.ts";
import type { JsonObject } from "../base/json.ts";
import type { SourceFile } from "../base/place.ts";
import type { Traced } from "../base/traced.ts";
import type { Cluster, PolicySettings } from "./cluster.ts";
import type { Element, Release } from "./element.ts";
import type { ChannelGraph } from "./graph.ts";
import type { Hub } from "./hub.ts";
import type { Inventory } from "./inventory.ts";
import type { Rollout } from "./rollout.ts";
import type { Seed } from "./seed.ts";

/** Everything that a repository says. Each list is sorted by name. */
export interface Fleet {
  readonly hubs: readonly Hub[];
  readonly clusters: readonly Cluster[];
  readonly inventories: readonly Inventory[];
  readonly rollouts: readonly Rollout[];
  readonly elements: readonly Element[];
  /** Of the elements that are Helm charts. */
  readonly releases: readonly Release[];
  /** The update graphs, those that cannot be read too. */
  readonly graphs: readonly ChannelGraph[];
  readonly seeds: readonly Seed[];
  /** What the root `values.yaml` says of Policies. A cluster's own layers can add to it. */
  readonly policy: PolicySettings;
  /** For one file that is read by itself: the whole of its repository, when that has rollouts to obey. */
  readonly repository?: Fleet;
  /** What could not be read. It is in none of the lists above. */
  readonly broken: readonly Broken[];
  /** All that reading found, warnings and the errors of `broken` included. One mistake appears once. */
  readonly findings: readonly Finding[];
}

export interface Broken {
  readonly kind: "cluster" | "hub" | "inventory" | "rollout" | "element";
  readonly name: string;
  /** Its hub, when the file could be read that far. */
  readonly hub?: string;
  readonly file: SourceFile;
  readonly findings: readonly Finding[];
  /** The file's content, when it is valid YAML. */
  readonly values?: Traced<JsonObject>;
}
