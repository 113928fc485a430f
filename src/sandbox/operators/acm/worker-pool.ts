// The simulated MachineConfigPool `worker` of a standalone cluster, which finishes after its ClusterVersion.
import type { JsonObject } from "../../../base/json.ts";
import { type History, isUpgrading } from "../releases.ts";
import type { HubView } from "../runtime/hub-view.ts";
import type { Guest, GuestState } from "./guest.ts";

const machineCount = 2;

export function nextWorkers(hub: HubView, guest: Guest, next: History): GuestState["workers"] {
  const { workers, history, faults } = guest;
  const updated = !isUpgrading(next) && !isUpgrading(history);
  if (updated && (guest.paused || faults.has("pool-upgrade-fail"))) return workers;
  const restarts = (workers?.restarts ?? 0) + Number(updated);
  return updated === (workers?.updated ?? true) ? workers : { updated, since: hub.now, restarts };
}

export function workerPoolOf({ workers, history, faults, paused = false }: Guest, configuration: string): JsonObject {
  const updated = workers?.updated ?? true;
  const degraded = !updated && !isUpgrading(history) && faults.has("pool-upgrade-fail");
  const condition = (type: string, isTrue: boolean, message = ""): JsonObject => ({
    type,
    status: isTrue ? "True" : "False",
    message,
    lastTransitionTime: workers?.since ?? history.at(-1)?.startedTime,
  });
  const conditions = [
    condition("Updated", updated),
    condition("Updating", !updated && !paused),
    condition("NodeDegraded", degraded, degraded ? 'Node worker-0 is reporting: "failed to drain node"' : ""),
    condition("Degraded", degraded),
  ];
  return {
    spec: { paused },
    status: {
      configuration: { name: configuration },
      machineCount,
      updatedMachineCount: updated ? machineCount : 0,
      conditions,
    },
  };
}
