// Only the shapes that conversion relies on. The ClusterInstance that results is validated in full.
import * as z from "zod";
import { isList, isMap, type Json } from "../../base/json.ts";
import { text } from "../fields.ts";

export const sameInCluster = [
  "networkType",
  "machineNetwork",
  "additionalNTPSources",
  "holdInstallation",
  "installConfigOverrides",
  "ignitionConfigOverride",
  "platformType",
  "cpuArchitecture",
  "cpuPartitioningMode",
];

export const sameInNode = [
  "hostName",
  "role",
  "bmcAddress",
  "bmcCredentialsName",
  "bootMACAddress",
  "bootMode",
  "rootDeviceHints",
  "installerArgs",
  "ignitionConfigOverride",
  "automatedCleaningMode",
];

export const sameInProxy = ["httpProxy", "httpsProxy", "noProxy"];
export const sameInClusterNetwork = ["cidr", "hostPrefix"];
export const sameInNodeNetwork = ["interfaces", "config"];

const map = z.record(text, z.json());
const crAnnotations = z.looseObject({ add: z.record(text, map).optional() }).optional();

const node = z.looseObject({ nodeLabels: map.optional(), nodeNetwork: map.optional(), crAnnotations });

const cluster = z.looseObject({
  clusterName: text.min(1),
  nodes: z.array(node),
  clusterLabels: map.optional(),
  clusterNetwork: z.array(map).optional(),
  serviceNetwork: z.array(text).optional(),
  proxy: map.optional(),
  diskEncryption: z.looseObject({ tang: z.array(map).optional() }).optional(),
  manifestsConfigMapRefs: z.array(map).optional(),
  extraManifestPath: text.optional(),
  extraManifests: z.looseObject({ searchPaths: z.array(text).optional() }).optional(),
  crAnnotations,
});

export const siteConfigSchema = z.looseObject({
  spec: z.looseObject({ sshPublicKey: text.optional(), clusters: z.array(cluster).min(1) }),
});

/** As Go's `omitempty` has it. */
export function isEmpty(value: Json | undefined): boolean {
  return isList(value) || isMap(value) ? Object.keys(value).length === 0 : !value;
}
