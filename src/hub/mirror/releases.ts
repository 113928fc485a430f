// The releases that a repository runs or passes through.
import { groupBy } from "../../base/collections.ts";
import { compareVersions, versionOfImage } from "../../base/version.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Architecture } from "../../model/graph.ts";
import { channelOf, graphOf, pathOf, payloadOf, releaseArchitectureOf, type Upgradable } from "../../model/route.ts";
import { traitsOf } from "../../model/traits.ts";
import type { Needs } from "../setup/needs.ts";

export interface NeededRelease {
  readonly version: string;
  readonly architecture: Architecture;
  /** Known only from a graph. */
  readonly digest?: string;
  /** The update channels of those that need it. */
  readonly channels: readonly string[];
  readonly neededBy: readonly string[];
}

/** The oldest first. */
export function neededReleases(fleet: Fleet, { file, clusters }: Needs): NeededRelease[] {
  const owners: Upgradable[] = [...(file ? [file] : []), ...clusters];
  const uses = owners.flatMap((owner) => versionsOf(owner).map((version) => ({ owner, version })));
  const groups = groupBy(uses, ({ owner, version }) => `${version} ${releaseArchitectureOf(owner)}`);
  const releases = [...groups.values()].flatMap((group): NeededRelease[] => {
    const [first] = group;
    if (!first) return [];
    const { version } = first;
    const [payload] = group.flatMap(({ owner }) => payloadOf(graphOf(fleet.graphs, owner), owner, version) ?? []);
    return [
      {
        version,
        architecture: releaseArchitectureOf(first.owner),
        digest: payload?.split("@")[1],
        channels: [...new Set(group.flatMap(({ owner }) => channelOf(owner) ?? []))],
        neededBy: [...new Set(group.map(({ owner }) => owner.name.value))],
      },
    ];
  });
  return releases.sort((a, b) => compareVersions(a.version, b.version) || (a.architecture < b.architecture ? -1 : 1));
}

/** Its path, and the release of each pool that is pinned to one of its own. */
export function versionsOf(owner: Upgradable): string[] {
  const pools = traitsOf(owner.install).hosted?.pools.filter(({ state }) => state.value === "present") ?? [];
  const pinned = pools.flatMap(({ releaseImage }) => (releaseImage && versionOfImage(releaseImage.value)) ?? []);
  return [...pathOf(owner).map(({ value }) => value), ...pinned];
}

const suffixes: Partial<Record<Architecture, string>> = { amd64: "x86_64", arm64: "aarch64" };

/** As oc-mirror tags it. */
export function tagOf({ version, architecture }: NeededRelease): string {
  return `${version}-${suffixes[architecture] ?? architecture}`;
}
