import * as kinds from "../../../src/kube/kinds.ts";
import { areInstalled, compare, credential, example, harmDone } from "../metal/common.ts";
import type { Scenario } from "../rig/scenario.ts";
import { hostOf, layers, leasedAddresses, ofClusterInstance, takesWorkers } from "./common.ts";

const nodes = [0, 1, 2, 3].map((index) => `core-${index}.metal.example.com`);
const labelled = `${example("fleet/core.yaml")}labels: { example.com/team: shops }\n`;
const upgraded = labelled.replace("4.20.8", "4.20.9");
const shrunk = upgraded.replace("role: worker", "$&\n        state: absent");

const life: Scenario = {
  name: "siteconfig-life",
  exempt: [leasedAddresses],
  hub: [credential()],
  compare: [ofClusterInstance, ...compare],
  harmDone,
  steps: [
    {
      name: "the example's cluster is built",
      edit: { ...layers, "fleet/core.yaml": example("fleet/core.yaml") },
      expect: { core: "ready" },
      until: (hub) => areInstalled(...nodes)(hub) && takesWorkers(hub, "core"),
    },
    {
      name: "a label changes",
      edit: { "fleet/core.yaml": labelled },
      harm: "none",
      expect: { core: "ready" },
      until: (hub) => hub.get(kinds.ManagedCluster, "core").metadata.labels["example.com/team"],
    },
    { name: "an upgrade", edit: { "fleet/core.yaml": upgraded }, expect: { core: "ready" } },
    {
      name: "the worker is removed",
      edit: { "fleet/core.yaml": shrunk },
      harm: "removes-nodes",
      expect: { core: "ready" },
      until: (hub) => !hostOf(hub, "core-3.metal.example.com"),
    },
    {
      name: "the cluster is destroyed",
      edit: { "fleet/core.yaml": `${shrunk}state: absent\n` },
      harm: "destroys",
      apply: ["--destroy", "core"],
      expect: { core: "gone" },
    },
  ],
};

export const scenarios = [life];
