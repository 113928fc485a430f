import { describedClusters } from "./described.ts";
import type { SourceKind } from "./source-kind.ts";

/** Each sees only what those before it have not taken. */
export const sourceKinds: readonly SourceKind[] = [describedClusters];
