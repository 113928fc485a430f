import type { CreateOnly } from "../../../chain/chain.ts";
import { fixed, paths } from "../../common/field-paths.ts";

export const hostedCluster: readonly CreateOnly[] = [
  ...fixed(
    "spec.platform.type",
    "spec.platform.agent.agentNamespace",
    "spec.platform.kubevirt.baseDomainPassthrough",
    "spec.platform.kubevirt.generateID",
    "spec.platform.kubevirt.storageDriver",
    "spec.platform.kubevirt.credentials",
    "spec.services",
    "spec.fips",
    "spec.capabilities",
    "spec.infraID",
    "spec.clusterID",
    "spec.dns",
    "spec.configuration.ingress.domain",
    "spec.operatorConfiguration.clusterNetworkOperator.disableMultiNetwork",
    "spec.operatorConfiguration.clusterNetworkOperator.ovnKubernetesConfig.mtu",
    "spec.operatorConfiguration.clusterNetworkOperator.ovnKubernetesConfig.v4InternalSubnet",
    "spec.operatorConfiguration.clusterNetworkOperator.ovnKubernetesConfig.v6InternalSubnet",
    "spec.operatorConfiguration.clusterNetworkOperator.ovnKubernetesConfig.ipv6",
  ),
  { path: ["spec", "controllerAvailabilityPolicy"], defaults: "HighlyAvailable" },
  { path: ["spec", "issuerURL"], defaults: "https://kubernetes.default.svc" },
  { path: ["spec", "olmCatalogPlacement"], defaults: "management" },
  {
    path: ["spec", "networking"],
    except: paths("apiServer.allowedCIDRBlocks"),
    defaults: {
      networkType: "OVNKubernetes",
      clusterNetwork: [{ cidr: "10.132.0.0/14" }],
      serviceNetwork: [{ cidr: "172.31.0.0/16" }],
    },
  },
  {
    path: ["spec", "etcd"],
    except: paths("unmanaged", "managed.backup"),
    defaults: {
      managementType: "Managed",
      managed: { storage: { type: "PersistentVolume", persistentVolume: { size: "8Gi" } } },
    },
  },
  { path: ["spec", "secretEncryption", "type"], addable: true },
  ...["TechPreviewNoUpgrade", "DevPreviewNoUpgrade", "CustomNoUpgrade"].map((featureSet) => ({
    path: ["spec", "configuration", "featureGate", "featureSet"],
    onlyWhere: { spec: { configuration: { featureGate: { featureSet } } } },
  })),
];

const newPool = "add a new pool, and mark this one state: absent";

export const nodePool: readonly CreateOnly[] = [
  ...fixed("spec.clusterName", "spec.platform.type"),
  { path: ["spec", "management", "upgradeType"], hint: newPool },
  { path: ["spec", "arch"], defaults: "amd64", hint: newPool },
];
