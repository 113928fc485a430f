import type { JsonObject } from "../../../base/json.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { infraIdFrom, uuidFrom } from "../invented.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { createIfMissing, ownedBy, patch, type Write } from "../runtime/writes.ts";
import { adminKubeconfig, adminPassword, secretOf } from "../secrets.ts";

export interface Identity {
  readonly clusterID: string;
  /** Of each Secret. */
  readonly metadata: JsonObject;
}

/** Makes a standalone cluster's admin Secrets, and names them in the `spec.clusterMetadata` of its installer. */
export function publishAdminSecrets(hub: HubView, installer: KubeObject, prefix: string, identity?: Identity): Write[] {
  const { name, namespace } = installer.metadata;
  const owner = identity?.metadata ?? ownedBy(installer);
  const kubeconfig = secretOf(`${prefix}-admin-kubeconfig`, namespace, { kubeconfig: adminKubeconfig(name) }, owner);
  const password = secretOf(
    `${prefix}-admin-password`,
    namespace,
    { username: "kubeadmin", password: adminPassword },
    owner,
  );
  const clusterMetadata: JsonObject = {
    clusterID: identity?.clusterID ?? uuidFrom(name),
    infraID: infraIdFrom(name),
    adminKubeconfigSecretRef: { name: kubeconfig.metadata.name },
    adminPasswordSecretRef: { name: password.metadata.name },
  };
  return [
    ...createIfMissing(hub, kubeconfig),
    ...createIfMissing(hub, password),
    ...patch(installer, { spec: { clusterMetadata } }),
  ];
}
