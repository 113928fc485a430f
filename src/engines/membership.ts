// Indexed once for each fleet, so that compiling a cluster does not grow with the number of clusters.
import { groupBy } from "../base/collections.ts";
import type { Fleet } from "../model/fleet.ts";
import type { Inventory } from "../model/inventory.ts";

interface Membership {
  readonly inventories: ReadonlyMap<string | undefined, readonly Inventory[]>;
  readonly rollouts: ReadonlyMap<string, string>;
}

const indexes = new WeakMap<Fleet, Membership>();

function membershipOf(fleet: Fleet): Membership {
  const index = indexes.get(fleet) ?? {
    inventories: groupBy(fleet.inventories, (inventory) => inventory.cluster?.value),
    rollouts: new Map(fleet.rollouts.flatMap(({ name, clusters }) => clusters.map((cluster) => [cluster, name.value]))),
  };
  indexes.set(fleet, index);
  return index;
}

export function inventoriesOf(fleet: Fleet, cluster: string): readonly Inventory[] {
  return membershipOf(fleet).inventories.get(cluster) ?? [];
}

export function rolloutOf(fleet: Fleet, cluster: string): string | undefined {
  return membershipOf(fleet).rollouts.get(cluster);
}
