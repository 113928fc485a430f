// Every chain of a fleet, each to be compiled when it is needed.
import type { SourceFile } from "../base/place.ts";
import { oncePer } from "../base/remember.ts";
import type { Chain, Owner } from "../chain/chain.ts";
import type { Cluster } from "../model/cluster.ts";
import type { Fleet } from "../model/fleet.ts";
import type { Inventory } from "../model/inventory.ts";
import {
  belongsTo,
  claimantsOf,
  inventoriesOf,
  inventoryClaimedBy,
  isSharedNamespace,
  releasesFor,
  retiringInventoriesOf,
  rolloutOf,
} from "../model/membership.ts";
import { traitsOf } from "../model/traits.ts";
import { blockedAmong, elementChains } from "./day2/index.ts";
import { destroyChain } from "./destroy.ts";
import { type ClusterInputs, commonInputs, type InventoryInputs } from "./inputs.ts";
import { inventoryChain, ownerOfInventory } from "./inventory/index.ts";
import { hubChain, importedChain } from "./managed.ts";
import { mirroredClusterChain, mirroredInventoryChain, withGuestSteps } from "./mirror/index.ts";
import { presentChain } from "./present.ts";
import { withReferences } from "./references.ts";
import { bequestsOf } from "./shared-manifests.ts";

export interface Compilation {
  readonly owner: Owner;
  readonly file: SourceFile;
  /** Unset for the other kinds of owner. */
  readonly cluster?: Cluster;
  readonly chain: () => Chain;
  /** Compare two of these with `sameItems`; the first is the cluster or the inventory. Unset for a chain that is always compiled again. */
  readonly inputs?: () => readonly unknown[];
}

/** `hub` is the hub being worked on, which whatever names none belongs to. Without it, those of every hub. */
export function compilationsOf(fleet: Fleet, hub: string | undefined): Compilation[] {
  const inventories = fleet.inventories.filter((one) => !one.cluster && belongsTo(hub, one.hub?.value));
  return [
    ...inventories.map((inventory) => inventoryCompilation(inventory, fleet, hub)),
    ...compileDay2(fleet, hub).map((chain) => ({ owner: chain.owner, file: chain.origin.file, chain: () => chain })),
    ...clustersOf(fleet, hub).map((cluster) => clusterCompilation(cluster, fleet, hub)),
  ];
}

export function compileCluster(cluster: Cluster, fleet: Fleet, hub?: string): Chain {
  return clusterCompilation(cluster, fleet, hub).chain();
}

export function clustersOf(fleet: Fleet, hub: string | undefined): Cluster[] {
  return fleet.clusters.filter((cluster) => belongsTo(hub, cluster.hub?.value));
}

/** The chains of the elements, and of the hub's own Day 2. */
export function compileDay2(fleet: Fleet, hub: string | undefined): Chain[] {
  const hubs = fleet.hubs.filter(({ name }) => belongsTo(hub, name.value));
  const common = commonInputs(fleet);
  const ofHubs = hubs.flatMap((own) => {
    const chain = hubChain(own, common);
    return chain ? [withReferences(withGuestSteps(chain, own, "local-cluster", common))] : [];
  });
  return [...elementChains(fleet, hub), ...ofHubs];
}

export function clusterCompilation(cluster: Cluster, fleet: Fleet, hub?: string): Required<Compilation> {
  const owner: Owner = { kind: "cluster", name: cluster.name.value, hub: cluster.hub?.value ?? hub };
  return {
    owner,
    file: cluster.file,
    cluster,
    chain: () => withReferences(clusterChain(clusterInputs(cluster, fleet, owner), owner)),
    inputs() {
      const inputs = clusterInputs(cluster, fleet, owner);
      // These are made anew each time, so they are compared by value.
      return Object.values({ ...inputs, bequests: JSON.stringify(inputs.bequests) });
    },
  };
}

function clusterInputs(cluster: Cluster, fleet: Fleet, { hub }: Owner): ClusterInputs {
  const agentNamespace = cluster.install && traitsOf(cluster.install).agentNamespace;
  const rollout = rolloutOf(fleet, cluster.name.value);
  const releases = rollout === undefined ? [] : releasesFor(fleet, cluster.name.value);
  return {
    cluster,
    common: commonInputs(fleet),
    inventories: inventoriesOf(fleet, cluster.name.value),
    claimedInventory: inventoryClaimedBy(fleet, cluster),
    retiringInventories: retiringInventoriesOf(fleet, cluster),
    sharesHosts: agentNamespace !== undefined && isSharedNamespace(fleet, agentNamespace.value),
    rollout,
    releases,
    blockedCharts: blockedAmong(releases, fleet, hub),
    bequests: bequestsOf(cluster, fleet),
  };
}

function clusterChain(inputs: ClusterInputs, owner: Owner): Chain {
  const { cluster, bequests } = inputs;
  if (cluster.state.value === "absent") return destroyChain(cluster, owner, bequests);
  return mirroredClusterChain(inputs, owner, (mirrored) => {
    const { install } = mirrored.cluster;
    return install ? presentChain(mirrored, install, owner) : importedChain(mirrored, owner);
  });
}

const brokenTexts = oncePer(({ broken }: Fleet) =>
  broken.filter(({ kind }) => kind === "cluster").map(({ file }) => file.text),
);

export function inventoryInputs(inventory: Inventory, fleet: Fleet): InventoryInputs {
  const claimants = claimantsOf(fleet, inventory.name.value);
  return { inventory, common: commonInputs(fleet), claimants, brokenTexts: brokenTexts(fleet) };
}

function inventoryCompilation(inventory: Inventory, fleet: Fleet, hub: string | undefined): Compilation {
  const inputs = inventoryInputs(inventory, fleet);
  const owner = ownerOfInventory(inventory, hub);
  return {
    owner,
    file: inventory.file,
    chain: () => withReferences(mirroredInventoryChain(inputs, owner, (mirrored) => inventoryChain(mirrored, owner))),
    inputs: () => Object.values(inputs),
  };
}
