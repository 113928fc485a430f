// What the other stand-ins need to know of a hosted cluster.
import { listAt, textAt, valueAt } from "../../../base/json.ts";
import { versionOfImage } from "../../../base/version.ts";
import { HostedCluster, KlusterletAddonConfig, NodePool } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { type Faults, faultsOf } from "../faults.ts";
import { type History, type Release, releaseIn } from "../releases.ts";
import { isTrue } from "../runtime/conditions.ts";
import type { HubView, Index } from "../runtime/hub-view.ts";

export const hyperShiftFinalizer = "hypershift.openshift.io/finalizer";
export const deployModeAnnotation = "import.open-cluster-management.io/klusterlet-deploy-mode";

const clustersByName: Index = { name: "hosted clusters", kind: HostedCluster, keys: ({ metadata }) => [metadata.name] };

const poolsByCluster: Index = {
  name: "node pools",
  kind: NodePool,
  keys: (pool) => [`${pool.metadata.namespace}/${textAt(pool, "spec", "clusterName")}`],
};

export function hostedClusterNamed(hub: HubView, name: string): KubeObject | undefined {
  return hub.find(clustersByName, name)[0];
}

export function poolsOf(hub: HubView, { metadata }: KubeObject): KubeObject[] {
  return hub.find(poolsByCluster, `${metadata.namespace}/${metadata.name}`);
}

/** There is no registry to ask what a digest holds, so it is taken for the version that it was first asked for as. */
export function releaseFor(cluster: KubeObject, image: string): Release {
  const asked =
    image.includes("@") && !versionOfImage(image)
      ? cluster.metadata.annotations?.["slipway.dev/upgrade-to"]
      : undefined;
  if (asked === undefined) return releaseIn(image);
  return { image, version: historyOf(cluster).find((entry) => entry.image === image)?.version ?? asked };
}

export function controlPlaneNamespace({ metadata }: KubeObject): string {
  return `${metadata.namespace}-${metadata.name.replaceAll(".", "-")}`;
}

export function historyOf(cluster: KubeObject): History {
  return listAt(cluster, "status", "version", "history") as History;
}

export function platformOf(clusterOrPool: KubeObject): string | undefined {
  return textAt(clusterOrPool, "spec", "platform", "type");
}

/** Nothing on the hub shows the workers of a None cluster, so they are taken to be booted by hand at once. */
export function hasWorkers(hub: HubView, cluster: KubeObject, faults: Faults): boolean {
  if (faults.has("no-workers")) return false;
  if (platformOf(cluster) === "None") return true;
  return poolsOf(hub, cluster).some((pool) => Number(valueAt(pool, ["status", "replicas"])) > 0);
}

/** Its API answers, so ACM waits for the Pods that clean up after the policy add-ons, and no node can run them. */
export function cannotRunCleanup(hub: HubView, name: string): boolean {
  const cluster = hostedClusterNamed(hub, name);
  if (!cluster || !isTrue(cluster, "Available") || !hub.get(KlusterletAddonConfig, name, name)) return false;
  return !hasWorkers(hub, cluster, faultsOf(hub, name));
}
