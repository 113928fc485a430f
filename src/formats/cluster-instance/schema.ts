// The ClusterInstance CRD (siteconfig.open-cluster-management.io/v1alpha1). Patterns are left to the checks.
import * as z from "zod";
import { dnsLabel, jsonMap, filledText as name, objectName, text, texts } from "../fields.ts";

const textMap = z.record(text, text);
const named = z.strictObject({ name });
const namespacedName = z.strictObject({ name, namespace: name });
const cidr = z.strictObject({ cidr: text });

export const bootMode = z.enum(["UEFI", "UEFISecureBoot", "legacy"]);

export const clusterNetwork = z.array(z.strictObject({ cidr: text, hostPrefix: z.int().optional() }));

export const proxy = z.strictObject({ httpProxy: text, httpsProxy: text, noProxy: text }).partial();

export const rootDeviceHints = z
  .strictObject({
    deviceName: text,
    hctl: text,
    minSizeGigabytes: z.int().min(0),
    model: text,
    rotational: z.boolean(),
    serialNumber: text,
    vendor: text,
    wwn: text,
    wwnVendorExtension: text,
    wwnWithExtension: text,
  })
  .partial();

const rendering = {
  templateRefs: z.array(namespacedName),
  extraAnnotations: z.record(text, textMap).optional(),
  extraLabels: z.record(text, textMap).optional(),
  suppressedManifests: texts.optional(),
  pruneManifests: z.array(z.strictObject({ apiVersion: text, kind: text })).optional(),
  ignitionConfigOverride: text.optional(),
};

export const nodeSpec = z.strictObject({
  hostName: name,
  role: z.enum(["master", "worker", "arbiter"]).optional(),
  hostRef: namespacedName.optional(),
  bmcAddress: text,
  bmcCredentialsName: named,
  bootMACAddress: text,
  bootMode: bootMode.optional(),
  automatedCleaningMode: z.enum(["metadata", "disabled"]).optional(),
  cpuArchitecture: z.enum(["x86_64", "aarch64"]).optional(),
  installerArgs: text.optional(),
  ironicInspect: z.enum(["", "disabled"]).optional(),
  nodeLabels: textMap.optional(),
  nodeNetwork: z
    .strictObject({
      config: jsonMap,
      interfaces: z.array(z.strictObject({ name: text, macAddress: text })).min(1),
    })
    .partial()
    .optional(),
  rootDeviceHints: rootDeviceHints.optional(),
  ...rendering,
});

export const clusterInstanceSpec = z.strictObject({
  clusterName: name,
  baseDomain: text,
  clusterImageSetNameRef: name,
  pullSecretRef: named,
  nodes: z.array(nodeSpec),
  additionalNTPSources: texts.optional(),
  apiVIPs: texts.max(2).optional(),
  ingressVIPs: texts.max(2).optional(),
  caBundleRef: named.optional(),
  clusterNetwork: clusterNetwork.optional(),
  machineNetwork: z.array(cidr).optional(),
  serviceNetwork: z.array(cidr).optional(),
  networkType: z.enum(["OVNKubernetes", "OpenShiftSDN"]).optional(),
  clusterType: z.enum(["SNO", "HighlyAvailable", "HostedControlPlane", "HighlyAvailableArbiter"]).optional(),
  cpuArchitecture: z.enum(["x86_64", "aarch64", "multi"]).optional(),
  cpuPartitioningMode: z.enum(["None", "AllNodes"]).optional(),
  diskEncryption: z
    .strictObject({ type: text, tang: z.array(z.strictObject({ url: text, thumbprint: text }).partial()) })
    .partial()
    .optional(),
  extraManifestsRefs: z.array(named).optional(),
  holdInstallation: z.boolean().optional(),
  installConfigOverrides: text.optional(),
  platformType: z.enum(["", "BareMetal", "None", "VSphere", "Nutanix", "External"]).optional(),
  proxy: proxy.optional(),
  reinstall: z
    .strictObject({ generation: text, preservationMode: z.enum(["None", "All", "ClusterIdentity"]).optional() })
    .optional(),
  sshPublicKey: text.optional(),
  ...rendering,
});

/** What a file saved with `kubectl get` has besides. */
const writtenByServer = z.unknown().optional();

const objectMetadata = z.strictObject({
  name: objectName,
  namespace: dnsLabel.optional(),
  labels: textMap.optional(),
  annotations: textMap.optional(),
  creationTimestamp: writtenByServer,
  finalizers: writtenByServer,
  generation: writtenByServer,
  managedFields: writtenByServer,
  ownerReferences: writtenByServer,
  resourceVersion: writtenByServer,
  uid: writtenByServer,
});

export const clusterInstanceSchema = z.strictObject({
  apiVersion: z.literal("siteconfig.open-cluster-management.io/v1alpha1"),
  kind: z.literal("ClusterInstance"),
  metadata: objectMetadata,
  spec: clusterInstanceSpec,
  status: writtenByServer,
});

export type ClusterInstanceDocument = z.infer<typeof clusterInstanceSchema>;
export type ClusterInstanceSpec = z.infer<typeof clusterInstanceSpec>;
export type NodeSpec = z.infer<typeof nodeSpec>;
