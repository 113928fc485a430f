// A control-plane-only upgrade: the pool `worker` is paused from one even minor to the next, and restarts once.
// The pause has a ManifestWork of its own, so that the pool is resumed whatever the file says by then.
import type { Traced } from "../../base/traced.ts";
import { minorIndex, minorOf, oldestUpgradableTo } from "../../base/version.ts";
import {
  absent,
  all,
  any,
  awaiting,
  ensure,
  equal,
  exists,
  field,
  firstOf,
  live,
  not,
  olderThan,
  remove,
  text,
  when,
} from "../../chain/build.ts";
import type { Await, Step } from "../../chain/chain.ts";
import type { Condition, Template } from "../../chain/language.ts";
import { MachineConfigPool, ManifestWork } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import { poolFields, type VersionReport } from "./cluster-version.ts";
import { paths } from "./field-paths.ts";
import type { Hops, Obstacle } from "./hops.ts";
import { delivery, feedback, isApplied, manifestWork, whyNotApplied } from "./manifest-work.ts";
import { nodesUpdating, stuckNode } from "./version-remedies.ts";

/** The even minor whose last stop ends the pause. */
const untilAnnotation = "slipway.dev/paused-until";

export function pauseWork(name: string): ObjectRef {
  return ref(ManifestWork, "slipway-workers", name);
}

/** What to say of a cluster for as long as its pool may be paused by us. */
export function pauseReminder(name: string): Template {
  const work = pauseWork(name);
  const until = field(work, "metadata", "annotations", untilAnnotation);
  const isResumed = all(equal(sentPause(work), false), isApplied(work));
  const say = text("Slipway has paused MachineConfigPool worker until the control plane runs ", until);
  return when(all(exists(work), not(isResumed)), say);
}

function sentPause(work: ObjectRef): Template {
  return field(work, "spec", "workload", "manifests", { kind: MachineConfigPool.kind }, "spec", "paused");
}

export class PausedWorkers {
  readonly work: ObjectRef;
  /** The next hop may be asked for, as far as the pause goes. */
  readonly isReady: Condition;
  private readonly isWanted: Condition;
  private readonly until: Template;
  private readonly staysPaused: Condition;

  /** Without `hops`, it only ends a pause that an earlier file began. */
  constructor(
    private readonly name: string,
    report: VersionReport,
    hops?: Hops,
  ) {
    const { running } = report;
    this.work = pauseWork(name);
    const stops = hops?.cluster.route?.controlPlaneOnly === false ? [] : (hops?.lastStops ?? []);
    const legs = stops.flatMap((end, index) => {
      const odd = stops[index - 1];
      if (odd === undefined || minorIndex(end) % 2 !== 0) return [];
      const isAtStart = all(
        not(olderThan(running, oldestUpgradableTo(odd))),
        olderThan(running, `${minorOf(odd)}.0-0`),
      );
      return [{ isAtStart, minor: minorOf(end) }];
    });
    this.isWanted = any(...legs.map(({ isAtStart }) => isAtStart));
    this.until = firstOf(live, ...legs.map(({ isAtStart, minor }) => when(isAtStart, minor)));
    const until = field(this.work, "metadata", "annotations", untilAnnotation);
    this.staysPaused = all(
      not(equal(sentPause(this.work), false)),
      any(...stops.map((end) => all(equal(until, minorOf(end)), olderThan(running, end)))),
    );
    this.isReady = any(not(this.isWanted), equal(report.ofPool("paused", "boolean"), true));
  }

  get resuming(): Obstacle {
    return [all(exists(this.work), not(this.staysPaused)), "the workers must catch up before the next hop"];
  }

  /** `hopIsDue`: nothing but the pause keeps the next hop from being asked for. */
  steps(origin: Traced<unknown>, hopIsDue: Condition): Step[] {
    const { work } = this;
    const paused = when(any(absent(work), this.staysPaused), true, false);
    const pool = { ...delivery(ref(MachineConfigPool, "worker"), { spec: { paused } }), feedback: poolFields };
    const isOver = all(
      equal(sentPause(work), false),
      isApplied(work),
      equal(this.ofPool("paused", "boolean"), false),
      equal(this.ofPool("updated"), "True"),
    );
    const resume = { harm: "restarts-nodes", does: "resume the workers, which restart", isUpgrade: true } as const;
    const pause = {
      ...manifestWork(work, origin, [pool], { [untilAnnotation]: this.until }),
      // A pool that someone else has paused is theirs to resume.
      onlyIf: any(all(exists(work), not(isOver)), all(absent(work), not(this.isReady), hopIsDue)),
      effects: [
        { ...resume, paths: paths("spec.workload.manifests.*.spec.paused") },
        { paths: paths("spec"), harm: "none" } as const,
      ],
      onCreate: { harm: "none", does: "pause the workers" } as const,
    };
    const effect = { harm: "none", does: "leave the workers' pool to the cluster again" } as const;
    return [
      { ...ensure("pause", [{ ...pause, unexported: true }]), isRare: true },
      { ...remove("pause-over", [{ delete: work, onlyIf: isOver, effect }]), unexported: true, isRare: true },
    ];
  }

  resumed(): Await & Step {
    const { work } = this;
    const progress = text(
      "MachineConfigPool worker has updated ",
      this.ofPool("updatedMachines", "integer"),
      " of ",
      this.ofPool("machines", "integer"),
      " nodes",
    );
    const wait = awaiting("resumed", "the workers to be resumed and updated", absent(work), {
      phase: "upgrading",
      causes: () => [
        ...whyNotApplied(work),
        {
          when: equal(this.ofPool("degraded"), "True"),
          say: text(progress, ", and is degraded: ", this.ofPool("failure")),
          next: stuckNode,
        },
        { when: equal(this.ofPool("updated"), "False"), say: progress },
      ],
      next: nodesUpdating,
    });
    return { ...wait, reminder: pauseReminder(this.name), unexported: true, isRare: true };
  }

  private ofPool(key: keyof typeof poolFields, type?: "integer" | "boolean"): Template {
    return feedback(this.work, MachineConfigPool.kind, key, type);
  }
}
