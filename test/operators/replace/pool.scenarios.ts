import { AgentClusterInstall, NodePool } from "../../../src/kube/kinds.ts";
import { hosted } from "../hosted/common.ts";
import { releaseRepository } from "../hosted/played-registry.ts";
import { areFree, areInstalled, credential, example, harmDone, hostFile, recordedOnly } from "../metal/common.ts";
import type { Scenario } from "../rig/scenario.ts";
import { Edits, isGone, isInstalling } from "./common.ts";

const files = new Edits();
const host = (unit: number, more = "") => ({ [`inventory/rack-1/r1-u0${unit}.yaml`]: hostFile(20 + unit, more) });
const poolLabel = "labels: { example.com/pool: shop }\n";
const shop = (size: string) => ({
  "fleet/shop.yaml": example("fleet/shop.yaml")
    .replace("replicas: 1", size)
    .replace("install:\n", `$&  releaseRepository: ${releaseRepository}\n`),
});
const bothReady = { shop: "ready", "inventory/rack-1": "ready" } as const;

const replacement: Scenario = {
  name: "agent-pool-replacement",
  hub: [credential(), { ...credential(), metadata: { name: "hosted", namespace: "credentials" } }],
  compare: recordedOnly(AgentClusterInstall),
  ignore: hosted.ignore,
  harmDone,
  steps: [
    {
      name: "a pool takes its first host",
      edit: files.write({
        "fleet/hubs/central.yaml": example("fleet/hubs/central.yaml"),
        "values/platforms/hosted.yaml": example("values/platforms/hosted.yaml"),
        "inventory/rack-1/infra-env.yaml": example("inventory/rack-1/infra-env.yaml"),
        ...shop("replicas: 1"),
        ...host(1, poolLabel),
        ...host(2),
        ...host(3),
        ...host(4),
      }),
      expect: bothReady,
      until: (hub) => areInstalled("r1-u01")(hub) && areFree("r1-u02", "r1-u03", "r1-u04")(hub),
    },
    {
      name: "it takes a second, whose Machine would be the last to go",
      edit: files.write({ ...shop("replicas: 2"), ...host(2, poolLabel) }),
      expect: bothReady,
      until: areInstalled("r1-u01", "r1-u02"),
    },
    {
      name: "the second dies, and of two free hosts the pool takes the one that is named",
      edit: { ...files.write(host(3, poolLabel)), ...files.replace("r1-u02", "r1-u04") },
      faults: { "r1-u02": ["bmc-error", "disconnected"], "r1-u04": ["stall"] },
      expect: {
        shop: ["building", /host r1-u04 is joining .* r1-u02 stays/],
        "inventory/rack-1": ["pending", /r1-u02 is not retired/],
      },
      until: (hub) => isInstalling(hub, "r1-u04") && areInstalled("r1-u02")(hub) && areFree("r1-u03")(hub),
    },
    {
      name: "the new worker joins, and the dead one goes",
      faults: { "r1-u04": [] },
      harm: "removes-nodes",
      expect: bothReady,
      until: (hub) => areInstalled("r1-u01", "r1-u04")(hub) && isGone(hub, "r1-u02"),
    },
    { name: "the pool is autoscaled", edit: files.write(shop("autoScaling: { min: 2, max: 2 }")), expect: bothReady },
    {
      name: "a worker of the autoscaled pool is replaced",
      edit: files.replace("r1-u04", "r1-u03"),
      harm: "removes-nodes",
      expect: bothReady,
      until: (hub) =>
        areInstalled("r1-u01", "r1-u03")(hub) && isGone(hub, "r1-u04") && hub.all(NodePool)[0].spec.autoScaling,
    },
  ],
};

export const scenarios = [replacement];
