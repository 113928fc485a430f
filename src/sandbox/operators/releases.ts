// Releases, the invented update graph, and the version history that every kind of cluster keeps.
import { parseDuration } from "../../base/duration.ts";
import { textAt } from "../../base/json.ts";
import { compareVersions, minorIndex, minorOf, versionOfImage } from "../../base/version.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { Faults } from "./faults.ts";
import type { HubView } from "./runtime/hub-view.ts";
import { standInPrefix } from "./runtime/stand-in.ts";
import { annotationsOf } from "./runtime/writes.ts";

export type Release = { readonly version: string; readonly image: string };

export type HistoryEntry = Release & {
  readonly state: "Partial" | "Completed";
  readonly startedTime: string;
  readonly completionTime: string | null;
  readonly verified: boolean;
};

/** Newest first. */
export type History = readonly HistoryEntry[];

/** Assumed where nothing says which version an image holds. */
export const defaultVersion = "4.20.0";
const offersAnnotation = `${standInPrefix}offers`;
const lastPatch = 30;

export function releaseOf(version: string): Release {
  return { version, image: `registry.example.com/ocp-release:${version}-multi` };
}

export function releaseIn(image: string): Release {
  return { version: versionOfImage(image) ?? defaultVersion, image };
}

export function releaseInImageSet(imageSet: KubeObject): Release {
  const image = textAt(imageSet, "spec", "releaseImage") ?? "";
  const named = /\d+\.\d+\.\d+/.exec(imageSet.metadata.name)?.[0];
  return { version: versionOfImage(image) ?? named ?? defaultVersion, image };
}

/** What `channel` offers a cluster at `version`. An annotation on `cluster` can list other versions. */
export function offeredUpdates(
  cluster: KubeObject,
  version: string,
  channel: string | undefined,
  faults: Faults,
): Release[] {
  if (!channel || faults.has("no-updates")) return [];
  const listed = annotationsOf(cluster)[offersAnnotation]?.split(/[\s,]+/);
  if (listed) return listed.filter((other) => (compareVersions(other, version) ?? 0) > 0).map(releaseOf);
  const channelMinor = /\d+\.\d+$/.exec(channel)?.[0] ?? minorOf(version);
  const ahead = minorIndex(channelMinor) - minorIndex(version);
  if (ahead < 0) return [];
  const [major, minor, patch] = version.split(/[.-]/).map(Number);
  const next = ahead === 1 ? channelMinor : `${major}.${(minor ?? 0) + 1}`;
  const firstPatch = (patch ?? 0) + (version.includes("-") ? 0 : 1);
  return [...(ahead > 0 ? patchesOf(next, 0) : []), ...patchesOf(minorOf(version), firstPatch)];
}

function patchesOf(minor: string, first: number): Release[] {
  return Array.from({ length: Math.max(0, lastPatch - first + 1) }, (_, at) => releaseOf(`${minor}.${lastPatch - at}`));
}

export function runningVersion(history: History): string | undefined {
  return history.find((entry) => entry.state === "Completed")?.version;
}

export function isUpgrading(history: History): boolean {
  return history[0]?.state === "Partial" && runningVersion(history) !== undefined;
}

/** An entry that is overtaken stays Partial, but gets its end time. */
export function startRelease(hub: HubView, history: History, release: Release): History {
  const ended = history.map((entry) => ({ ...entry, completionTime: entry.completionTime ?? hub.now }));
  return [{ ...release, state: "Partial", startedTime: hub.now, completionTime: null, verified: false }, ...ended];
}

export function completeRelease(hub: HubView, [newest, ...older]: History): History {
  return newest ? [{ ...newest, state: "Completed", completionTime: hub.now }, ...older] : [];
}

export function upgradeMayFinish(hub: HubView, history: History, faults: Faults): boolean {
  if (faults.has("upgrade-stall") || faults.has("upgrade-fail")) return false;
  if (!faults.has("upgrade-slow")) return true;
  return hub.hasElapsed(history[0]?.startedTime ?? hub.now, parseDuration(faults.get("upgrade-slow") ?? "") ?? 5000);
}

export const upgradeFailure = "Cluster operator machine-config is degraded";
export const notUpgradeable =
  "Kubernetes removes several APIs in the next minor version: an administrator must acknowledge this";
