import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { listAt, mapAt, mergeJson, textAt, valueAt } from "../../../src/base/json.ts";
import { ClusterDeployment, MachinePool, Namespace } from "../../../src/kube/kinds.ts";
import { emitYaml } from "../../../src/repo/emit.ts";
import { objectOf } from "../../../src/sandbox/operators/runtime/writes.ts";
import { secretOf } from "../../../src/sandbox/operators/secrets.ts";
import { projectRoot } from "../../support/cli.ts";
import { cloud, hubFile } from "../../support/clusters.ts";
import { conditionOf, type HubState, put, type Scenario } from "../rig/scenario.ts";
import { nudge } from "./played-cluster.ts";

const example = (path: string) => readFileSync(`${projectRoot}examples/fleet/${path}`, "utf8");
const workers = (hub: HubState) => hub.all(MachinePool).reduce((sum, pool) => sum + (pool.status?.replicas ?? 0), 0);
const power = (hub: HubState) => hub.all(ClusterDeployment)[0]?.status?.powerState;

/** Hive has finished with the cluster and each of its pools. */
const atRest = (hub: HubState) =>
  power(hub) === "Running" &&
  hub.all(MachinePool).every((pool) => conditionOf(pool, "Synced") === "True SyncSucceeded");

const common = {
  supplies: ({ metadata }) => metadata.name !== "local-cluster",
  compare: [
    {
      kind: ClusterDeployment,
      fields: [
        "metadata.finalizers",
        "spec.installAttemptsLimit",
        "spec.preserveOnDelete",
        "status.installRestarts",
        "status.powerState",
      ],
      facts: ({ spec }) => ({ installed: valueAt(spec, ["installed"]) ?? false }),
      changes: ({ metadata }) => ({ uid: metadata.uid }),
      omit: ["status.apiURL"],
    },
    {
      kind: MachinePool,
      fields: ["spec.replicas", "spec.platform"],
      facts: ({ metadata, status }) => ({
        finalizers: listAt(metadata, "finalizers"),
        replicas: valueAt(status, ["replicas"]) ?? 0,
        machineSets: listAt(status, "machineSets").map((set) => ({ ...mapAt(set), name: undefined })),
      }),
      omit: [`metadata.annotations.${nudge}`],
    },
  ],
  harmDone(before, after) {
    if (after.all(ClusterDeployment).length < before.all(ClusterDeployment).length) return "destroys";
    if (workers(after) < workers(before)) return "removes-nodes";
    return power(before) === "Running" && power(after) === "Hibernating" ? "restarts-nodes" : "none";
  },
} satisfies Partial<Scenario>;

/** Each edit is laid over the file as the last one left it. */
function editor(name: string, first: string) {
  let values = load(first);
  return (change: object) => {
    values = JSON.parse(JSON.stringify(mergeJson(values, change), (_key, value) => value ?? undefined));
    return { [`fleet/${name}.yaml`]: emitYaml(values as object) };
  };
}

const hive = (settings: object) => ({ install: { hive: settings } });
const pools = (machinePools: object) => hive({ machinePools });
const deployment = (spec: object) => hive({ clusterDeployment: { spec } });

const east = editor("aws-east", example("fleet/aws-east.yaml"));
export const life: Scenario = {
  ...common,
  name: "hive-life",
  steps: [
    {
      name: "the first attempt fails, and Hive makes another",
      edit: {
        ...hubFile,
        "values/platforms/cloud.yaml": example("values/platforms/cloud.yaml"),
        "fleet/aws-east.yaml": example("fleet/aws-east.yaml"),
      },
      faults: { "aws-east": ["fail-once", "stall"] },
      expect: { "aws-east": ["building", /Timeout waiting for the Kubernetes API/] },
      until: (hub) =>
        /^aws-east-1-/.test(
          textAt(hub.all(ClusterDeployment)[0], "spec", "clusterMetadata", "adminKubeconfigSecretRef", "name") ?? "",
        ),
    },
    { name: "it is installed", faults: { "aws-east": [] }, expect: { "aws-east": "ready" }, until: atRest },
    { name: "a label", edit: east({ labels: { tier: "test" } }), harm: "none", expect: { "aws-east": "ready" } },
    {
      name: "the installer's workers are scaled up",
      edit: east(pools({ worker: { replicas: 5 } })),
      harm: "none",
      expect: { "aws-east": "ready" },
      until: (hub) => workers(hub) === 7,
    },
    {
      name: "and down",
      edit: east(pools({ worker: { replicas: 2 } })),
      harm: "removes-nodes",
      expect: { "aws-east": "ready" },
    },
    {
      name: "a pool outgrows the quota",
      edit: east(pools({ ingest: { replicas: 3 } })),
      faults: { "aws-east": ["quota"] },
      expect: { "aws-east": ["degraded", /MachinePool aws-east-ingest: .*vCPU limit/] },
    },
    {
      name: "its successor gets no machines, so it stays",
      edit: east(pools({ ingest: { state: "absent" }, next: { autoscaling: { minReplicas: 2, maxReplicas: 4 } } })),
      expect: { "aws-east": ["building", /MachinePool aws-east-next: .*vCPU limit/] },
    },
    {
      name: "the quota is raised, and the old pool goes",
      faults: { "aws-east": [] },
      expect: { "aws-east": "ready" },
      until: (hub) => !hub.get(MachinePool, "aws-east-ingest", "aws-east"),
    },
    { name: "an upgrade", edit: east({ version: "4.20.9" }), expect: { "aws-east": "ready" } },
    {
      name: "it hibernates",
      edit: east(deployment({ powerState: "Hibernating" })),
      harm: "restarts-nodes",
      expect: { "aws-east": "hibernating" },
    },
    {
      name: "it wakes, and loses its protection",
      edit: east({ ...deployment({ powerState: "Running" }), protected: false }),
      harm: "none",
      expect: { "aws-east": ["ready", /^$/] },
      until: atRest,
    },
    {
      name: "a destroy waits for the cloud",
      edit: east({ state: "absent" }),
      faults: { "aws-east": ["destroy-stall"] },
      apply: ["--destroy", "aws-east"],
      expect: { "aws-east": ["destroying", /deprovisioning/] },
    },
    { name: "it is gone", faults: { "aws-east": [] }, expect: { "aws-east": "gone" } },
  ],
};

const napping = editor("napping", cloud());
const isOff = (hub: HubState) => power(hub) === "Hibernating";
// One of the two has always just come round, so the day of the run does not matter.
const [always, never, timeZone] = ["* * * * *", "0 0 29 2 *", "Europe/Berlin"];
export const hibernation: Scenario = {
  ...common,
  name: "hive-hibernation",
  steps: [
    {
      name: "a new cluster is built and imported before it sleeps",
      edit: { ...hubFile, ...napping({ hibernate: true }) },
      expect: { napping: "hibernating" },
      until: isOff,
    },
    {
      name: "a label is written, and an upgrade waits",
      edit: napping({ version: "4.20.9", labels: { tier: "test" } }),
      expect: { napping: ["hibernating", /woken for its upgrade/] },
    },
    {
      name: "it is woken, and upgraded",
      edit: napping({ hibernate: false }),
      expect: { napping: "ready" },
      until: atRest,
    },
    {
      name: "a schedule puts it to sleep",
      edit: napping({ hibernate: { sleep: always, wake: never, timeZone } }),
      harm: "restarts-nodes",
      expect: { napping: ["hibernating", /it wakes at \d+-02-29 00:00 Europe\/Berlin/] },
    },
    {
      name: "and wakes it",
      edit: napping({ hibernate: { sleep: never, wake: always } }),
      harm: "none",
      expect: { napping: ["ready", /it hibernates at/] },
      until: atRest,
    },
    { name: "it sleeps again", edit: napping({ hibernate: true }), expect: { napping: "hibernating" } },
    {
      name: "the line is deleted, which wakes it",
      edit: napping({ hibernate: null }),
      harm: "none",
      expect: { napping: "ready" },
      until: atRest,
    },
    { name: "it sleeps a last time", edit: napping({ hibernate: true }), expect: { napping: "hibernating" } },
    {
      name: "it is destroyed in its sleep",
      edit: napping({ state: "absent" }),
      harm: "destroys",
      apply: ["--destroy", "napping"],
      expect: { napping: "gone" },
    },
  ],
};

const subnets = ["a", "b", "c"].map((zone) => ({ id: `subnet-${zone}` }));
const zones = ["a", "b", "c"].map((zone) => `us-east-1${zone}`);
const inOwnVpc = cloud(hive({ platform: { aws: { vpc: { subnets }, defaultMachinePlatform: { zones } } } }));
const retried = editor("retried", inOwnVpc);
export const retry: Scenario = {
  ...common,
  name: "hive-retry",
  steps: [
    {
      name: "every attempt fails",
      edit: { ...hubFile, "fleet/retried.yaml": inOwnVpc },
      faults: { retried: ["quota"] },
      expect: { retried: ["failed", /more vCPU capacity.*installAttemptsLimit above 3$/] },
    },
    {
      name: "a higher limit starts it again, with smaller machines",
      edit: retried(
        hive({
          installConfig: { compute: [{ name: "worker", platform: { aws: { type: "m6i.large" } } }] },
          clusterDeployment: { spec: { installAttemptsLimit: 4 } },
        }),
      ),
      faults: { retried: [] },
      harm: "none",
      expect: { retried: "ready" },
      until: atRest,
    },
    {
      name: "it is handed over by a file that says nothing else",
      edit: {
        "fleet/retried.yaml": emitYaml({ hub: "central", state: "absent", ...deployment({ preserveOnDelete: true }) }),
      },
      // Were Hive to deprovision it, it would never go.
      faults: { retried: ["destroy-stall"] },
      apply: ["--destroy", "retried"],
      expect: { retried: "gone" },
    },
  ],
};

/** As someone made it by hand, with no MachinePool. */
const byHand = [
  objectOf(Namespace, "found", undefined),
  secretOf("found-creds", "found", { aws_access_key_id: "a", aws_secret_access_key: "b" }),
  {
    ...secretOf("found-pull-secret", "found", { ".dockerconfigjson": '{"auths":{}}' }),
    type: "kubernetes.io/dockerconfigjson",
  },
  secretOf("found-install-config", "found", { "install-config.yaml": "platform: {aws: {region: us-east-1}}" }),
  objectOf(ClusterDeployment, "found", "found", {
    spec: {
      clusterName: "found",
      baseDomain: "example.com",
      installAttemptsLimit: 1,
      platform: { aws: { region: "us-east-1", credentialsSecretRef: { name: "found-creds" } } },
      pullSecretRef: { name: "found-pull-secret" },
      provisioning: {
        releaseImage: "registry.example.com/ocp-release:4.20.8-multi",
        installConfigSecretRef: { name: "found-install-config" },
      },
    },
  }),
];
const lateWorkerPool = objectOf(MachinePool, "found-worker", "found", {
  spec: {
    clusterDeploymentRef: { name: "found" },
    name: "worker",
    replicas: 5,
    platform: { aws: { type: "m6i.xlarge", rootVolume: { size: 120, type: "gp3" } } },
  },
});
const found = editor("found", cloud());
export const adoption: Scenario = {
  ...common,
  name: "hive-adoption",
  steps: [
    {
      name: "someone else has built it",
      edit: { ...hubFile, "fleet/found.yaml": cloud() },
      byHand: { what: "a ClusterDeployment and its Secrets are made", do: (api) => put(api, ...byHand) },
      expect: { found: ["blocked", /--adopt/] },
      until: atRest,
    },
    { name: "it is adopted, and gets no pool", apply: ["--adopt", "found"], harm: "none", expect: { found: "ready" } },
    {
      name: "a worker pool is refused",
      edit: found(pools({ worker: { replicas: 5 } })),
      expect: { found: ["blocked", /installed without a pool worker/] },
    },
    {
      name: "one that is made by hand cannot take the workers over",
      byHand: { what: "the MachinePool is made", do: (api) => put(api, lateWorkerPool) },
      expect: { found: ["degraded", /MachinePool found-worker: .*already exists/] },
    },
    {
      name: "a pool of another name works",
      edit: found(pools({ worker: { state: "absent" }, more: { replicas: 2 } })),
      expect: { found: "ready" },
      until: atRest,
    },
    {
      name: "it is destroyed",
      edit: found({ state: "absent" }),
      harm: "destroys",
      apply: ["--destroy", "found"],
      expect: { found: "gone" },
    },
  ],
};

export const scenarios = [life, hibernation, retry, adoption];
