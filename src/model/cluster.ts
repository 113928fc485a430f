import type { JsonObject } from "../base/json.ts";
import type { SourceFile } from "../base/place.ts";
import type { Traced } from "../base/traced.ts";
import type { Labels } from "../kube/object.ts";
import type { ControlPlaneBackup } from "./backup.ts";
import type { Hibernate } from "./hibernation.ts";
import type { Install } from "./install.ts";
import type { Route } from "./route-settings.ts";
import type { State } from "./state.ts";

/** What a cluster, or a hub as a managed cluster, is configured with once it runs. */
export interface Day2 {
  /** For its ManagedCluster. */
  readonly labels: Traced<Labels>;
  readonly gitops?: Traced<GitOps>;
  /** The merged `stack` block: `<element>.enabled` and `<element>.config`. */
  readonly stack?: Traced<JsonObject>;
  readonly policy: PolicySettings;
}

export interface Cluster extends Day2 {
  readonly name: Traced<string>;
  readonly file: SourceFile;
  /** The merged values in the user's own format, for `explain`. They can hold inline secrets. */
  readonly values: Traced<JsonObject>;
  /** The paths of the layers that its `install` is laid on, the weakest first. */
  readonly layers?: readonly string[];
  /** No hub builds it: it gets upgrades and Day 2 on whichever hub manages it. */
  readonly imported: boolean;
  /** Unset for an imported cluster, and in a repository whose only hub has no name. */
  readonly hub?: Traced<string>;
  readonly state: Traced<State>;
  readonly version?: Traced<string>;
  readonly channel?: Traced<string>;
  readonly route?: Route;
  readonly paused: boolean;
  /** The name of the seed that an image-based install starts from. */
  readonly seed?: Traced<string>;
  /** Only for the engine `siteconfig`. A word that the hub has not seen asks for a reinstall. */
  readonly reinstall?: Traced<string>;
  /** Only for the engine `hive`. Unset leaves its power to `clusterDeployment` and to Hive. */
  readonly hibernate?: Traced<Hibernate>;
  /** Only for the engine `hypershift`. */
  readonly backup?: Traced<ControlPlaneBackup>;
  /** Unset leaves the hub's record of it as it is. */
  readonly protected?: Traced<boolean>;
  /** Unset for an imported cluster. An absent one has it only if its file is still complete. */
  readonly install?: Install;
}

export type GitOps = { readonly repository: string; readonly path: string; readonly revision: string };

export interface PolicySettings {
  readonly namespace: string;
  /** `global.remediationAction: inform`: report, and write nothing. */
  readonly dryRun: boolean;
  /** Merged into each Placement's spec. */
  readonly placement?: Traced<JsonObject>;
}
