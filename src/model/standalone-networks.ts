// The pod and service networks of a standalone cluster whose file leaves them out.
import { type Family, parseCidr, parseIp } from "./address.ts";
import type { Network } from "./network.ts";

const defaults = {
  4: { cidr: "10.128.0.0/14", hostPrefix: 23, service: "172.30.0.0/16" },
  6: { cidr: "fd01::/48", hostPrefix: 64, service: "fd02::/112" },
} as const;

export interface StandaloneNetworks {
  readonly clusterNetwork: readonly { readonly cidr: string; readonly hostPrefix: number }[];
  readonly serviceNetwork: readonly string[];
}

/** One of each for every family that the cluster has, in its order: the assisted service takes nothing else. */
export function standaloneNetworks(network: Network): StandaloneNetworks {
  const chosen = familiesOf(network).map((family) => defaults[family]);
  return {
    clusterNetwork: chosen.map(({ cidr, hostPrefix }) => ({ cidr, hostPrefix })),
    serviceNetwork: chosen.map(({ service }) => service),
  };
}

export function defaultHostPrefix(cidr: string): number {
  return defaults[parseCidr(cidr)?.family ?? 4].hostPrefix;
}

function familiesOf({ machine, cluster, service, apiVips }: Network): Family[] {
  const lists = [machine, cluster.map(({ cidr }) => cidr), service, apiVips];
  const first = lists.find((list) => list.length > 0) ?? [];
  const families = first.flatMap(({ value }) => (parseCidr(value) ?? parseIp(value))?.family ?? []);
  return families.length > 0 ? [...new Set(families)] : [4];
}
