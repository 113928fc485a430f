// Hub objects as a person would write them, so that the stand-ins are tested without the engines.
import { digest } from "../../src/base/digest.ts";
import * as k from "../../src/kube/kinds.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { secretOf } from "../../src/sandbox/operators/secrets.ts";

export const image = (version: string) => `registry.example.com/ocp-release:${version}-multi`;
export const namespace = (name: string) => objectOf(k.Namespace, name, undefined);
export const managedCluster = (name: string, metadata = {}) =>
  objectOf(k.ManagedCluster, name, undefined, { metadata, spec: { hubAcceptsClient: true } });
export const imported = (name: string) =>
  managedCluster(name, { annotations: { "stand-in.slipway.dev/runs": "4.20.8" } });
const home = (name: string) => [namespace(name), secretOf("pull", name, { ".dockerconfigjson": "{}" })];
const imageSet = objectOf(k.ClusterImageSet, "v4.20.8", undefined, { spec: { releaseImage: image("4.20.8") } });
const bmcSecret = (name: string, space: string) => secretOf(name, space, { username: "u", password: "p" });
const mac = (name: string, index: number) => `52:54:00:${digest(name, 2)}:00:0${index}`;
const bmcAddress = (name: string, index: number) =>
  `redfish-virtualmedia://192.0.2.${index}/redfish/v1/Systems/${name}`;

/** A hosted cluster in the namespace `hosted`, with one pool of two. Agent pools draw on `<name>-hosts`. */
export function hosted(name: string, type: "KubeVirt" | "Agent" | "None"): KubeObject[] {
  const release = { image: image("4.20.8") };
  const services = ["APIServer", "Ignition", "Konnectivity", "OAuthServer"].map((service) => ({
    service,
    servicePublishingStrategy: { type: service === "APIServer" ? "LoadBalancer" : "Route" },
  }));
  const agentNamespace = `${name}-hosts`;
  const agent = (host: string, pool: string) =>
    objectOf(k.Agent, host, agentNamespace, { metadata: { labels: { pool } }, spec: { approved: true, role: "" } });
  const hosts = [
    namespace(agentNamespace),
    objectOf(k.Role, "capi-provider-role", agentNamespace),
    agent("other", "other"),
    agent("a", name),
    agent("b", name),
  ];
  const platform = { type, agent: type === "Agent" ? { agentNamespace } : undefined };
  const dns = type === "KubeVirt" ? undefined : { baseDomain: "example.com" };
  const poolPlatform = {
    KubeVirt: { kubevirt: {} },
    Agent: { agent: { agentLabelSelector: { matchLabels: { pool: name } } } },
    None: {},
  }[type];
  return [
    ...home("hosted"),
    ...(type === "Agent" ? hosts : []),
    objectOf(k.HostedCluster, name, "hosted", {
      spec: { release, channel: "stable-4.21", pullSecret: { name: "pull" }, platform, dns, services },
    }),
    objectOf(k.NodePool, `${name}-workers`, "hosted", {
      spec: {
        clusterName: name,
        release,
        replicas: 2,
        management: { upgradeType: "InPlace" },
        platform: { type, ...poolPlatform },
      },
    }),
  ];
}

export function onAws(name: string): KubeObject[] {
  const provisioning = { releaseImage: image("4.20.8"), installConfigSecretRef: { name: "config" } };
  const platform = { aws: { region: "us-east-2", credentialsSecretRef: { name: "creds" } } };
  return [
    ...home(name),
    secretOf("creds", name, { aws_access_key_id: "a", aws_secret_access_key: "b" }),
    secretOf("config", name, { "install-config.yaml": "platform: {aws: {region: us-east-2}}" }),
    objectOf(k.ClusterDeployment, name, name, {
      spec: {
        clusterName: name,
        baseDomain: "example.com",
        installAttemptsLimit: 1,
        pullSecretRef: { name: "pull" },
        platform,
        provisioning,
      },
    }),
    objectOf(k.MachinePool, `${name}-worker`, name, {
      spec: {
        clusterDeploymentRef: { name },
        name: "worker",
        replicas: 3,
        platform: { aws: { type: "m6i.xlarge", rootVolume: { size: 120, type: "gp3" } } },
      },
    }),
    managedCluster(name),
  ];
}

export function siteNode(name: string, index: number, role: string, flavour = "ai") {
  return {
    hostName: `${name}-${index}`,
    role,
    bmcAddress: bmcAddress(name, index),
    bmcCredentialsName: { name: "bmc" },
    bootMACAddress: mac(name, index),
    templateRefs: [{ name: `${flavour}-node-templates-v1`, namespace: "open-cluster-management" }],
  };
}

/** A ClusterInstance with one node. */
export function site(name: string, flavour: "ai" | "ibi" | "hcp"): KubeObject[] {
  const spec = {
    clusterName: name,
    clusterType: flavour === "hcp" ? "HostedControlPlane" : "SNO",
    baseDomain: "example.com",
    clusterImageSetNameRef: imageSet.metadata.name,
    pullSecretRef: { name: "pull" },
    machineNetwork: [{ cidr: "192.0.2.0/24" }],
    extraLabels: { ManagedCluster: { tier: "edge" } },
    templateRefs: [{ name: `${flavour}-cluster-templates-v1`, namespace: "open-cluster-management" }],
    nodes: [siteNode(name, 1, flavour === "hcp" ? "worker" : "master", flavour)],
  };
  const forPool = [
    objectOf(k.Role, "capi-provider-role", name),
    ...["machineconfigs", "performanceprofile"].map((prefix) => objectOf(k.ConfigMap, `${prefix}-${name}-1`, name)),
  ];
  return [
    ...home(name),
    imageSet,
    bmcSecret("bmc", name),
    ...(flavour === "hcp" ? forPool : []),
    objectOf(k.ClusterInstance, name, name, { spec }),
  ];
}

export function networkConfig(name: string, mtu: number) {
  const spec = {
    interfaces: [{ name: "eno1", macAddress: mac(name, 1) }],
    config: { interfaces: [{ name: "eno1", mtu }] },
  };
  return objectOf(k.NMStateConfig, `${name}-1`, `${name}-rack`, { metadata: { labels: { rack: name } }, spec });
}

/** A single-node cluster, late-bound to the one host in the namespace `<name>-rack`. */
export function lateBound(name: string): KubeObject[] {
  const rack = `${name}-rack`;
  const annotations = {
    "bmac.agent-install.openshift.io/cluster-reference": `${name}/${name}`,
    "bmac.agent-install.openshift.io/role": "master",
  };
  const clusterInstallRef = {
    group: "extensions.hive.openshift.io",
    version: "v1beta1",
    kind: "AgentClusterInstall",
    name,
  };
  return [
    ...home(rack),
    networkConfig(name, 1500),
    objectOf(k.InfraEnv, "rack", rack, {
      spec: { pullSecretRef: { name: "pull" }, nmStateConfigLabelSelector: { matchLabels: { rack: name } } },
    }),
    bmcSecret("bmc", rack),
    objectOf(k.BareMetalHost, `${name}-1`, rack, {
      metadata: { labels: { "infraenvs.agent-install.openshift.io": "rack" }, annotations },
      spec: {
        online: true,
        bootMACAddress: mac(name, 1),
        bmc: { address: bmcAddress(name, 1), credentialsName: "bmc" },
      },
    }),
    ...home(name),
    imageSet,
    objectOf(k.ClusterDeployment, name, name, {
      spec: {
        clusterName: name,
        baseDomain: "example.com",
        pullSecretRef: { name: "pull" },
        platform: { agentBareMetal: { agentSelector: {} } },
        clusterInstallRef,
      },
    }),
    objectOf(k.AgentClusterInstall, name, name, {
      spec: {
        clusterDeploymentRef: { name },
        imageSetRef: { name: imageSet.metadata.name },
        networking: {},
        provisionRequirements: { controlPlaneAgents: 1 },
      },
    }),
    managedCluster(name),
  ];
}

export function upgradeWork(cluster: string, version: string, { granted = true, orphan = true } = {}) {
  const role = {
    ...objectOf(k.ClusterRole, "upgrade", undefined, {
      metadata: { labels: { "open-cluster-management.io/aggregate-to-work": "true" } },
    }),
    rules: [{ apiGroups: ["config.openshift.io"], resources: ["clusterversions"], verbs: ["get", "patch"] }],
  };
  const clusterVersion = objectOf(k.ClusterVersion, "version", undefined, {
    spec: { channel: "stable-4.21", desiredUpdate: { version } },
  });
  const jsonPaths = Object.entries({
    version: ".status.history[0].version",
    state: ".status.history[0].state",
    finished: ".status.history[0].completionTime",
    failing: '.status.conditions[?(@.type=="Failing")].status',
    invalid: '.status.conditions[?(@.type=="Invalid")].status',
  }).map(([name, path]) => ({ name, path }));
  const config = {
    resourceIdentifier: { group: "config.openshift.io", resource: "clusterversions", name: "version" },
    updateStrategy: { type: "ServerSideApply", serverSideApply: { force: true } },
    feedbackRules: [{ type: "JSONPaths", jsonPaths }],
  };
  return objectOf(k.ManifestWork, "version", cluster, {
    spec: {
      deleteOption: orphan ? { propagationPolicy: "Orphan" } : undefined,
      workload: { manifests: granted ? [role, clusterVersion] : [clusterVersion] },
      manifestConfigs: [config],
    },
  });
}
