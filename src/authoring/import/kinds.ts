import { describedClusters } from "./described.ts";
import { installerConfigs } from "./installer/index.ts";
import { plainObjects } from "./objects/from-files.ts";
import { compareReferences } from "./policies/compare-reference.ts";
import { policyTrees } from "./policies/index.ts";
import type { SourceKind } from "./source-kind.ts";

/** Each sees only what those before it have not taken. */
export const sourceKinds: readonly SourceKind[] = [
  compareReferences,
  policyTrees,
  installerConfigs,
  plainObjects,
  describedClusters,
];
