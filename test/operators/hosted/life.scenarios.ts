import type { Scenario } from "../rig/scenario.ts";
import { fileOf, hosted, hubFile, pools } from "./common.ts";

const dev = fileOf("dev", {
  platform: "KubeVirt",
  nodePools: { general: { replicas: 2 }, batch: { autoScaling: { min: 1, max: 4 } } },
});
const byo = fileOf("byo", { platform: "None", baseDomain: "lab.example.com", nodePools: { workers: {} } });
const shop = fileOf("shop", {
  platform: "Agent",
  baseDomain: "metal.example.com",
  agentNamespace: "rack-1",
  apiVIPs: ["192.0.2.10"],
  ingressVIPs: ["198.51.100.10"],
  nodePools: {
    workers: {
      replicas: 1,
      platform: { agent: { agentLabelSelector: { matchLabels: { "example.com/pool": "shop" } } } },
    },
  },
});

const all = (changes = {}) => ({ ...dev(changes), ...byo(changes), ...shop(changes) });
const ready = { dev: "ready", byo: "ready", shop: "ready" } as const;
const size = (general: number, workers: number) => ({
  ...dev(pools({ general: { replicas: general } })),
  ...shop(pools({ workers: { replicas: workers } })),
});

/** The three hosted clusters of the example fleet. */
export const scenarios: Scenario[] = [
  {
    name: "hosted-life",
    ...hosted,
    steps: [
      { name: "build", edit: { ...hubFile, ...all() }, expect: ready },
      { name: "scale up", edit: size(3, 2), harm: "none", expect: ready },
      { name: "scale down", edit: size(1, 1), harm: "removes-nodes", expect: ready },
      { name: "a label", edit: all({ labels: { tier: "gold" } }), harm: "none", expect: ready },
      { name: "upgrade", edit: all({ version: "4.20.9" }), harm: "restarts-nodes", expect: ready },
      {
        name: "destroy",
        edit: all({ state: "absent" }),
        harm: "destroys",
        apply: ["--destroy", "dev", "--destroy", "byo", "--destroy", "shop"],
        expect: { dev: "gone", byo: "gone", shop: "gone" },
      },
    ],
  },
];
