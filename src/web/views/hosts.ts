import { groupBy } from "../../base/collections.ts";
import { LastResults } from "../../base/remember.ts";
import { maskText } from "../../chain/mask.ts";
import { clustersOf } from "../../compile/compile.ts";
import { describeCapacity, listHosts } from "../../hosts/list.ts";
import { primaryAddresses } from "../../model/dns.ts";
import { belongsTo } from "../../model/membership.ts";
import { clusterServers } from "../../model/servers.ts";
import { traitsOf } from "../../model/traits.ts";
import { brokenOf } from "../../session/jobs.ts";
import type { HostsView, ShownHost } from "../api.ts";
import type { Checkout } from "../checkout.ts";
import type { ServerOnHub } from "../servers-on-hub.ts";
import { fleetView } from "./fleet.ts";
import type { Scene } from "./scene.ts";

type Row = Omit<ShownHost, "capacity">;

export function hostsView(scene: Scene): HostsView {
  const unread = brokenOf(scene.checkout.fleet, scene.hub).filter(({ kind }) => kind === "inventory");
  const errors = unread.flatMap(({ findings }) => findings).filter(({ severity }) => severity === "error");
  return {
    hosts: allHosts(scene),
    inventories: fleetView(scene).others.filter(({ kind }) => kind === "inventory"),
    unreadFiles: [...new Set(errors.map(({ at }) => at.file.path))],
  };
}

const lastHosts = new LastResults<Checkout, readonly ShownHost[]>();

/** Those of the inventories, those that clusters list, and any more that the hub has. */
export function allHosts(scene: Scene): readonly ShownHost[] {
  return lastHosts.of(scene.checkout, [scene.hub, scene.observation?.surroundings], () => {
    const onHub = scene.observation?.surroundings.servers();
    const filed = [...inventoryRows(scene), ...listedRows(scene, onHub)];
    const known = new Set(filed.flatMap(({ name, inventory, bootMac }) => [bootMac, `${inventory}/${name}`]));
    const unfiled = (onHub ?? [])
      .filter(({ name, inventory, bootMac }) => !known.has(bootMac ?? "") && !known.has(`${inventory}/${name}`))
      .map((server): Row => server);
    return [...filed, ...unfiled].map((row) => ({ ...row, capacity: describeCapacity(row.hardware) }));
  });
}

/** The ISO's address carries a token, so it is left out. */
function inventoryRows({ checkout: { fleet }, hub, observation }: Scene): Row[] {
  const inventories = fleet.inventories.filter((inventory) => belongsTo(hub, inventory.hub?.value));
  const serversOf = clusterServers(fleet);
  const claimants = clustersOf(fleet, hub).filter(({ install }) => !traitsOf(install).nodes);
  const roles = new Map(
    claimants.flatMap((cluster) =>
      serversOf(cluster).map(({ name, role }) => [`${cluster.name.value}/${name.value}`, role?.value] as const),
    ),
  );
  return (observation?.surroundings.hosts ?? listHosts(fleet, inventories)).map(({ isoUrl: _isoUrl, ...host }) => ({
    ...host,
    role: roles.get(`${host.cluster}/${host.name}`),
  }));
}

function listedRows({ checkout: { fleet }, hub }: Scene, onHub: readonly ServerOnHub[] | undefined): Row[] {
  const byName = groupBy(onHub ?? [], ({ name }) => name);
  const serversOf = clusterServers(fleet);
  const listers = clustersOf(fleet, hub).filter(({ install }) => traitsOf(install).nodes);
  return listers.flatMap((cluster) =>
    serversOf(cluster).map((server): Row => {
      const name = server.name.value;
      const bootMac = server.bootMac?.value.toLowerCase();
      const live = byName.get(name)?.find((one) => one.cluster === cluster.name.value || one.bootMac === bootMac);
      return {
        name,
        file: server.name.place.file.path,
        cluster: cluster.name.value,
        role: server.role?.value,
        state: live?.state ?? (onHub ? "not-applied" : "unknown"),
        message: live?.message,
        bootMac,
        bmc: server.bmcAddress && maskText(server.bmcAddress.value),
        addresses: primaryAddresses(server).map(({ value }) => value),
        labels: {},
        hardware: live?.hardware ?? {},
      };
    }),
  );
}
