// A cluster with its own control plane is upgraded through its ClusterVersion, by a ManifestWork.
import type { Traced } from "../../base/traced.ts";
import { minorOf } from "../../base/version.ts";
import {
  admitted,
  all,
  any,
  awaiting,
  ensure,
  equal,
  field,
  firstOf,
  hold,
  isSet,
  matches,
  not,
  olderThan,
  omit,
  text,
  when,
} from "../../chain/build.ts";
import type { Await, Cause, Note, Step, Stop, Upgrade } from "../../chain/chain.ts";
import type { Condition, Template } from "../../chain/language.ts";
import { upgradeStartedAnnotation, upgradeToAnnotation, workersUpdatedAnnotation } from "../../chain/marks.ts";
import { ManagedClusterInfo } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import { VersionReport } from "./cluster-version.ts";
import { whyNotApplied } from "./manifest-work.ts";
import { awaitAvailable } from "./registration.ts";
import { isWithdrawing, updateTo, upgradeEffect, versionWork } from "./version-request.ts";
import { notOffered, turnIn, versionStops } from "./version-rules.ts";

export interface VersionWish {
  readonly name: Traced<string>;
  readonly version?: Traced<string>;
  readonly channel?: Traced<string>;
}

export interface StandaloneUpgrade {
  readonly stops: readonly Stop[];
  readonly configure: readonly Step[];
  /** Ends with the waits for the cluster to be available and well. */
  readonly settle: readonly Await[];
  readonly upgrade?: Upgrade;
  readonly running: Template;
  readonly notes: readonly Note[];
}

export function standaloneUpgrade(name: string, wish: VersionWish, rollout?: string): StandaloneUpgrade {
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
  });
  if (!version) {
    const configure = [ensure("version", [versionWork(report, channel ?? wish.name, channel)])];
    return { stops: [], configure, settle: [withdrawn, available, ...(channel ? [well] : [])], running, notes };
  }

  const info = ref(ManagedClusterInfo, name, name);
  const { offered, barred, whyNot } = offerOf(version.value, report, info);
  const behind = olderThan(running, version.value);
  const started = all(equal(report.stamp(upgradeToAnnotation), version.value), not(barred));
  const mayStart = any(started, all(offered, admitted));
  // Asked for only while the cluster is behind, so that the work can never revert a later upgrade by TALM.
  const reason = when(offered, `waiting for ${turnIn(rollout)}`, whyNot);
  const update = when(behind, hold(mayStart, updateTo(version.value), reason, omit));
  const work = versionWork(report, version, channel, { version, behind, asking: all(behind, mayStart), update });

  const isRefused = equal(report.of("accepted"), "False");
  const isInvalid = equal(report.of("invalid"), "True");
  const isPartial = equal(report.of("state"), "Partial");
  const poolFails = all(report.workersLag, equal(report.ofPool("degraded"), "True"));
  const upgradeFailed = matches(info, { status: { distributionInfo: { ocp: { upgradeFailed: true } } } });
  const causes = (): Cause[] => [
    ...whyNotApplied(report.work),
    { when: not(behind), say: workersProgress(report, poolFails) },
    { when: not(any(started, offered)), say: whyNot },
    { when: isInvalid, say: text("ClusterVersion: ", report.of("mistake")) },
    { when: isRefused, say: text("ClusterVersion: ", report.of("refusal")) },
    { when: report.isFailing, say: text("ClusterVersion: ", report.of("failure")) },
    { when: isPartial, say: report.of("progress") },
  ];
  const turn = awaiting("turn", turnIn(rollout), any(not(behind), started, not(offered), admitted), {
    phase: "pending",
  });
  const upgraded = awaiting("upgraded", `the upgrade to ${version.value}`, not(any(behind, report.workersLag)), {
    phase: "upgrading",
    causes,
    since: [when(started, report.stamp(upgradeStartedAnnotation))],
  });
  return {
    running,
    notes,
    stops: versionStops(version, running, when(isPartial, report.of("version"))),
    configure: [ensure("version", [work])],
    settle: [withdrawn, ...(rollout ? [turn] : []), upgraded, available, well],
    upgrade: {
      to: version,
      effect: upgradeEffect,
      rollout,
      running,
      offered,
      startedTowards: report.stamp(upgradeToAnnotation),
      startedAt: report.stamp(upgradeStartedAnnotation),
      done: all(equal(running, version.value), not(report.workersLag)),
      finishedAt: when(equal(report.of("version"), version.value), report.of("completionTime")),
      workersFinishedAt: firstOf(report.ofPool("updatedAt"), report.stamp(workersUpdatedAnnotation)),
      healthy: all(available.until, not(report.isFailing)),
      failed: any(poolFails, all(behind, any(upgradeFailed, isRefused, isInvalid, report.isFailing))),
    },
  };
}

interface Offer {
  readonly offered: Condition;
  /** The cluster would refuse it. */
  readonly barred: Condition;
  readonly whyNot: Template;
}

function offerOf(version: string, report: VersionReport, info: ObjectRef): Offer {
  const updates = (...path: (string | number)[]): Template =>
    field(info, "status", "distributionInfo", "ocp", "versionAvailableUpdates", ...path);
  const listed = matches(info, { status: { distributionInfo: { ocp: { versionAvailableUpdates: [{ version }] } } } });
  // Upgradeable stops only a minor, and is False during every upgrade.
  const minorAhead = all(
    olderThan(report.running, `${minorOf(version)}.0-0`),
    not(equal(report.of("version"), version)),
  );
  const barred = all(minorAhead, equal(report.of("upgradeable"), "False"));
  const unheard = all(minorAhead, not(isSet(report.of("version"))));
  const reasons: readonly (readonly [Condition, Template])[] = [
    [report.isHosted, "its control plane is hosted, so only its HostedCluster can upgrade it"],
    [barred, text("the cluster is not upgradeable to another minor version: ", report.of("obstacle"))],
    [listed, "the cluster has yet to report whether it is upgradeable"],
    [
      isSet(report.of("risk")),
      text(
        `${version} is offered only as a conditional update, whose risk Slipway does not accept: `,
        report.of("risk"),
      ),
    ],
    [
      equal(report.of("retrieved"), "False"),
      text("the cluster gets no updates from an update service, which an upgrade needs: ", report.of("retrieval")),
    ],
  ];
  return {
    offered: all(listed, not(any(report.isHosted, barred, unheard))),
    barred,
    whyNot: reasons.reduceRight<Template>(
      (otherwise, [condition, reason]) => when(condition, reason, otherwise),
      notOffered(version, updates(), updates(0, "version")),
    ),
  };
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
