import { listAt, textAt } from "../../../base/json.ts";
import { ManifestWork } from "../../../kube/kinds.ts";
import type { Faults } from "../faults.ts";
import type { HubView } from "../runtime/hub-view.ts";

/** The fault `not-upgradeable=<gate>` ends once the cluster's ConfigMap admin-acks has that gate. */
export function withAcknowledgements(hub: HubView, cluster: string, faults: Faults): Faults {
  const gate = faults.get("not-upgradeable");
  if (!gate) return faults;
  const manifests = hub.list(ManifestWork, cluster).flatMap((work) => listAt(work.spec, "workload", "manifests"));
  const isGiven = manifests.some(
    (each) => textAt(each, "metadata", "name") === "admin-acks" && textAt(each, "data", gate) === "true",
  );
  return isGiven ? new Map([...faults].filter(([name]) => name !== "not-upgradeable")) : faults;
}
