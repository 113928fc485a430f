import { field, isSet, text, when } from "../../../chain/build.ts";
import type { Template } from "../../../chain/language.ts";
import { HostedCluster, NodePool, Secret } from "../../../kube/kinds.ts";
import { controlPlaneNamespaceOf } from "../../../kube/names.ts";
import { type ObjectRef, ref } from "../../../kube/object.ts";
import type { HostedInstall, NodePool as Pool } from "../../../model/install.ts";

export const defaultNamespace = "clusters";

export function hostedClusterRef(name: string, { namespace }: HostedInstall): ObjectRef {
  return ref(HostedCluster, name, namespace.value);
}

export function poolRef({ objectName }: Pool, { namespace }: HostedInstall): ObjectRef {
  return ref(NodePool, objectName, namespace.value);
}

/** Of the Ignition file that all its workers have. Omitted until it has had its first. */
export function ignitionSecretName(pool: Pool, install: HostedInstall): Template {
  const key = "hypershift.openshift.io/nodePoolCurrentConfigVersion";
  const hash = field(poolRef(pool, install), "metadata", "annotations", key);
  return when(isSet(hash), text(`user-data-${pool.objectName}-`, hash));
}

export function etcdKeyRef(name: string, namespace: string): ObjectRef {
  return ref(Secret, `${name}-etcd-encryption-key`, namespace);
}

export function controlPlaneNamespace(name: string, { namespace }: HostedInstall): string {
  return controlPlaneNamespaceOf({ namespace: namespace.value, name });
}

export function presentPools({ pools }: HostedInstall): Pool[] {
  return pools.filter(({ state }) => state.value === "present");
}
