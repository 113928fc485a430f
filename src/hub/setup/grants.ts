// The rights that the hub asks of whoever writes an object, beyond the right to write its kind.
import { textAt } from "../../base/json.ts";
import * as kinds from "../../kube/kinds.ts";
import { groupOf, type KindRef, type KubeObject, kindKey } from "../../kube/object.ts";

export interface Grant {
  readonly verb: string;
  readonly group: string;
  readonly resource: string;
  readonly subresource?: string;
  /** Unset stands for every name. */
  readonly name?: string;
  readonly namespace?: string;
}

const setLabel = "cluster.open-cluster-management.io/clusterset";

/** ACM's webhooks ask for these. A cluster that names no set needs the right to join all. */
export function clusterSetGrants(object: KubeObject): Grant[] {
  const onSet = { verb: "create", group: groupOf(kinds.ManagedClusterSet), resource: kinds.ManagedClusterSet.plural };
  if (isOneOf(object, kinds.ManagedCluster, kinds.ClusterDeployment))
    return [{ ...onSet, subresource: "join", name: object.metadata.labels?.[setLabel] }];
  if (!isOneOf(object, kinds.ManagedClusterSetBinding)) return [];
  return [{ ...onSet, subresource: "bind", name: textAt(object.spec, "clusterSet") }];
}

/** Without these, Kubernetes lets nobody hand out a right that they lack themselves. */
export function roleGrants(object: KubeObject): Grant[] {
  const on = (verb: string, kind: string | undefined, name: string | undefined): Grant[] => {
    const { plural } = kind === kinds.Role.kind ? kinds.Role : kinds.ClusterRole;
    return name
      ? [{ verb, group: groupOf(kinds.Role), resource: plural, name, namespace: object.metadata.namespace }]
      : [];
  };
  if (isOneOf(object, kinds.Role, kinds.ClusterRole)) return on("escalate", object.kind, object.metadata.name);
  if (!isOneOf(object, kinds.RoleBinding, kinds.ClusterRoleBinding)) return [];
  return on("bind", textAt(object, "roleRef", "kind"), textAt(object, "roleRef", "name"));
}

function isOneOf(object: KindRef, ...some: KindRef[]): boolean {
  return some.some((kind) => kindKey(kind) === kindKey(object));
}
