// DHCP reservations, from each server's boot MAC and addresses.

import { groupBy, sortedBy, uniqueBy } from "../base/collections.ts";
import { InputError } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import type { Traced } from "../base/traced.ts";
import { normaliseMac } from "../formats/inventory/mac.ts";
import { problem } from "../formats/rules.ts";
import { isDnsName } from "../kube/names.ts";
import {
  type Cidr,
  contains,
  type Family,
  formatCidr,
  formatIp,
  type IpRange,
  parseCidr,
  parseIp,
  subnetOf,
} from "../model/address.ts";
import { primaryAddresses } from "../model/dns.ts";
import type { Fleet } from "../model/fleet.ts";
import type { Inventory } from "../model/inventory.ts";
import { networkOf } from "../model/network.ts";
import { clusterServers, inventoryServers, type Server, staticAddresses } from "../model/servers.ts";
import { type Chosen, refuseMalformed } from "./dns/fleet.ts";

export interface Reservation {
  readonly hostname: string;
  readonly mac: string;
  readonly address: string;
  readonly family: Family;
  /** Unset when nothing in the repository says which network the address is in. */
  readonly subnet?: string;
  readonly gateway?: string;
  readonly dns: readonly string[];
  readonly source: Traced<string>;
}

/** Throws InputError for text that no reservation can hold, and for an address that two servers have. */
export function reservationsOf(fleet: Fleet, { clusters, inventories }: Chosen): Reservation[] {
  const serversOf = clusterServers(fleet);
  const texts = fleet.clusters.flatMap(({ install }) => (install ? networkOf(install).machine : []));
  const machineNetworks = [...new Set(texts.map(({ value }) => value))].flatMap((text) => parseCidr(text) ?? []);
  const templates = new Map(
    fleet.inventories.flatMap(({ hosts, network }) => hosts.map(({ name }) => [name, network] as const)),
  );
  const servers = [
    ...inventories.flatMap(inventoryServers),
    ...clusters.filter(({ state }) => state.value === "present").flatMap(serversOf),
  ];
  const all = servers.flatMap((server) => serverReservations(server, templates.get(server.name), machineNetworks));
  const distinct = uniqueBy(all, ({ mac, family }) => `${mac} ${family}`);
  for (const [first, second] of groupBy(distinct, ({ address }) => address).values()) {
    if (!first || !second) continue;
    const finding = problem(
      "invalid-value",
      second.source.place,
      `address ${first.address} is also ${first.hostname}'s`,
      "give each its own",
    );
    throw new InputError([{ ...finding, related: [{ at: first.source.place, message: "first used here" }] }]);
  }
  return distinct;
}

function serverReservations(
  server: Server,
  template: Inventory["network"],
  machineNetworks: readonly Cidr[],
): Reservation[] {
  const { bootMac, hostname } = server;
  const addresses = primaryAddresses(server);
  if (!bootMac || addresses.length === 0) return [];
  const mac = normaliseMac(bootMac.value) ?? "";
  const malformed = addresses.filter(({ value }) => !parseIp(value));
  refuseMalformed([...(mac ? [] : [bootMac]), ...(isDnsName(hostname.value) ? [] : [hostname]), ...malformed]);
  return addresses.flatMap((source) => {
    const ip = parseIp(source.value);
    if (!ip) return [];
    const { subnets = [], dns = [] } = template ?? {};
    const prefix = staticAddresses(server).find((one) => one.ip.value === source.value)?.prefixLength.value;
    const declared = subnets.find(({ cidr }) => covers(parseCidr(cidr), ip));
    const subnet =
      subnetOf(ip, Number(prefix)) ??
      parseCidr(declared?.cidr ?? "") ??
      machineNetworks.find((one) => contains(one, ip));
    const sameFamily = dns.filter((one) => parseIp(one)?.family === ip.family);
    const network = { subnet: subnet && formatCidr(subnet), gateway: declared?.gateway, dns: sameFamily };
    return [{ hostname: hostname.value, mac, address: formatIp(ip), family: ip.family, ...network, source }];
  });
}

function covers(subnet: Cidr | undefined, ip: IpRange): boolean {
  return subnet !== undefined && contains(subnet, ip);
}

export function dnsmasqReservations(reservations: readonly Reservation[]): string {
  const lines = [...groupBy(reservations, ({ mac }) => mac)].map(([mac, own]) => {
    const addresses = own.map(({ address, family }) => (family === 6 ? `[${address}]` : address));
    const name = own[0]?.hostname ?? "";
    // dnsmasq would take these names for a lease time, a MAC or a keyword.
    const misread = /^(\d+[smhdw]?|[\d.]+|infinite|ignore|([\da-f]{1,2}-)+[\da-f]{1,2})$/i.test(name);
    return `dhcp-host=${[mac, ...addresses, ...(misread ? [] : [name])].join(",")}\n`;
  });
  return lines.join("");
}

/** For kea-dhcp4. Addresses in no known subnet become global reservations. */
export function keaConfig(reservations: readonly Reservation[]): JsonObject {
  const bySubnet = groupBy(
    reservations.filter(({ family }) => family === 4),
    ({ subnet }) => subnet ?? "",
  );
  const entries = (own: readonly Reservation[]): JsonObject[] =>
    own.map(({ mac, address, hostname }) => ({ "hw-address": mac, "ip-address": address, hostname }));
  const subnet4 = sortedBy(bySubnet, ([subnet]) => subnet).flatMap(([subnet, own]) => {
    const cidr = parseCidr(subnet);
    const options = {
      routers: own.find(({ gateway }) => gateway)?.gateway,
      "domain-name-servers": own.find(({ dns }) => dns.length > 0)?.dns.join(", "),
    };
    const optionData = Object.entries(options).flatMap(([name, data]) => (data ? [{ name, data }] : []));
    // Leases refer to a subnet by its id, so that must not change when another subnet is added.
    return cidr ? [{ id: Number(cidr.first) || 1, subnet, "option-data": optionData, reservations: entries(own) }] : [];
  });
  const global = bySubnet.get("");
  return { Dhcp4: { subnet4, ...(global && { "reservations-global": true, reservations: entries(global) }) } };
}
