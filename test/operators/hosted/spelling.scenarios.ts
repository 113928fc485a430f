import { HostedCluster, Namespace, NodePool, Secret } from "../../../src/kube/kinds.ts";
import { objectOf } from "../../../src/sandbox/operators/runtime/writes.ts";
import { encodeData } from "../../../src/sandbox/operators/secrets.ts";
import { conditionOf, put, type Scenario } from "../rig/scenario.ts";
import { fileOf, hosted, hubFile } from "./common.ts";
import { releaseRepository } from "./played-registry.ts";

const respelt = {
  capabilities: { disabled: [] },
  etcd: {
    managementType: "Managed",
    managed: { storage: { type: "PersistentVolume", persistentVolume: { size: "16384Mi" } } },
  },
  networking: {
    clusterNetwork: [{ cidr: "2001:0db8:0001::/48" }],
    serviceNetwork: [{ cidr: "2001:DB8:2:0::/112" }],
  },
};
const likeThat = {
  platform: "KubeVirt",
  services: { OAuthServer: null },
  hostedCluster: { spec: respelt },
  nodePools: { workers: { replicas: 1 } },
};

const odd = fileOf("odd", likeThat);
const arm = fileOf("arm", {
  platform: "Agent",
  baseDomain: "example.com",
  agentNamespace: "arm-hosts",
  hostedCluster: { spec: { networking: { machineNetwork: [{ cidr: "2001:db8:5::/64" }] } } },
  nodePools: { workers: { replicas: 1, arch: "arm64" } },
});
const theirs = fileOf("theirs", { ...likeThat, secretNames: { sshKey: null } });

const release = { image: `${releaseRepository}:4.20.8-multi` };
const published = (service: string, type = "Route") => ({ service, servicePublishingStrategy: { type } });

/** As another tool sends them, for the webhook and the operator to rewrite. */
const byAnotherTool = [
  objectOf(Namespace, "clusters", undefined),
  objectOf(Secret, "theirs-pull-secret", "clusters", {
    type: "kubernetes.io/dockerconfigjson",
    data: encodeData({ ".dockerconfigjson": '{"auths":{"mirror.example.com":{"auth":"YTpi"}}}' }),
  }),
  objectOf(HostedCluster, "theirs", "clusters", {
    spec: {
      ...respelt,
      release,
      platform: { type: "KubeVirt" },
      pullSecret: { name: "theirs-pull-secret" },
      services: [published("APIServer", "LoadBalancer"), published("Ignition"), published("Konnectivity")],
    },
  }),
  objectOf(NodePool, "theirs-workers", "clusters", {
    spec: {
      clusterName: "theirs",
      release,
      replicas: 1,
      management: { upgradeType: "Replace" },
      platform: { type: "KubeVirt" },
    },
  }),
];

export const scenarios: Scenario[] = [
  {
    name: "hosted-spelling",
    ...hosted,
    steps: [
      { name: "build", edit: { ...hubFile, ...odd(), ...arm() }, expect: { odd: "ready", arm: "ready" } },
      { name: "upgrade", edit: odd({ version: "4.20.9" }), harm: "restarts-nodes", expect: { odd: "ready" } },
    ],
  },
  {
    name: "hosted-adoption",
    ...hosted,
    steps: [
      {
        name: "another tool builds it",
        edit: { ...hubFile, ...theirs() },
        byHand: { what: "creates the cluster", do: (api) => put(api, ...byAnotherTool) },
        expect: { theirs: ["blocked", /did not create it/] },
        until: (hub) => conditionOf(hub.get(HostedCluster, "theirs"), "ClusterVersionAvailable")?.startsWith("True"),
      },
      { name: "adopt", apply: ["--adopt", "theirs"], harm: "none", expect: { theirs: "ready" } },
      { name: "upgrade", edit: theirs({ version: "4.20.9" }), harm: "restarts-nodes", expect: { theirs: "ready" } },
    ],
  },
];
