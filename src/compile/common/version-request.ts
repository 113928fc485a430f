// The ManifestWork that asks a cluster for an update, and takes the request back.
import type { Traced } from "../../base/traced.ts";
import {
  all,
  any,
  clear,
  equal,
  exists,
  firstOf,
  isSet,
  live,
  newerThan,
  not,
  now,
  omit,
  when,
} from "../../chain/build.ts";
import type { DesiredObject } from "../../chain/chain.ts";
import type { Effect } from "../../chain/harm.ts";
import type { Condition, Template, TemplateObject } from "../../chain/language.ts";
import { upgradeStartedAnnotation, upgradeToAnnotation, workersUpdatedAnnotation } from "../../chain/marks.ts";
import { ClusterVersion } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import { type VersionReport, versionFeedback, workerPool } from "./cluster-version.ts";
import { paths } from "./field-paths.ts";
import { type Hops, pathToAnnotation } from "./hops.ts";
import { delivery, isApplied, managerOf, manifestWork } from "./manifest-work.ts";
import { upgradeStamp } from "./version-rules.ts";

export const upgradeEffect: Effect = {
  harm: "restarts-nodes",
  does: "restart every node, to upgrade it",
  isUpgrade: true,
};

/** The upgrade that Git asks for. */
export interface VersionRequest {
  readonly version: Traced<string>;
  readonly hops: Hops;
  readonly behind: Condition;
  /** The cluster is to have the request now. */
  readonly asking: Condition;
  /** Its `desiredUpdate`, with the hold that keeps it back. */
  readonly update: Template;
  readonly walk?: Walk;
}

/** For a path: its turn begins now, it is given back, and our pause of the workers is not over. */
interface Walk {
  readonly beginning: Condition;
  readonly lapsed: Condition;
  readonly hasPause: Condition;
}

export function updateTo(version: Template): Template {
  return { version, image: "", force: false };
}

/** We have asked for a version that the cluster has not begun. It would keep trying, and begin whenever it can. */
function isArmed(report: VersionReport, wanted: string | undefined): Condition {
  const asked = report.stamp(upgradeToAnnotation);
  const requested = report.of("requested");
  const unreported = wanted === undefined ? [] : [all(not(isSet(requested)), newerThan(asked, wanted))];
  return all(
    any(equal(asked, report.sent("desiredUpdate", "version")), equal(asked, requested), ...unreported),
    not(equal(asked, report.of("version"))),
    not(equal(asked, report.running)),
  );
}

/** A withdrawal has been sent, and the agent has yet to apply it. */
export function isWithdrawing(report: VersionReport): Condition {
  return all(
    isSet(report.sent("desiredUpdate", "version")),
    not(isSet(report.stamp(upgradeToAnnotation))),
    not(isApplied(report.work)),
  );
}

/** A path keeps its turn while a hop is withdrawn, and each hop has the rollout's whole timeout. */
function pathStamp(
  report: VersionReport,
  hops: Hops,
  { beginning, lapsed }: Walk,
  starting: Condition,
): TemplateObject {
  return {
    [pathToAnnotation]: when(lapsed, clear, hops.turn(report.stamp(pathToAnnotation)).stamped(beginning)),
    [upgradeStartedAnnotation]: when(any(beginning, starting), now, live),
  };
}

export function versionWork(
  report: VersionReport,
  origin: Traced<unknown>,
  channel: Traced<string> | undefined,
  request?: VersionRequest,
): DesiredObject {
  const { work } = report;
  const wanted = request?.version.value;
  const asking = request?.asking ?? any();
  const disarming = all(isArmed(report, wanted), not(asking));
  // Removing desiredUpdate fails for good wherever oc or the console once set it: the server is left with a null.
  // So a request is withdrawn by asking for the version that the cluster already has.
  const withdrawing = any(disarming, all(isWithdrawing(report), not(asking)));
  const stay = updateTo(firstOf(report.of("version"), report.running));
  const spec = {
    // Dropping the field from the work would clear the channel, and no channel in Git means "leave it alone".
    // In a hosted cluster, HyperShift would put its own back.
    channel: channel?.derive(when(report.isHosted, omit, channel.value)) ?? report.sent("channel"),
    desiredUpdate: when(withdrawing, stay, request?.update),
  };
  const clusterVersion = {
    ...delivery(ref(ClusterVersion, "version"), { spec }),
    feedback: versionFeedback(request?.hops),
    // The update has a manager of its own, so that it stays on the cluster when the work stops asking for it.
    fieldManager: when(any(asking, withdrawing), `${managerOf(work)}-update`, managerOf(work)),
  };
  const hop = request?.hops.next ?? "";
  const starting = all(asking, not(equal(report.stamp(upgradeToAnnotation), hop)));
  const hasUpdated = request ? all(not(request.behind), equal(report.ofPool("updated"), "True")) : any();
  const annotations = {
    ...upgradeStamp(hop, starting, disarming),
    ...(request?.walk && pathStamp(report, request.hops, request.walk, starting)),
    [workersUpdatedAnnotation]: when(hasUpdated, report.ofPool("updatedAt"), live),
  };
  // The pool is watched only during an upgrade, so that a later MachineConfig is not taken for one.
  const paused = request?.walk ? [request.walk.hasPause] : [];
  const pool = request
    ? [workerPool(all(any(request.behind, report.workersLag, ...paused), not(report.isHosted)))]
    : [];
  const needed = request ? any(request.behind, exists(work)) : any(disarming, isSet(report.sent("desiredUpdate")));
  const requestPath = paths("spec.workload.manifests.*.spec.desiredUpdate");
  return {
    ...manifestWork(work, origin, [clusterVersion, ...pool], annotations),
    onlyIf: channel ? any(not(report.isHosted), exists(work)) : needed,
    effects: [
      ...(request ? [{ ...upgradeEffect, paths: requestPath, onlyIf: not(withdrawing), onlyWhenSet: true }] : []),
      { paths: paths("spec"), harm: "none" },
    ],
    onCreate: { ...upgradeEffect, onlyWith: { spec: { workload: { manifests: [{ spec: { desiredUpdate: {} } }] } } } },
  };
}
