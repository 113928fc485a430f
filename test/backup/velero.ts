// ACM's backup and Velero's restore, played between two hubs as their sources have them.
import type { JsonObject } from "../../src/base/json.ts";
import { type KubeApi, listAll, tolerating } from "../../src/kube/api.ts";
import { knownKind, knownKinds } from "../../src/kube/kinds.ts";
import { groupOf, type KindRef, type KubeObject, refOf } from "../../src/kube/object.ts";

const namespace = "open-cluster-management-backup";

export function backupOf(schedule: string, began: string, labels = {}, phase = "Completed"): KubeObject {
  const name = `${schedule}-${began.replace(/\D/g, "")}`;
  return {
    apiVersion: "velero.io/v1",
    kind: "Backup",
    metadata: { name, namespace, labels: { "velero.io/schedule-name": schedule, ...labels } },
    status: { phase, startTimestamp: began },
  };
}

export function hubBackups(began: string) {
  return ["credentials", "resources", "resources-generic", "managed-clusters"].map((part) =>
    backupOf(`acm-${part}-schedule`, began),
  );
}

const backupLabel = "cluster.open-cluster-management.io/backup";
const leftOutGroups = /^(internal|operator|work|search|proxy|action|view|clusterview)\.open-cluster-management\.io$/;
const leftOutKinds = ["ClusterManagementAddOn", "BackupSchedule", "Restore"];
const activationKinds = `ClusterDeployment MachinePool ManagedCluster KlusterletAddonConfig ManagedClusterAddOn
  ClusterImageSet`.split(/\s+/);

/** With which of a restore's two halves the object comes back, if it does. */
export function halfOf(object: KubeObject): "passive" | "activation" | undefined {
  const { labels = {}, name, namespace: home } = object.metadata;
  const group = groupOf(object);
  if (labels["velero.io/exclude-from-backup"] === "true" || object.kind === "Namespace") return undefined;
  if ([name, home].includes("local-cluster") || group === "rbac.authorization.k8s.io") return undefined;
  const byLabel = labels[backupLabel] === "cluster-activation" ? "activation" : "passive";
  if (["Secret", "ConfigMap"].includes(object.kind)) {
    const keys = [backupLabel, "hive.openshift.io/secret-type", "cluster.open-cluster-management.io/type"];
    return keys.some((key) => key in labels) ? byLabel : undefined;
  }
  if (activationKinds.includes(object.kind) || /^agent-install\.openshift\.io$|\.hive\.openshift\.io$/.test(group))
    return "activation";
  if (backupLabel in labels) return byLabel;
  const isTaken = group.endsWith(".open-cluster-management.io") && !leftOutGroups.test(group);
  const isCopy = "policy.open-cluster-management.io/root-policy" in labels;
  return isTaken && !isCopy && !leftOutKinds.includes(object.kind) ? "passive" : undefined;
}

export async function everythingOn(api: KubeApi) {
  const lists = knownKinds()
    .filter(({ kind }) => kind !== "SelfSubjectAccessReview")
    .map((kind) => tolerating(listAll(api, kind), "no-kind"));
  return (await Promise.all(lists)).flatMap((list) => list ?? []);
}

export interface RestoreOptions {
  name?: string;
  /** By default, all that ACM's backup selects. */
  takes?: (object: KubeObject) => boolean;
  /** `asked` is a Restore with `restoreStatus`, and `annotated` one without it. `none` is that on Velero before 1.16. */
  status?: "asked" | "annotated" | "none";
}

/** Gives what it restored. What is already there is updated, as ACM's Restores ask. */
export async function restore(backup: KubeObject[], to: KubeApi, options: RestoreOptions = {}) {
  const { name = "restore-acm", takes = (object) => halfOf(object) !== undefined, status = "asked" } = options;
  const order = ["Secret", "ConfigMap", "ClusterImageSet", "BareMetalHost", "ClusterDeployment"].reverse();
  const taken = backup.filter(takes).sort((a, b) => order.indexOf(b.kind) - order.indexOf(a.kind));
  const homes = new Set(taken.map(({ metadata }) => metadata.namespace));
  for (const { apiVersion, kind, metadata } of backup.filter((one) => one.kind === "Namespace")) {
    const { name, labels, annotations } = metadata;
    if (homes.has(name))
      await tolerating(to.create({ apiVersion, kind, metadata: { name, labels, annotations } }), "conflict");
  }
  for (const { status: held, metadata: old, ...rest } of taken) {
    const labels = { ...old.labels, "velero.io/restore-name": name, "velero.io/backup-name": `backup-of-${name}` };
    // The UID, the times, the generation and the owner references stay behind.
    const { annotations, finalizers } = old;
    const metadata = { name: old.name, namespace: old.namespace, labels, annotations, finalizers };
    const object = { ...rest, metadata } as KubeObject;
    const created = await tolerating(to.create(object), "conflict");
    if (!created) await to.patch(refOf(object), object);
    const isAnnotated = status !== "none" && annotations?.["velero.io/restore-status"] === "true";
    if (created && held && (isAnnotated || (status === "asked" && object.kind === "BareMetalHost")))
      await to.patch(refOf(object), { status: held }, { subresource: "status" });
  }
  return taken;
}

/** What a hosted cluster's own Schedule selects, of the kinds that a sandbox has. */
export function selectedBy(schedule: KubeObject) {
  const { includedNamespaces, includedResources, orLabelSelectors } = schedule.spec.template;
  const meets = (labels: Record<string, string>, { key, operator, values }) =>
    values.includes(labels[key]) === (operator === "In");
  return (object: KubeObject) =>
    includedNamespaces.includes(object.metadata.namespace) &&
    includedResources.includes([knownKind(object)?.plural, groupOf(object)].filter(Boolean).join(".")) &&
    orLabelSelectors.some(({ matchExpressions }) =>
      matchExpressions.every((term) => meets(object.metadata.labels ?? {}, term)),
    );
}

/** Creates or changes one of ACM's or Velero's objects, and gives it this status. */
export async function report(api: KubeApi, kind: KindRef, name: string, spec: object, status: object, labels = {}) {
  await api.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } }, { fieldManager: "test" });
  const object = {
    apiVersion: kind.apiVersion,
    kind: kind.kind,
    metadata: { name, namespace, labels },
    spec,
  } as KubeObject;
  await api.apply(object, { fieldManager: "test" });
  await api.patch(refOf(object), { status } as JsonObject, { subresource: "status" });
}

export function restoreSpec(clusters: "latest" | "skip" = "latest") {
  return {
    cleanupBeforeRestore: "None",
    veleroManagedClustersBackupName: clusters,
    veleroCredentialsBackupName: "latest",
    veleroResourcesBackupName: "latest",
  };
}
