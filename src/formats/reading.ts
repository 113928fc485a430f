// What `readFleet` and the reader of each format give each other.
import { InputError } from "../base/errors.ts";
import type { Finding } from "../base/finding.ts";
import type { Traced } from "../base/traced.ts";
import type { Cluster, Day2 } from "../model/cluster.ts";
import type { Broken } from "../model/fleet.ts";
import type { Inventory } from "../model/inventory.ts";

/** What one folder of the repository gave. `findings` need not repeat those of `broken`. */
export interface Reading<T> {
  readonly items: readonly T[];
  readonly broken: readonly Broken[];
  readonly findings: readonly Finding[];
}

/** What one file or folder under fleet/ gave. A `hub` left unset is filled in, and a given one is checked. */
export interface ClusterReading {
  readonly clusters: readonly Cluster[];
  /** Where it describes several clusters, those that could not be read. */
  readonly broken?: readonly Broken[];
  readonly inventories?: readonly Inventory[];
  /** Those that do not stop it. For those that do, a reader throws InputError. */
  readonly findings?: readonly Finding[];
}

export interface ClusterContext {
  /** From values.yaml, values/clusters/<name>.yaml and then the `labels` and `gitops` of `own`. Throws InputError. */
  day2(name: Traced<string>, own: Traced<unknown>, state: "present" | "absent"): Day2;
}

/** The result, or the findings of the InputError that stopped it. */
export function attempt<T>(read: () => T): { readonly value?: T; readonly findings: readonly Finding[] } {
  try {
    return { value: read(), findings: [] };
  } catch (error) {
    if (error instanceof InputError) return { findings: error.findings };
    throw error;
  }
}
