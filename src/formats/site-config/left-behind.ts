import type { Finding } from "../../base/finding.ts";
import { keyOf } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { didYouMean } from "../../base/words.ts";
import { caution } from "../rules.ts";
import { isEmpty, sameInCluster, sameInClusterNetwork, sameInNode, sameInNodeNetwork, sameInProxy } from "./schema.ts";

const inSite = ["baseDomain", "pullSecretRef", "sshPublicKey", "clusterImageSetNameRef", "clusters"];

const inCluster = [
  ...sameInCluster,
  ...["clusterName", "clusterImageSetNameRef", "clusterLabels", "clusterNetwork", "serviceNetwork", "nodes"],
  ...["apiVIP", "apiVIPs", "ingressVIP", "ingressVIPs", "proxy", "diskEncryption", "manifestsConfigMapRefs"],
  ...["crAnnotations", "crSuppression", "extraManifests", "extraManifestPath"],
  // These follow from the nodes.
  ...["clusterType", "numMasters", "numWorkers"],
];

const inNode = [...sameInNode, "ironicInspect", "nodeLabels", "nodeNetwork", "crAnnotations", "crSuppression"];

const replacements = new Map([
  ["sshPrivateKeySecretRef", "nothing takes its place: the install needs only the public key"],
  ["biosConfigRef", "make HostFirmwareSettings in a node template of your own"],
  ["crTemplates", "put the templates in a ConfigMap and name it in templateRefs"],
  ["crAnnotations", "move it into each cluster, and import again"],
  ["siteConfigMap", "add the ConfigMap to the cluster's manifests"],
  ["mergeDefaultMachineConfigs", "merge the MachineConfigs in the extra manifests yourself"],
  ["extraManifestOnly", "leave this cluster out if it is not to be installed"],
  ["tpm2", "configure TPM encryption with a MachineConfig among the extra manifests"],
  ["cpuset", "set cpuPartitioningMode: AllNodes, and the CPUs in a PerformanceProfile"],
  ["diskPartition", "describe the partitions in the node's ignitionConfigOverride"],
  ["userData", "use the node's ignitionConfigOverride"],
]);

/** Every key of a SiteConfig's spec that has no place in a ClusterInstance. */
export function leftBehind(spec: Traced<unknown>): Finding[] {
  const ofNode = (node: Traced): Finding[] => [
    ...others(node, inNode),
    ...others(node.at("nodeNetwork"), sameInNodeNetwork),
  ];
  const ofCluster = (cluster: Traced): Finding[] => [
    ...others(cluster, inCluster),
    ...others(cluster.at("diskEncryption"), cluster.text("diskEncryption", "type")?.value ? ["type", "tang"] : []),
    ...others(cluster.at("proxy"), sameInProxy),
    ...cluster
      .at("clusterNetwork")
      .items()
      .flatMap((network) => others(network, sameInClusterNetwork)),
    ...cluster.at("nodes").items().flatMap(ofNode),
  ];
  return [...others(spec, inSite), ...spec.at("clusters").items().flatMap(ofCluster)];
}

function others(map: Traced<unknown>, carried: readonly string[]): Finding[] {
  const hintFor = (key: string): string => {
    return replacements.get(key) ?? didYouMean(key, carried) ?? "a ClusterInstance has no such setting";
  };
  return map
    .entries()
    .filter(([key, { value }]) => !carried.includes(key) && !isEmpty(value))
    .map(([key, part]) => caution("not-imported", keyOf(part), `${key} was not carried over`, hintFor(key)));
}
