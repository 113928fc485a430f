import { HostedCluster } from "../../../src/kube/kinds.ts";
import { secretOf } from "../../../src/sandbox/operators/secrets.ts";
import { conditionOf, put, type Scenario } from "../rig/scenario.ts";
import { fileOf, hosted, hubFile, machineConfig, pools, spec } from "./common.ts";

const web = fileOf("web", { platform: "KubeVirt", nodePools: { old: { replicas: 1 } } });
const htpasswd = { name: "local", type: "HTPasswd", htpasswd: { fileData: { name: "users" } } };
const ready = { web: "ready" } as const;

const store = fileOf("store", {
  platform: "KubeVirt",
  nodePools: { workers: { replicas: 1, management: { upgradeType: "InPlace" } } },
});
const bare = fileOf("bare", { platform: "KubeVirt", nodePools: { workers: { replicas: 1 } } });

export const scenarios: Scenario[] = [
  {
    name: "hosted-failures",
    ...hosted,
    exempt: [
      {
        fact: /^NodePool |status.version.desired.version$/,
        steps: ["KubeVirt does not answer during the build"],
        because: "the stand-ins report on a pool and a version only once the control plane has begun",
      },
    ],
    steps: [
      {
        name: "KubeVirt does not answer during the build",
        edit: { ...hubFile, ...web() },
        faults: { "local-cluster": ["virt-down"] },
        expect: { web: ["building", /unable to validate OpenShift Virtualization/] },
        until: (hub) => conditionOf(hub.get(HostedCluster, "web"), "ReconciliationSucceeded")?.startsWith("False"),
      },
      { name: "it answers again", faults: { "local-cluster": [] }, expect: ready },
      {
        name: "an identity provider lacks its Secret",
        edit: web(spec({ configuration: { oauth: { identityProviders: [htpasswd] } } })),
        expect: { web: ["degraded", /"users" not found/] },
      },
      {
        name: "the Secret comes",
        byHand: { what: "makes the Secret", do: (api) => put(api, secretOf("users", "clusters", { htpasswd: "x" })) },
        expect: ready,
      },
      {
        name: "an upgrade's image is missing",
        edit: web({ version: "4.20.10" }),
        faults: { "local-cluster": ["no-image=4.20.10"] },
        expect: { web: ["upgrading", /manifest unknown/] },
      },
      { name: "the image is mirrored", faults: { "local-cluster": [] }, expect: ready },
      {
        name: "a pool's tuning is missing",
        edit: web(pools({ old: { tuningConfig: [{ name: "tuned" }] } })),
        expect: { web: ["degraded", /"tuned" not found/] },
      },
      { name: "the tuning is dropped", edit: web(pools({ old: { tuningConfig: null } })), expect: ready },
      {
        name: "larger machines are still rolling",
        edit: web(pools({ old: { platform: { kubevirt: { compute: { cores: 8 } } } } })),
        faults: { web: ["pool-upgrade-fail"] },
        expect: { web: ["building", /machine template update in progress/] },
      },
      { name: "they have rolled", faults: { web: [] }, expect: ready },
      {
        name: "a successor pool gets no machines",
        edit: web(pools({ old: { state: "absent" }, new: { replicas: 1 } })),
        faults: { web: ["quota"] },
        expect: { web: ["building", /before old can go.*Insufficient memory/s] },
      },
      { name: "it gets them, and the old pool goes", faults: { web: [] }, expect: ready },
    ],
  },
  {
    name: "hosted-stuck-workers",
    ...hosted,
    steps: [
      {
        name: "one cluster gets no worker",
        edit: { ...hubFile, ...store(), ...bare() },
        faults: { bare: ["no-workers"] },
        expect: { store: "ready", bare: ["building", /Insufficient memory/] },
      },
      {
        name: "it is destroyed, and a worker of the other cannot be drained",
        edit: {
          ...bare({ state: "absent" }),
          ...store({
            install: { manifests: [machineConfig("quiet")], nodePools: { workers: { config: [{ name: "kernel" }] } } },
          }),
        },
        faults: { store: ["pool-upgrade-fail"] },
        apply: ["--destroy", "bare"],
        expect: { bare: "gone", store: ["failed", /failed to drain/] },
      },
      { name: "it is drained", faults: { store: [] }, expect: { store: "ready" } },
    ],
  },
];
