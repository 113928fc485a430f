// Clusters as other tools make them. No test framework is imported here, so that the benchmark can use them.
import type { JsonObject } from "../../src/base/json.ts";
import * as k from "../../src/kube/kinds.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { secretOf } from "../../src/sandbox/operators/secrets.ts";
import type { Random } from "../histories/random.ts";
import { host, pullSecret, sshKey, subnetOf } from "../support/sites.ts";

export type Shape = (index: number, random: Random) => KubeObject[];

const image = (version: string, arch = "multi") => `quay.io/openshift-release-dev/ocp-release:${version}-${arch}`;
const namespace = (name: string) => objectOf(k.Namespace, name, undefined);
const pull = (name: string, home: string) => secretOf(name, home, { ".dockerconfigjson": pullSecret });
const login = (name: string, home: string) => secretOf(name, home, { username: "admin", password: "made-up-login" });
const imageSet = objectOf(k.ClusterImageSet, "img4.20.8-x86-64-appsub", undefined, {
  spec: { releaseImage: image("4.20.8", "x86_64") },
});
const labelsOf = (random: Random) => ({
  tier: random.pick(["gold", "gold", "silver"]),
  ...(random.chance(30) && { "example.com/site": "4.20" }),
});
const managed = (name: string, labels: JsonObject, annotations?: JsonObject) =>
  objectOf(k.ManagedCluster, name, undefined, {
    metadata: { labels: { name, ...labels }, annotations },
    spec: { hubAcceptsClient: true },
  });

function addons(name: string, random: Random) {
  const on = { enabled: true };
  const spec = {
    applicationManager: { enabled: random.chance(50) },
    policyController: on,
    searchCollector: { enabled: false },
    certPolicyController: on,
  };
  return objectOf(k.KlusterletAddonConfig, name, name, { spec });
}

const services = (api: JsonObject, names = ["Ignition", "Konnectivity", "OAuthServer"]) => [
  { service: "APIServer", servicePublishingStrategy: api },
  ...names.map((service) => ({ service, servicePublishingStrategy: { type: "Route" } })),
];

/** `hcp create cluster kubevirt`: Opaque Secrets, and a pool that is named as the cluster is. */
export const hcp: Shape = (index, random) => {
  const name = `hcp-${index}`;
  const release = { image: image(random.pick(["4.20.8", "4.20.9"])) };
  const hasKey = random.chance(50);
  const pool = (poolName: string, size: JsonObject) =>
    objectOf(k.NodePool, poolName, "clusters", {
      spec: {
        clusterName: name,
        arch: "amd64",
        ...size,
        release,
        nodeDrainTimeout: "0s",
        management: { autoRepair: random.chance(20), upgradeType: "Replace" },
        platform: {
          type: "KubeVirt",
          kubevirt: {
            attachDefaultNetwork: true,
            compute: { cores: random.pick([2, 4, 4]), memory: "16Gi" },
            rootVolume: { type: "Persistent", persistent: { size: "64Gi" } },
          },
        },
      },
    });
  return [
    namespace("clusters"),
    pull(`${name}-pull-secret`, "clusters"),
    secretOf(`${name}-etcd-encryption-key`, "clusters", { key: "0".repeat(32) }),
    ...(hasKey ? [secretOf(`${name}-ssh-key`, "clusters", { "id_rsa.pub": sshKey })] : []),
    objectOf(k.HostedCluster, name, "clusters", {
      metadata: {
        annotations: random.chance(30) ? { "hypershift.openshift.io/cleanup-cloud-resources": "true" } : undefined,
      },
      spec: {
        release,
        pullSecret: { name: `${name}-pull-secret` },
        sshKey: hasKey ? { name: `${name}-ssh-key` } : {},
        infraID: `${name}-x7k2p`,
        dns: { baseDomain: "" },
        fips: false,
        configuration: {},
        controllerAvailabilityPolicy: random.pick(["HighlyAvailable", "SingleReplica"]),
        olmCatalogPlacement: "management",
        etcd: {
          managementType: "Managed",
          managed: {
            storage: { type: "PersistentVolume", persistentVolume: { size: "8Gi", storageClassName: "lvms" } },
          },
        },
        networking: {
          networkType: "OVNKubernetes",
          clusterNetwork: [{ cidr: "10.132.0.0/14" }],
          serviceNetwork: [{ cidr: "172.31.0.0/16" }],
        },
        platform: { type: "KubeVirt", kubevirt: { baseDomainPassthrough: true } },
        secretEncryption: { type: "aescbc", aescbc: { activeKey: { name: `${name}-etcd-encryption-key` } } },
        services: services({ type: "LoadBalancer" }),
      },
    }),
    pool(name, { replicas: 1 + random.below(3) }),
    ...(random.chance(30)
      ? [pool(random.pick([`${name}-gpu`, `extra-${index}`]), { autoScaling: { min: 1, max: 4 } })]
      : []),
  ];
};

function rack(
  index: number,
  home: string,
  name: string,
  roles: readonly (string | undefined)[],
  random: Random,
  infraEnv: JsonObject = {},
) {
  const selects = { "infraenvs.agent-install.openshift.io": name };
  const suffix = random.pick(["", "-network"]);
  return [
    namespace(home),
    pull(`pullsecret-${name}`, home),
    objectOf(k.InfraEnv, name, home, {
      spec: {
        pullSecretRef: { name: `pullsecret-${name}` },
        sshAuthorizedKey: sshKey,
        cpuArchitecture: "x86_64",
        nmStateConfigLabelSelector: { matchLabels: selects },
        ...infraEnv,
      },
    }),
    ...roles.flatMap((role, at) => {
      const server = host(index, at);
      const annotations = {
        "inspect.metal3.io": "disabled",
        ...(random.chance(60) && { "bmac.agent-install.openshift.io/hostname": `${server.name}.example.com` }),
        ...(role && { "bmac.agent-install.openshift.io/role": role }),
      };
      return [
        objectOf(k.NMStateConfig, server.name + suffix, home, {
          metadata: { labels: selects },
          spec: { interfaces: server.nics, config: server.config },
        }),
        login(`bmc-${server.name}`, home),
        objectOf(k.BareMetalHost, server.name, home, {
          metadata: { labels: selects, annotations },
          spec: {
            online: true,
            automatedCleaningMode: random.pick(["disabled", "metadata"]),
            bootMACAddress: server.mac,
            bmc: {
              address: server.bmc,
              credentialsName: `bmc-${server.name}`,
              disableCertificateVerification: random.chance(70) || undefined,
            },
            rootDeviceHints: random.chance(50) ? { deviceName: server.disk } : undefined,
          },
        }),
      ];
    }),
  ];
}

/** The console's hosted cluster on an inventory's hosts, in a namespace of its own. */
export const consoleHosted: Shape = (index, random) => {
  const name = `hosted-${index}`;
  const release = { image: image("4.20.8") };
  const address = `${subnetOf(index)}.9`;
  const importing = {
    "import.open-cluster-management.io/hosting-cluster-name": "local-cluster",
    "import.open-cluster-management.io/klusterlet-deploy-mode": "Hosted",
    "open-cluster-management/created-via": "hypershift",
  };
  return [
    ...rack(index, `rack-${index}`, `rack-${index}`, [undefined, undefined], random, {
      agentLabels: { location: "dc1" },
    }),
    objectOf(k.Role, "capi-provider-role", `rack-${index}`),
    namespace(name),
    pull(`pullsecret-cluster-${name}`, name),
    secretOf(`sshkey-cluster-${name}`, name, { "id_rsa.pub": sshKey }),
    objectOf(k.HostedCluster, name, name, {
      metadata: { labels: { "cluster.open-cluster-management.io/clusterset": "default" } },
      spec: {
        release,
        channel: random.chance(50) ? "stable-4.20" : undefined,
        pullSecret: { name: `pullsecret-cluster-${name}` },
        sshKey: { name: `sshkey-cluster-${name}` },
        infraID: name,
        dns: { baseDomain: "example.com" },
        networking: {
          networkType: "OVNKubernetes",
          clusterNetwork: [{ cidr: "10.132.0.0/14" }],
          serviceNetwork: [{ cidr: "172.31.0.0/16" }],
        },
        platform: { type: "Agent", agent: { agentNamespace: `rack-${index}` } },
        services: services({ type: "NodePort", nodePort: { address } }, [
          "OAuthServer",
          "OIDC",
          "Konnectivity",
          "Ignition",
        ]),
      },
    }),
    objectOf(k.NodePool, `nodepool-${name}-1`, name, {
      spec: {
        clusterName: name,
        release,
        replicas: 1,
        management: { autoRepair: false, upgradeType: "InPlace" },
        platform: { type: "Agent", agent: { agentLabelSelector: { matchLabels: {} } } },
      },
    }),
    managed(name, { cloud: "BareMetal", vendor: "OpenShift", ...labelsOf(random) }, importing),
    addons(name, random),
  ];
};

/** The console's cluster on a cloud, from a ClusterImageSet. */
export const consoleCloud: Shape = (index, random) => {
  const name = `cloud-${index}`;
  const region = random.pick(["us-east-1", "us-east-1", "eu-west-1"]);
  const release = random.chance(70)
    ? { imageSetRef: { name: imageSet.metadata.name } }
    : { releaseImage: image("4.20.8", "x86_64") };
  const workers = { aws: { type: "m5.xlarge", rootVolume: { iops: 2000, size: 100, type: "io1" } } };
  return [
    namespace(name),
    imageSet,
    pull(`${name}-pull-secret`, name),
    secretOf(`${name}-aws-creds`, name, { aws_access_key_id: "a", aws_secret_access_key: "made-up-login" }),
    secretOf(`${name}-ssh-private-key`, name, { "ssh-privatekey": "made-up-login" }),
    secretOf(`${name}-install-config`, name, { "install-config.yaml": `platform: {aws: {region: ${region}}}` }),
    ...(random.chance(80)
      ? [
          objectOf(k.MachinePool, `${name}-worker`, name, {
            spec: { clusterDeploymentRef: { name }, name: "worker", replicas: 3, platform: workers },
          }),
        ]
      : []),
    objectOf(k.ClusterDeployment, name, name, {
      metadata: { labels: { cloud: "AWS", region, vendor: "OpenShift" } },
      spec: {
        baseDomain: "example.com",
        clusterName: name,
        controlPlaneConfig: { servingCertificates: {} },
        installAttemptsLimit: 1,
        installed: false,
        platform: { aws: { credentialsSecretRef: { name: `${name}-aws-creds` }, region } },
        provisioning: {
          installConfigSecretRef: { name: `${name}-install-config` },
          sshPrivateKeySecretRef: { name: `${name}-ssh-private-key` },
          ...release,
        },
        pullSecretRef: { name: `${name}-pull-secret` },
      },
    }),
    managed(name, { cloud: "Amazon", vendor: "OpenShift", region, ...labelsOf(random) }),
    addons(name, random),
  ];
};

function tracked(object: KubeObject): KubeObject {
  const { name, namespace: home = "" } = object.metadata;
  const id = `clusters:${object.apiVersion.replace(/\/?[^/]*$/, "")}/${object.kind}:${home}/${name}`;
  return {
    ...object,
    metadata: {
      ...object.metadata,
      annotations: { ...object.metadata.annotations, "argocd.argoproj.io/tracking-id": id },
    },
  };
}

/** A ClusterInstance, which Argo CD has applied. */
export const ztp: Shape = (index, random) => {
  const name = `site-${index}`;
  const templateRefs = (level: string) => [{ name: `ai-${level}-templates-v1`, namespace: "open-cluster-management" }];
  const server = host(index, 0);
  const spec = {
    clusterName: name,
    clusterType: "SNO",
    baseDomain: "example.com",
    clusterImageSetNameRef: imageSet.metadata.name,
    pullSecretRef: { name: "assisted-deployment-pull-secret" },
    sshPublicKey: sshKey,
    networkType: "OVNKubernetes",
    cpuPartitioningMode: random.pick(["AllNodes", "AllNodes", "None"]),
    clusterNetwork: [{ cidr: "10.128.0.0/14", hostPrefix: 23 }],
    machineNetwork: [{ cidr: `${subnetOf(index)}.0/24` }],
    serviceNetwork: [{ cidr: "172.30.0.0/16" }],
    extraLabels: random.chance(80)
      ? { ManagedCluster: { common: "true", "group-du-sno": "", sites: name, ...labelsOf(random) } }
      : undefined,
    templateRefs: templateRefs("cluster"),
    nodes: [
      {
        hostName: `${server.name}.example.com`,
        role: "master",
        bmcAddress: server.bmc,
        bmcCredentialsName: { name: "bmh-secret" },
        bootMACAddress: server.mac,
        bootMode: random.pick(["UEFI", "UEFISecureBoot"]),
        automatedCleaningMode: "disabled",
        ironicInspect: "",
        rootDeviceHints: { deviceName: server.disk },
        nodeNetwork: { interfaces: server.nics, config: server.config },
        templateRefs: templateRefs("node"),
      },
    ],
  };
  return [
    namespace(name),
    imageSet,
    pull("assisted-deployment-pull-secret", name),
    login("bmh-secret", name),
    tracked(objectOf(k.ClusterInstance, name, name, { spec })),
  ];
};

function assisted(index: number, random: Random, name: string, masters: number, selector: JsonObject) {
  const vips = masters > 1 && { apiVIPs: [`${subnetOf(index)}.5`], ingressVIPs: [`${subnetOf(index)}.6`] };
  return [
    namespace(name),
    imageSet,
    pull(`pullsecret-cluster-${name}`, name),
    objectOf(k.ClusterDeployment, name, name, {
      spec: {
        clusterName: name,
        baseDomain: "example.com",
        pullSecretRef: { name: `pullsecret-cluster-${name}` },
        platform: { agentBareMetal: { agentSelector: selector } },
        clusterInstallRef: {
          group: "extensions.hive.openshift.io",
          version: "v1beta1",
          kind: "AgentClusterInstall",
          name,
        },
      },
    }),
    objectOf(k.AgentClusterInstall, name, name, {
      metadata: {
        annotations: {
          "agent-install.openshift.io/install-config-overrides": '{"networking":{"networkType":"OVNKubernetes"}}',
        },
      },
      spec: {
        clusterDeploymentRef: { name },
        imageSetRef: { name: imageSet.metadata.name },
        ...vips,
        networking: {
          clusterNetwork: [{ cidr: "10.128.0.0/14", hostPrefix: 23 }],
          machineNetwork: [{ cidr: `${subnetOf(index)}.0/24` }],
          serviceNetwork: ["172.30.0.0/16"],
          userManagedNetworking: masters === 1,
        },
        provisionRequirements: { controlPlaneAgents: masters },
        sshPublicKey: sshKey,
      },
    }),
    managed(name, labelsOf(random)),
    addons(name, random),
  ];
}

/** What the ZTP plugin made of a SiteConfig: hosts that are bound by their InfraEnv. */
export const legacyZtp: Shape = (index, random) => {
  const name = `legacy-${index}`;
  const roles = random.pick([["master"], ["master"], ["master", "master", "master"]]);
  const objects = [
    ...assisted(index, random, name, roles.length, { matchLabels: { "cluster-name": name } }),
    ...rack(index, name, name, roles, random, { clusterRef: { name, namespace: name } }),
  ];
  return objects.map((object) =>
    object.kind === "ClusterImageSet" || object.kind === "Namespace" ? object : tracked(object),
  );
};

/** A standalone cluster on a host of a shared inventory, which has one to spare. */
export const lateBound: Shape = (index, random) => {
  const name = `metal-${index}`;
  const bind = (object: KubeObject): KubeObject => {
    if (object.kind !== "BareMetalHost" || !object.metadata.name.endsWith("-n0")) return object;
    const annotations = {
      ...object.metadata.annotations,
      "bmac.agent-install.openshift.io/cluster-reference": `${name}/${name}`,
    };
    return { ...object, metadata: { ...object.metadata, annotations } };
  };
  return [
    ...rack(index, `pool-${index}`, "hosts", ["master", undefined], random).map(bind),
    ...assisted(index, random, name, 1, {}),
  ];
};

export const imported: Shape = (index, random) => [
  managed(`imported-${index}`, labelsOf(random), { "stand-in.slipway.dev/runs": "4.20.8" }),
];

export const shapes = { hcp, consoleHosted, consoleCloud, ztp, legacyZtp, lateBound, imported };
