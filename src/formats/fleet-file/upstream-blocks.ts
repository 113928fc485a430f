// Blocks that keep upstream's own shape. The key lists only catch misspellings; the hub's CRDs judge the rest.
import * as z from "zod";
import { anyMap, block, count, filledText, passThrough, text, textMap, texts } from "../fields.ts";

export const objectMetadata = passThrough({ labels: textMap, annotations: textMap }, "name namespace finalizers");

export const clusterNetwork = z.array(z.strictObject({ cidr: text, hostPrefix: z.int().optional() }));
export const proxy = block({ httpProxy: text, httpsProxy: text, noProxy: text });

const cidrs = z.array(z.strictObject({ cidr: text }));
const labelSelector = block({ matchLabels: textMap, matchExpressions: z.array(anyMap) });

export const publishingStrategy = passThrough(
  { type: z.enum(["LoadBalancer", "NodePort", "Route", "None", "S3"]) },
  "loadBalancer nodePort route",
);

export const hostedClusterSpec = passThrough(
  {
    channel: text,
    fips: z.boolean(),
    services: z.array(anyMap),
    networking: passThrough(
      { clusterNetwork, serviceNetwork: cidrs, machineNetwork: cidrs },
      "allocateNodeCIDRs apiServer networkType",
    ),
  },
  `additionalTrustBundle auditWebhook autoNode autoscaling capabilities clusterID configuration
  controlPlaneRelease controllerAvailabilityPolicy dns etcd imageContentSources infraID infrastructureAvailabilityPolicy
  issuerURL kubeAPIServerDNSName labels monitoring nodeSelector olmCatalogPlacement operatorConfiguration
  pausedUntil platform pullSecret release secretEncryption serviceAccountSigningKey sshKey tolerations
  updateService`,
);

export const nodePoolFields = {
  replicas: count.describe("how many nodes; leave it out with autoScaling"),
  autoScaling: block({ min: count, max: count }).describe("the least and the most nodes"),
  nodeLabels: textMap,
  management: passThrough({ autoRepair: z.boolean() }, "upgradeType replace inPlace"),
  platform: passThrough(
    {
      agent: passThrough({ agentLabelSelector: labelSelector }),
      kubevirt: passThrough(
        {},
        `additionalNetworks attachDefaultNetwork compute hostDevices networkInterfaceMultiqueue nodeSelector
  rootVolume`,
      ),
    },
    "type",
  ),
};

export const nodePoolKeys = `arch clusterName config nodeDrainTimeout nodeVolumeDetachTimeout pausedUntil release taints
  tuningConfig`;

export const machinePoolFields = {
  replicas: count.describe("how many nodes; leave it out with autoscaling"),
  autoscaling: block({ minReplicas: count, maxReplicas: count }).describe("the least and the most nodes"),
  labels: textMap,
};

export const machinePoolKeys = "platform taints machineLabels";

export const clusterDeploymentSpec = passThrough(
  {},
  `baseDomain boundServiceAccountSigningKeySecretRef certificateBundles clusterInstallRef clusterMetadata
  clusterName clusterPoolRef controlPlaneConfig hibernateAfter ingress installAttemptsLimit installed
  manageDNS platform powerState preserveOnDelete provisioning pullSecretRef`,
);

const installerPool = passThrough(
  { name: text, replicas: count },
  "architecture diskSetup fencing hyperthreading platform",
);

export const installConfig = passThrough(
  {
    controlPlane: installerPool,
    arbiter: installerPool,
    compute: z.array(installerPool),
    fips: z.boolean(),
    networking: passThrough(
      { clusterNetwork, machineNetwork: cidrs, serviceNetwork: texts },
      "clusterNetworkMTU clusterNetworks machineCIDR networkType ovnKubernetesConfig serviceCIDR type",
    ),
  },
  `additionalTrustBundle additionalTrustBundlePolicy apiVersion baseDomain bootstrapInPlace capabilities
  cpuPartitioningMode credentialsMode featureGates featureSet imageContentSources imageDigestSources kind metadata
  operatorPublishingStrategy platform proxy publish pullSecret sshKey`,
);

const region = filledText.describe("the cloud's region");

export const cloudPlatforms = block({
  aws: passThrough({ region }),
  gcp: passThrough({ region, projectID: filledText.describe("the project to install into") }),
  azure: passThrough({
    region,
    baseDomainResourceGroupName: filledText.describe("the resource group of the DNS zone"),
    cloudName: text,
  }),
  vsphere: passThrough({
    vcenters: z.array(anyMap).describe("the vCenters, without their logins"),
    failureDomains: z.array(anyMap).describe("where the machines run"),
  }),
});

export const agentClusterInstallSpec = passThrough(
  { apiVIPs: texts, ingressVIPs: texts, networking: anyMap },
  `apiVIP arbiter clusterDeploymentRef clusterMetadata compute controlPlane diskEncryption external
  holdInstallation ignitionEndpoint imageSetRef ingressVIP loadBalancer manifestsConfigMapRef
  manifestsConfigMapRefs mastersSchedulable mirrorRegistryRef ntpSources platformType provisionRequirements
  proxy sshPublicKey`,
);
