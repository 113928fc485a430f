// The mirror in a discovery image.
import type { JsonObject } from "../../base/json.ts";
import { compose, overlay } from "../../base/traced.ts";
import type { DesiredObject, Step } from "../../chain/chain.ts";
import { InfraEnv } from "../../kube/kinds.ts";
import { isSameRef, ref } from "../../kube/object.ts";
import type { Inventory } from "../../model/inventory.ts";
import type { Mirror } from "../../model/mirror.ts";
import { expanding, mirrorConfigMap, registriesData } from "./config-map.ts";

function mapOf(inventory: Inventory, mirror: Mirror): DesiredObject | undefined {
  if (inventory.asWritten || inventory.infraEnv.at("mirrorRegistryRef").given()) return undefined;
  return mirrorConfigMap(mirror, `${inventory.infraEnvName}-hosts`, inventory.namespace.value, registriesData(mirror));
}

export function mirroredInventory(inventory: Inventory, mirror: Mirror | undefined): Inventory {
  const map = mirror && mapOf(inventory, mirror);
  if (!map) return inventory;
  const { name, namespace } = map.ref;
  const ours = { mirrorRegistryRef: { name, namespace }, additionalTrustBundle: mirror.ca };
  return { ...inventory, infraEnv: overlay(compose<JsonObject>(mirror.registry, ours), inventory.infraEnv) };
}

/** `inventories` are as the files have them. */
export function withInventoryMaps(
  steps: readonly Step[],
  inventories: readonly Inventory[],
  mirror: Mirror | undefined,
): readonly Step[] {
  if (!mirror) return steps;
  return expanding(steps, (object) => {
    const inventory = inventories.find((one) =>
      isSameRef(object.ref, ref(InfraEnv, one.infraEnvName, one.namespace.value)),
    );
    const map = inventory && mapOf(inventory, mirror);
    return map ? [map, object] : [object];
  });
}
