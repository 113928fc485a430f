// For each edit, `plan` must announce the harm that the real operator then does.
import type { JsonObject } from "../../../src/base/json.ts";
import { Secret } from "../../../src/kube/kinds.ts";
import { ref } from "../../../src/kube/object.ts";
import { encodeData } from "../../../src/sandbox/operators/secrets.ts";
import type { Scenario, Step } from "../rig/scenario.ts";
import { fileOf, hosted, hubFile, machineConfig, pools, spec } from "./common.ts";

const trust = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "trust" }, data: { "ca-bundle.crt": "none" } };
const file = fileOf("app", {
  platform: "KubeVirt",
  manifests: [trust, machineConfig("quiet")],
  nodePools: {
    replaced: { replicas: 1 },
    kept: { replicas: 1, management: { upgradeType: "InPlace" }, config: [{ name: "kernel" }] },
  },
});
const ready = { app: "ready" } as const;

function rolls(name: string, changes: JsonObject): Step {
  return { name, edit: file(changes), harm: "restarts-nodes", expect: ready };
}

function editing(texts: Record<string, string>) {
  const secret = ref(Secret, "hosted", "credentials");
  return { what: "edits the credential", do: (api) => api.patch(secret, { data: encodeData(texts) }) };
}

const twoKeys = "first-key a@b\nsecond-key c@d\n";
const ofControlPlane = {
  configuration: {
    apiServer: { audit: { profile: "WriteRequestBodies" } },
    scheduler: { profile: "HighNodeUtilization" },
    operatorhub: { disableAllDefaultSources: true },
  },
  nodeSelector: { role: "control" },
  infrastructureAvailabilityPolicy: "HighlyAvailable",
};
const cores = { platform: { kubevirt: { compute: { cores: 8 } } } };
const gentle = {
  nodeLabels: { tier: "gold" },
  taints: [{ key: "gold", effect: "NoSchedule" }],
  nodeDrainTimeout: "5m",
};
const vmPatch = JSON.stringify([{ op: "add", path: "/spec/template/spec/priorityClassName", value: "high" }]);

export const scenarios: Scenario[] = [
  {
    name: "hosted-edits",
    ...hosted,
    steps: [
      { name: "build", edit: { ...hubFile, ...file() }, expect: ready },
      {
        name: "two new SSH keys",
        byHand: editing({ "ssh-publickey": twoKeys }),
        harm: "restarts-nodes",
        expect: ready,
      },
      // One that rolled a pool would show among the rest.
      {
        name: "every harmless edit",
        edit: { ...file(spec(ofControlPlane)), ...file(pools({ replaced: gentle, kept: { ...gentle, ...cores } })) },
        byHand: editing({ pullSecret: '{"auths":{"mirror.example.com":{"auth":"YTpi"}}}' }),
        harm: "none",
        expect: ready,
      },
      rolls("the pull secret's name", { install: { secretNames: { pullSecret: "pull" } } }),
      rolls("a trust bundle", spec({ additionalTrustBundle: { name: "trust" } })),
      rolls("mirrors", spec({ imageContentSources: [{ source: "a.example.com/b", mirrors: ["c.example.com/b"] }] })),
      rolls(
        "a blocked registry",
        spec({ configuration: { image: { registrySources: { blockedRegistries: ["d.example.com"] } } } }),
      ),
      rolls("a proxy", spec({ configuration: { proxy: { httpProxy: "http://proxy.example.com:3128" } } })),
      rolls("a patch for the virtual machines", {
        install: {
          hostedCluster: { metadata: { annotations: { "hypershift.openshift.io/kubevirt-vm-jsonpatch": vmPatch } } },
        },
      }),
      rolls("the cores of a Replace pool", pools({ replaced: cores })),
      rolls("the content of an InPlace pool's config", { install: { manifests: [trust, machineConfig("nosmt")] } }),
    ],
  },
];
