// The simulated inside of a managed cluster: its ClusterVersion, and the operator that acts on it.
import { type JsonObject, textAt } from "../../../base/json.ts";
import { compareVersions, minorIndex, minorOf } from "../../../base/version.ts";
import { ClusterDeployment, ConfigMap, ManagedCluster } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { type Faults, faultsOf } from "../faults.ts";
import { isHibernating } from "../hive/deployment.ts";
import { historyOf } from "../hypershift/hosted.ts";
import {
  completeRelease,
  type History,
  isUpgrading,
  notUpgradeable,
  offeredUpdates,
  type Release,
  releaseOf,
  startRelease,
  upgradeFailure,
  upgradeMayFinish,
} from "../releases.ts";
import type { Condition } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { withAcknowledgements } from "./acknowledgements.ts";
import { type Origin, originOf } from "./origin.ts";

/** A standalone guest's state is kept, as JSON, in this ConfigMap of the cluster's namespace. */
export const guestConfigMap = "stand-in-guest";

export type GuestState = {
  readonly history: History;
  readonly channel?: string;
  /** `spec.desiredUpdate`. */
  readonly update?: JsonObject;
  /** The field manager that set it. */
  readonly updateManager?: string;
  /** Unset until its first upgrade. */
  readonly workers?: { readonly updated: boolean; readonly since: string; readonly restarts?: number };
  /** `spec.paused` of the pool `worker`. */
  readonly paused?: boolean;
  /** What the machine-config operator says of each custom pool. Nothing simulates them, so they stay as they are set. */
  readonly customPools?: Readonly<Record<string, string>>;
};

export interface Guest extends GuestState {
  readonly managed: KubeObject;
  readonly origin: Origin;
  readonly faults: Faults;
  /** The version that the registry lacks. */
  readonly missingRelease?: string;
}

export function newGuest(hub: HubView, { version }: Origin): GuestState {
  return {
    history: completeRelease(hub, startRelease(hub, [], releaseOf(version))),
    channel: `stable-${minorOf(version)}`,
  };
}

/** Undefined until the cluster has been imported, and once it no longer runs. */
export function guestOf(hub: HubView, name: string): Guest | undefined {
  const managed = hub.get(ManagedCluster, name);
  const origin = managed && originOf(hub, managed);
  const stored = textAt(hub.get(ConfigMap, guestConfigMap, name), "data", "state");
  if (!managed || !origin || !stored) return undefined;
  const { hosted } = origin;
  const state: GuestState = hosted
    ? { history: historyOf(hosted), channel: textAt(hosted.spec, "channel") }
    : JSON.parse(stored);
  const missingRelease = faultsOf(hub, "local-cluster").get("no-image");
  return { ...state, managed, origin, missingRelease, faults: faultsInside(hub, name) };
}

/** To ACM, a cluster that is powered off is one that does not answer. */
function faultsInside(hub: HubView, name: string): Faults {
  const faults = withAcknowledgements(hub, name, faultsOf(hub, name));
  return isHibernating(hub.get(ClusterDeployment, name, name)) ? new Map(faults).set("unhealthy", undefined) : faults;
}

export function offersOf({ origin, managed, history, channel, faults }: Guest): Release[] {
  return offeredUpdates(origin.hosted ?? managed, history[0]?.version ?? origin.version, channel, faults);
}

/** One step of the cluster-version operator. */
export function nextHistory(hub: HubView, guest: Guest): History {
  const { history, faults } = guest;
  const wanted = wantedVersion(guest);
  if (wanted && !refusal(guest)) return startRelease(hub, history, releaseOf(wanted));
  return isUpgrading(history) && upgradeMayFinish(hub, history, faults) ? completeRelease(hub, history) : history;
}

function wantedVersion({ update, history }: Guest): string | undefined {
  const version = textAt(update, "version");
  return version && version !== history[0]?.version ? version : undefined;
}

function refusal(guest: Guest): Condition | undefined {
  const wanted = wantedVersion(guest);
  const current = guest.history[0]?.version;
  if (!wanted || !current) return undefined;
  const known = [...offersOf(guest), ...guest.history].some(({ version }) => version === wanted);
  if (!known && !textAt(guest.update, "image")) {
    return [
      "Invalid",
      true,
      "InvalidClusterVersion",
      `spec.desiredUpdate.version: "${wanted}" is neither an available update nor in the history`,
    ];
  }
  if (guest.missingRelease === wanted)
    return ["ReleaseAccepted", false, "RetrievePayload", `Retrieving payload failed version="${wanted}"`];
  if (guest.update?.force === true) return undefined;
  const refuse = (why: string): Condition => [
    "ReleaseAccepted",
    false,
    "PreconditionChecks",
    `Preconditions failed for ${wanted}: ${why}`,
  ];
  const minors = minorIndex(wanted) - minorIndex(current);
  if ((compareVersions(wanted, current) ?? 0) < 0) return refuse("rollbacks are not supported");
  if (minors > 1) return refuse("minor versions cannot be skipped");
  if (minors === 1 && isUpgrading(guest.history)) return refuse("an update is already in progress");
  return minors === 1 && guest.faults.has("not-upgradeable") ? refuse(notUpgradeable) : undefined;
}

export function isFailing({ history, faults }: Guest): boolean {
  return isUpgrading(history) && faults.has("upgrade-fail");
}

export function clusterVersionOf(guest: Guest): JsonObject {
  const { history, channel, update, faults } = guest;
  const [newest] = history;
  const partial = newest?.state === "Partial";
  const refused = refusal(guest);
  const conditions: Condition[] = [
    ["Available", true, "", "Done applying"],
    ["Progressing", partial, "", `${partial ? "Working towards" : "Cluster version is"} ${newest?.version}`],
    isFailing(guest) ? ["Failing", true, "ClusterOperatorDegraded", upgradeFailure] : ["Failing", false, "", ""],
    refused?.[0] === "ReleaseAccepted" ? refused : ["ReleaseAccepted", true, "PayloadLoaded", "Payload loaded"],
  ];
  if (refused?.[0] === "Invalid") conditions.push(refused);
  if (faults.has("not-upgradeable")) conditions.push(["Upgradeable", false, "AdminAckRequired", notUpgradeable]);
  else if (partial) conditions.push(["Upgradeable", false, "UpdateInProgress", "An update is already in progress"]);
  conditions.push(
    channel
      ? ["RetrievedUpdates", true, "", ""]
      : ["RetrievedUpdates", false, "NoChannel", "The update channel has not been configured."],
  );
  const lastTransitionTime = newest?.completionTime ?? newest?.startedTime;
  return {
    spec: { channel, desiredUpdate: update },
    status: {
      desired: { version: newest?.version, image: newest?.image },
      history,
      availableUpdates: offersOf(guest),
      conditions: conditions.map(([type, status, reason, message]) => ({
        type,
        status: status ? "True" : "False",
        reason: reason || undefined,
        message: message || undefined,
        lastTransitionTime,
      })),
    },
  };
}
