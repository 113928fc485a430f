// OLM, and the operators that `slipway hub render` subscribes to.
import { HyperConverged } from "../../../hub/setup/upstream.ts";
import {
  AgentServiceConfig,
  type Kind,
  KubeletConfig,
  MetalLB,
  MultiClusterEngine,
  Node,
  StorageClass,
} from "../../../kube/kinds.ts";
import type { StandIn } from "../runtime/stand-in.ts";
import { engineStandIn, hyperShiftAddOnStandIn, multiClusterHubStandIn } from "./multicluster.ts";
import { nodeStandIn } from "./openshift.ts";
import { inventoryServiceStandIn, operandStandIn } from "./operands.ts";
import { CatalogSource, subscriptionStandIn } from "./subscription.ts";

export const hubStandIns: readonly StandIn[] = [
  subscriptionStandIn,
  multiClusterHubStandIn,
  engineStandIn,
  hyperShiftAddOnStandIn,
  inventoryServiceStandIn,
  operandStandIn(MetalLB, "metallb-operator"),
  operandStandIn(HyperConverged, "kubevirt-hyperconverged"),
  nodeStandIn,
];

/** Those that no other stand-in watches. */
export const hubKinds: readonly Kind[] = [
  Node,
  StorageClass,
  KubeletConfig,
  MultiClusterEngine,
  AgentServiceConfig,
  HyperConverged,
  CatalogSource,
];
