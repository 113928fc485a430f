import type { JsonObject } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import type { ClusterContext, ClusterReading } from "../reading.ts";

/** Throws InputError. */
export function readInstallConfig(_document: Traced<JsonObject>, _context: ClusterContext): ClusterReading {
  return { clusters: [] };
}
