import { Node } from "../../../src/kube/kinds.ts";
import { areFree, areInstalled, compare, credential, example, harmDone, hostFile } from "../metal/common.ts";
import type { Scenario } from "../rig/scenario.ts";
import { Edits, isGone, isInstalling, isSchedulable, nodes } from "./common.ts";

const files = new Edits();
const bothReady = { lab: "ready", "inventory/rack-1": "ready" } as const;

const replacement: Scenario = {
  name: "assisted-replacement",
  hub: [credential()],
  compare: [...compare, nodes],
  harmDone,
  steps: [
    {
      name: "a single node and a worker are built, beside two free hosts",
      edit: files.write({
        "fleet/hubs/central.yaml": example("fleet/hubs/central.yaml"),
        "fleet/lab.yaml": `${example("fleet/lab.yaml")}      r1-u02: { role: worker }\n`,
        "inventory/rack-1/infra-env.yaml": example("inventory/rack-1/infra-env.yaml"),
        ...Object.fromEntries([1, 2, 3, 4].map((unit) => [`inventory/rack-1/r1-u0${unit}.yaml`, hostFile(20 + unit)])),
      }),
      expect: bothReady,
      until: (hub) => areInstalled("r1-u01", "r1-u02")(hub) && areFree("r1-u03", "r1-u04")(hub),
    },
    {
      name: "the worker is replaced, and is left alone while the new one installs",
      edit: files.replace("r1-u02", "r1-u03"),
      faults: { "r1-u03": ["stall"] },
      expect: { lab: ["building", /Writing image/], "inventory/rack-1": ["pending", /r1-u02 is not retired/] },
      until: (hub) => isInstalling(hub, "r1-u03") && areInstalled("r1-u02")(hub) && isSchedulable(hub, "r1-u02"),
    },
    {
      name: "the new worker joins, and the old one is drained and deleted",
      faults: { "r1-u03": [] },
      harm: "removes-nodes",
      expect: bothReady,
      until: (hub) => areInstalled("r1-u03")(hub) && isGone(hub, "r1-u02") && !hub.get(Node, "r1-u02"),
    },
    {
      name: "a worker whose BMC does not answer is replaced",
      edit: files.replace("r1-u03", "r1-u04"),
      faults: { "r1-u03": ["bmc-error"] },
      harm: "removes-nodes",
      expect: bothReady,
      until: (hub) => areInstalled("r1-u04")(hub) && isGone(hub, "r1-u03") && !hub.get(Node, "r1-u03"),
    },
  ],
};

export const scenarios = [replacement];
