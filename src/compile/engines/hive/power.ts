// Hive can power a cloud cluster off and on. A cluster that is off as it was asked to be has no fault.
import { all, any, awaiting, changedAt, conditionCause, hasCondition, matches, not } from "../../../chain/build.ts";
import type { Await, Sleep, Upgrade } from "../../../chain/chain.ts";
import type { Condition } from "../../../chain/language.ts";
import { deploymentRef, isInstalled } from "../../common/cluster-deployment.ts";
import { awaitAvailable } from "../../common/registration.ts";
import { deploymentConditions, inTrouble, troubleCauses } from "./conditions.ts";

/** By its file, by hand, or by Hive after `hibernateAfter`. */
export function isToldToSleep(name: string): Condition {
  return matches(deploymentRef(name), { spec: { powerState: "Hibernating" } });
}

/** Hive waits for nodes and operators in the same words after any hiccup, so those count only until the agent is back. */
function isWaking(name: string): Condition {
  const root = deploymentRef(name);
  const starting = ["StoppingOrHibernating", "StartingMachines", "WaitingForMachines"];
  return any(
    ...starting.map((reason) => hasCondition(root, "Ready", "False", reason)),
    all(
      matches(root, { spec: { powerState: "Running" } }),
      hasCondition(root, "Ready", "False"),
      not(awaitAvailable(name).until),
    ),
  );
}

export function sleepOf(name: string): Sleep {
  const root = deploymentRef(name);
  // Hive looks at powerState only once the cluster is installed.
  const isStopping = all(isToldToSleep(name), isInstalled(name));
  return {
    isAsleep: all(isToldToSleep(name), hasCondition(root, "Hibernating")),
    isDown: any(isStopping, isWaking(name)),
    downSince: changedAt(root, "Ready"),
  };
}

/** Puts the waits for Hive's own view of the cluster around `others`, none of which applies while it is off. */
export function awaitPower(name: string, upgrade: Upgrade | undefined, others: readonly Await[]): Await[] {
  const root = deploymentRef(name);
  const asleep = isToldToSleep(name);
  const hasStopped = hasCondition(root, "Hibernating");
  const hasFailed = hasCondition(root, "Hibernating", "False", "FailedToStop");
  const cannotStart = hasCondition(root, "Ready", "False", "FailedToStartMachines");
  const isSettled = any(
    all(asleep, any(hasStopped, hasFailed)),
    all(not(asleep), any(cannotStart, not(isWaking(name)))),
  );
  const reachable = awaiting("reachable", "Hive to reach the cluster", not(hasCondition(root, "Unreachable")), {
    causes: () => [conditionCause(root, "Unreachable", "True")],
    since: [changedAt(root, "Unreachable")],
  });
  return [
    awaiting("power", "Hive to power the cluster off or on", isSettled, {
      phase: "pending",
      causes: () => [
        conditionCause({ ...root, where: { spec: { powerState: "Hibernating" } } }, "Hibernating", "False"),
        conditionCause(root, "Ready", "False"),
      ],
      since: [changedAt(root, "Ready")],
    }),
    awaiting("sound", "Hive to report no fault", not(inTrouble(root, deploymentConditions, "running")), {
      causes: () => troubleCauses(root, deploymentConditions, "running"),
    }),
    ...(upgrade
      ? [
          awaiting("awake", "the cluster to be woken for its upgrade", any(not(asleep), upgrade.done), {
            phase: "pending",
          }),
        ]
      : []),
    ...[...others, reachable].map((wait) => ({ ...wait, until: any(asleep, wait.until) })),
  ];
}
