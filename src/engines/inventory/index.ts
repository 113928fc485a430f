import type { Cause, Chain, Step, Stop } from "../../chain/chain.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Inventory } from "../../model/inventory.ts";
import type { Context } from "../engine.ts";

export interface InventorySteps {
  readonly stops: readonly Stop[];
  /** Before the cluster's own objects. */
  readonly provide: readonly Step[];
  /** After the pools have been scaled. */
  readonly retire: readonly Step[];
}

/** For the inventories that are built and destroyed with a cluster. */
export function inventorySteps(_context: Context): InventorySteps {
  return { stops: [], provide: [], retire: [] };
}

/** Why an inventory's hosts are not usable. */
export function inventoryCauses(_inventory: Inventory): Cause[] {
  return [];
}

/** For the inventories of this hub that belong to no cluster. */
export function inventoryChains(_fleet: Fleet, _hub: string | undefined): Chain[] {
  return [];
}
