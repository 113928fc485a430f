// HyperShift's defaulting webhook, and the rules of its CRD that a sandbox without schemas would lack.
import { isList, isMap, type Json, type JsonObject, listAt, mapAt, textAt, valueAt } from "../../../base/json.ts";
import { canonicalQuantity } from "../../../base/quantity.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { formatIp, parseCidr } from "../../../model/address.ts";
import { platformOf } from "../hypershift/hosted.ts";
import { sameValue } from "../runtime/writes.ts";

const neededServices = { APIServer: "LoadBalancer", Ignition: "Route", Konnectivity: "Route", OAuthServer: "Route" };

/** The spec that a new HostedCluster is stored with, after its round trip through Go's types. */
export function defaultedSpec(cluster: KubeObject): JsonObject {
  const given = mapAt(rewritten(cluster.spec, "spec"));
  const spec = { ...given, networking: { clusterNetwork: [{ cidr: "10.132.0.0/14" }], ...mapAt(given.networking) } };
  if (platformOf(cluster) !== "KubeVirt") return spec;
  const services = listAt(spec, "services");
  const added = Object.entries(neededServices)
    .filter(([service]) => !services.some((entry) => textAt(entry, "service") === service))
    .map(([service, type]) => ({ service, servicePublishingStrategy: { type } }));
  return { ...spec, services: [...services, ...added] };
}

function rewritten(value: Json | undefined, key: string): Json | undefined {
  if (isList(value)) return value.length === 0 ? undefined : value.map((item) => rewritten(item, key) ?? null);
  if (isMap(value)) {
    const entries = Object.entries(value).map(([name, part]) => [name, rewritten(part, name)] as const);
    return Object.fromEntries(entries.filter(([, part]) => part !== undefined));
  }
  if (key === "size") return canonicalQuantity(String(value)) ?? value;
  const network = key === "cidr" ? parseCidr(String(value)) : undefined;
  return network ? `${formatIp({ ...network, first: network.address })}/${network.prefix}` : value;
}

/** Each is compared as it is spelt, once it has a value. */
const immutable = {
  "Services is immutable": "services",
  "Capabilities is immutable": "capabilities",
  "Etcd PV storage size is immutable": "etcd.managed.storage.persistentVolume.size",
  "clusterNetwork is immutable": "networking.clusterNetwork",
  "serviceNetwork is immutable": "networking.serviceNetwork",
  "machineNetwork is immutable": "networking.machineNetwork",
};

export function hostedClusterRefusal(next: KubeObject, old?: KubeObject): string | undefined {
  return Object.entries(immutable).find(([, path]) => {
    const before = valueAt(old?.spec, path.split("."));
    return before !== undefined && !sameValue(before, valueAt(next.spec, path.split(".")));
  })?.[0];
}

export function nodePoolRefusal(pool: KubeObject): string | undefined {
  const isAllowed = valueAt(pool.spec, ["platform", "agent"]) !== undefined || platformOf(pool) === "None";
  return textAt(pool.spec, "arch") === "arm64" && !isAllowed
    ? "Setting Arch to arm64 is only supported for AWS, Azure, Agent and None"
    : undefined;
}
