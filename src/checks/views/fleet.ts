import { groupBy } from "../../base/collections.ts";
import { LastResults, oncePer } from "../../base/remember.ts";
import { atOnce, mapEach, type Work } from "../../base/work.ts";
import { describeOwner } from "../../chain/marks.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Inventory } from "../../model/inventory.ts";
import { inventoryClaimedBy } from "../../model/membership.ts";
import { clusterServers, inventoryServers, isPresent } from "../../model/servers.ts";
import { type DescribedHub, viewHub } from "./hub.ts";
import { clusterOwner, type InstallView, viewInstall } from "./install.ts";
import { type ServerView, viewServer } from "./server.ts";

/** What the rules judge: all of a fleet that is meant to exist. */
export interface FleetView {
  readonly fleet: Fleet;
  readonly clusters: readonly Cluster[];
  readonly installs: readonly InstallView[];
  readonly inventories: readonly Inventory[];
  /** The inventories that belong to no one cluster. */
  readonly shared: readonly { readonly inventory: Inventory; readonly servers: readonly ServerView[] }[];
  readonly servers: readonly ServerView[];
  readonly hubs: readonly DescribedHub[];
}

// What is unchanged since the last reading keeps its view, and with that its findings.
const installViews = new LastResults<Cluster, InstallView>();
const serverViews = oncePer((inventory: Inventory) =>
  inventoryServers(inventory).map((server) => viewServer(server, inventoryOwner(inventory))),
);

const fleetViews = new WeakMap<Fleet, FleetView>();

export function viewFleet(fleet: Fleet): FleetView {
  return atOnce(viewingOfFleet(fleet));
}

export function* viewingOfFleet(fleet: Fleet): Work<FleetView> {
  const view = fleetViews.get(fleet) ?? (yield* viewAnew(fleet));
  fleetViews.set(fleet, view);
  return view;
}

function* viewAnew(fleet: Fleet): Work<FleetView> {
  const clusters = fleet.clusters.filter(isPresent);
  const serversOf = clusterServers(fleet);
  const byCluster = groupBy(fleet.inventories, (inventory) => inventory.cluster?.value);
  const views = yield* mapEach(clusters, (cluster) => {
    const { name, install } = cluster;
    if (!install) return undefined;
    const inventories = byCluster.get(name.value) ?? [];
    const claimed = inventoryClaimedBy(fleet, cluster);
    const view = (): InstallView => viewInstall(cluster, install, { servers: serversOf(cluster), inventories });
    return installViews.of(cluster, [inventories, claimed], view);
  });
  const installs = views.filter((view) => view !== undefined);
  const shared = yield* mapEach(byCluster.get(undefined) ?? [], (inventory) => ({
    inventory,
    servers: serverViews(inventory),
  }));
  // The servers that a cluster claims are listed by its inventory.
  const listing = installs.filter(({ claims }) => !claims);
  const byName = new Map(installs.map((view) => [view.cluster.name.value, view]));
  const byHub = groupBy(installs, ({ cluster }) => cluster.hub?.value);
  const hubFiles = new Map(fleet.hubs.map((hub) => [hub.name.value, hub]));
  return {
    fleet,
    clusters,
    installs,
    inventories: [...shared.map(({ inventory }) => inventory), ...installs.flatMap((view) => view.inventories)],
    shared,
    servers: [...shared, ...listing].flatMap(({ servers }) => servers),
    hubs: [...byHub].map(([name = "", built]) => viewHub(built, hubFiles.get(name), byName.get(name))),
  };
}

export function inventoryOwner({ name, cluster }: Inventory): string {
  return cluster ? clusterOwner({ name: cluster }) : describeOwner({ kind: "inventory", name: name.value });
}

/** A host whose file has an error is left out of its inventory, which is not the same as being gone. */
export function hasUnreadHosts({ unreadFiles }: Inventory): boolean {
  return (unreadFiles?.length ?? 0) > 0;
}

/** Its hosts are listed in its cluster's own file, as an install-config's are. */
export function isEmbedded({ file, cluster }: Inventory): boolean {
  return cluster !== undefined && !file.path.startsWith("inventory/");
}
