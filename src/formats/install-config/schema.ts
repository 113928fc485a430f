// An OpenShift install-config with the `hypershift` section of the hypershift-helm chart.
import * as z from "zod";
import { bootMode, clusterNetwork, proxy, rootDeviceHints } from "../cluster-instance/schema.ts";
import { credentialSchema } from "../credential.ts";
import { jsonMap, filledText as name, state, text, texts } from "../fields.ts";
import { settingsSchema } from "../settings.ts";

const bmcCredential = credentialSchema("cluster", "host");
const named = z.strictObject({ name });

/** Keys of the standalone installer, which mean nothing to a hosted cluster. */
function ignored(keys: string): Record<never, z.ZodType> {
  return Object.fromEntries(keys.split(/\s+/).map((key) => [key, z.unknown().optional()]));
}

const volume = { level: text, sizeGibibytes: z.int().min(0).optional() };

const raid = z.strictObject({
  hardwareRAIDVolumes: z.array(
    z.strictObject({
      ...volume,
      name: text.optional(),
      controller: text.optional(),
      numberOfPhysicalDisks: z.int().min(1).optional(),
      physicalDisks: texts.optional(),
      rotational: z.boolean().optional(),
    }),
  ),
  softwareRAIDVolumes: z.array(
    z.strictObject({
      ...volume,
      physicalDisks: z.array(rootDeviceHints).optional(),
      rootVolume: z.boolean().optional(),
    }),
  ),
});

const firmware = z.strictObject({
  simultaneousMultithreadingEnabled: z.boolean(),
  sriovEnabled: z.boolean(),
  virtualizationEnabled: z.boolean(),
});

const networkInterface = z.looseObject({
  name,
  type: text.optional(),
  "mac-address": text.optional(),
  macAddress: text.optional(),
});

const host = z.strictObject({
  name,
  state: state.optional(),
  replacedBy: name.optional(),
  role: name.optional(),
  bmc: z
    .strictObject({
      address: text,
      username: text.optional(),
      password: text.optional(),
      credential: bmcCredential.optional(),
      disableCertificateVerification: z.boolean().optional(),
    })
    .optional(),
  bootMACAddress: text.optional(),
  bootMode: bootMode.optional(),
  rootDeviceHints: rootDeviceHints.optional(),
  raid: raid.partial().optional(),
  firmware: firmware.partial().optional(),
  networkConfig: z.looseObject({ interfaces: z.array(networkInterface) }).optional(),
  ...ignored("hardwareProfile"),
});

const baremetal = z.strictObject({
  apiVIP: text.optional(),
  apiVIPs: texts.optional(),
  apiInterfaces: texts.optional(),
  ingressVIP: text.optional(),
  ingressVIPs: texts.optional(),
  ingressInterfaces: texts.optional(),
  bmcCredential: bmcCredential.optional(),
  hosts: z.array(host).optional(),
  ...ignored(`additionalNTPServers bmcVerifyCA bootstrapExternalStaticDNS bootstrapExternalStaticGateway
    bootstrapExternalStaticIP bootstrapOSImage bootstrapProvisioningIP clusterOSImage clusterProvisioningIP
    defaultMachinePlatform dnsRecordsType externalBridge externalMACAddress libvirtURI loadBalancer provisioningBridge
    provisioningDHCPExternal provisioningDHCPRange provisioningHostIP provisioningMACAddress provisioningNetwork
    provisioningNetworkCIDR provisioningNetworkInterface`),
});

const pool = z.strictObject({
  name,
  state: state.optional(),
  replicas: z.int().min(0).optional(),
  architecture: text.optional(),
  ...ignored("diskSetup fencing hyperthreading platform"),
});

const poolConfig = z.strictObject({
  name,
  configRefs: z.array(named).optional(),
  tuningRefs: z.array(named).optional(),
  osImageVersion: text.optional(),
  imageSet: text.optional(),
});

const hypershift = z.strictObject({
  clusterImageSet: name.describe("the release image, such as quay.io/openshift-release-dev/ocp-release:4.20.8-x86_64"),
  osImageVersion: text.optional(),
  additionalNTPSources: texts.optional(),
  capabilities: z.strictObject({ enabled: texts, disabled: texts }).partial().optional(),
  clusterConfiguration: jsonMap.optional(),
  olmCatalogPlacement: z.enum(["management", "guest"]).optional(),
  customManifests: text.optional(),
  disableAllDefaultSources: z.boolean().optional(),
  catalogSource: name.optional(),
  metalLbNamespace: name.optional(),
  nodePoolConfigs: z.array(poolConfig).optional(),
  ...ignored("cliImage"),
});

const networking = z.strictObject({
  networkType: text.optional(),
  clusterNetwork: clusterNetwork.optional(),
  machineNetwork: z.array(z.strictObject({ cidr: text })).optional(),
  serviceNetwork: texts.optional(),
  apiServer: jsonMap.optional(),
  allocateNodeCIDRs: text.optional(),
  ...ignored("clusterNetworkMTU ovnKubernetesConfig"),
});

const mirrors = z.array(z.strictObject({ source: name, mirrors: texts.optional(), ...ignored("sourcePolicy") }));

export const installConfigSchema = z.strictObject({
  metadata: z.strictObject({ name, ...ignored("annotations creationTimestamp labels namespace") }),
  baseDomain: name,
  hypershift,
  compute: z.array(pool).optional(),
  networking: networking.optional(),
  platform: z.strictObject({ baremetal }),
  pullSecret: text.optional(),
  sshKey: text.optional(),
  credential: credentialSchema("cluster").optional(),
  fips: z.boolean().optional(),
  proxy: proxy.optional(),
  additionalTrustBundle: text.optional(),
  imageContentSources: mirrors.optional(),
  imageDigestSources: mirrors.optional(),
  ...settingsSchema.shape,
  ...ignored(`additionalTrustBundlePolicy apiVersion arbiter bootstrapInPlace capabilities controlPlane
    cpuPartitioningMode credentialsMode featureGates featureSet kind operatorPublishingStrategy osImageStream publish`),
});

export type InstallConfig = z.infer<typeof installConfigSchema>;
export type HostEntry = z.infer<typeof host>;
export type PoolEntry = z.infer<typeof pool>;
export type PoolConfig = z.infer<typeof poolConfig>;
