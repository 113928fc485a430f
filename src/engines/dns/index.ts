// DNS records as external-dns's DNSEndpoints.

import { groupBy } from "../../base/collections.ts";
import type { JsonObject } from "../../base/json.ts";
import { oncePer } from "../../base/remember.ts";
import type { Traced } from "../../base/traced.ts";
import { ensure, own } from "../../chain/build.ts";
import type { Owner, Step } from "../../chain/chain.ts";
import { DNSEndpoint } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import { clusterDns, type DnsRecord, inventoryDns, mergeNeeds } from "../../model/dns.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Inventory } from "../../model/inventory.ts";
import type { Context } from "../engine.ts";

export function endpointRef({ kind, name }: Pick<Owner, "kind" | "name">, namespace?: string): ObjectRef {
  return ref(DNSEndpoint, `${kind}-${name}`, namespace);
}

export function endpointSpec(records: readonly DnsRecord[]): JsonObject {
  const sets = groupBy(records, ({ name, type }) => `${name} ${type}`).values();
  const endpoints = [...sets].map((set) => ({
    dnsName: set[0]?.name,
    recordType: set[0]?.type,
    recordTTL: 300,
    targets: set.map(({ value }) => value),
  }));
  return { endpoints };
}

/** Making one indexes every host, which is too slow to do for each cluster. */
const finderOf = oncePer((fleet: Fleet) => clusterDns(fleet));

/** The cluster's records for external-dns, in a namespace that exists by then, where its hub asks for that. */
export function dnsSteps({ cluster, owner, fleet, inventories }: Context, namespace: string): Step[] {
  const setting = externalDns(owner, fleet);
  if (!setting) return [];
  const { records } = mergeNeeds([finderOf(fleet)(cluster), ...inventories.map(inventoryDns)]);
  return publish(records, owner, namespace, setting);
}

export function inventoryDnsSteps(inventory: Inventory, owner: Owner, fleet: Fleet): Step[] {
  const setting = externalDns(owner, fleet);
  return setting ? publish(inventoryDns(inventory).records, owner, inventory.namespace.value, setting) : [];
}

function externalDns({ hub }: Owner, { hubs }: Fleet): Traced<string> | undefined {
  return hubs.find(({ name }) => (hub === undefined ? hubs.length === 1 : name.value === hub))?.dns;
}

function publish(records: readonly DnsRecord[], owner: Owner, namespace: string, origin: Traced<string>): Step[] {
  if (records.length === 0) return [];
  const endpoint = own(endpointRef(owner, namespace), origin, { spec: endpointSpec(records) });
  return [ensure("dns", [{ ...endpoint, effects: [{ paths: [["spec"]], harm: "none" }] }])];
}
