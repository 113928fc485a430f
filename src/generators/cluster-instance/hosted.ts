import type { NodeSpec } from "../../formats/cluster-instance/schema.ts";
import { HostedCluster, KlusterletAddonConfig, NodePool, Secret } from "../../kube/kinds.ts";
import type { KubeObject } from "../../kube/object.ts";
import { addons, discoveredHost, managedCluster, networks } from "./parts.ts";
import { clusterTarget, hostTarget, manifest, type SiteData, type TemplateSet, unlessEmpty } from "./site.ts";

export const hosted: TemplateSet = {
  cluster: (site) => [
    hostedCluster(site),
    manifest(Secret, { ...clusterTarget(site), name: sshSecretName(site) }, 1, {
      labels: { "hypershift.openshift.io/safe-to-delete-with-cluster": "true" },
      stringData: { "id_rsa.pub": site.spec.sshPublicKey ?? "" },
    }),
    manifest(KlusterletAddonConfig, clusterTarget(site), 2, { spec: addons(false) }),
    managedCluster(
      site,
      { cloud: "BareMetal", vendor: "OpenShift", ishosted: "true" },
      {
        "import.open-cluster-management.io/hosting-cluster-name": "local-cluster",
        "import.open-cluster-management.io/klusterlet-deploy-mode": "Hosted",
        "open-cluster-management/created-via": "hypershift",
      },
    ),
  ],
  node: (site, node) => [...discoveredHost(site, node), nodePool(site, node)],
};

function sshSecretName({ spec }: SiteData): string {
  return `sshkey-${spec.clusterName}`;
}

function hostedCluster(site: SiteData): KubeObject {
  const { spec } = site;
  return manifest(HostedCluster, clusterTarget(site), 1, {
    spec: {
      release: { image: site.releaseImage() },
      infraID: spec.clusterName,
      platform: { type: "Agent", agent: { agentNamespace: spec.clusterName } },
      dns: { baseDomain: spec.baseDomain },
      networking: {
        ...networks(site),
        serviceNetwork: unlessEmpty(spec.serviceNetwork),
        networkType: spec.networkType ?? "OVNKubernetes",
      },
      services: ["APIServer", "OAuthServer", "OIDC", "Konnectivity", "Ignition"].map((service) => ({
        service,
        servicePublishingStrategy: { type: service === "APIServer" ? "LoadBalancer" : "Route" },
      })),
      pullSecret: spec.pullSecretRef,
      sshKey: { name: sshSecretName(site) },
      additionalTrustBundle: spec.caBundleRef,
      fips: false,
      controllerAvailabilityPolicy: "HighlyAvailable",
      infrastructureAvailabilityPolicy: "HighlyAvailable",
      etcd: { managementType: "Managed", managed: { storage: { type: "PersistentVolume" } } },
      olmCatalogPlacement: "management",
      configuration: { operatorhub: { disableAllDefaultSources: true } },
    },
  });
}

function nodePool(site: SiteData, node: NodeSpec): KubeObject {
  const target = hostTarget(site, node);
  const matchLabels = { "agent-install.openshift.io/bmh": target.name };
  return manifest(NodePool, target, 2, {
    labels: site.spec.extraLabels?.NodePool,
    spec: {
      clusterName: site.spec.clusterName,
      release: { image: site.releaseImage() },
      replicas: 1,
      management: { autoRepair: true, upgradeType: "InPlace", inPlace: { maxUnavailable: "100%" } },
      platform: { type: "Agent", agent: { agentLabelSelector: { matchLabels } } },
      config: [{ name: `machineconfigs-${target.name}` }],
      tuningConfig: [{ name: `performanceprofile-${target.name}` }],
      nodeLabels: Object.keys(node.nodeLabels ?? {}).length > 0 ? node.nodeLabels : undefined,
    },
  });
}
