import { InputError } from "../../base/errors.ts";
import type { Traced } from "../../base/traced.ts";
import { problem } from "../../formats/rules.ts";
import type { Cluster } from "../../model/cluster.ts";
import { clusterDns, type DnsRecord, inventoryDns, mergeNeeds } from "../../model/dns.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Inventory } from "../../model/inventory.ts";
import { isPresent } from "../../model/servers.ts";
import { traitsOf } from "../../model/traits.ts";

/** The part of a fleet that a command was asked about. */
export interface Chosen {
  readonly clusters: readonly Cluster[];
  readonly inventories: readonly Inventory[];
}

export interface RecordSet {
  readonly kind: "cluster" | "inventory";
  readonly name: string;
  readonly records: readonly DnsRecord[];
}

/** Each record once, under its cluster or else its inventory. Throws InputError for text that no record can hold. */
export function recordSets(fleet: Fleet, { clusters, inventories }: Chosen): RecordSet[] {
  const dnsOf = clusterDns(fleet);
  const parts = [
    ...inventories.map((one) => ({ kind: "inventory" as const, name: one.name.value, ...inventoryDns(one) })),
    ...clusters.map((one) => ({ kind: "cluster" as const, name: one.name.value, ...dnsOf(one) })),
  ];
  const all = mergeNeeds(parts);
  refuseMalformed(all.malformed);
  const distinct = new Set(all.records);
  return parts
    .map(({ kind, name, records }) => ({ kind, name, records: records.filter((record) => distinct.has(record)) }))
    .filter(({ records }) => records.length > 0);
}

/** Of the clusters that the assisted service installs, which it refuses to do under a wildcard. */
export function assistedDomains({ clusters }: Chosen): string[] {
  return clusters.filter(isPresent).flatMap(({ name, install }) => {
    const { installer, instanceSpec } = traitsOf(install);
    const own = instanceSpec?.text("clusterName") ?? name;
    return installer === "assisted" && install?.baseDomain ? `${own.value}.${install.baseDomain.value}` : [];
  });
}

export function refuseMalformed(malformed: readonly Traced<string>[]): void {
  if (malformed.length === 0) return;
  const complaint = ({ value }: Traced<string>): string => `${JSON.stringify(value)} is not a valid name or address`;
  throw new InputError(malformed.map((text) => problem("invalid-value", text.place, complaint(text), "correct it")));
}
