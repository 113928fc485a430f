// A cluster with its own control plane is upgraded through its ClusterVersion, by a ManifestWork.
import type { Traced } from "../../base/traced.ts";
import {
  admitted,
  all,
  any,
  awaiting,
  ensure,
  equal,
  exists,
  field,
  firstOf,
  hold,
  matches,
  not,
  olderThan,
  omit,
  text,
  when,
} from "../../chain/build.ts";
import type { Await, Step, Stop, Upgrade } from "../../chain/chain.ts";
import type { Condition, Template } from "../../chain/language.ts";
import { upgradeStartedAnnotation, upgradeToAnnotation } from "../../chain/marks.ts";
import { ClusterVersion, ManagedCluster, ManagedClusterInfo, ManifestWork } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import { type Delivery, delivery, feedback, managerOf, manifestWork, whyNotApplied } from "./manifest-work.ts";
import { awaitAvailable, clusterClaim } from "./registration.ts";
import { notOffered, turnIn, upgradeStamp, versionStops } from "./version-rules.ts";

export interface VersionWish {
  readonly version?: Traced<string>;
  readonly channel?: Traced<string>;
}

export interface StandaloneUpgrade {
  readonly stops: readonly Stop[];
  readonly configure: readonly Step[];
  /** Ends with the wait for the cluster to be available. */
  readonly settle: readonly Await[];
  readonly upgrade?: Upgrade;
  readonly running: Template;
}

const conditionField = (type: string, key: string): string => `.status.conditions[?(@.type=="${type}")].${key}`;

const reported = {
  version: ".status.history[0].version",
  state: ".status.history[0].state",
  completionTime: ".status.history[0].completionTime",
  progress: conditionField("Progressing", "message"),
  failing: conditionField("Failing", "status"),
  failure: conditionField("Failing", "message"),
  accepted: conditionField("ReleaseAccepted", "status"),
  refusal: conditionField("ReleaseAccepted", "message"),
};

export function standaloneUpgrade(
  name: string,
  { version, channel }: VersionWish,
  rollout?: string,
): StandaloneUpgrade {
  const work = ref(ManifestWork, "slipway-version", name);
  const running = firstOf(
    clusterClaim(name, "version.openshift.io"),
    field(ref(ManagedCluster, name), "metadata", "labels", "openshiftVersion"),
  );
  if (!version) {
    const configure = channel
      ? [ensure("version", [manifestWork(work, channel, [clusterVersion(work, channel)])])]
      : [];
    return { stops: [], configure, settle: [awaitAvailable(name)], running };
  }

  const info = ref(ManagedClusterInfo, name, name);
  const distribution = (...path: (string | number)[]): Template =>
    field(info, "status", "distributionInfo", "ocp", ...path);
  const stamp = (annotation: string): Template => field(work, "metadata", "annotations", annotation);
  const report = (key: keyof typeof reported): Template => feedback(work, ClusterVersion.kind, key);

  const behind = olderThan(running, version.value);
  const started = equal(stamp(upgradeToAnnotation), version.value);
  const hosted = equal(clusterClaim(name, "controlplanetopology.openshift.io"), "External");
  const listed = matches(info, {
    status: { distributionInfo: { ocp: { versionAvailableUpdates: [{ version: version.value }] } } },
  });
  const offered = all(listed, not(hosted));
  const whyNotOffered = when(
    hosted,
    "its control plane is hosted, so only its HostedCluster can upgrade it",
    notOffered(
      version.value,
      distribution("versionAvailableUpdates"),
      distribution("versionAvailableUpdates", 0, "version"),
    ),
  );
  const mayStart = any(started, all(offered, admitted));
  // Asked for only while the cluster is behind, so that the work can never revert a later upgrade by TALM.
  const update = { version: version.value, image: "", force: false };
  const desiredUpdate = when(
    behind,
    hold(mayStart, update, when(offered, `waiting for ${turnIn(rollout)}`, whyNotOffered), omit),
  );

  const annotations = upgradeStamp(version.value, all(behind, not(started), mayStart));
  // The update has a manager of its own, so that it stays on the cluster when the work stops asking for it.
  // Removing it fails for good wherever oc or the console once set it: the server is left with a null.
  const fieldManager = when(all(behind, mayStart), `${managerOf(work)}-update`, managerOf(work));
  const request = { ...clusterVersion(work, channel, desiredUpdate), fieldManager };
  const object = manifestWork(work, version, [request], annotations);
  const isFailing = equal(report("failing"), "True");
  const isRefused = equal(report("accepted"), "False");
  const upgradeFailed: Condition = matches(info, { status: { distributionInfo: { ocp: { upgradeFailed: true } } } });
  return {
    running,
    stops: versionStops(version, running, when(equal(report("state"), "Partial"), report("version"))),
    configure: [ensure("version", [{ ...object, onlyIf: channel ? undefined : any(behind, exists(work)) }])],
    settle: [
      ...(rollout
        ? [awaiting("turn", turnIn(rollout), any(not(behind), started, not(offered), admitted), { phase: "pending" })]
        : []),
      awaiting("upgraded", `the upgrade to ${version.value}`, not(behind), {
        phase: "upgrading",
        causes: () => [
          ...whyNotApplied(work),
          { when: not(any(started, offered)), say: whyNotOffered },
          { when: isRefused, say: text("ClusterVersion: ", report("refusal")) },
          { when: isFailing, say: text("ClusterVersion: ", report("failure")) },
          { when: equal(report("state"), "Partial"), say: report("progress") },
        ],
        since: [when(started, stamp(upgradeStartedAnnotation))],
      }),
      awaitAvailable(name),
    ],
    upgrade: {
      to: version,
      rollout,
      running,
      offered,
      startedTowards: stamp(upgradeToAnnotation),
      startedAt: stamp(upgradeStartedAnnotation),
      done: equal(running, version.value),
      finishedAt: when(equal(report("version"), version.value), report("completionTime")),
      healthy: all(awaitAvailable(name).until, not(isFailing)),
      failed: all(behind, any(upgradeFailed, isRefused, isFailing)),
    },
  };
}

function clusterVersion(work: ObjectRef, channel: Traced<string> | undefined, desiredUpdate?: Template): Delivery {
  // Dropping the field from the work would clear the channel, and no channel in Git means "leave it alone".
  const current = field(work, "spec", "workload", "manifests", { kind: ClusterVersion.kind }, "spec", "channel");
  return {
    ...delivery(ref(ClusterVersion, "version"), { spec: { channel: channel ?? current, desiredUpdate } }),
    feedback: reported,
  };
}
