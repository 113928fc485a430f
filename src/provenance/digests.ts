// What a set of files says for one cluster or inventory, in a few characters.
import { digest } from "../base/digest.ts";
import { canonicalJson, type Json } from "../base/json.ts";
import { oncePer } from "../base/remember.ts";
import { Traced } from "../base/traced.ts";
import type { Owner } from "../chain/chain.ts";
import { fingerprints } from "../checks/rules/changes.ts";
import type { Cluster } from "../model/cluster.ts";
import type { Fleet } from "../model/fleet.ts";
import type { Inventory } from "../model/inventory.ts";
import { inventoriesOf } from "../model/membership.ts";
import { clusterServers } from "../model/servers.ts";

const length = 16;

const clustersByName = oncePer(({ clusters }: Fleet) => new Map(clusters.map((one) => [one.name.value, one])));
const serversIn = oncePer((fleet: Fleet) => clusterServers(fleet));

export function clusterIn(fleet: Fleet | undefined, name: string): Cluster | undefined {
  return fleet && clustersByName(fleet).get(name);
}

/** Comments, layout and the layer that a value comes from make no difference. */
export function digestIn(fleet: Fleet | undefined, { kind, name }: Owner): string | undefined {
  if (kind === "inventory") {
    const inventory = fleet?.inventories.find((one) => one.name.value === name);
    return inventory && inventoryDigest(inventory);
  }
  const cluster = clusterIn(fleet, name);
  return fleet && cluster && digestOf([clusterDigest(cluster), ...inventoriesOf(fleet, name).map(inventoryDigest)]);
}

const clusterDigest = oncePer(({ state, values, install }: Cluster) => digestOf([state, values, install?.manifests]));
const inventoryDigest = oncePer((inventory: Inventory) =>
  digestOf({ ...inventory, file: undefined, unreadFiles: undefined }),
);

function digestOf(model: unknown): string {
  const text = JSON.stringify(model, (_key, value: unknown) => (value instanceof Traced ? value.value : value));
  return digest(canonicalJson(JSON.parse(text) as Json), length);
}

export function fingerprintsOf(cluster: Cluster, fleet: Fleet): string[] {
  return [...new Set(fingerprints(cluster, serversIn(fleet)).map((print) => digest(print, length)))];
}

/** Those among them that stand for a server. */
export function serverFingerprintsOf(cluster: Cluster, fleet: Fleet): string[] {
  return bootMacsOf(cluster, fleet).map((mac) => digest(mac, length));
}

export function bootMacsOf(cluster: Cluster, fleet: Fleet): string[] {
  return serversIn(fleet)(cluster).flatMap(({ bootMac }) => (bootMac ? [plainMac(bootMac.value)] : []));
}

export function plainMac(mac: string): string {
  return mac.toLowerCase().replaceAll("-", ":");
}
