// The stock templates, cut down to the fields that another stand-in reads.
import { type Json, type JsonObject, listAt, mapAt, textAt } from "../../../base/json.ts";
import * as kinds from "../../../kube/kinds.ts";
import type { KindRef, KubeObject } from "../../../kube/object.ts";
import { hostLabel, infraEnvLabel } from "../bare-metal/agents.ts";
import { bmac } from "../bare-metal/host.ts";
import { addonSettings, hostedAnnotations } from "../hypershift/add-on.ts";
import { type Body, objectOf } from "../runtime/writes.ts";
import { encodeData } from "../secrets.ts";

export type Flavour = "ai" | "ibi" | "hcp";

export interface TemplateData {
  readonly flavour: Flavour;
  readonly name: string;
  readonly spec: JsonObject;
  readonly releaseImage: string;
}

export interface Template {
  readonly wave: number;
  readonly object: KubeObject;
}

/** A custom template set is treated as the assisted one. */
export function flavourOf(spec: Json | undefined): Flavour {
  const prefix = textAt(spec, "templateRefs", 0, "name")?.split("-")[0];
  return prefix === "ibi" || prefix === "hcp" ? prefix : "ai";
}

export function roleOf(node: Json): string {
  return textAt(node, "role") ?? "master";
}

export function hostOf(node: Json, clusterName: string): { name: string; namespace: string } {
  return {
    name: textAt(node, "hostRef", "name") ?? textAt(node, "hostName") ?? "",
    namespace: textAt(node, "hostRef", "namespace") ?? clusterName,
  };
}

export function clusterTemplates(site: TemplateData): Template[] {
  const { flavour, name } = site;
  const at = (wave: number, kind: KindRef, body: Body): Template => ({
    wave,
    object: objectOf(kind, name, name, body),
  });
  const metadata =
    flavour === "hcp"
      ? { annotations: hostedAnnotations }
      : { labels: { cloud: "auto-detect", vendor: "auto-detect" } };
  const registration = [
    at(2, kinds.KlusterletAddonConfig, { spec: addonSettings(false) }),
    {
      wave: 2,
      object: objectOf(kinds.ManagedCluster, name, undefined, { metadata, spec: { hubAcceptsClient: true } }),
    },
  ];
  if (flavour === "hcp") {
    const data = encodeData({ "id_rsa.pub": textAt(site.spec, "sshPublicKey") || "none" });
    const sshKey = { wave: 1, object: objectOf(kinds.Secret, `sshkey-${name}`, name, { data }) };
    return [sshKey, at(1, kinds.HostedCluster, { spec: hostedClusterSpec(site) }), ...registration];
  }
  const installer = flavour === "ai" ? [at(1, kinds.AgentClusterInstall, { spec: agentInstallSpec(site) })] : [];
  return [...installer, at(1, kinds.ClusterDeployment, { spec: deploymentSpec(site) }), ...registration];
}

export function nodeTemplates(site: TemplateData, node: JsonObject): Template[] {
  const { flavour, name, spec } = site;
  const host = hostOf(node, name);
  const at = (wave: number, kind: KindRef, body: Body): Template => ({
    wave,
    object: objectOf(kind, host.name, host.namespace, body),
  });
  const ofCluster = flavour === "ibi" || spec.cpuArchitecture === "multi" ? undefined : spec.cpuArchitecture;
  const architecture = node.cpuArchitecture ?? ofCluster;
  const server = {
    architecture,
    bmc: {
      address: node.bmcAddress,
      credentialsName: textAt(node, "bmcCredentialsName", "name"),
      disableCertificateVerification: true,
    },
    bootMACAddress: node.bootMACAddress,
    rootDeviceHints: node.rootDeviceHints,
    automatedCleaningMode: node.automatedCleaningMode ?? "disabled",
  };
  if (flavour === "ibi") {
    const install = {
      clusterDeploymentRef: { name },
      imageSetRef: { name: spec.clusterImageSetNameRef },
      hostname: node.hostName,
      sshKey: sshKeyOf(spec),
      bareMetalHostRef: host,
    };
    return [
      at(1, kinds.BareMetalHost, { spec: { ...server, online: false, externallyProvisioned: true } }),
      { wave: 1, object: objectOf(kinds.ImageClusterInstall, name, name, { spec: install }) },
    ];
  }
  const labels = { "nmstate-label": host.name };
  const clusterRef = flavour === "ai" ? { name, namespace: name } : undefined;
  const annotations = {
    [`${bmac}/hostname`]: node.hostName,
    [`${bmac}/role`]: roleOf(node),
    "inspect.metal3.io": node.ironicInspect ?? "",
  };
  return [
    at(1, kinds.InfraEnv, {
      spec: {
        clusterRef,
        cpuArchitecture: architecture,
        sshAuthorizedKey: sshKeyOf(spec),
        pullSecretRef: spec.pullSecretRef,
        nmStateConfigLabelSelector: { matchLabels: labels },
      },
    }),
    ...(node.nodeNetwork ? [at(1, kinds.NMStateConfig, { metadata: { labels }, spec: node.nodeNetwork })] : []),
    ...(flavour === "hcp" ? [at(2, kinds.NodePool, { spec: nodePoolSpec(site, host.name) })] : []),
    at(3, kinds.BareMetalHost, {
      metadata: { labels: { [infraEnvLabel]: host.name }, annotations },
      spec: { ...server, online: true },
    }),
  ];
}

/** The templates put it between double quotes, where YAML makes a space of one line break and drops one of several. */
function sshKeyOf(spec: JsonObject): string | undefined {
  const folded = textAt(spec, "sshPublicKey")?.replace(/\n+/g, (breaks) => breaks.slice(1) || " ");
  return folded?.replace(/\\(["\\])/g, "$1");
}

function deploymentSpec({ flavour, name, spec }: TemplateData): JsonObject {
  const installer = flavour === "ai" ? kinds.AgentClusterInstall : kinds.ImageClusterInstall;
  const [group, version] = installer.apiVersion.split("/");
  return {
    clusterName: name,
    baseDomain: spec.baseDomain,
    pullSecretRef: spec.pullSecretRef,
    clusterInstallRef: { group, version, kind: installer.kind, name },
    platform:
      flavour === "ai"
        ? { agentBareMetal: { agentSelector: { matchLabels: { "cluster-name": name } } } }
        : { none: {} },
  };
}

function agentInstallSpec({ name, spec }: TemplateData): JsonObject {
  const count = (role: string): number => listAt(spec, "nodes").filter((node) => roleOf(node) === role).length;
  return {
    clusterDeploymentRef: { name },
    imageSetRef: { name: spec.clusterImageSetNameRef },
    holdInstallation: spec.holdInstallation ?? false,
    apiVIPs: spec.apiVIPs,
    ingressVIPs: spec.ingressVIPs,
    platformType: spec.platformType,
    sshPublicKey: sshKeyOf(spec),
    proxy: spec.proxy,
    manifestsConfigMapRefs: spec.extraManifestsRefs,
    networking: {
      serviceNetwork: spec.serviceNetwork && listAt(spec, "serviceNetwork").map((entry) => textAt(entry, "cidr") ?? ""),
      machineNetwork: spec.machineNetwork,
      clusterNetwork: spec.clusterNetwork,
    },
    provisionRequirements: {
      controlPlaneAgents: count("master"),
      arbiterAgents: count("arbiter"),
      workerAgents: spec.clusterType === "SNO" ? 0 : count("worker"),
    },
  };
}

function hostedClusterSpec({ name, spec, releaseImage }: TemplateData): JsonObject {
  return {
    infraID: name,
    release: { image: releaseImage },
    dns: { baseDomain: spec.baseDomain },
    pullSecret: mapAt(spec, "pullSecretRef"),
    sshKey: { name: `sshkey-${name}` },
    platform: { type: "Agent", agent: { agentNamespace: name } },
    services: ["APIServer", "OAuthServer", "OIDC", "Konnectivity", "Ignition"].map((service) => ({
      service,
      servicePublishingStrategy: { type: service === "APIServer" ? "LoadBalancer" : "Route" },
    })),
  };
}

/** The ConfigMaps that a hosted node's pool refers to, and that nothing creates. */
export function poolConfigNames(host: string): [config: string, tuning: string] {
  return [`machineconfigs-${host}`, `performanceprofile-${host}`];
}

function nodePoolSpec({ name, releaseImage }: TemplateData, host: string): JsonObject {
  const [config, tuning] = poolConfigNames(host);
  return {
    clusterName: name,
    replicas: 1,
    release: { image: releaseImage },
    management: { upgradeType: "InPlace" },
    config: [{ name: config }],
    tuningConfig: [{ name: tuning }],
    platform: { type: "Agent", agent: { agentLabelSelector: { matchLabels: { [hostLabel]: host } } } },
  };
}
