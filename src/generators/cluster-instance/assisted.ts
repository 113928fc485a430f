import { AgentClusterInstall } from "../../kube/kinds.ts";
import type { KubeObject } from "../../kube/object.ts";
import {
  backupLabel,
  clusterDeployment,
  discoveredHost,
  managedCluster,
  networks,
  roleCount,
  standaloneAddonConfig,
} from "./parts.ts";
import { clusterTarget, manifest, type SiteData, type TemplateSet, unlessEmpty, withoutZeros } from "./site.ts";

export const assisted: TemplateSet = {
  cluster: (site) => [
    agentClusterInstall(site),
    clusterDeployment(site, AgentClusterInstall, {
      agentBareMetal: { agentSelector: { matchLabels: { "cluster-name": site.spec.clusterName } } },
    }),
    standaloneAddonConfig(site, false),
    managedCluster(site),
  ],
  node: (site, node) => discoveredHost(site, node, { clusterRef: clusterTarget(site), hostLabels: backupLabel }),
};

function agentClusterInstall(site: SiteData): KubeObject {
  const { spec } = site;
  const networking = { ...networks(site), serviceNetwork: unlessEmpty(spec.serviceNetwork?.map(({ cidr }) => cidr)) };
  return manifest(AgentClusterInstall, clusterTarget(site), 1, {
    annotations: { "agent-install.openshift.io/install-config-overrides": site.overrides() },
    spec: {
      clusterDeploymentRef: { name: spec.clusterName },
      holdInstallation: spec.holdInstallation ?? false,
      imageSetRef: { name: spec.clusterImageSetNameRef },
      apiVIPs: unlessEmpty(spec.apiVIPs),
      ingressVIPs: unlessEmpty(spec.ingressVIPs),
      networking: Object.values(networking).some(Boolean) ? networking : null,
      provisionRequirements: {
        controlPlaneAgents: roleCount(spec.nodes, "master"),
        // A single node's workers join after the install.
        workerAgents: spec.clusterType === "SNO" ? 0 : roleCount(spec.nodes, "worker"),
        arbiterAgents: roleCount(spec.nodes, "arbiter"),
      },
      proxy: withoutZeros(spec.proxy),
      platformType: spec.platformType || undefined,
      sshPublicKey: spec.sshPublicKey ?? "",
      manifestsConfigMapRefs: unlessEmpty(spec.extraManifestsRefs),
    },
  });
}
