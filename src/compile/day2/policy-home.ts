import { assemble } from "../../chain/stamp.ts";
import { ManagedClusterSetBinding, Namespace } from "../../kube/kinds.ts";
import { type KubeObject, ref } from "../../kube/object.ts";

/** A namespace for Policies. A Placement chooses only among the sets that are bound to its namespace. */
export function policyHome(namespace: string): KubeObject[] {
  return [
    assemble(ref(Namespace, namespace), {}),
    assemble(ref(ManagedClusterSetBinding, "global", namespace), { spec: { clusterSet: "global" } }),
  ];
}
