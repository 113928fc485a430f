// The install-config that the installer is given: all of it for Hive, and the user's overrides for the assisted service.
import type { Traced } from "../../base/traced.ts";
import type { CloudPlatform, HiveInstall } from "../../model/install.ts";
import { all, type Decoded, decode, embeddedJson, type Struct } from "./go-json.ts";

const vips: Struct = { ...all("text", "apiVIP ingressVIP"), ...all(["text"], "apiVIPs ingressVIPs") };
const mirrors: Struct = { source: "text", mirrors: ["text"] };
const machines: Struct = { ...all("text", "hyperthreading name"), replicas: "whole" };
const endpoint: Struct = { address: "text", port: "whole" };

/** The assisted service has a struct of its own, with fewer fields than the installer's. */
const overrides: Struct = {
  ...all("text", "apiVersion baseDomain cpuPartitioningMode pullSecret sshKey featureSet osImageStream"),
  ...all("text", "additionalTrustBundle additionalTrustBundlePolicy"),
  ...all([mirrors], "imageContentSources imageDigestSources"),
  fips: "flag",
  featureGates: ["text"],
  metadata: { name: "text" },
  proxy: all("text", "httpProxy httpsProxy noProxy"),
  bootstrapInPlace: { installationDisk: "text" },
  capabilities: { baselineCapabilitySet: "text", additionalEnabledCapabilities: ["text"] },
  networking: {
    networkType: "text",
    clusterNetwork: [{ cidr: "text", hostPrefix: "whole" }],
    machineNetwork: [{ cidr: "text" }],
    serviceNetwork: ["text"],
  },
  compute: [machines],
  arbiter: machines,
  controlPlane: {
    ...machines,
    fencing: { credentials: [all("text", "hostname macAddress address username password certificateVerification")] },
  },
  platform: {
    none: {},
    external: all("text", "platformName cloudControllerManager"),
    baremetal: {
      ...vips,
      ...all("text", "provisioningNetwork clusterOSImage clusterProvisioningIP provisioningNetworkInterface"),
      ...all("text", "provisioningNetworkCIDR provisioningDHCPRange"),
      additionalNTPServers: ["text"],
      loadBalancer: { type: "text" },
      hosts: [
        {
          ...all("text", "name role bootMACAddress bootMode hardwareProfile"),
          bmc: { ...all("text", "username password address"), disableCertificateVerification: "flag" },
        },
      ],
    },
    vsphere: {
      ...vips,
      ...all("text", "vCenter username password datacenter defaultDatastore folder network cluster"),
      loadBalancer: { type: "text" },
      vcenters: [{ ...all("text", "server user password"), port: "whole", datacenters: ["text"] }],
      failureDomains: [
        {
          ...all("text", "name region server zone"),
          topology: { ...all("text", "computeCluster datacenter datastore folder resourcePool"), networks: ["text"] },
        },
      ],
    },
    nutanix: {
      ...vips,
      prismCentral: { endpoint, ...all("text", "username password") },
      prismElements: [{ endpoint, ...all("text", "uuid name") }],
      subnetUUIDs: ["text"],
    },
  },
};

export function decodeOverrides(text: Traced<string>): Decoded {
  return decode(overrides, embeddedJson(text));
}

const machinesOn: Readonly<Record<CloudPlatform, Struct>> = {
  aws: {
    ...all("word", "type amiID iamRole iamProfile"),
    ...all(["word"], "zones additionalSecurityGroupIDs"),
    ...all("any", "cpuOptions hostPlacement"),
    rootVolume: { ...all("whole", "iops throughput size"), ...all("word", "type kmsKeyARN") },
    metadataService: { authentication: "word" },
  },
  azure: {
    ...all("word", "type ultraSSDCapability vmNetworkingType"),
    ...all("any", "bootDiagnostics osImage settings identity dataDisks"),
    zones: ["word"],
    encryptionAtHost: "flag",
    osDisk: {
      diskSizeGB: "whole",
      diskType: "word",
      securityProfile: "any",
      diskEncryptionSet: all("word", "subscriptionId resourceGroup name"),
    },
  },
  gcp: {
    ...all("word", "type secureBoot onHostMaintenance confidentialCompute serviceAccount"),
    ...all(["word"], "zones tags"),
    osImage: all("word", "name project"),
    osDisk: { diskSizeGB: "whole", diskType: "word", encryptionKey: "any" },
  },
  vsphere: {
    ...all("whole", "cpus coresPerSocket memoryMB"),
    zones: ["word"],
    osDisk: { diskSizeGB: "whole" },
    dataDisks: [{ ...all("word", "name provisioningMode"), sizeGiB: "whole" }],
  },
};

const clouds: Readonly<Record<CloudPlatform, Struct>> = {
  aws: {
    ...all("word", "amiID region hostedZone hostedZoneRole lbType publicIpv4Pool userProvisionedDNS ipFamily"),
    ...all("flag", "propagateUserTags preserveBootstrapIgnition bestEffortDeleteIgnition"),
    subnets: ["word"],
    vpc: { subnets: [{ id: "word", roles: [{ type: "word" }] }] },
    userTags: "any",
    serviceEndpoints: [all("word", "name url")],
  },
  azure: {
    ...all("word", "region armEndpoint clusterOSImage baseDomainResourceGroupName networkResourceGroupName"),
    ...all("word", "virtualNetwork controlPlaneSubnet computeSubnet cloudName outboundType resourceGroupName"),
    ...all("word", "userProvisionedDNS ipFamily"),
    ...all("any", "userTags customerManagedKey"),
    allowSharedKeyAccess: "flag",
    subnets: [all("word", "name role")],
  },
  gcp: {
    ...all("word", "projectID region network networkProjectID controlPlaneSubnet computeSubnet"),
    ...all("word", "userProvisionedDNS firewallRulesManagement"),
    ...all("any", "endpoint dns"),
    userLabels: [all("word", "key value")],
    userTags: [all("word", "parentID key value")],
  },
  vsphere: {
    ...vips,
    ...all("word", "vCenter username password datacenter defaultDatastore folder cluster resourcePool network"),
    ...all("word", "clusterOSImage diskType dnsRecordsType"),
    ...all("any", "nodeNetworking hosts"),
    loadBalancer: { type: "word" },
    vcenters: [{ ...all("word", "server user password"), port: "whole", datacenters: ["word"] }],
    failureDomains: [
      {
        ...all("word", "name region zone server regionType zoneType"),
        topology: {
          ...all("word", "datacenter computeCluster datastore resourcePool folder template hostGroup"),
          ...all(["word"], "networks tagIDs"),
        },
      },
    ],
  },
};

function installConfigOn(cloud: CloudPlatform): Struct {
  const pool: Struct = {
    ...all("word", "name hyperthreading architecture management"),
    ...all("any", "fencing diskSetup"),
    replicas: "whole",
    platform: { ...all("any", "aws azure gcp vsphere"), [cloud]: machinesOn[cloud] },
  };
  return {
    ...all("word", "apiVersion kind baseDomain sshKey pullSecret additionalTrustBundle additionalTrustBundlePolicy"),
    ...all("word", "publish cpuPartitioningMode credentialsMode featureSet osImageStream"),
    ...all("any", "metadata platform bootstrapInPlace pki"),
    ...all(pool, "controlPlane arbiter"),
    compute: [pool],
    fips: "flag",
    featureGates: ["word"],
    proxy: all("word", "httpProxy httpsProxy noProxy"),
    imageContentSources: [mirrors],
    imageDigestSources: [{ ...mirrors, sourcePolicy: "word" }],
    operatorPublishingStrategy: all("word", "ingress apiserver"),
    capabilities: { baselineCapabilitySet: "word", additionalEnabledCapabilities: ["word"] },
    networking: {
      ...all("word", "networkType type machineCIDR serviceCIDR"),
      ...all("any", "machineNetwork clusterNetwork serviceNetwork clusterNetworks"),
      clusterNetworkMTU: "whole",
      ovnKubernetesConfig: { ipv4: { internalJoinSubnet: "word" } },
    },
  };
}

/** The two blocks that Slipway makes an install-config of. */
export function decodeHive({
  installConfig,
  platform,
  platformSettings,
}: HiveInstall): Record<"config" | "cloud", Decoded> {
  const cloud = { ...clouds[platform.value], defaultMachinePlatform: machinesOn[platform.value] };
  return { config: decode(installConfigOn(platform.value), installConfig), cloud: decode(cloud, platformSettings) };
}
