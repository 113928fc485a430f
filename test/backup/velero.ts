// ACM's backup and Velero's restore, played between two hubs as their sources have them.
import type { KubeObject } from "../../src/kube/object.ts";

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
