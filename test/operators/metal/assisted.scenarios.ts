import { AgentClusterInstall, BareMetalHost } from "../../../src/kube/kinds.ts";
import { put, type Scenario } from "../rig/scenario.ts";
import { agentOf, areFree, areInstalled, compare, credential, example, harmDone } from "./common.ts";

const copied = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, example(path)]));
const rack = ["infra-env", "r1-u01", "r1-u02"].map((name) => `inventory/rack-1/${name}.yaml`);
const lab = example("fleet/lab.yaml");
const labelled = `${lab}labels: { example.com/tier: test }\n`;
const withWorker = (entry: string) => labelled.replace("{ role: master }\n", `$&      r1-u02: ${entry}\n`);
const released = withWorker("{ role: worker, state: absent }");
const upgraded = released.replace("4.20.8", "4.20.9");
const bothReady = { lab: "ready", "inventory/rack-1": "ready" } as const;

const assistedLife: Scenario = {
  name: "assisted-life",
  hub: [credential()],
  compare,
  harmDone,
  steps: [
    {
      name: "the example's single node is built",
      edit: copied("fleet/hubs/central.yaml", "values.yaml", "fleet/lab.yaml", ...rack),
      expect: bothReady,
      until: (hub) =>
        areInstalled("r1-u01")(hub) && hub.get(AgentClusterInstall, "lab")?.status?.debugInfo?.state === "adding-hosts",
    },
    { name: "a label changes", edit: { "fleet/lab.yaml": labelled }, harm: "none", expect: bothReady },
    {
      name: "the pull secret is rotated, and a worker is added",
      byHand: { what: "a new pull secret in the credential", do: (api) => put(api, credential("second")) },
      edit: { "fleet/lab.yaml": withWorker("{ role: worker }") },
      harm: "none",
      expect: bothReady,
      until: (hub) => areInstalled("r1-u02")(hub) && agentOf(hub, "r1-u02").status.role === "worker",
    },
    {
      name: "the worker is released",
      edit: { "fleet/lab.yaml": released },
      harm: "removes-nodes",
      expect: bothReady,
      until: areFree("r1-u02"),
    },
    { name: "an upgrade", edit: { "fleet/lab.yaml": upgraded }, expect: bothReady },
    {
      name: "the cluster is destroyed",
      edit: { "fleet/lab.yaml": `${upgraded}state: absent\n` },
      apply: ["--destroy", "lab"],
      harm: "destroys",
      expect: { lab: "gone", "inventory/rack-1": "ready" },
      until: (hub) => areFree("r1-u01", "r1-u02")(hub) && hub.all(BareMetalHost).length === 2,
    },
  ],
};

export const scenarios = [assistedLife];
