// What deleting a BareMetalHost does to its server. Each stage shows in the host's status.
import { textAt, valueAt } from "../../../base/json.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { faultsOf } from "../faults.ts";
import { isTrue } from "../runtime/conditions.ts";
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

const bmac = "bmac.agent-install.openshift.io";
export const removeAgentAnnotation = `${bmac}/remove-agent-and-node-on-delete`;
const poweringOff = "powering off before delete";

/** A detached server is left as it runs. Any other is powered off, after a wipe if its cleaning is on. */
export function deleteHost(hub: HubView, host: KubeObject, agent: KubeObject | undefined): Write[] {
  const state = hostStateOf(host);
  const move = (next: string, poweredOn = isPoweredOn(host)): Write[] =>
    setStatus(host, hostStatus(hub, host, next, poweredOn));
  if (faultsOf(hub, host.metadata.name).has("destroy-stall")) return move("deprovisioning");
  const removesAgent = annotationsOf(host)[removeAgentAnnotation] !== undefined;
  const drains = removesAgent && agent !== undefined && isBound(agent);
  const nodeless = drains && !isTrue(agent, "Installed") && !(`${bmac}/drain-timeout` in annotationsOf(host));
  const noNode = `failed to drain node: nodes "${textAt(agent, "spec", "hostname")}" not found`;
  if (nodeless) return patch(host, { metadata: { annotations: { [`${bmac}/drain-status`]: noNode } } });
  const takenBack = patch(host, {
    metadata: { annotations: { [detachedAnnotation]: null } },
    spec: drains ? { automatedCleaningMode: "metadata" } : undefined,
  });
  if (removesAgent && (drains || !agent) && takenBack.length > 0) return takenBack;
  const error = isDetached(host) ? undefined : bmcProblem(hub, host);
  // The real operator waits minutes between its four attempts.
  const errorCount = Number(valueAt(host.status, ["errorCount"]) ?? 0) + 1;
  if (error && drains && errorCount <= 4)
    return setStatus(host, { ...hostStatus(hub, host, "deprovisioning", isPoweredOn(host), error), errorCount });
  if (error || isDetached(host) || ["", "unmanaged", "registering", "deleting"].includes(state))
    return removesAgent && agent ? remove(agent) : dropFinalizer(host, hostFinalizer);
  if (state === "provisioning" || state === "provisioned") return move("deprovisioning");
  return state === poweringOff ? move("deleting", false) : move(poweringOff);
}
