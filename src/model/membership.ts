// Indexed once for each fleet, so that compiling a cluster does not grow with the number of clusters.

import { groupBy } from "../base/collections.ts";
import { oncePer } from "../base/remember.ts";
import type { Cluster } from "./cluster.ts";
import type { Release } from "./element.ts";
import type { Fleet } from "./fleet.ts";
import type { Inventory } from "./inventory.ts";
import { traitsOf } from "./traits.ts";

const indexOf = oncePer(({ clusters, inventories, rollouts, releases }: Fleet) => ({
  byCluster: groupBy(inventories, (inventory) => inventory.cluster?.value),
  byName: groupBy(inventories, (inventory) => inventory.name.value),
  claimants: groupBy(clusters, ({ install }) => traitsOf(install).claims?.inventory.value),
  retiring: groupBy(
    inventories.filter(({ hosts }) => hosts.some(({ state }) => state.value === "absent")),
    (inventory) => inventory.namespace.value,
  ),
  rollouts: new Map(rollouts.flatMap(({ name, clusters }) => clusters.map((cluster) => [cluster, name.value]))),
  releases: groupBy(releases, ({ clusterName }) => clusterName),
  sharedNamespaces: new Set([
    ...inventories.flatMap((inventory) => (inventory.cluster ? [] : [inventory.namespace.value])),
    ...clusters.flatMap(({ install }) => traitsOf(install).claims?.inventoryNamespace ?? []),
  ]),
}));

export function inventoriesOf(fleet: Fleet, cluster: string): readonly Inventory[] {
  return indexOf(fleet).byCluster.get(cluster) ?? [];
}

export function inventoryClaimedBy(fleet: Fleet, { install }: Cluster): Inventory | undefined {
  const name = traitsOf(install).claims?.inventory.value;
  return name === undefined ? undefined : indexOf(fleet).byName.get(name)?.[0];
}

/** The standalone clusters that take their hosts from the inventory. */
export function claimantsOf(fleet: Fleet, inventory: string): readonly Cluster[] {
  return indexOf(fleet).claimants.get(inventory) ?? [];
}

/** The inventories that the cluster's pools take hosts from, and that retire some host. */
export function retiringInventoriesOf(fleet: Fleet, { install, hub }: Cluster): readonly Inventory[] {
  const inventories = indexOf(fleet).retiring.get(traitsOf(install).agentNamespace?.value ?? "") ?? [];
  return inventories.filter((inventory) => belongsTo(hub?.value, inventory.hub?.value));
}

/** It holds hosts that a standalone cluster may name. */
export function isSharedNamespace(fleet: Fleet, namespace: string): boolean {
  return indexOf(fleet).sharedNamespaces.has(namespace);
}

export function rolloutOf(fleet: Fleet, cluster: string): string | undefined {
  return indexOf(fleet).rollouts.get(cluster);
}

export function releasesFor(fleet: Fleet, cluster: string): readonly Release[] {
  return indexOf(fleet).releases.get(cluster) ?? [];
}

/** Without a hub's name, everything belongs. */
export function belongsTo(hub: string | undefined, own: string | undefined): boolean {
  return hub === undefined || own === undefined || own === hub;
}
