import { type KindRef, kindKey } from "./object.ts";

export type Kind = KindRef & {
  readonly plural: string;
  readonly namespaced: boolean;
  /** What to install when a hub lacks the kind. Unset for the kinds of Kubernetes itself. */
  readonly operator?: string;
};

const table = new Map<string, Kind>();

function define(kind: Kind): Kind {
  table.set(kindKey(kind), kind);
  return kind;
}

function namespaced(apiVersion: string, kind: string, plural: string, operator?: string): Kind {
  return define({ apiVersion, kind, plural, namespaced: true, operator });
}

function clusterWide(apiVersion: string, kind: string, plural: string, operator?: string): Kind {
  return define({ apiVersion, kind, plural, namespaced: false, operator });
}

/** Undefined for a kind that only the hub can describe, such as one in a user's own manifests. */
export function knownKind(kind: KindRef): Kind | undefined {
  return table.get(kindKey(kind));
}

export function knownKinds(): Kind[] {
  return [...table.values()];
}

export const Namespace = clusterWide("v1", "Namespace", "namespaces");
export const Node = clusterWide("v1", "Node", "nodes");
export const Pod = namespaced("v1", "Pod", "pods");
export const Secret = namespaced("v1", "Secret", "secrets");
export const ConfigMap = namespaced("v1", "ConfigMap", "configmaps");
export const Service = namespaced("v1", "Service", "services");
export const ServiceAccount = namespaced("v1", "ServiceAccount", "serviceaccounts");
export const Event = namespaced("v1", "Event", "events");
export const Deployment = namespaced("apps/v1", "Deployment", "deployments");
export const Lease = namespaced("coordination.k8s.io/v1", "Lease", "leases");
export const Role = namespaced("rbac.authorization.k8s.io/v1", "Role", "roles");
export const RoleBinding = namespaced("rbac.authorization.k8s.io/v1", "RoleBinding", "rolebindings");
export const ClusterRole = clusterWide("rbac.authorization.k8s.io/v1", "ClusterRole", "clusterroles");
export const ClusterRoleBinding = clusterWide(
  "rbac.authorization.k8s.io/v1",
  "ClusterRoleBinding",
  "clusterrolebindings",
);
export const StorageClass = clusterWide("storage.k8s.io/v1", "StorageClass", "storageclasses");
export const CustomResourceDefinition = clusterWide(
  "apiextensions.k8s.io/v1",
  "CustomResourceDefinition",
  "customresourcedefinitions",
);
export const SelfSubjectAccessReview = clusterWide(
  "authorization.k8s.io/v1",
  "SelfSubjectAccessReview",
  "selfsubjectaccessreviews",
);

const hyperShift = "HyperShift (the hypershift-addon of ACM or MCE)";
export const HostedCluster = namespaced(
  "hypershift.openshift.io/v1beta1",
  "HostedCluster",
  "hostedclusters",
  hyperShift,
);
export const NodePool = namespaced("hypershift.openshift.io/v1beta1", "NodePool", "nodepools", hyperShift);
export const Machine = namespaced("cluster.x-k8s.io/v1beta1", "Machine", "machines", hyperShift);
export const MachineSet = namespaced(Machine.apiVersion, "MachineSet", "machinesets", hyperShift);
export const MachineDeployment = namespaced(Machine.apiVersion, "MachineDeployment", "machinedeployments", hyperShift);

const hive = "Hive (part of ACM or MCE)";
export const ClusterDeployment = namespaced("hive.openshift.io/v1", "ClusterDeployment", "clusterdeployments", hive);
export const ClusterImageSet = clusterWide("hive.openshift.io/v1", "ClusterImageSet", "clusterimagesets", hive);
export const MachinePool = namespaced("hive.openshift.io/v1", "MachinePool", "machinepools", hive);

const assisted = "the assisted service (part of ACM or MCE)";
export const AgentClusterInstall = namespaced(
  "extensions.hive.openshift.io/v1beta1",
  "AgentClusterInstall",
  "agentclusterinstalls",
  assisted,
);
export const Agent = namespaced("agent-install.openshift.io/v1beta1", "Agent", "agents", assisted);
export const AgentServiceConfig = clusterWide(
  "agent-install.openshift.io/v1beta1",
  "AgentServiceConfig",
  "agentserviceconfigs",
  assisted,
);
export const InfraEnv = namespaced("agent-install.openshift.io/v1beta1", "InfraEnv", "infraenvs", assisted);
export const NMStateConfig = namespaced(
  "agent-install.openshift.io/v1beta1",
  "NMStateConfig",
  "nmstateconfigs",
  assisted,
);

const metal3 = "the Bare Metal Operator (the baremetal capability of OpenShift)";
export const BareMetalHost = namespaced("metal3.io/v1alpha1", "BareMetalHost", "baremetalhosts", metal3);
export const PreprovisioningImage = namespaced(
  "metal3.io/v1alpha1",
  "PreprovisioningImage",
  "preprovisioningimages",
  metal3,
);
export const Provisioning = clusterWide("metal3.io/v1alpha1", "Provisioning", "provisionings", metal3);

const siteConfig = "the SiteConfig operator (the siteconfig component of ACM)";
export const ClusterInstance = namespaced(
  "siteconfig.open-cluster-management.io/v1alpha1",
  "ClusterInstance",
  "clusterinstances",
  siteConfig,
);

const ibi = "the image-based-install-operator component of MCE";
export const ImageClusterInstall = namespaced(
  "extensions.hive.openshift.io/v1alpha1",
  "ImageClusterInstall",
  "imageclusterinstalls",
  ibi,
);

const mce = "ACM or MCE";
export const ManagedClusterAddOn = namespaced(
  "addon.open-cluster-management.io/v1alpha1",
  "ManagedClusterAddOn",
  "managedclusteraddons",
  mce,
);
export const ManagedClusterInfo = namespaced(
  "internal.open-cluster-management.io/v1beta1",
  "ManagedClusterInfo",
  "managedclusterinfos",
  mce,
);
export const ManagedCluster = clusterWide(
  "cluster.open-cluster-management.io/v1",
  "ManagedCluster",
  "managedclusters",
  mce,
);
export const ManagedClusterSetBinding = namespaced(
  "cluster.open-cluster-management.io/v1beta2",
  "ManagedClusterSetBinding",
  "managedclustersetbindings",
  mce,
);
export const ManagedClusterSet = clusterWide(
  "cluster.open-cluster-management.io/v1beta2",
  "ManagedClusterSet",
  "managedclustersets",
  mce,
);
export const ManifestWork = namespaced("work.open-cluster-management.io/v1", "ManifestWork", "manifestworks", mce);
export const MultiClusterEngine = clusterWide(
  "multicluster.openshift.io/v1",
  "MultiClusterEngine",
  "multiclusterengines",
  mce,
);
export const PlacementDecision = namespaced(
  "cluster.open-cluster-management.io/v1beta1",
  "PlacementDecision",
  "placementdecisions",
  mce,
);
export const Placement = namespaced("cluster.open-cluster-management.io/v1beta1", "Placement", "placements", mce);

const acm = "ACM";
export const ConfigurationPolicy = namespaced(
  "policy.open-cluster-management.io/v1",
  "ConfigurationPolicy",
  "configurationpolicies",
  acm,
);
export const KlusterletAddonConfig = namespaced(
  "agent.open-cluster-management.io/v1",
  "KlusterletAddonConfig",
  "klusterletaddonconfigs",
  acm,
);
export const MultiClusterHub = namespaced(
  "operator.open-cluster-management.io/v1",
  "MultiClusterHub",
  "multiclusterhubs",
  acm,
);
export const OperatorPolicy = namespaced(
  "policy.open-cluster-management.io/v1beta1",
  "OperatorPolicy",
  "operatorpolicies",
  acm,
);
export const PlacementBinding = namespaced(
  "policy.open-cluster-management.io/v1",
  "PlacementBinding",
  "placementbindings",
  acm,
);
export const PlacementRule = namespaced("apps.open-cluster-management.io/v1", "PlacementRule", "placementrules", acm);
export const Policy = namespaced("policy.open-cluster-management.io/v1", "Policy", "policies", acm);
export const PolicySet = namespaced("policy.open-cluster-management.io/v1beta1", "PolicySet", "policysets", acm);

const metalLb = "the MetalLB Operator";
export const BGPAdvertisement = namespaced("metallb.io/v1beta1", "BGPAdvertisement", "bgpadvertisements", metalLb);
export const IPAddressPool = namespaced("metallb.io/v1beta1", "IPAddressPool", "ipaddresspools", metalLb);
export const L2Advertisement = namespaced("metallb.io/v1beta1", "L2Advertisement", "l2advertisements", metalLb);
export const MetalLB = namespaced("metallb.io/v1beta1", "MetalLB", "metallbs", metalLb);

const gitOps = "OpenShift GitOps";
export const Application = namespaced("argoproj.io/v1alpha1", "Application", "applications", gitOps);
export const ApplicationSet = namespaced("argoproj.io/v1alpha1", "ApplicationSet", "applicationsets", gitOps);
export const AppProject = namespaced("argoproj.io/v1alpha1", "AppProject", "appprojects", gitOps);
export const ArgoCD = namespaced("argoproj.io/v1beta1", "ArgoCD", "argocds", gitOps);

const talm = "the Topology Aware Lifecycle Manager";
export const ClusterGroupUpgrade = namespaced(
  "ran.openshift.io/v1alpha1",
  "ClusterGroupUpgrade",
  "clustergroupupgrades",
  talm,
);
export const ImageBasedGroupUpgrade = namespaced(
  "lcm.openshift.io/v1alpha1",
  "ImageBasedGroupUpgrade",
  "imagebasedgroupupgrades",
  talm,
);

const openShift = "OpenShift";
export const ClusterVersion = clusterWide("config.openshift.io/v1", "ClusterVersion", "clusterversions", openShift);
export const ClusterOperator = clusterWide(ClusterVersion.apiVersion, "ClusterOperator", "clusteroperators", openShift);
export const MachineConfigPool = clusterWide(
  "machineconfiguration.openshift.io/v1",
  "MachineConfigPool",
  "machineconfigpools",
  openShift,
);
export const KubeletConfig = clusterWide(
  "machineconfiguration.openshift.io/v1",
  "KubeletConfig",
  "kubeletconfigs",
  openShift,
);

const olm = "the Operator Lifecycle Manager";
export const OperatorGroup = namespaced("operators.coreos.com/v1", "OperatorGroup", "operatorgroups", olm);
export const Subscription = namespaced("operators.coreos.com/v1alpha1", "Subscription", "subscriptions", olm);

const externalDns = "external-dns, with its CRD source";
export const DNSEndpoint = namespaced("externaldns.k8s.io/v1alpha1", "DNSEndpoint", "dnsendpoints", externalDns);

const externalSecrets = "the External Secrets operator";
export const ExternalSecret = namespaced(
  "external-secrets.io/v1",
  "ExternalSecret",
  "externalsecrets",
  externalSecrets,
);
export const ClusterSecretStore = clusterWide(
  "external-secrets.io/v1",
  "ClusterSecretStore",
  "clustersecretstores",
  externalSecrets,
);

const clusterBackup = "the cluster-backup component of ACM";
const clusterGroup = "cluster.open-cluster-management.io/v1beta1";
export const BackupSchedule = namespaced(clusterGroup, "BackupSchedule", "backupschedules", clusterBackup);
export const HubRestore = namespaced(clusterGroup, "Restore", "restores", clusterBackup);

const oadp = "OADP (which the cluster-backup component of ACM installs)";
export const VeleroBackup = namespaced("velero.io/v1", "Backup", "backups", oadp);
export const VeleroRestore = namespaced("velero.io/v1", "Restore", "restores", oadp);
export const VeleroSchedule = namespaced("velero.io/v1", "Schedule", "schedules", oadp);
export const DataProtectionApplication = namespaced(
  "oadp.openshift.io/v1alpha1",
  "DataProtectionApplication",
  "dataprotectionapplications",
  oadp,
);
