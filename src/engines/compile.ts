import type { Chain, Owner } from "../chain/chain.ts";
import type { Cluster } from "../model/cluster.ts";
import type { Fleet } from "../model/fleet.ts";
import { elementChains } from "./day2/index.ts";
import { destroyChain } from "./destroy.ts";
import { inventoryChain, sharedInventories } from "./inventory/index.ts";
import { hubChain, importedChain } from "./managed.ts";
import { belongsTo } from "./membership.ts";
import { presentChain } from "./present.ts";
import { bequestsOf } from "./shared-manifests.ts";

/** `hub` is the hub being worked on, which a cluster that names none belongs to. */
export function compileCluster(cluster: Cluster, fleet: Fleet, hub?: string): Chain {
  const owner: Owner = { kind: "cluster", name: cluster.name.value, hub: cluster.hub?.value ?? hub };
  if (cluster.state.value === "absent") return destroyChain(cluster, owner, bequestsOf(cluster, fleet));
  return cluster.install ? presentChain(cluster, cluster.install, owner, fleet) : importedChain(cluster, owner, fleet);
}

export function clustersOf(fleet: Fleet, hub: string | undefined): Cluster[] {
  return fleet.clusters.filter((cluster) => belongsTo(hub, cluster.hub?.value));
}

/** The chains that are not a cluster's: inventories, elements and the hub's own Day 2. */
export function compileShared(fleet: Fleet, hub: string | undefined): Chain[] {
  return [...sharedInventories(fleet, hub).map((one) => inventoryChain(one, fleet, hub)), ...compileDay2(fleet, hub)];
}

/** The chains of the elements, and of the hub's own Day 2. */
export function compileDay2(fleet: Fleet, hub: string | undefined): Chain[] {
  const hubs = fleet.hubs.filter(({ name }) => belongsTo(hub, name.value));
  return [...elementChains(fleet, hub), ...hubs.flatMap((own) => hubChain(own, fleet) ?? [])];
}
