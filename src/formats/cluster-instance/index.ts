import type { Traced } from "../../base/traced.ts";
import type { Tree } from "../../repo/tree.ts";
import type { ClusterContext, ClusterReading } from "../reading.ts";

/** All of a file's or a folder's documents, of which at least one is a ClusterInstance. Throws InputError. */
export function readClusterInstance(_documents: readonly Traced[], _context: ClusterContext): ClusterReading {
  return { clusters: [] };
}

/** The documents that a folder stands for. Throws InputError. */
export function documentsInFolder(_tree: Tree, _folder: string): Traced[] {
  return [];
}
