import { emitYaml } from "../../../src/repo/emit.ts";
import type { Scenario } from "../rig/scenario.ts";
import { fileOf, hosted, hubFile, spec } from "./common.ts";

const cluster = (name: string) => fileOf(name, { platform: "KubeVirt", nodePools: { workers: { replicas: 1 } } })();
const mirrors = spec({ imageContentSources: [{ source: "a.example.com/b", mirrors: ["c.example.com/b"] }] });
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
          ...cluster("first"),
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
    ],
  },
];
