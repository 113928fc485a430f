// What an object does to the cluster that it is sent to, in a ManifestWork or a Policy.
import type { Effect } from "../../chain/harm.ts";
import { groupOf, type ObjectRef } from "../../kube/object.ts";

type KindsByGroup = Readonly<Record<string, readonly string[] | "*">>;

/** The machine-config operator renders these into the nodes' configuration, or their own operator drains nodes. */
const restarting: KindsByGroup = {
  "machineconfiguration.openshift.io": [
    "MachineConfig",
    "KubeletConfig",
    "ContainerRuntimeConfig",
    "MachineConfigPool",
  ],
  "config.openshift.io": [
    "ClusterVersion",
    "FeatureGate",
    "Image",
    "ImageDigestMirrorSet",
    "ImageTagMirrorSet",
    "Node",
    "Proxy",
  ],
  "operator.openshift.io": ["ImageContentSourcePolicy"],
  "performance.openshift.io": ["PerformanceProfile"],
  "sriovnetwork.openshift.io": ["SriovNetworkNodePolicy"],
};

const harmless: KindsByGroup = {
  "": ["ConfigMap", "LimitRange", "Namespace", "ResourceQuota", "Secret", "Service", "ServiceAccount"],
  apps: ["Deployment"],
  "argoproj.io": ["Application", "AppProject", "ArgoCD"],
  "config.openshift.io": ["Console", "OAuth", "OperatorHub"],
  "console.openshift.io": "*",
  "k8s.cni.cncf.io": "*",
  "metallb.io": "*",
  "monitoring.coreos.com": "*",
  "networking.k8s.io": "*",
  "operators.coreos.com": "*",
  "rbac.authorization.k8s.io": "*",
  "route.openshift.io": "*",
  "storage.k8s.io": ["StorageClass"],
  "user.openshift.io": "*",
};

/** Undefined for an object that touches neither nodes nor data. */
export function guestEffect(object: ObjectRef): Effect | undefined {
  const isIn = (table: KindsByGroup): boolean => {
    const kinds = Object.hasOwn(table, groupOf(object)) ? table[groupOf(object)] : [];
    return kinds === "*" || kinds?.includes(object.kind) === true;
  };
  const named = `${object.kind} ${object.name}`;
  if (isIn(restarting)) return { harm: "restarts-nodes", does: `restart the nodes that ${named} reaches` };
  // Certificates and the pull secret in openshift-config are written to every node.
  if (isIn(harmless) && object.namespace !== "openshift-config") return undefined;
  return { harm: "unknown", does: `set ${named} on the cluster` };
}
