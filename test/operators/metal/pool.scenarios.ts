import { AgentClusterInstall, NodePool } from "../../../src/kube/kinds.ts";
import { hosted } from "../hosted/common.ts";
import { releaseRepository } from "../hosted/played-registry.ts";
import type { HubState, Scenario } from "../rig/scenario.ts";
import { areFree, areInstalled, credential, example, harmDone, hostFile, recordedOnly } from "./common.ts";

const poolLabel = "labels: { example.com/pool: shop }\n";
const shop = (replicas: number) =>
  example("fleet/shop.yaml")
    .replace("replicas: 1", `replicas: ${replicas}`)
    .replace("install:\n", `$&  releaseRepository: ${releaseRepository}\n`);
const workers = (hub: HubState) => hub.all(NodePool)[0]?.status?.replicas;
const bothReady = { shop: "ready", "inventory/rack-1": "ready" } as const;
const hostedCredential = { ...credential(), metadata: { name: "hosted", namespace: "credentials" } };

const agentPool: Scenario = {
  name: "agent-pool-from-an-inventory",
  hub: [credential(), hostedCredential],
  // The stand-ins have no ClusterDeployment or AgentClusterInstall for a hosted cluster, and Slipway reads neither.
  compare: recordedOnly(AgentClusterInstall),
  exempt: [
    {
      fact: /^(Agent |BareMetalHost rack-1\/)r1-u0[12] /,
      steps: ["the pool shrinks, and a host is free again"],
      because: "Cluster API may take either worker away, and its played part and the stand-in may choose differently",
      byChance: true,
    },
  ],
  ignore: hosted.ignore,
  harmDone,
  steps: [
    {
      name: "the example's hosted cluster takes the host with its label",
      edit: {
        "fleet/hubs/central.yaml": example("fleet/hubs/central.yaml"),
        "values/platforms/hosted.yaml": example("values/platforms/hosted.yaml"),
        "fleet/shop.yaml": shop(1),
        "inventory/rack-1/infra-env.yaml": example("inventory/rack-1/infra-env.yaml"),
        "inventory/rack-1/r1-u01.yaml": hostFile(21),
        "inventory/rack-1/r1-u02.yaml": hostFile(22, poolLabel),
      },
      expect: bothReady,
      until: (hub) => areInstalled("r1-u02")(hub) && areFree("r1-u01")(hub),
    },
    {
      name: "the other host gets the label, and the pool grows",
      edit: { "fleet/shop.yaml": shop(2), "inventory/rack-1/r1-u01.yaml": hostFile(21, poolLabel) },
      harm: "none",
      expect: bothReady,
      until: (hub) => areInstalled("r1-u01", "r1-u02")(hub) && workers(hub) === 2,
    },
    {
      name: "a host that the pool holds is not retired",
      edit: { "inventory/rack-1/r1-u01.yaml": "state: absent\n" },
      harm: "none",
      expect: { shop: "ready", "inventory/rack-1": ["pending", /r1-u01 is not retired while cluster shop has it/] },
    },
    {
      name: "the pool shrinks, and a host is free again",
      edit: { "fleet/shop.yaml": shop(1), "inventory/rack-1/r1-u01.yaml": hostFile(21, poolLabel) },
      harm: "removes-nodes",
      expect: bothReady,
      until: (hub) => areFree("r1-u01")(hub) || areFree("r1-u02")(hub),
    },
    {
      name: "the cluster is destroyed",
      edit: { "fleet/shop.yaml": `${shop(1)}state: absent\n` },
      apply: ["--destroy", "shop"],
      expect: { shop: "gone", "inventory/rack-1": "ready" },
      until: areFree("r1-u01", "r1-u02"),
    },
  ],
};

export const scenarios = [agentPool];
