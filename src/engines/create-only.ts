// The one table of fields that cannot change once an object exists. A dry run is no substitute: the CRDs pass
// several of these (hypershift: a field's rule runs only when it is set both before and after), and the rest
// are refused by webhooks that only a real hub has.
import type { Path } from "../base/json.ts";
import type { CreateOnly } from "../chain/chain.ts";

const paths = (...dotted: string[]): Path[] => dotted.map((path) => path.split("."));
const fixed = (...dotted: string[]): CreateOnly[] => paths(...dotted).map((path) => ({ path }));

/** What Hive's install-config said, without its secrets: Hive ignores a later edit without a word. */
export const installConfigAnnotation = "slipway.dev/install-config";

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

export const clusterDeployment: readonly CreateOnly[] = [
  {
    path: ["spec"],
    except: paths(
      "certificateBundles",
      "clusterMetadata",
      "controlPlaneConfig",
      "ingress",
      "installed",
      "preserveOnDelete",
      "powerState",
      "hibernateAfter",
      "installAttemptsLimit",
      // Never changed: it is read back from the live object, and the version is reached by an upgrade.
      "provisioning.releaseImage",
      "platform.agentBareMetal.agentSelector",
      "platform.aws.privateLink.additionalAllowedPrincipals",
      "platform.gcp.discardLocalSsdOnHibernate",
    ),
  },
  {
    path: ["metadata", "annotations", installConfigAnnotation],
    serialised: "install-config",
    addable: true,
    onlyWhere: { spec: { installed: true } },
    onceBuilt: true,
    hint: "restore it; workers are changed with install.hive.machinePools",
  },
];

export const machinePool: readonly CreateOnly[] = [
  {
    path: ["spec", "platform"],
    unlessWhere: { metadata: { annotations: { "hive.openshift.io/override-machinepool-platform": "true" } } },
    hint: newPool,
  },
];

const manifestControls = ["extraAnnotations", "extraLabels", "suppressedManifests", "pruneManifests"];

/** The parts of a ClusterInstance's spec that may change, though only once it is provisioned. */
export const mutableInClusterInstance: readonly string[] = [
  ...manifestControls,
  "clusterImageSetNameRef",
  "holdInstallation",
  "reinstall",
  "nodes",
];

const whileHeld = { spec: { holdInstallation: true } };

const instanceSpec: CreateOnly = {
  path: ["spec"],
  except: paths(...mutableInClusterInstance),
  defaults: { networkType: "OVNKubernetes", cpuArchitecture: "x86_64", cpuPartitioningMode: "None" },
  unlessWhere: whileHeld,
};

const instanceNodes = {
  path: ["spec", "nodes"],
  itemKey: "hostName",
  defaults: { role: "master", bootMode: "UEFI", automatedCleaningMode: "disabled" },
  except: paths(...manifestControls, "cpuArchitecture"),
  unlessWhere: whileHeld,
};

/** A new reinstall generation also frees what identifies a node's hardware. */
export function clusterInstance(reinstallGeneration: string | undefined): readonly CreateOnly[] {
  if (reinstallGeneration === undefined) return [instanceSpec, instanceNodes];
  const hardware = paths("bmcAddress", "bootMACAddress", "rootDeviceHints", "nodeNetwork.interfaces");
  return [
    instanceSpec,
    { ...instanceNodes, except: [...instanceNodes.except, ...hardware] },
    { ...instanceNodes, onlyWhere: { spec: { reinstall: { generation: reinstallGeneration } } } },
  ];
}

export const agentClusterInstall: readonly CreateOnly[] = [
  {
    path: ["spec"],
    except: paths("clusterMetadata", "ignitionEndpoint", "provisionRequirements", "holdInstallation"),
    // The webhook freezes the spec when the installation starts; until then it waits for its requirements.
    unlessWhere: { status: { conditions: [{ type: "Completed", reason: "InstallationNotStarted" }] } },
  },
];

const newServer = "for another server, add a host with a new name and mark this one state: absent";

export const bareMetalHost: readonly CreateOnly[] = [
  { path: ["spec", "bootMACAddress"], hint: newServer },
  {
    path: ["spec", "bmc", "address"],
    unlessWhere: { status: { provisioning: { state: "registering" } } },
    hint: newServer,
  },
];

export const infraEnv: readonly CreateOnly[] = [
  ...fixed("spec.clusterRef"),
  { path: ["spec", "cpuArchitecture"], defaults: "x86_64", hint: "make a new inventory for the other architecture" },
];
