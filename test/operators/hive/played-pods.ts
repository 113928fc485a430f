// The pods of Hive's three kinds of Job, and the minutes that Hive waits between steps.
import { readFileSync } from "node:fs";
import { listAt, textAt, valueAt } from "../../../src/base/json.ts";
import { listAll } from "../../../src/kube/api.ts";
import { ClusterDeployment, MachinePool } from "../../../src/kube/kinds.ts";
import { type KindRef, type KubeObject, ref, refOf } from "../../../src/kube/object.ts";
import { releaseIn } from "../../../src/sandbox/operators/releases.ts";
import { secretOf } from "../../../src/sandbox/operators/secrets.ts";
import type { Rig } from "../rig/rig.ts";
import { infraIdOf, installWorkers, removeWorkers } from "./played-cluster.ts";

const Job = { apiVersion: "batch/v1", kind: "Job" };
const ClusterProvision = { apiVersion: "hive.openshift.io/v1", kind: "ClusterProvision" };
const ofStatus = { subresource: "status" } as const;

/** Lines that Hive's own table of install failures knows. */
const installLogs = {
  quota: "Error: VcpuLimitExceeded",
  fail: "waiting for Kubernetes API: context deadline exceeded",
  "fail-once": "waiting for Kubernetes API: context deadline exceeded",
};

/** The admin Secrets of a cluster, which lead back to the rig. */
export function adminSecrets(rig: Rig, prefix: string, namespace: string) {
  return [
    secretOf(`${prefix}-admin-kubeconfig`, namespace, { kubeconfig: readFileSync(rig.kubeconfig, "utf8") }),
    secretOf(`${prefix}-admin-password`, namespace, { username: "kubeadmin", password: "made-up" }),
  ];
}

export async function playPods(rig: Rig) {
  for (const job of await listAll(rig.api, Job)) {
    const { namespace: cluster = "", labels = {}, deletionTimestamp } = job.metadata;
    if (deletionTimestamp || listAt(job, "status", "conditions").length > 0) continue;
    const play = { imageset: resolveImages, provision: install, deprovision }[labels["hive.openshift.io/job-type"]];
    const outcome = await play?.(rig, cluster, job);
    if (outcome) await finish(rig, job, outcome);
  }
}

async function resolveImages(rig: Rig, cluster: string) {
  const deployment = ref(ClusterDeployment, cluster, cluster);
  const image = textAt(await rig.api.get(deployment), "spec", "provisioning", "releaseImage") ?? "";
  const status = { installerImage: "installer", cliImage: "cli", installVersion: releaseIn(image).version };
  await rig.api.patch(deployment, { status }, ofStatus);
  return "Complete";
}

async function install(rig: Rig, cluster: string, job: KubeObject) {
  const name = textAt(job, "metadata", "ownerReferences", 0, "name") ?? "";
  const provision = ref(ClusterProvision, name, cluster);
  const { spec } = (await rig.api.get(provision)) ?? {};
  if (!textAt(spec, "infraID")) {
    await installWorkers(rig, cluster, !!(await rig.api.get(ref(MachinePool, `${cluster}-worker`, cluster))));
    const [kubeconfig, password] = adminSecrets(rig, name, cluster);
    await rig.put(kubeconfig, password);
    const infraID = infraIdOf(cluster);
    const made = {
      infraID,
      clusterID: cluster,
      metadataJSON: btoa(JSON.stringify({ infraID, aws: {} })),
      adminKubeconfigSecretRef: { name: kubeconfig.metadata.name },
      adminPasswordSecretRef: { name: password.metadata.name },
    };
    await rig.api.patch(provision, { spec: made });
  }
  const faults = await rig.faultsOf(cluster);
  if (textAt(spec, "stage") !== "provisioning") return undefined;
  const failure = faults.find((fault) => installLogs[fault] && (fault !== "fail-once" || !valueAt(spec, ["attempt"])));
  if (!failure) return faults.includes("stall") ? undefined : "Complete";
  await rig.api.patch(provision, { spec: { installLog: installLogs[failure] } });
  return "Failed";
}

async function deprovision(rig: Rig, cluster: string) {
  if ((await rig.faultsOf(cluster)).includes("destroy-stall")) return undefined;
  await removeWorkers(rig);
  return "Complete";
}

function finish(rig: Rig, job: KubeObject, outcome: string) {
  const now = `${new Date().toISOString().slice(0, 19)}Z`;
  const types = [outcome === "Complete" ? "SuccessCriteriaMet" : "FailureTarget", outcome];
  const conditions = types.map((type) => ({ type, status: "True", lastTransitionTime: now }));
  const counts = outcome === "Complete" ? { succeeded: 1, completionTime: now } : { failed: 1 };
  return rig.api.patch(refOf(job), { status: { startTime: now, conditions, ...counts } }, ofStatus);
}

/** Hive waits minutes before another attempt, and for operators to settle. Both count from a condition's time. */
export async function playTime(rig: Rig) {
  await backdate(rig, ClusterProvision, ({ type, status }) => type === "ClusterProvisionFailed" && status === "True");
  await backdate(rig, ClusterDeployment, ({ reason }) => reason === "PausingForClusterOperatorsToSettle");
}

async function backdate(rig: Rig, kind: KindRef, isAwaited: (condition) => boolean) {
  const longAgo = "2020-01-01T00:00:00Z";
  for (const object of await listAll(rig.api, kind)) {
    const all = listAt(object, "status", "conditions") as Record<string, string>[];
    if (!all.some((condition) => isAwaited(condition) && condition.lastProbeTime !== longAgo)) continue;
    const conditions = all.map((condition) =>
      isAwaited(condition) ? { ...condition, lastProbeTime: longAgo, lastTransitionTime: longAgo } : condition,
    );
    const metadata = { resourceVersion: object.metadata.resourceVersion };
    await rig.api.patch(refOf(object), { metadata, status: { conditions } }, ofStatus);
  }
}
