// Hive can power a cloud cluster off and on. A cluster that is off as it was asked to be has no fault.
import type { Traced } from "../../../base/traced.ts";
import {
  all,
  any,
  awaiting,
  changedAt,
  conditionCause,
  equal,
  hasCondition,
  hold,
  isSet,
  later,
  matches,
  not,
  when,
} from "../../../chain/build.ts";
import type { Await, Sleep, Upgrade } from "../../../chain/chain.ts";
import type { Condition, Template } from "../../../chain/language.ts";
import type { ObjectRef } from "../../../kube/object.ts";
import type { Hibernate } from "../../../model/hibernation.ts";
import { deploymentRef, isInstalled } from "../../common/cluster-deployment.ts";
import { VersionReport } from "../../common/cluster-version.ts";
import type { Obstacle } from "../../common/hops.ts";
import { awaitAvailable, hasJoined } from "../../common/registration.ts";
import { edit, mend, waitFor } from "../../common/remedies.ts";
import { deploymentConditions, inTrouble, troubleCauses } from "./conditions.ts";

export function isBedtime(wish: Hibernate): Condition {
  return typeof wish === "object" ? { is: "bedtime", schedule: wish } : wish ? all() : any();
}

export class Power {
  private readonly root: ObjectRef;
  /** By its file, by hand, or by Hive after `hibernateAfter`. */
  private readonly isToldToSleep: Condition;

  constructor(
    private readonly name: string,
    private readonly hibernate: Traced<Hibernate> | undefined,
  ) {
    this.root = deploymentRef(name);
    this.isToldToSleep = matches(this.root, { spec: { powerState: "Hibernating" } });
  }

  /** The `powerState` that `hibernate` asks for. */
  get state(): Traced<Template> | undefined {
    const { hibernate, name } = this;
    const reason = when(
      hasJoined(name),
      "it hibernates once its upgrade is over",
      "it hibernates once it has joined the hub",
    );
    return hibernate?.with(when(this.isBedtime, hold(this.maySleep, "Hibernating", reason), "Running"));
  }

  get sleep(): Sleep {
    const { root, hibernate } = this;
    return {
      isAsleep: all(this.isToldToSleep, hasCondition(root, "Hibernating")),
      // Hive looks at powerState only once the cluster is installed.
      isDown: any(all(this.isToldToSleep, isInstalled(this.name), not(this.cannotSleep)), this.isWaking),
      downSince: changedAt(root, "Ready"),
      schedule: typeof hibernate?.value === "object" ? hibernate.with(hibernate.value) : undefined,
    };
  }

  /** A request would start the upgrade as the cluster goes down, or as it comes up and out of its turn. */
  get upgradeObstacles(): Obstacle[] {
    const isAboutToSleep = this.hibernate ? [all(this.isBedtime, this.maySleep)] : [];
    return [[any(this.sleep.isDown, ...isAboutToSleep), "the cluster must be awake"]];
  }

  private get isBedtime(): Condition {
    return isBedtime(this.hibernate?.value ?? false);
  }

  /** Hive itself would power it off before ACM has imported it, or with its nodes half upgraded. */
  private get maySleep(): Condition {
    const report = new VersionReport(this.name);
    const isUpgrading = any(
      isSet(report.sent("desiredUpdate", "version")),
      equal(report.of("state"), "Partial"),
      report.workersLag,
    );
    return any(this.isToldToSleep, all(hasJoined(this.name), not(isUpgrading)));
  }

  private get cannotSleep(): Condition {
    return hasCondition(this.root, "Hibernating", "False", "Unsupported");
  }

  /** Hive waits for nodes and operators in the same words after any hiccup, so those count only if it has not been ready since it slept. */
  private get isWaking(): Condition {
    const { root } = this;
    const starting = ["StoppingOrHibernating", "StartingMachines", "WaitingForMachines"];
    return any(
      ...starting.map((reason) => hasCondition(root, "Ready", "False", reason)),
      all(
        hasCondition(root, "Hibernating", "False", "ResumingOrRunning"),
        hasCondition(root, "Ready", "False"),
        not(later(changedAt(root, "Ready"), changedAt(root, "Hibernating"))),
        not(this.cannotStart),
        not(awaitAvailable(this.name).until),
      ),
    );
  }

  private get cannotStart(): Condition {
    return hasCondition(this.root, "Ready", "False", "FailedToStartMachines");
  }

  /** Puts the waits for Hive's own view of the cluster around `others`, none of which applies while it is off. */
  waits(upgrade: Upgrade | undefined, others: readonly Await[]): Await[] {
    const { root, isToldToSleep: asleep } = this;
    const toldToSleep = { ...root, where: { spec: { powerState: "Hibernating" } } };
    const hasEnded = any(
      hasCondition(root, "Hibernating"),
      hasCondition(root, "Hibernating", "False", "FailedToStop"),
      this.cannotSleep,
    );
    const isSettled = any(all(asleep, hasEnded), all(not(asleep), not(this.isWaking)));
    const isFaulty = any(inTrouble(root, deploymentConditions, "running"), all(asleep, this.cannotSleep));
    const reachable = awaiting("reachable", "Hive to reach the cluster", not(hasCondition(root, "Unreachable")), {
      causes: () => [conditionCause(root, "Unreachable", "True")],
      next: () => mend("check that the cluster is up, and that the hub resolves and reaches its API", "Hive"),
      since: [changedAt(root, "Unreachable")],
    });
    return [
      awaiting("power", "Hive to power the cluster off or on", isSettled, {
        phase: "pending",
        causes: () => [
          conditionCause(toldToSleep, "Hibernating", "False"),
          conditionCause(toldToSleep, "Hibernating", "Unknown", "PowerStatePaused"),
          conditionCause(root, "Ready", "False"),
        ],
        next: () =>
          waitFor("it takes some minutes", "look at its machines in the cloud account, and mend the one that lags"),
        since: [changedAt(root, "Ready")],
      }),
      awaiting("sound", "Hive to report no fault", not(isFaulty), {
        causes: () => [
          conditionCause(toldToSleep, "Hibernating", "False", "Unsupported"),
          ...troubleCauses(root, deploymentConditions, "running"),
        ],
        next: ({ name, origin }) =>
          edit(`Hive cannot power it off, so take hibernation out of ${origin.file.path}`, name),
      }),
      ...(upgrade
        ? [
            awaiting("awake", "the cluster to be woken for its upgrade", any(not(asleep), upgrade.done), {
              next: ({ origin }) => ({
                text: `To resume, wake it in ${origin.file.path}. Its upgrade then starts by itself.`,
                retries: true,
              }),
              phase: "pending",
            }),
          ]
        : []),
      ...[...others, reachable].map((wait) => ({ ...wait, until: any(asleep, wait.until) })),
    ];
  }
}
