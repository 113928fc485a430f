// oc-mirror v2's ImageSetConfiguration.
import { groupBy, sortedBy } from "../../base/collections.ts";
import type { JsonObject } from "../../base/json.ts";
import { minorOf } from "../../base/version.ts";
import { catalogIndexes, catalogRegistry } from "../../model/mirror.ts";
import type { NeededOperator } from "./operators.ts";
import type { NeededRelease } from "./releases.ts";

export interface Contents {
  /** The oldest first. */
  readonly releases: readonly NeededRelease[];
  readonly operators: readonly NeededOperator[];
  /** The data that a local update service is run from. */
  readonly graph?: boolean;
  /** The boot image of a hosted cluster's virtual machines. */
  readonly kubeVirt?: boolean;
}

export function imageSet({ releases, operators, graph, kubeVirt }: Contents): JsonObject {
  const platform = {
    architectures: [...new Set(releases.map(({ architecture }) => architecture))].sort(),
    channels: [...groupBy(releases, ({ version }) => minorOf(version))].map(([minor, ofMinor]) =>
      channel(minor, ofMinor),
    ),
    ...(graph && { graph }),
    ...(kubeVirt && { kubeVirtContainer: true }),
  };
  return {
    apiVersion: "mirror.openshift.io/v2alpha1",
    kind: "ImageSetConfiguration",
    mirror: {
      ...(releases.length > 0 && { platform }),
      ...(operators.length > 0 && { operators: indexes(operators) }),
    },
  };
}

/** Each stream has every release of the next, and `eus` has those of `stable`. A channel may be named only once. */
function channel(minor: string, releases: readonly NeededRelease[]): JsonObject {
  const names = releases.flatMap(({ version, channels }) => (version.includes("-") ? ["candidate-"] : channels));
  const stream = ["candidate", "fast"].find((wide) => names.some((name) => name.startsWith(`${wide}-`))) ?? "stable";
  return {
    name: `${stream}-${minor}`,
    type: "ocp",
    minVersion: releases[0]?.version,
    maxVersion: releases.at(-1)?.version,
    // It keeps both ends. A third release might lie off the path that oc-mirror chooses.
    ...(new Set(releases.map(({ version }) => version)).size === 2 && { shortestPath: true }),
  };
}

function indexes(operators: readonly NeededOperator[]): JsonObject[] {
  const byIndex = groupBy(operators, ({ catalog, minor }) => `${catalogRegistry}/${catalogIndexes[catalog]}:v${minor}`);
  return sortedBy(byIndex, ([catalog]) => catalog).map(([catalog, members]) => ({
    catalog,
    packages: sortedBy(
      groupBy(members, ({ name }) => name),
      ([name]) => name,
    ).map(([name, uses]) => packageOf(name, uses)),
  }));
}

/** With no channel, oc-mirror takes the head of each. A list that lacks the catalog's default must name another. */
function packageOf(name: string, uses: readonly NeededOperator[]): JsonObject {
  if (uses.some((use) => use.channel === undefined)) return { name };
  const channels = [...new Set(uses.flatMap((use) => use.channel ?? []))].sort();
  return { name, defaultChannel: channels.at(-1), channels: channels.map((one) => ({ name: one })) };
}

/** One file can only give a range for each channel, takes it in every architecture, and joins its channels by a path. */
export function isExact(releases: readonly NeededRelease[]): boolean {
  return new Set(releases.map(({ version }) => version)).size <= 1;
}
