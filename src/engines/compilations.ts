// Every chain of a fleet, each to be compiled when it is needed.
import type { SourceFile } from "../base/place.ts";
import type { Chain, Owner } from "../chain/chain.ts";
import type { Fleet } from "../model/fleet.ts";
import { clustersOf, compileCluster, compileDay2 } from "./compile.ts";
import { inputsOf, inputsOfInventory } from "./inputs.ts";
import { inventoryChain, ownerOfInventory, sharedInventories } from "./inventory/index.ts";

export interface Compilation {
  readonly owner: Owner;
  readonly file: SourceFile;
  readonly chain: () => Chain;
  /** While these are the same objects, the chain is the same. */
  readonly inputs?: () => readonly unknown[];
}

/** Without a hub, those of every hub. */
export function compilationsOf(fleet: Fleet, hub: string | undefined): Compilation[] {
  const inventories = sharedInventories(fleet, hub).map((inventory) => ({
    owner: ownerOfInventory(inventory, hub),
    file: inventory.file,
    chain: () => inventoryChain(inventory, fleet, hub),
    inputs: () => inputsOfInventory(inventory, fleet),
  }));
  const day2 = compileDay2(fleet, hub).map((chain) => ({
    owner: chain.owner,
    file: chain.origin.file,
    chain: () => chain,
  }));
  const clusters = clustersOf(fleet, hub).map(
    (cluster): Compilation => ({
      owner: { kind: "cluster", name: cluster.name.value, hub: cluster.hub?.value ?? hub },
      file: cluster.file,
      chain: () => compileCluster(cluster, fleet, hub),
      inputs: () => inputsOf(cluster, fleet),
    }),
  );
  return [...inventories, ...day2, ...clusters];
}
