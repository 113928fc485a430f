// Upstream's names for the parts of a hub.
import * as kinds from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";

export const HyperConverged: kinds.Kind = {
  apiVersion: "hco.kubevirt.io/v1beta1",
  kind: "HyperConverged",
  plural: "hyperconvergeds",
  namespaced: true,
  operator: "OpenShift Virtualization",
};
export const Infrastructure = { apiVersion: "config.openshift.io/v1", kind: "Infrastructure" };

export const zoneLabel = "topology.kubernetes.io/zone";
export const controlPlaneLabel = "hypershift.openshift.io/control-plane";
export const dedicationLabel = "hypershift.openshift.io/cluster";
export const rolePrefix = "node-role.kubernetes.io/";
export const poolPrefix = "pools.operator.machineconfiguration.openshift.io/";

export const agentServiceConfig = ref(kinds.AgentServiceConfig, "agent");
export const provisioning = ref(kinds.Provisioning, "provisioning-configuration");

export interface Operator {
  readonly title: string;
  readonly packageName: string;
  readonly namespace: string;
  /** Unset takes the catalogue's default, for an operator whose channels are named after its releases. */
  readonly channel?: string;
  /** What its OperatorGroup watches. Unset where OpenShift provides the namespace and its group. */
  readonly watches?: "own" | "all";
  /** The object that makes it deploy its parts. */
  readonly instance?: ObjectRef;
}

export const acm = {
  title: "Advanced Cluster Management",
  packageName: "advanced-cluster-management",
  namespace: "open-cluster-management",
  watches: "own",
  instance: ref(kinds.MultiClusterHub, "multiclusterhub", "open-cluster-management"),
} as const satisfies Operator;

export const mce = {
  title: "The multicluster engine",
  packageName: "multicluster-engine",
  namespace: "multicluster-engine",
  watches: "own",
  instance: ref(kinds.MultiClusterEngine, "multiclusterengine"),
} as const satisfies Operator;

export const metalLb = {
  title: "MetalLB",
  packageName: "metallb-operator",
  namespace: "metallb-system",
  channel: "stable",
  watches: "all",
  instance: ref(kinds.MetalLB, "metallb", "metallb-system"),
} as const satisfies Operator;

export const virtualization = {
  title: "OpenShift Virtualization",
  packageName: "kubevirt-hyperconverged",
  namespace: "openshift-cnv",
  channel: "stable",
  watches: "own",
  instance: ref(HyperConverged, "kubevirt-hyperconverged", "openshift-cnv"),
} as const satisfies Operator;

export const gitOps: Operator = {
  title: "OpenShift GitOps",
  packageName: "openshift-gitops-operator",
  namespace: "openshift-gitops-operator",
  watches: "all",
};

export const talm: Operator = {
  title: "The Topology Aware Lifecycle Manager",
  packageName: "topology-aware-lifecycle-manager",
  namespace: "openshift-operators",
  channel: "stable",
};

/** Which object lists each component, and whether it is on when unlisted. Each one's webhook refuses the other's. */
export const components = {
  hive: { of: mce, byDefault: true },
  "assisted-service": { of: mce, byDefault: true },
  hypershift: { of: mce, byDefault: true },
  "hypershift-local-hosting": { of: mce, byDefault: true },
  "local-cluster": { of: mce, byDefault: true },
  "image-based-install-operator": { of: mce, byDefault: false },
  grc: { of: acm, byDefault: true },
  "cluster-backup": { of: acm, byDefault: false },
  siteconfig: { of: acm, byDefault: false },
} as const;

export type Component = keyof typeof components;
