// Physical servers in one shape, whether a cluster lists them or an inventory does. Text may be malformed.

import { groupBy } from "../base/collections.ts";
import type { JsonObject } from "../base/json.ts";
import type { Traced } from "../base/traced.ts";
import type { Family } from "./address.ts";
import type { Cluster } from "./cluster.ts";
import type { Fleet } from "./fleet.ts";
import type { SiteNode } from "./install.ts";
import type { Host, Inventory } from "./inventory.ts";
import { type Traits, traitsOf } from "./traits.ts";

export interface Server {
  /** Of its BareMetalHost. */
  readonly name: Traced<string>;
  readonly hostname: Traced<string>;
  /** `master`, `worker` or `arbiter`. Unset for an inventory's host, seen apart from any cluster. */
  readonly role?: Traced<string>;
  readonly bmcAddress?: Traced<string>;
  readonly bootMac?: Traced<string>;
  /** An NMStateConfig spec: `config`, and `interfaces` with `name` and `macAddress`. Unset means DHCP. */
  readonly network?: Traced<JsonObject>;
  readonly rootDeviceHints?: Traced<JsonObject>;
  /** From a host file's `address`: static, or reserved in DHCP. */
  readonly addresses?: readonly Traced<string>[];
}

export interface StaticAddress {
  readonly family: Family;
  readonly ip: Traced<string>;
  readonly prefixLength: Traced;
  /** The entry of the NMState config's `interfaces` that has it. */
  readonly device: Traced;
}

/** An inventory's hosts, but for the absent ones. */
export function inventoryServers(inventory: Inventory): Server[] {
  return inventory.hosts.filter(isPresent).map(hostServer);
}

/**
 * Gives a function from a cluster to the servers that are certainly its own: those that it lists, or claims by name.
 * Absent ones are left out, and so are those that a pool may or may not pick from a shared inventory.
 */
export function clusterServers(fleet: Pick<Fleet, "inventories">): (cluster: Cluster) => Server[] {
  const byCluster = groupBy(fleet.inventories, (inventory) => inventory.cluster?.value);
  const findHost = hostFinder(fleet);
  const claimed = ({ inventory, hosts }: NonNullable<Traits["claims"]>): Server[] =>
    hosts.filter(isPresent).map(({ name, role }) => {
      const host = findHost(inventory.value, name.value);
      return host ? { ...hostServer(host), role } : { name, hostname: name, role };
    });
  return ({ name, install }) => {
    const { nodes, claims } = traitsOf(install);
    if (nodes) return nodes.filter(isPresent).map(nodeServer);
    if (claims) return claimed(claims);
    const own = (byCluster.get(name.value) ?? []).flatMap(inventoryServers);
    return own.map((server) => ({ ...server, role: server.name.derive("worker") }));
  };
}

/** Gives a function that finds an inventory's host by name, absent or not. */
export function hostFinder(fleet: Pick<Fleet, "inventories">): (inventory: string, host: string) => Host | undefined {
  const byName = (hosts: readonly Host[]): Map<string, Host> => new Map(hosts.map((host) => [host.name.value, host]));
  const index = new Map(fleet.inventories.map(({ name, hosts }) => [name.value, byName(hosts)]));
  return (inventory, host) => index.get(inventory)?.get(host);
}

/** The interfaces that a server's NMState config declares, but for those that it takes down or away. */
export function activeDevices({ network }: Server): Traced[] {
  const devices = network?.at("config", "interfaces").items() ?? [];
  return devices.filter((device) => !["down", "absent", "ignore"].includes(device.text("state")?.value ?? "up"));
}

export function staticAddresses(server: Server): StaticAddress[] {
  return activeDevices(server).flatMap((device) => [...addressesOf(device, 4), ...addressesOf(device, 6)]);
}

function addressesOf(device: Traced, family: Family): StaticAddress[] {
  const stack = device.at(`ipv${family}`);
  if (stack.at("enabled").value === false) return [];
  return stack
    .at("address")
    .items()
    .flatMap((entry) => {
      const ip = entry.text("ip");
      return ip ? [{ family, ip, prefixLength: entry.at("prefix-length"), device }] : [];
    });
}

export function isPresent({ state }: Pick<Host, "state">): boolean {
  return state.value === "present";
}

export function hostServer(host: Host): Server {
  return {
    name: host.name,
    hostname: host.hostname,
    bmcAddress: host.bmc?.address,
    bootMac: host.bootMac,
    network: host.network,
    addresses: host.addresses,
    rootDeviceHints: host.bareMetalHost.map("spec", "rootDeviceHints"),
  };
}

export function nodeServer({ hostName, spec }: SiteNode): Server {
  return {
    name: spec.text("hostRef", "name") ?? hostName,
    hostname: hostName,
    role: spec.text("role") ?? hostName.derive("master"),
    bmcAddress: spec.text("bmcAddress"),
    bootMac: spec.text("bootMACAddress"),
    network: spec.map("nodeNetwork"),
    rootDeviceHints: spec.map("rootDeviceHints"),
  };
}
