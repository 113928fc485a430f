// What ACM's backup and Velero read on an object, and leave on it.
import type { KubeObject } from "./object.ts";

/** With any value, ACM's backup takes the object along. */
export const backupLabel = "cluster.open-cluster-management.io/backup";
/** For what a passive hub may hold too. ACM takes an empty value for none, and writes its own over it. */
export const backedUp = { [backupLabel]: "slipway" };
/** For what acts on the world, and so is restored only when a hub takes over. */
export const backedUpForActivation = { [backupLabel]: "cluster-activation" };
/** Velero 1.16 (OADP 1.5) and later then restore the status even if the Restore does not ask for it. */
export const restoredWithStatus = { "velero.io/restore-status": "true" };

/** HyperShift's own command puts it on a control plane's Schedule, and Velero copies it to each Backup. */
export const hostedClusterLabel = "hypershift.openshift.io/hosted-cluster";
/** Where ACM runs OADP. */
export const backupNamespace = "open-cluster-management-backup";

export const restoreLabel = "velero.io/restore-name";

/** The Velero restore that brought the object to this hub, if one did. */
export function restoreOf(object: KubeObject | undefined): string | undefined {
  return object?.metadata.labels?.[restoreLabel];
}
