import type { Traced } from "../../base/traced.ts";
import { own } from "../../chain/build.ts";
import type { DesiredObject } from "../../chain/chain.ts";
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

/** That binding, for a chain. */
export function everyCluster(namespace: string, origin: Traced<unknown>): DesiredObject {
  const binding = own(ref(ManagedClusterSetBinding, "global", namespace), origin, { spec: { clusterSet: "global" } });
  return { ...binding, ownership: "share" };
}
