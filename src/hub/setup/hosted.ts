import { type JsonObject, listAt, mapAt, textAt } from "../../base/json.ts";
import { clustersOf } from "../../compile/compile.ts";
import { apiPool } from "../../compile/engines/hypershift/addresses.ts";
import { controlPlaneNamespace } from "../../compile/engines/hypershift/names.ts";
import { IPAddressPool } from "../../kube/kinds.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Hub } from "../../model/hub.ts";
import { isPresent } from "../../model/servers.ts";
import { traitsOf } from "../../model/traits.ts";

/** A cluster whose control plane runs on the hub. */
export interface ControlPlane {
  readonly cluster: Cluster;
  /** Where its pods run. */
  readonly namespace: string;
  readonly platform: string;
  /** What the user lays over the HostedCluster's spec. */
  readonly spec: JsonObject;
  readonly usesLoadBalancer: boolean;
  /** It brings its own address pool. */
  readonly hasAddress: boolean;
  /** Where Slipway makes that pool. */
  readonly poolNamespace?: string;
}

export function presentClusters(fleet: Fleet, hub: string | undefined): Cluster[] {
  return clustersOf(fleet, hub).filter(isPresent);
}

export function hubFileOf({ hubs }: Fleet, hub: string | undefined): Hub | undefined {
  return hubs.find(({ name }) => name.value === hub);
}

export function controlPlanesOf(fleet: Fleet, hub: string | undefined): ControlPlane[] {
  return presentClusters(fleet, hub).flatMap((cluster): ControlPlane[] => {
    const { name } = cluster;
    const { hosted: install, installer, instanceSpec } = traitsOf(cluster.install);
    const listsPool =
      cluster.install?.manifests.some(({ object }) => object.value.kind === IPAddressPool.kind) ?? false;
    if (instanceSpec && installer === "hosted") {
      const namespace = `${textAt(instanceSpec.value, "clusterName") ?? name.value}-${name.value}`;
      return [{ cluster, namespace, platform: "Agent", spec: {}, usesLoadBalancer: false, hasAddress: listsPool }];
    }
    if (!install) return [];
    const strategies = listAt(install.services.value).map((one) => textAt(one, "servicePublishingStrategy", "type"));
    return [
      {
        cluster,
        namespace: controlPlaneNamespace(name.value, install),
        platform: install.platform.value,
        poolNamespace: install.api && apiPool(name.value, install).namespace,
        spec: mapAt(install.hostedCluster.value, "spec"),
        usesLoadBalancer: strategies.includes("LoadBalancer"),
        hasAddress: listsPool || install.api !== undefined,
      },
    ];
  });
}
