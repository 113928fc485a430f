// The DNS records that clusters and their servers need.

import { uniqueBy } from "../base/collections.ts";
import type { Traced } from "../base/traced.ts";
import { isDnsName } from "../kube/names.ts";
import { formatIp, type IpRange, parseIp } from "./address.ts";
import type { Cluster } from "./cluster.ts";
import type { Fleet } from "./fleet.ts";
import type { Inventory } from "./inventory.ts";
import { isHosted, networkOf } from "./network.ts";
import { clusterServers, inventoryServers, type Server, staticAddresses } from "./servers.ts";
import { traitsOf } from "./traits.ts";

export interface DnsRecord {
  /** Without the final dot. */
  readonly name: string;
  readonly type: "A" | "AAAA" | "PTR";
  readonly value: string;
  /** The narrowest zone that holds it. */
  readonly zone: string;
  /** The address that it was made from. */
  readonly source: Traced<string>;
}

export interface DnsNeeds {
  readonly records: readonly DnsRecord[];
  /** Names and addresses that no record can hold, and that were left out. */
  readonly malformed: readonly Traced<string>[];
}

/** Gives a function from a cluster to its `api`, `api-int`, `*.apps`, host and PTR records. */
export function clusterDns(fleet: Pick<Fleet, "inventories">): (cluster: Cluster) => DnsNeeds {
  const serversOf = clusterServers(fleet);
  const named = new Set(
    fleet.inventories.filter(({ domain }) => domain).flatMap(({ hosts }) => hosts.map(({ name }) => name)),
  );
  return (cluster) => {
    const { install } = cluster;
    if (!install?.baseDomain || cluster.state.value === "absent") return mergeNeeds([]);
    const clusterName = traitsOf(install).instanceSpec?.text("clusterName") ?? cluster.name;
    const zone = install.baseDomain.derive(`${clusterName.value}.${install.baseDomain.value}`);
    const servers = serversOf(cluster);
    const [master, ...others] = servers.filter((server) => server.role?.value === "master");
    // A single node has no VIPs: it answers for all three names itself.
    const single = master && others.length === 0 && !isHosted(install) ? primaryAddresses(master) : [];
    const { apiVips, ingressVips } = networkOf(install);
    const api = apiVips.length > 0 ? apiVips : single;
    const ingress = ingressVips.length > 0 ? ingressVips : single;
    const under = (prefix: string): Traced<string> => zone.derive(`${prefix}.${zone.value}`);
    return mergeNeeds([
      recordsFor(under("api"), zone.value, api, { reverse: apiVips.length > 0 }),
      recordsFor(under("api-int"), zone.value, api, { reverse: false }),
      recordsFor(under("apps"), zone.value, ingress, { reverse: false, wildcard: true }),
      // A host that its inventory gives a domain keeps that one name, in a cluster and out of it.
      ...servers.filter(({ name }) => !named.has(name)).map((server) => serverRecords(server, zone.value)),
    ]);
  };
}

/** The records of hosts whose full name needs no cluster. */
export function inventoryDns(inventory: Inventory): DnsNeeds {
  return mergeNeeds(inventoryServers(inventory).map((server) => serverRecords(server, inventory.domain?.value)));
}

export function mergeNeeds(parts: readonly DnsNeeds[]): DnsNeeds {
  const records = parts.flatMap((part) => part.records);
  return {
    records: uniqueBy(records, ({ name, type, value }) => `${name} ${type} ${value}`),
    malformed: uniqueBy(
      parts.flatMap((part) => part.malformed),
      ({ place }) => `${place.file.path} ${place.path.join()}`,
    ),
  };
}

/** One of each family. On a server with several networks, that of the interface with the default route. */
export function primaryAddresses(server: Server): Traced<string>[] {
  if (server.addresses?.length) return [...server.addresses];
  const routes = server.network?.at("config", "routes", "config").items() ?? [];
  const defaults = routes.filter((route) => route.text("destination")?.value.endsWith("/0"));
  const routed = defaults.map((route) => route.text("next-hop-interface")?.value);
  const all = staticAddresses(server);
  const preferred = all.filter(({ device }) => routed.includes(device.text("name")?.value));
  return uniqueBy([...preferred, ...all], ({ family }) => String(family)).map(({ ip }) => ip);
}

function serverRecords(server: Server, domain: string | undefined): DnsNeeds {
  const { hostname } = server;
  if (!hostname.value.includes(".") && domain === undefined) return mergeNeeds([]);
  const name = hostname.value.includes(".") ? hostname : hostname.derive(`${hostname.value}.${domain}`);
  const zone = name.value.endsWith(`.${domain}`) && domain ? domain : name.value.replace(/^[^.]*\./, "");
  return recordsFor(name, zone, primaryAddresses(server), { reverse: true });
}

function recordsFor(
  owner: Traced<string>,
  zone: string,
  addresses: readonly Traced<string>[],
  { reverse, wildcard }: { reverse: boolean; wildcard?: boolean },
): DnsNeeds {
  if (addresses.length > 0 && !isDnsName(owner.value)) return { records: [], malformed: [owner] };
  const name = `${wildcard ? "*." : ""}${owner.value.toLowerCase()}`;
  const records = addresses.flatMap((source): DnsRecord[] => {
    const ip = parseIp(source.value);
    if (!ip) return [];
    const type = ip.family === 4 ? "A" : "AAAA";
    const forward: DnsRecord = { name, type, value: formatIp(ip), zone: zone.toLowerCase(), source };
    return reverse ? [forward, { ...reverseName(ip), type: "PTR", value: name, source }] : [forward];
  });
  return { records, malformed: addresses.filter((address) => !parseIp(address.value)) };
}

/** Its zone is the /24, or the /64. */
function reverseName(ip: IpRange): Pick<DnsRecord, "name" | "zone"> {
  const labels =
    ip.family === 4
      ? [...formatIp(ip).split(".").reverse(), "in-addr.arpa"]
      : [...ip.first.toString(16).padStart(32, "0").split("").reverse(), "ip6.arpa"];
  return { name: labels.join("."), zone: labels.slice(ip.family === 4 ? 1 : 16).join(".") };
}
