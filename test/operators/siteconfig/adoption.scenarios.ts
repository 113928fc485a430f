// A ClusterInstance that someone else applied, whose Secrets live on the hub.
import * as kinds from "../../../src/kube/kinds.ts";
import { emitYaml } from "../../../src/repo/emit.ts";
import { objectOf } from "../../../src/sandbox/operators/runtime/writes.ts";
import { secretOf } from "../../../src/sandbox/operators/secrets.ts";
import { pullSecret, sshKey } from "../../support/sites.ts";
import { areInstalled, compare, harmDone } from "../metal/common.ts";
import { put, type Scenario } from "../rig/scenario.ts";
import { hostOf, leasedAddresses, ofClusterInstance, takesWorkers } from "./common.ts";

const templateRefs = (level: string) => [{ name: `ai-${level}-templates-v1`, namespace: "open-cluster-management" }];

const node = (index: number, role: string) => ({
  hostName: `shop-${index}`,
  role,
  bmcAddress: `redfish-virtualmedia://203.0.113.4${index}/redfish/v1/Systems/1`,
  bmcCredentialsName: { name: `bmc-${index}` },
  bootMACAddress: `02:00:00:45:00:1${index}`,
  templateRefs: templateRefs("node"),
});

const master = node(0, "master");
const worker = node(1, "worker");

function instance(nodes: ReturnType<typeof node>[], annotations?: Record<string, string>) {
  const spec = {
    clusterName: "shop",
    clusterType: "SNO",
    baseDomain: "metal.example.com",
    clusterImageSetNameRef: "openshift-4.20.8",
    pullSecretRef: { name: "pull" },
    sshPublicKey: sshKey,
    machineNetwork: [{ cidr: "10.45.0.0/24" }],
    templateRefs: templateRefs("cluster"),
    nodes,
  };
  return objectOf(kinds.ClusterInstance, "shop", "shop", { metadata: { annotations }, spec });
}

const file = (...args: Parameters<typeof instance>) => ({ "fleet/shop.yaml": emitYaml(instance(...args)) });

const adoption: Scenario = {
  name: "siteconfig-adoption",
  exempt: [leasedAddresses],
  hub: [
    secretOf("pull", "shop", { ".dockerconfigjson": pullSecret }),
    ...[0, 1].map((index) => secretOf(`bmc-${index}`, "shop", { username: "admin", password: "made-up" })),
    objectOf(kinds.ClusterImageSet, "openshift-4.20.8", undefined, {
      spec: { releaseImage: "registry.example.com/ocp-release:4.20.8-x86_64" },
    }),
  ],
  compare: [ofClusterInstance, ...compare, { kind: kinds.Secret, only: ({ metadata }) => /^bmc-/.test(metadata.name) }],
  harmDone,
  steps: [
    {
      name: "a cluster that someone else built is left alone",
      edit: { "fleet/hubs/central.yaml": "labels: {}\n", ...file([master]) },
      byHand: { what: "the ClusterInstance is applied", do: (api) => put(api, instance([master])) },
      expect: { shop: ["blocked", /did not create/] },
      until: (hub) => areInstalled("shop-0")(hub) && takesWorkers(hub, "shop"),
    },
    { name: "it is adopted", apply: ["--adopt", "shop"], harm: "none", expect: { shop: "ready" } },
    {
      name: "a worker is added",
      edit: file([master, worker]),
      harm: "none",
      expect: { shop: "ready" },
      until: areInstalled("shop-1"),
    },
    {
      name: "the worker is removed, and its BMC Secret goes with its host",
      edit: file([master, worker], { "slipway.dev/absent-nodes": "shop-1" }),
      harm: "removes-nodes",
      expect: { shop: "ready" },
      until: (hub) => !hostOf(hub, "shop-1") && !hub.get(kinds.InfraEnv, "shop-1") && !hub.get(kinds.Secret, "bmc-1"),
    },
  ],
};

export const scenarios = [adoption];
