// The part of a HostedCluster's status that follows its release.
import { type JsonObject, listAt, textAt } from "../../../base/json.ts";
import { minorIndex } from "../../../base/version.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { withAcknowledgements } from "../acm/acknowledgements.ts";
import type { Faults } from "../faults.ts";
import {
  completeRelease,
  type History,
  isUpgrading,
  notUpgradeable,
  offeredUpdates,
  type Release,
  runningVersion,
  startRelease,
  upgradeFailure,
  upgradeMayFinish,
} from "../releases.ts";
import type { Condition } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { annotationsOf } from "../runtime/writes.ts";
import { hasWorkers, historyOf, releaseFor } from "./hosted.ts";

interface Progress {
  readonly faults: Faults;
  /** The control plane has come up at some time. */
  readonly isUp: boolean;
  /** It is healthy, so an install or an upgrade can advance. */
  readonly moving: boolean;
  readonly blocker: string | undefined;
}

interface VersionStatus {
  readonly version?: JsonObject;
  readonly controlPlaneVersion?: JsonObject;
  readonly conditions: readonly Condition[];
}

export function versionStatus(hub: HubView, cluster: KubeObject, progress: Progress): VersionStatus {
  const faults = withAcknowledgements(hub, cluster.metadata.name, progress.faults);
  const wanted = releaseFor(cluster, textAt(cluster.spec, "release", "image") ?? "");
  const invalid = releaseProblem(historyOf(cluster), wanted);
  const paused = textAt(cluster.spec, "pausedUntil") === "true" ? "Reconciliation is paused" : undefined;
  const blocker = progress.blocker ?? invalid ?? paused ?? upgradeBlocker(cluster, wanted, faults);
  const history = nextHistory(hub, cluster, blocker ? undefined : wanted, progress);
  const conditions: Condition[] = [
    ["ValidReleaseImage", !invalid, invalid ? "InvalidImage" : "AsExpected", invalid ?? "Release image is valid"],
    progressing(blocker, history),
  ];
  const [newest] = history;
  if (!newest) return { conditions };
  const desired = { version: newest.version, image: newest.image };
  const offers = offeredUpdates(cluster, newest.version, textAt(cluster.spec, "channel"), faults);
  const observedGeneration = cluster.metadata.generation ?? 1;
  return {
    version: { desired, history, observedGeneration, availableUpdates: offers.length > 0 ? offers : null },
    controlPlaneVersion: { desired, history: controlPlaneHistory(hub, cluster, history, progress), observedGeneration },
    conditions: [...conditions, ...guestConditions(history, faults)],
  };
}

function releaseProblem(history: History, wanted: Release): string | undefined {
  const running = runningVersion(history);
  if (!running || minorIndex(wanted.version) >= minorIndex(running)) return undefined;
  return `y-stream downgrade from "${running}" to "${wanted.version}" is not supported`;
}

function upgradeBlocker(cluster: KubeObject, wanted: Release, faults: Faults): string | undefined {
  const [newest] = historyOf(cluster);
  if (!newest || newest.image === wanted.image || !faults.has("not-upgradeable")) return undefined;
  const forcedTo = annotationsOf(cluster)["hypershift.openshift.io/force-upgrade-to"];
  if (forcedTo)
    return forcedTo === wanted.image
      ? undefined
      : "force upgrade annotation is present but does not match desired release image";
  const isPatch = minorIndex(wanted.version) === minorIndex(newest.version);
  return isPatch ? undefined : `cluster version is not upgradeable: ${notUpgradeable}`;
}

function nextHistory(hub: HubView, cluster: KubeObject, wanted: Release | undefined, progress: Progress): History {
  const history = historyOf(cluster);
  const [newest] = history;
  if (wanted && progress.isUp && newest?.image !== wanted.image && (progress.moving || !newest)) {
    return startRelease(hub, history, wanted);
  }
  if (newest?.state !== "Partial" || !controlPlaneMayFinish(hub, history, progress)) return history;
  return hasWorkers(hub, cluster, progress.faults) ? completeRelease(hub, history) : history;
}

function controlPlaneMayFinish(hub: HubView, history: History, { moving, faults }: Progress): boolean {
  return moving && (history.length < 2 || upgradeMayFinish(hub, history, faults));
}

/** The control plane needs no workers, so it can be ahead of the guest's own history. */
function controlPlaneHistory(hub: HubView, cluster: KubeObject, history: History, progress: Progress): JsonObject[] {
  const previous = listAt(cluster.status, "controlPlaneVersion", "history");
  return history.map(({ version, image, startedTime, state, completionTime }, at) => {
    const old = previous[previous.length - history.length + at];
    if (textAt(old, "state") === "Completed") return old as JsonObject;
    const done = at === 0 && old !== undefined && controlPlaneMayFinish(hub, history, progress);
    const end = done ? hub.now : (completionTime ?? undefined);
    return { version, image, startedTime, state: done ? "Completed" : state, completionTime: end };
  });
}

function progressing(blocker: string | undefined, history: History): Condition {
  if (blocker) return ["Progressing", false, "Blocked", blocker];
  if (history.length === 0)
    return ["Progressing", true, "Progressing", "HostedCluster is deploying, upgrading, or reconfiguring"];
  return ["Progressing", false, "AsExpected", "HostedCluster is at expected version"];
}

function guestConditions(history: History, faults: Faults): Condition[] {
  const partial = history[0]?.state === "Partial";
  const failure = isUpgrading(history) && faults.has("upgrade-fail") ? upgradeFailure : undefined;
  const waiting = runningVersion(history) ? undefined : "Cluster operators console, dns, ingress are not available";
  const trouble = failure ?? waiting;
  const reason = failure ? "ClusterOperatorDegraded" : "ClusterOperatorsNotAvailable";
  return [
    ["ClusterVersionAvailable", !waiting, "FromClusterVersion", waiting ?? ""],
    ["ClusterVersionSucceeding", !trouble, trouble ? reason : "FromClusterVersion", trouble ?? ""],
    [
      "ClusterVersionProgressing",
      partial,
      "FromClusterVersion",
      `${partial ? "Working towards" : "Cluster version is"} ${history[0]?.version}`,
    ],
    faults.has("not-upgradeable")
      ? ["ClusterVersionUpgradeable", false, "AdminAckRequired", notUpgradeable]
      : ["ClusterVersionUpgradeable", true, "FromClusterVersion", ""],
  ];
}
