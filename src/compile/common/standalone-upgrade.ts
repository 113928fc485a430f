// A cluster with its own control plane is upgraded through its ClusterVersion, by a ManifestWork.
import {
  absent,
  all,
  any,
  awaiting,
  ensure,
  equal,
  exists,
  firstOf,
  hold,
  isSet,
  matches,
  not,
  olderThan,
  omit,
  rolloutIsClosed,
  text,
  when,
} from "../../chain/build.ts";
import type { Await, Cause, Note, Step, Stop, Upgrade } from "../../chain/chain.ts";
import type { Condition, Template } from "../../chain/language.ts";
import { upgradeStartedAnnotation, upgradeToAnnotation, workersUpdatedAnnotation } from "../../chain/marks.ts";
import { ManagedClusterInfo } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import type { Upgradable } from "../../model/route.ts";
import type { Context } from "../engines/engine.ts";
import { mirrorSetting } from "../mirror/setting.ts";
import { awaitedSignature } from "../mirror/signed.ts";
import { adminAckSteps } from "./admin-acks.ts";
import { VersionReport } from "./cluster-version.ts";
import { CustomPools } from "./custom-pools.ts";
import { Hops, type Obstacle, pathToAnnotation } from "./hops.ts";
import { isApplied, whyNotApplied } from "./manifest-work.ts";
import { PausedWorkers } from "./paused-workers.ts";
import { awaitAvailable } from "./registration.ts";
import { dated } from "./remedies.ts";
import { offerOf } from "./standalone-offer.ts";
import {
  failingOperator,
  failingUpgrade,
  nodesUpdating,
  notOfferedNext,
  refusedUpgrade,
  stuckNode,
  upgradeUnderWay,
} from "./version-remedies.ts";
import { isWithdrawing, upgradeEffect, versionWork } from "./version-request.ts";
import { turnIn, versionStops } from "./version-rules.ts";

export interface StandaloneUpgrade {
  readonly stops: readonly Stop[];
  readonly configure: readonly Step[];
  /** Ends with the waits for the cluster to be available and well. */
  readonly settle: readonly Await[];
  readonly upgrade?: Upgrade;
  readonly running: Template;
  readonly notes: readonly Note[];
}

export function standaloneUpgrade(
  name: string,
  wish: Upgradable,
  { common, rollout, owner }: Pick<Context, "common" | "rollout" | "owner">,
  /** What else keeps an upgrade from being asked for. */
  obstacles: readonly Obstacle[] = [],
): StandaloneUpgrade {
  const { version, channel } = wish;
  const report = new VersionReport(name);
  const { running } = report;
  const ignored = "its control plane is hosted, so its channel is left to its HostedCluster";
  const notes = channel ? [{ when: report.isHosted, say: ignored }] : [];
  const withdrawn = awaiting("withdrawn", "the request for an update to be withdrawn", not(isWithdrawing(report)), {
    phase: "pending",
    causes: () => whyNotApplied(report.work),
  });
  const available = awaitAvailable(name);
  const well = awaiting("operators", "the cluster's operators to be healthy", not(report.isTroubled), {
    causes: () => report.troubles(),
    next: failingOperator,
  });
  const acks = adminAckSteps(name, wish);
  const pools = new CustomPools(name);
  if (!version) {
    const workers = new PausedWorkers(name, report);
    const work = versionWork(report, channel ?? wish.name, channel);
    const configure = [
      ...acks,
      ensure("version", [work]),
      ...workers.steps(wish.name, any()),
      pools.unwatch(available.until),
    ];
    return {
      stops: [],
      configure,
      settle: [withdrawn, workers.resumed(), available, ...(channel ? [well] : [])],
      running,
      notes,
    };
  }

  const info = ref(ManagedClusterInfo, name, name);
  const hops = new Hops(wish, version.value, running, name, common);
  const workers = new PausedWorkers(name, report, hops);
  const offer = offerOf(hops, report, info, [
    ...obstacles,
    // One that is out of reach would get the request whenever it is back, whatever the time.
    ...(rollout || hops.isWalk ? [[not(available.until), "the cluster is not available"] as const] : []),
    ...(hops.isWalk ? healthGate(hops, report, workers, pools) : []),
    ...awaitedSignature(hops, name, mirrorSetting(common, owner).mirror),
  ]);
  const { offered, barred, whyNot } = offer;
  const isRefused = equal(report.of("accepted"), "False");
  const isInvalid = equal(report.of("invalid"), "True");
  const isAsked = equal(report.stamp(upgradeToAnnotation), hops.next);
  const hasBegun = equal(report.of("version"), hops.next);
  // The cluster keeps retrying what it has refused, and would begin outside the window. So the turn is given back.
  // Some releases would roll back an upgrade that has begun, so only a current report of this very request counts.
  const isCurrent = all(available.until, isApplied(report.work), equal(report.of("requested"), hops.next));
  const lapsed = rollout ? all(rolloutIsClosed, isAsked, not(hasBegun), any(isRefused, isInvalid), isCurrent) : any();
  // It began just before the withdrawal arrived, which now asks it to go back.
  const wasTooLate = rollout ? all(hasBegun, equal(report.of("requested"), running)) : any();
  const { isOnPath, mayGo: hasTurn } = hops.turn(report.stamp(pathToAnnotation));
  const mayGo = all(hasTurn, not(lapsed));
  const behind = olderThan(running, version.value);
  const started = any(all(isAsked, not(barred), not(lapsed)), wasTooLate);
  const isDue = all(offered, mayGo);
  const mayStart = any(started, hops.isWalk ? all(isDue, workers.isReady) : isDue);
  // Asked for only while the cluster is behind, so that the work can never revert a later upgrade by TALM.
  const forTurn = `waiting for ${turnIn(rollout)}`;
  const pausing = "waiting for MachineConfigPool worker to be paused";
  const reason = when(offered, hops.isWalk ? when(mayGo, pausing, forTurn) : forTurn, whyNot);
  // A request that stands is not reworded by what the cluster reports while it loads the release.
  const stands = all(started, equal(report.sent("desiredUpdate", "version"), hops.next));
  const wanted = hops.graph ? when(stands, report.sent("desiredUpdate"), offer.update) : offer.update;
  const update = when(behind, hold(mayStart, wanted, reason, omit));
  const walk = hops.isWalk
    ? { beginning: all(behind, not(isOnPath), isDue), lapsed, hasPause: exists(workers.work) }
    : undefined;
  const asking = all(behind, mayStart);
  const work = versionWork(report, version, channel, {
    version,
    hops,
    behind,
    asking,
    update,
    walk,
  });

  const isPartial = equal(report.of("state"), "Partial");
  const poolFails = all(report.workersLag, equal(report.ofPool("degraded"), "True"));
  const upgradeFailed = matches(info, { status: { distributionInfo: { ocp: { upgradeFailed: true } } } });
  const causes = (): Cause[] => [
    ...whyNotApplied(report.work),
    {
      when: not(behind),
      say: workersProgress(report, poolFails),
      next: dated((seen) => (seen.holds(poolFails) ? stuckNode : nodesUpdating)(seen), report.ofPool("updatedAt")),
    },
    { when: not(any(started, offered)), say: whyNot, next: notOfferedNext(version, running) },
    ...(hops.isWalk
      ? [...whyNotApplied(workers.work), { when: not(any(started, workers.isReady)), say: pausing }]
      : []),
    { when: isInvalid, say: text("ClusterVersion: ", report.of("mistake")), next: refusedUpgrade(version) },
    { when: isRefused, say: text("ClusterVersion: ", report.of("refusal")), next: refusedUpgrade(version) },
    { when: report.isFailing, say: text("ClusterVersion: ", report.of("failure")), next: failingUpgrade },
    { when: isPartial, say: report.of("progress") },
  ];
  const turn = awaiting("turn", turnIn(rollout), any(not(behind), started, not(offered), mayGo), {
    phase: "pending",
  });
  const upgraded = awaiting("upgraded", `the upgrade to ${version.value}`, not(any(behind, report.workersLag)), {
    phase: "upgrading",
    causes,
    next: upgradeUnderWay,
    since: [when(started, report.stamp(upgradeStartedAnnotation))],
  });
  return {
    running,
    notes,
    stops: versionStops(version, hops, when(isPartial, report.of("version"))),
    configure: [
      ...acks,
      ensure("version", [work]),
      ...workers.steps(version, all(behind, not(started), isDue)),
      pools.watch(version, asking),
      pools.unwatch(all(available.until, not(any(asking, isPartial, pools.lag)))),
    ],
    settle: [withdrawn, ...(rollout ? [turn] : []), upgraded, pools.updated(), workers.resumed(), available, well],
    upgrade: {
      ...hops.facts(),
      to: version,
      effect: upgradeEffect,
      rollout,
      running,
      offered,
      startedTowards: firstOf(report.stamp(pathToAnnotation), report.stamp(upgradeToAnnotation)),
      startedAt: report.stamp(upgradeStartedAnnotation),
      done: all(
        equal(running, version.value),
        not(any(report.workersLag, pools.lag)),
        ...(hops.isWalk ? [absent(workers.work)] : []),
      ),
      finishedAt: when(equal(report.of("version"), version.value), report.of("completionTime")),
      workersFinishedAt: firstOf(report.ofPool("updatedAt"), report.stamp(workersUpdatedAnnotation)),
      healthy: all(available.until, not(report.isFailing)),
      failed: any(poolFails, pools.fail, all(behind, any(upgradeFailed, isRefused, isInvalid, report.isFailing))),
    },
  };
}

/** What must be out of the way before each hop of a path. */
function healthGate(hops: Hops, report: VersionReport, workers: PausedWorkers, pools: CustomPools): Obstacle[] {
  const isAtRest = all(equal(report.of("state"), "Completed"), equal(report.of("version"), report.running));
  return [
    [
      report.isTroubled,
      text("the cluster must be healthy before the next hop: ", firstOf(report.of("failure"), "it is not")),
    ],
    [not(isAtRest), "the cluster has yet to report that its last update is complete"],
    // Until then there is no telling whether someone else has paused it.
    [not(isSet(report.ofPool("updated"))), "the cluster has yet to report on MachineConfigPool worker"],
    workers.resuming,
    [report.workersLag, workersProgress(report, equal(report.ofPool("degraded"), "True"))],
    [pools.lag, pools.progress],
    ...hops.laggingElements(),
  ];
}

function workersProgress(report: VersionReport, poolFails: Condition): Template {
  return text(
    "MachineConfigPool worker has updated ",
    report.ofPool("updatedMachines", "integer"),
    " of ",
    report.ofPool("machines", "integer"),
    " nodes",
    when(poolFails, text(", and is degraded: ", report.ofPool("failure"))),
  );
}
