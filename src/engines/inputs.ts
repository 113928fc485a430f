// What each chain is compiled from. While these are the same objects, the chain is the same and needs no compiling.
import { oncePer } from "../base/remember.ts";
import type { Cluster } from "../model/cluster.ts";
import type { Fleet } from "../model/fleet.ts";
import type { Inventory } from "../model/inventory.ts";
import { elementNames } from "./day2/stack.ts";
import { claimantsOf, inventoriesNamed, inventoriesOf, isSharedNamespace, rolloutOf } from "./membership.ts";
import { bequestsOf } from "./shared-manifests.ts";

export const commonInputs = oncePer((fleet: Fleet) => [
  fleet.policy,
  fleet.hubs,
  fleet.elements,
  fleet.rollouts.length > 0,
  elementNames(fleet),
]);

export const brokenTexts = oncePer(({ broken }: Fleet) =>
  broken.filter(({ kind }) => kind === "cluster").map(({ file }) => file.text),
);

/** Compare two of these with `sameItems`. An engine that reads more of the fleet must add it here. */
export function inputsOf(cluster: Cluster, fleet: Fleet): unknown[] {
  const { name, install } = cluster;
  const agentNamespace = install?.engine === "hypershift" ? install.agentNamespace : undefined;
  return [
    cluster,
    commonInputs(fleet),
    inventoriesOf(fleet, name.value),
    rolloutOf(fleet, name.value),
    JSON.stringify(bequestsOf(cluster, fleet)),
    install?.engine === "assisted" && inventoriesNamed(fleet, install.inventory.value),
    agentNamespace && isSharedNamespace(fleet, agentNamespace.value),
  ];
}

/** The same for an inventory that belongs to no cluster. */
export function inputsOfInventory(inventory: Inventory, fleet: Fleet): unknown[] {
  return [inventory, commonInputs(fleet), claimantsOf(fleet, inventory.name.value), brokenTexts(fleet)];
}
