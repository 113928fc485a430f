import type { Inventory } from "../../model/inventory.ts";
import type { Tree } from "../../repo/tree.ts";
import type { Reading } from "../reading.ts";

export function readInventories(_tree: Tree): Reading<Inventory> {
  return { items: [], broken: [], findings: [] };
}
