import { emitYaml } from "../../../src/repo/emit.ts";
import type { Scenario } from "../rig/scenario.ts";
import { fileOf, hosted, hubFile, spec } from "./common.ts";

const cluster = (name: string, upgradeType?: string) =>
  fileOf(name, {
    platform: "KubeVirt",
    nodePools: { workers: { replicas: 1, management: upgradeType && { upgradeType } } },
  })();
const imageContentSources = [{ source: "a.example.com/b", mirrors: ["c.example.com/b"] }];
const mirrors = spec({ imageContentSources });
const proxied = spec({ imageContentSources, configuration: { proxy: { httpProxy: "http://proxy.example.com:3128" } } });
const ready = { first: "ready", second: "ready" } as const;

export const scenarios: Scenario[] = [
  {
    name: "hosted-rollout",
    ...hosted,
    steps: [
      {
        name: "build",
        edit: {
          ...hubFile,
          ...cluster("first", "InPlace"),
          ...cluster("second"),
          "rollouts/all.yaml": "selector: {}\ncanaries: [second]\n",
        },
        expect: ready,
      },
      {
        name: "a layer changes the mirrors, and the canary's workers are slow to roll",
        edit: { "values.yaml": emitYaml(mirrors) },
        faults: { second: ["pool-upgrade-fail"] },
        harm: "restarts-nodes",
        expect: { first: ["pending", /its turn in rollout all: canary second/], second: ["building", /in progress/] },
      },
      {
        name: "the canary has rolled, and the other follows",
        faults: { second: [] },
        harm: "restarts-nodes",
        expect: ready,
      },
      {
        name: "a layer sets a proxy, for which no condition says that the canary rolls",
        edit: { "values.yaml": emitYaml(proxied) },
        faults: { first: ["pool-upgrade-fail"], second: ["pool-upgrade-fail"] },
        harm: "restarts-nodes",
        expect: { first: ["pending", /canary second/], second: ["building", /pool workers is updating its workers/] },
      },
      {
        name: "the canary has rolled, and a worker of the other cannot be drained",
        faults: { second: [] },
        harm: "restarts-nodes",
        expect: { first: ["failed", /failed to drain/], second: "ready" },
      },
      { name: "it is drained", faults: { first: [] }, expect: ready },
    ],
  },
];
