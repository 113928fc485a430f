// ACM's backup takes some kinds whole, and any other object only by its label. The label is one of our marks and no
// part of a body, so giving it to a running cluster changes no hash and sends no spec.
import { type JsonObject, mapAt } from "../base/json.ts";
import * as kinds from "../kube/kinds.ts";
import { groupOf, type KindRef, type KubeObject, kindKey, type Labels } from "../kube/object.ts";
import { backedUp, backedUpForActivation, backupLabel, restoredWithStatus } from "../kube/velero.ts";

export interface BackupMarks {
  readonly labels?: Labels;
  readonly annotations?: Labels;
}

const none: BackupMarks = {};
const passive: BackupMarks = { labels: backedUp };
const activation: BackupMarks = { labels: backedUpForActivation };
/** Metal3 takes a host without a status for a new one, and boots it. */
export const hostBackupMarks: BackupMarks = { labels: backedUpForActivation, annotations: restoredWithStatus };

const byKind = new Map(
  (
    [
      [passive, kinds.Secret, kinds.ConfigMap],
      [hostBackupMarks, kinds.BareMetalHost],
      [activation, kinds.ManifestWork],
      // ACM takes these as they are, and Velero the namespace of whatever it takes.
      [none, kinds.ClusterDeployment, kinds.MachinePool, kinds.ClusterImageSet, kinds.Namespace],
      // Restored without its etcd, a hosted cluster would be built again, empty. It has a backup of its own.
      [none, kinds.HostedCluster, kinds.NodePool, kinds.VeleroSchedule],
    ] as const
  ).flatMap(([marks, ...members]) => members.map((kind) => [kindKey(kind), marks] as const)),
);

const groupsTakenWhole = /\.open-cluster-management\.io$|\.hive\.openshift\.io$|^agent-install\.openshift\.io$/;

/** What the body says under the same key stands. */
export function backupMarksOf(kind: KindRef, body?: JsonObject): BackupMarks {
  const marks = byKind.get(kindKey(kind)) ?? (groupsTakenWhole.test(groupOf(kind)) ? none : activation);
  return marks === none ? none : without(marks, (map, key) => key in mapAt(body, "metadata", map));
}

/** Operators label some Secrets and ConfigMaps themselves, and there any value serves. */
export function lackingOn(object: KubeObject, marks: BackupMarks): BackupMarks {
  return without(marks, (map, key, value) => {
    const present = object.metadata[map]?.[key];
    return present === value || (present !== undefined && value === backedUp[backupLabel]);
  });
}

function without(
  marks: BackupMarks,
  isLeftOut: (map: keyof BackupMarks, key: string, value: string | undefined) => boolean,
): BackupMarks {
  const rest = (map: keyof BackupMarks): Labels | undefined => {
    const entries = Object.entries(marks[map] ?? {}).filter(([key, value]) => !isLeftOut(map, key, value));
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  return { labels: rest("labels"), annotations: rest("annotations") };
}
