// DNS records as external-dns's DNSEndpoints.

import { groupBy } from "../../base/collections.ts";
import type { JsonObject } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { ensure, own } from "../../chain/build.ts";
import type { Owner, Step } from "../../chain/chain.ts";
import { DNSEndpoint } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import { clusterDns, type DnsRecord, inventoryDns, mergeNeeds } from "../../model/dns.ts";
import type { Inventory } from "../../model/inventory.ts";
import type { Context } from "../engines/engine.ts";
import type { CommonInputs } from "../inputs.ts";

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

/** The cluster's records for external-dns, in a namespace that exists by then, where its hub asks for that. */
export function dnsSteps(
  { cluster, owner, common, inventories, claimedInventory }: Context,
  namespace: string,
): Step[] {
  const setting = externalDns(owner, common);
  if (!setting) return [];
  const needsOf = clusterDns({ inventories: claimedInventory ? [claimedInventory] : inventories });
  const { records } = mergeNeeds([needsOf(cluster), ...inventories.map(inventoryDns)]);
  return publish(records, owner, namespace, setting);
}

export function inventoryDnsSteps(inventory: Inventory, owner: Owner, common: CommonInputs): Step[] {
  const setting = externalDns(owner, common);
  return setting ? publish(inventoryDns(inventory).records, owner, inventory.namespace.value, setting) : [];
}

function externalDns({ hub }: Owner, { hubs }: CommonInputs): Traced<string> | undefined {
  return hubs.find(({ name }) => (hub === undefined ? hubs.length === 1 : name.value === hub))?.dns;
}

function publish(records: readonly DnsRecord[], owner: Owner, namespace: string, origin: Traced<string>): Step[] {
  if (records.length === 0) return [];
  const endpoint = own(endpointRef(owner, namespace), origin, { spec: endpointSpec(records) });
  return [ensure("dns", [{ ...endpoint, effects: [{ paths: [["spec"]], harm: "none" }] }])];
}
