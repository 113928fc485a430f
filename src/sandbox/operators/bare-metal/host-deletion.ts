// What deleting a BareMetalHost does to its server. Each stage shows in the host's status.
import type { KubeObject } from "../../../kube/object.ts";
import { faultsOf } from "../faults.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { annotationsOf, dropFinalizer, patch, remove, setStatus, type Write } from "../runtime/writes.ts";
import { isBound } from "./agents.ts";
import {
  bmcProblem,
  detachedAnnotation,
  hostFinalizer,
  hostStateOf,
  hostStatus,
  isDetached,
  isPoweredOn,
} from "./host-status.ts";

const removeAgentAnnotation = "bmac.agent-install.openshift.io/remove-agent-and-node-on-delete";
const poweringOff = "powering off before delete";

/** A detached server is left as it runs. Any other is powered off, after a wipe if its cleaning is on. */
export function deleteHost(hub: HubView, host: KubeObject, agent: KubeObject | undefined): Write[] {
  const state = hostStateOf(host);
  const move = (next: string, poweredOn = isPoweredOn(host), error?: string): Write[] =>
    setStatus(host, hostStatus(hub, host, next, poweredOn, error));
  if (faultsOf(hub, host.metadata.name).has("destroy-stall")) return move("deprovisioning");
  const removesAgent = annotationsOf(host)[removeAgentAnnotation] !== undefined;
  const drains = removesAgent && agent !== undefined && isBound(agent);
  const takenBack = patch(host, {
    metadata: { annotations: { [detachedAnnotation]: null } },
    spec: drains ? { automatedCleaningMode: "metadata" } : undefined,
  });
  if (removesAgent && (drains || !agent) && takenBack.length > 0) return takenBack;
  const error = isDetached(host) ? undefined : bmcProblem(hub, host);
  if (error && drains) return move("deprovisioning", isPoweredOn(host), error);
  if (error || isDetached(host) || ["", "unmanaged", "registering", "deleting"].includes(state))
    return removesAgent && agent ? remove(agent) : dropFinalizer(host, hostFinalizer);
  if (state === "provisioning" || state === "provisioned") return move("deprovisioning");
  return state === poweringOff ? move("deleting", false) : move(poweringOff);
}
