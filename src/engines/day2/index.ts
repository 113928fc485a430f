import type { Traced } from "../../base/traced.ts";
import type { Await, Chain, Owner, Step } from "../../chain/chain.ts";
import type { Labels } from "../../kube/object.ts";
import type { Day2 } from "../../model/cluster.ts";
import type { Fleet } from "../../model/fleet.ts";

/** A built cluster, an imported one, or the hub itself. */
export interface Day2Target {
  readonly owner: Owner;
  /** Of its ManagedCluster. */
  readonly clusterName: string;
  readonly settings: Day2;
  readonly origin: Traced<unknown>;
  readonly fleet: Fleet;
}

/** The labels that place its elements. */
export function day2Labels(_target: Day2Target): Labels {
  return {};
}

/** `configure` runs once it has joined the hub; `settle` is the end of its chain. */
export function day2Steps(_target: Day2Target): { configure: Step[]; settle: Await[] } {
  return { configure: [], settle: [] };
}

export function elementChains(_fleet: Fleet, _hub: string | undefined): Chain[] {
  return [];
}
