// What a set of files says for one cluster or inventory, in a few characters.
import { digest } from "../base/digest.ts";
import { canonicalJson, child, isMap, type Json, jsonEqual, mapAt, type Path } from "../base/json.ts";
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

function inventoryIn(fleet: Fleet | undefined, name: string): Inventory | undefined {
  return fleet?.inventories.find((one) => one.name.value === name);
}

/** Comments, layout and the layer that a value comes from make no difference. */
export function digestIn(fleet: Fleet | undefined, { kind, name }: Owner): string | undefined {
  if (kind === "inventory") {
    const inventory = inventoryIn(fleet, name);
    return inventory && inventoryDigest(inventory);
  }
  const cluster = clusterIn(fleet, name);
  return fleet && cluster && digestOf([clusterDigest(cluster), ...inventoriesOf(fleet, name).map(inventoryDigest)]);
}

const ofCluster = ({ state, values, install }: Cluster): object => ({ state, values, manifests: install?.manifests });
const ofInventory = (inventory: Inventory): object => ({ ...inventory, file: undefined, unreadFiles: undefined });
const clusterDigest = oncePer((cluster: Cluster) => digestOf(Object.values(ofCluster(cluster))));
const inventoryDigest = oncePer((inventory: Inventory) => digestOf(ofInventory(inventory)));

export function untraced(model: object): Json {
  const text = JSON.stringify(model, (_key, value: unknown) => (value instanceof Traced ? value.value : value));
  return JSON.parse(text) as Json;
}

function digestOf(model: object): string {
  return digest(canonicalJson(untraced(model)), length);
}

function settingsIn(fleet: Fleet, { kind, name }: Owner): Json | undefined {
  if (kind === "inventory") {
    const inventory = inventoryIn(fleet, name);
    return inventory && untraced(ofInventory(inventory));
  }
  const cluster = clusterIn(fleet, name);
  return cluster && untraced({ ...ofCluster(cluster), inventories: inventoriesOf(fleet, name).map(inventoryDigest) });
}

/** A digest for each key that the later files set otherwise. It says nothing of the key's value. */
export function editsBetween(earlier: Fleet, later: Fleet, owner: Owner): string[] {
  const edited = (before: Json | undefined, after: Json | undefined, path: Path): Path[] => {
    if (!isMap(before ?? after)) return jsonEqual(before, after) ? [] : [path];
    const keys = Object.keys({ ...mapAt(before), ...mapAt(after) });
    return keys.flatMap((key) => edited(child(before, key), child(after, key), [...path, key]));
  };
  const before = settingsIn(earlier, owner);
  // A new cluster is one edit, whatever its file comes to say before it is committed.
  const paths = before === undefined ? [[]] : edited(before, settingsIn(later, owner), []);
  return paths.map((path) => digest(canonicalJson(path), 8));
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
