import * as z from "zod";
import { clusterInstanceSpec, nodeSpec } from "../cluster-instance/schema.ts";
import { layeredCredentialSchema } from "../credential.ts";
import {
  anyMap,
  block,
  dnsLabel,
  filledText,
  labels,
  objectName,
  passThrough,
  state,
  text,
  textMap,
  texts,
} from "../fields.ts";
import * as upstream from "./upstream-blocks.ts";

const entryState = state.describe("absent removes it; an entry that is only deleted is left running");
const replacedBy = filledText.describe("with state: absent, the worker that joins before this one is drained");
const role = z.enum(["master", "worker", "arbiter"]);

const objectFields = {
  apiVersion: filledText,
  kind: filledText,
  metadata: z.looseObject({
    name: filledText,
    namespace: text.nullish(),
    labels: textMap.nullish(),
    annotations: textMap.nullish(),
  }),
};

const manifest = z.looseObject({
  ...objectFields,
  state: entryState.optional(),
  templated: z.boolean().optional().describe("false keeps {{ as text, not as an ACM template"),
});

const releaseImage = filledText.describe("a whole release image, in which {version} is filled in");

const nodePool = passThrough(
  {
    state: entryState,
    objectName: objectName.describe("the NodePool's name; <cluster>-<pool> by default"),
    releaseImage: releaseImage.describe("pins the pool to a release image of its own"),
    ...upstream.nodePoolFields,
  },
  upstream.nodePoolKeys,
);

const hosted = {
  platform: z
    .enum(["KubeVirt", "Agent", "None"])
    .describe("where a hosted cluster's workers run: KubeVirt, Agent or None"),
  namespace: dnsLabel.describe("the namespace of the HostedCluster; clusters by default"),
  agentNamespace: text.describe("the namespace that holds the hosts, on platform Agent"),
  services: z
    .record(text, upstream.publishingStrategy.nullable())
    .describe("how each control-plane service is published; null drops one"),
  hostedCluster: block({ metadata: upstream.objectMetadata, spec: upstream.hostedClusterSpec }).describe(
    "laid over the generated HostedCluster",
  ),
  nodePools: z.record(objectName, nodePool).describe("NodePool specs by pool name"),
};

/** Slipway's own keys for hosted clusters. Unlike PolicyStack's, they are not ignored under another engine. */
export const hostedAdditions = {
  apiVIPs: texts.describe("the API's addresses, announced by MetalLB on the hub"),
  ingressVIPs: texts.describe("the ingress addresses, announced by MetalLB in the hosted cluster"),
  apiInterfaces: texts.describe("announce the API's addresses only on these interfaces"),
  ingressInterfaces: texts.describe("announce the ingress addresses only on these interfaces"),
  metalLbNamespace: dnsLabel.describe("where MetalLB runs on the hub; metallb-system by default"),
  catalogSource: objectName.describe("the hosted cluster's catalog of operators; redhat-operators by default"),
  guestManifests: z.array(z.looseObject(objectFields)).describe("objects for the hosted cluster itself"),
  etcdEncryption: z.boolean().describe("false makes no etcd encryption key, on Agent and None"),
  secretNames: block({
    pullSecret: objectName.describe("<cluster>-pull-secret by default"),
    sshKey: objectName.describe("<cluster>-ssh-key by default; null makes none"),
  }).describe("the names of the copied Secrets, for a cluster that another tool built"),
};

const hive = block({
  platform: upstream.cloudPlatforms.describe("the install-config's block for one of aws, gcp, azure and vsphere"),
  installConfig: upstream.installConfig.describe("laid under the generated install-config"),
  clusterDeployment: block({ metadata: upstream.objectMetadata, spec: upstream.clusterDeploymentSpec }).describe(
    "laid over the generated ClusterDeployment",
  ),
  machinePools: z
    .record(dnsLabel, passThrough({ state: entryState, ...upstream.machinePoolFields }, upstream.machinePoolKeys))
    .describe("MachinePool specs by pool name"),
});

const networkShorthands = {
  apiVIPs: texts.describe("the API's virtual addresses"),
  ingressVIPs: texts.describe("the virtual addresses of ingress"),
  machineNetwork: texts.describe("the nodes' networks, as CIDRs"),
  clusterNetwork: upstream.clusterNetwork.describe("the pods' networks, each with cidr and hostPrefix"),
  serviceNetwork: texts.describe("the Services' networks, as CIDRs"),
  proxy: upstream.proxy.describe("the cluster-wide proxy"),
};

/** The keys that PolicyStack's later dialect has in place of `clusterInstance`. */
export const flatSiteKeys = {
  ...networkShorthands,
  ntpSources: texts.describe("extra time servers"),
  extraManifests: texts.describe("names of ConfigMaps that hold install-time manifests"),
  fips: z.boolean().describe("install in FIPS mode"),
  cpuPartitioning: z.boolean().describe("turn on workload partitioning on all nodes"),
};

const bmcCredential = layeredCredentialSchema("cluster", "host");

const node = block({
  ...nodeSpec.shape,
  state: entryState,
  replacedBy,
  remove: z.boolean().describe("true is the same as state: absent, for a worker"),
  role: role.describe("master by default"),
  bmcAddress: filledText.describe("the BMC's URL, such as redfish-virtualmedia://192.0.2.1/redfish/v1/Systems/1"),
  bmcCredential: bmcCredential.describe("this BMC's own login, in place of the cluster's"),
  bootMACAddress: filledText.describe("the MAC address of the interface that boots, in quotes"),
  network: block({
    config: anyMap.describe("an nmstate document"),
    interfaces: textMap.describe("MAC addresses by interface name"),
  }).describe("static networking"),
});

const siteconfig = block({
  templates: z.enum(["ai", "ibi"]).describe("ai (assisted, the default) or ibi (image-based, one node)"),
  templateNamespace: dnsLabel.describe("where the templates are; open-cluster-management by default"),
  bmcCredential: bmcCredential.describe("the hub Secret or store key with the BMCs' username and password"),
  nodes: z.record(text, node).describe("the servers by host name; each takes any ClusterInstance node field"),
  clusterInstance: block(clusterInstanceSpec.shape).describe(
    "any ClusterInstance spec field, laid under the generated spec",
  ),
  ...flatSiteKeys,
  verbatim: z.boolean().describe("true takes clusterInstance and the nodes as written, as slipway import needs"),
  metadata: block({ name: objectName, namespace: dnsLabel, labels: textMap, annotations: textMap }).describe(
    "of the ClusterInstance",
  ),
});

const assisted = block({
  inventory: objectName.describe("the inventory that the hosts come from"),
  inventoryNamespace: dnsLabel.describe("its namespace, if the inventory is in another repository"),
  hosts: z
    .record(objectName, block({ role: role.describe("master, worker or arbiter"), state: entryState, replacedBy }))
    .describe("the hosts by their name in the inventory"),
  agentClusterInstall: upstream.agentClusterInstallSpec.describe("laid over the generated AgentClusterInstall spec"),
  annotations: textMap.describe("of the AgentClusterInstall, such as its install-config-overrides"),
  clusterDeployment: block({ metadata: upstream.objectMetadata, spec: upstream.clusterDeploymentSpec }).describe(
    "laid over the generated ClusterDeployment",
  ),
  ...networkShorthands,
});

export const engines = ["hypershift", "hive", "siteconfig", "assisted"] as const;

export const installSchema = block({
  engine: z.enum(engines).describe("what builds the cluster; hypershift by default"),
  credential: layeredCredentialSchema("cluster").describe(
    "the hub Secret or store key with pullSecret, ssh-publickey and any cloud keys",
  ),
  asWritten: z
    .boolean()
    .describe("true adds no defaults, needs no credential, and leaves the cluster's Secrets and add-ons to the hub"),
  rotate: block({
    pullSecret: z.boolean().describe("true sends it the logins of the credential's pull secret, and keeps its others"),
    sshKey: z.boolean().describe("true replaces the SSH keys that it was installed with"),
  }).describe("whether a standalone cluster that runs gets a new credential; unset, status asks once there is one"),
  baseDomain: text.describe("the DNS domain under which the cluster's names are made"),
  releaseRepository: filledText.describe("the repository of release images, for a mirror"),
  releaseImage,
  labels: labels.describe("merged into the top-level labels"),
  manifests: z.array(manifest).describe("extra objects for the hub, applied before the cluster"),
  ...hosted,
  ...hostedAdditions,
  hive: hive.describe("for engine hive: AWS, GCP, Azure and vSphere"),
  siteconfig: siteconfig.describe("for engine siteconfig: bare metal with BMCs"),
  assisted: assisted.describe("for engine assisted: bare metal from an inventory"),
}).describe("how the hub builds the cluster");

export type InstallValues = z.infer<typeof installSchema>;
