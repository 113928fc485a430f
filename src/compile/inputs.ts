// All that a chain is compiled from. An engine is handed these and never the fleet, so while they are the same
// objects, the chain is the same.
import { LastResults, oncePer } from "../base/remember.ts";
import type { Cluster, PolicySettings } from "../model/cluster.ts";
import type { Element, Release } from "../model/element.ts";
import type { Broken, Fleet } from "../model/fleet.ts";
import type { ChannelGraph } from "../model/graph.ts";
import type { Hub } from "../model/hub.ts";
import type { Inventory } from "../model/inventory.ts";
import type { Bequest } from "./common/manifests.ts";

/** What is the same for every chain. */
export interface CommonInputs {
  readonly policy: PolicySettings;
  readonly hubs: readonly Hub[];
  readonly brokenHubs: readonly Broken[];
  readonly elements: readonly Element[];
  readonly brokenElements: readonly string[];
  readonly hasRollouts: boolean;
  readonly graphs: readonly ChannelGraph[];
}

export interface ClusterInputs {
  readonly cluster: Cluster;
  readonly common: CommonInputs;
  /** Those that are built and destroyed with it. */
  readonly inventories: readonly Inventory[];
  /** The one that it claims hosts of, if this repository has it. */
  readonly claimedInventory: Inventory | undefined;
  /** Those that its pools take hosts from, if they retire any. */
  readonly retiringInventories: readonly Inventory[];
  /** Its pools take hosts where a standalone cluster may name them. */
  readonly sharesHosts: boolean;
  readonly rollout: string | undefined;
  /** Of its Helm elements, if it is in a rollout. */
  readonly releases: readonly Release[];
  /** Those of them that have errors. */
  readonly blockedCharts: readonly string[];
  readonly bequests: readonly Bequest[];
}

export interface InventoryInputs {
  readonly inventory: Inventory;
  readonly common: CommonInputs;
  /** The standalone clusters that take their hosts from it. */
  readonly claimants: readonly Cluster[];
  /** The text of each cluster's file that cannot be read, and that may still name a host. */
  readonly brokenTexts: readonly string[];
}

const commons = new LastResults<PolicySettings, CommonInputs>();

/** The same object from one reading to the next while nothing in it changes, so what is worked out from it lasts. */
export const commonInputs = oncePer(({ policy, hubs, elements, broken, rollouts, graphs }: Fleet): CommonInputs => {
  const brokenElements = broken.filter(({ kind }) => kind === "element").map(({ name }) => name);
  const brokenHubs = broken.filter(({ kind }) => kind === "hub");
  const common = { policy, hubs, brokenHubs, elements, brokenElements, hasRollouts: rollouts.length > 0, graphs };
  return commons.of(policy, Object.values(common), () => common);
});
