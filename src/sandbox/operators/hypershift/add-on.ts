// The hypershift-addon, which registers a hosted cluster with ACM when its control plane first comes up.
import { KlusterletAddonConfig, ManagedCluster, Namespace } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import type { HubView } from "../runtime/hub-view.ts";
import {
  annotationsOf,
  createIfMissing,
  isDeleting,
  labelsOf,
  objectOf,
  remove,
  type Write,
} from "../runtime/writes.ts";
import { deployModeAnnotation } from "./hosted.ts";

export const hostedAnnotations = {
  [deployModeAnnotation]: "Hosted",
  "import.open-cluster-management.io/hosting-cluster-name": "local-cluster",
  "open-cluster-management/created-via": "hypershift",
};

export function addonSettings(enabled: boolean): Record<string, { enabled: boolean }> {
  return {
    applicationManager: { enabled },
    certPolicyController: { enabled },
    policyController: { enabled: true },
    searchCollector: { enabled },
  };
}

export function autoImport(hub: HubView, cluster: KubeObject): Write[] {
  const { name } = cluster.metadata;
  if (isDeleting(hub.get(Namespace, name))) return [];
  const labels = { ...labelsOf(cluster), name, cloud: "auto-detect", vendor: "auto-detect" };
  return [
    objectOf(ManagedCluster, name, undefined, {
      metadata: { labels, annotations: hostedAnnotations },
      spec: { hubAcceptsClient: true },
    }),
    objectOf(Namespace, name, undefined),
    objectOf(KlusterletAddonConfig, name, name, { spec: addonSettings(true) }),
  ].flatMap((object) => createIfMissing(hub, object));
}

export function autoDetach(hub: HubView, cluster: KubeObject): Write[] {
  const managed = hub.get(ManagedCluster, cluster.metadata.name);
  return annotationsOf(managed)[deployModeAnnotation] === "Hosted" ? remove(managed) : [];
}
