import { describeCapacity, type HostRow, listHosts } from "../../hosts/list.ts";
import type { Cluster } from "../../model/cluster.ts";
import { primaryAddresses } from "../../model/dns.ts";
import { belongsTo } from "../../model/membership.ts";
import { clusterServers } from "../../model/servers.ts";
import type { ClusterHost, HostsView } from "../api.ts";
import type { Scene } from "./scene.ts";

/** The ISO's address carries a token, so it is left out. */
export function hostsView(scene: Scene): HostsView {
  return {
    hosts: hostRows(scene).map(({ isoUrl: _isoUrl, ...host }) => ({
      ...host,
      capacity: describeCapacity(host.hardware),
    })),
  };
}

/** The servers that its file names, and those that its pools have taken from an inventory. */
export function hostsOfCluster(scene: Scene, cluster: Cluster): ClusterHost[] {
  const hosts = new Map<string, ClusterHost>();
  for (const server of clusterServers(scene.checkout.fleet)(cluster)) {
    const name = server.name.value;
    const addresses = primaryAddresses(server).map(({ value }) => value);
    hosts.set(name, { name, role: server.role?.value, bootMac: server.bootMac?.value, addresses });
  }
  for (const { name, inventory, state, message, bootMac, addresses, cluster: holder } of hostRows(scene)) {
    if (holder === cluster.name.value)
      hosts.set(name, { ...hosts.get(name), name, inventory, state, message, bootMac, addresses });
  }
  return [...hosts.values()];
}

function hostRows({ checkout: { fleet }, hub, observation }: Scene): readonly HostRow[] {
  if (observation) return observation.surroundings.hosts;
  return listHosts(
    fleet,
    fleet.inventories.filter((inventory) => belongsTo(hub, inventory.hub?.value)),
  );
}
