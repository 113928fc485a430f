import { canonicalJson } from "../../base/json.ts";
import type { NodeSpec } from "../../formats/cluster-instance/schema.ts";
import { BareMetalHost, ImageClusterInstall, Secret } from "../../kube/kinds.ts";
import type { KubeObject } from "../../kube/object.ts";
import { emitYaml } from "../../repo/emit.ts";
import {
  backupLabel,
  clusterDeployment,
  hostSpec,
  inspection,
  managedCluster,
  standaloneAddonConfig,
} from "./parts.ts";
import {
  clusterTarget,
  hostTarget,
  manifest,
  type SiteData,
  type TemplateSet,
  unlessEmpty,
  withoutZeros,
} from "./site.ts";

const restoreStatus = { "velero.io/restore-status": "true" };

export const imageBased: TemplateSet = {
  cluster: (site) => [
    clusterDeployment(site, ImageClusterInstall, { none: {} }, restoreStatus),
    standaloneAddonConfig(site, true, {
      "installer.name": "multiclusterhub",
      "installer.namespace": "open-cluster-management",
    }),
    managedCluster(site),
  ],
  node: (site, node) => [
    imageClusterInstall(site, node),
    preinstalledHost(site, node),
    ...(node.nodeNetwork ? [networkSecret(site, node)] : []),
  ],
};

function imageClusterInstall(site: SiteData, node: NodeSpec): KubeObject {
  const { spec } = site;
  return manifest(ImageClusterInstall, clusterTarget(site), 1, {
    annotations: restoreStatus,
    spec: {
      clusterDeploymentRef: { name: spec.clusterName },
      imageSetRef: { name: spec.clusterImageSetNameRef },
      hostname: node.hostName,
      sshKey: spec.sshPublicKey ?? "",
      caBundleRef: spec.caBundleRef,
      extraManifestsRefs: unlessEmpty(spec.extraManifestsRefs),
      bareMetalHostRef: hostTarget(site, node),
      machineNetworks: unlessEmpty(spec.machineNetwork),
      proxy: withoutZeros(spec.proxy),
      additionalNTPSources: unlessEmpty(spec.additionalNTPSources),
    },
  });
}

function preinstalledHost(site: SiteData, node: NodeSpec): KubeObject {
  const target = hostTarget(site, node);
  return manifest(BareMetalHost, target, 1, {
    labels: backupLabel,
    annotations: inspection(node),
    spec: {
      ...hostSpec(node),
      online: false,
      externallyProvisioned: true,
      architecture: node.cpuArchitecture,
      preprovisioningNetworkDataName: node.nodeNetwork && target.name,
    },
  });
}

function networkSecret(site: SiteData, node: NodeSpec): KubeObject {
  const sorted = emitYaml(JSON.parse(canonicalJson(node.nodeNetwork?.config)));
  const nmstate = `${Buffer.from(sorted.replace(/\n$/, "")).toString("base64")}\n`;
  return manifest(Secret, hostTarget(site, node), 1, { type: "Opaque", data: { nmstate } });
}
