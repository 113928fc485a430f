// Gives orders to the stand-in operators, and reads their records, in a sandbox or in a MemoryHub.
import { textAt } from "../../src/base/json.ts";
import { type KubeApi, listAll } from "../../src/kube/api.ts";
import { ConfigMap } from "../../src/kube/kinds.ts";
import { type Fault, faultsConfigMap } from "../../src/sandbox/operators/faults.ts";
import { incidentLabel } from "../../src/sandbox/operators/incidents.ts";
import { standInNamespace } from "../../src/sandbox/operators/runtime/stand-in.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";

export type FaultOrder = Fault | `upgrade-slow=${string}` | `no-image=${string}`;

/** The arguments of the apply that gives a cluster or a host these faults, in place of any that it had. */
export function faultsOrder(target: string, faults: readonly FaultOrder[]) {
  const order = objectOf(ConfigMap, faultsConfigMap, standInNamespace, { data: { [target]: faults.join(" ") } });
  return [order, { fieldManager: `faults-${target}` }] as const;
}

/** `setFaults(api, "east", "quota")` makes a cluster or a host go wrong, and `setFaults(api, "east")` heals it. */
export async function setFaults(api: KubeApi, target: string, ...faults: FaultOrder[]) {
  await api.apply(...faultsOrder(target, faults));
}

/** What a real hub would have refused or been harmed by. Most tests expect `[]`. */
export async function incidents(api: KubeApi) {
  const records = await listAll(api, ConfigMap, { namespace: standInNamespace, labelSelector: incidentLabel });
  return records.map((record) => textAt(record, "data", "message"));
}
