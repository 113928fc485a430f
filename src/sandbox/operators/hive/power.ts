// Hive's hibernation controller, and its timer for deleting a cluster.
import { parseDuration } from "../../../base/duration.ts";
import { textAt } from "../../../base/json.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { type Condition, conditionIn, isTrue } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { annotationsOf, patch, remove, type Write } from "../runtime/writes.ts";

interface Power {
  readonly state: string;
  readonly conditions: readonly Condition[];
}

const resuming: Condition = ["Hibernating", false, "ResumingOrRunning", "Cluster is resuming or running"];
const stopping: Condition = ["Ready", false, "StoppingOrHibernating", "Cluster is shutting down or hibernating"];

/** One stage nearer to what the spec asks. */
export function nextPower(deployment: KubeObject): Power {
  const state = textAt(deployment.status, "powerState") ?? "Running";
  if (textAt(deployment.spec, "powerState") === "Hibernating") {
    return state === "Stopping" || state === "Hibernating"
      ? { state: "Hibernating", conditions: [["Hibernating", true, "Hibernating", "Cluster is stopped"], stopping] }
      : { state: "Stopping", conditions: [["Hibernating", false, "Stopping", "Stopping cluster machines"], stopping] };
  }
  return state === "Running" || state === "StartingMachines"
    ? { state: "Running", conditions: [resuming, ["Ready", true, "Running", "Cluster is running"]] }
    : {
        state: "StartingMachines",
        conditions: [resuming, ["Ready", false, "StartingMachines", "Starting cluster machines"]],
      };
}

export function timers(hub: HubView, deployment: KubeObject): Write[] {
  const isDue = (since: string | undefined, duration: string | undefined): boolean => {
    const milliseconds = parseDuration(duration ?? "");
    return since !== undefined && milliseconds !== undefined && hub.hasElapsed(since, milliseconds);
  };
  if (isDue(deployment.metadata.creationTimestamp, annotationsOf(deployment)["hive.openshift.io/delete-after"]))
    return remove(deployment);
  const runningSince = textAt(conditionIn(deployment.status, "Ready"), "lastTransitionTime");
  return isTrue(deployment, "Ready") && isDue(runningSince, textAt(deployment.spec, "hibernateAfter"))
    ? patch(deployment, { spec: { powerState: "Hibernating" } })
    : [];
}
