import { listAt, textAt } from "../../base/json.ts";
import { markedOwner } from "../../chain/marks.ts";
import { Policy } from "../../kube/kinds.ts";
import type { KubeObject } from "../../kube/object.ts";

/** Worst first. `Unknown`: the Policy is placed, and the cluster has not reported on it. */
const states = ["NonCompliant", "Pending", "Unknown", "Compliant"] as const;
export type ComplianceState = (typeof states)[number];

export interface Compliance {
  /** The worst of its elements. */
  readonly state: ComplianceState;
  readonly elements: Readonly<Record<string, ComplianceState>>;
}

function worse(left: ComplianceState, right: ComplianceState = "Compliant"): ComplianceState {
  return states.indexOf(left) < states.indexOf(right) ? left : right;
}

/** By ManagedCluster name, from the elements' root Policies. A cluster with no element placed on it has no entry. */
export function complianceByCluster(objects: Iterable<KubeObject>): Map<string, Compliance> {
  const clusters = new Map<string, Map<string, ComplianceState>>();
  for (const object of objects) {
    const owner = object.kind === Policy.kind ? markedOwner(object) : undefined;
    if (owner?.kind !== "element") continue;
    for (const entry of listAt(object, "status", "status")) {
      const cluster = textAt(entry, "clustername");
      if (!cluster) continue;
      const elements = clusters.get(cluster) ?? new Map<string, ComplianceState>();
      const state = states.find((known) => known === textAt(entry, "compliant")) ?? "Unknown";
      clusters.set(cluster, elements.set(owner.name, worse(state, elements.get(owner.name))));
    }
  }
  return new Map(
    [...clusters].map(([cluster, elements]) => [
      cluster,
      {
        state: [...elements.values()].reduce((left, right) => worse(left, right)),
        elements: Object.fromEntries(elements),
      },
    ]),
  );
}
