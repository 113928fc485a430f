// Reads only as much of two revisions as a change can reach. Chains bear on one another only through names:
// a cluster's, an inventory's, a host's or a namespace's (see engines/inputs.ts).
import { sameItems } from "../base/remember.ts";
import { brokenTexts, commonInputs } from "../engines/inputs.ts";
import { isSharedNamespace, sharedNamespaces } from "../engines/membership.ts";
import { FleetPart } from "../formats/fleet-part.ts";
import { Memo } from "../formats/memo.ts";
import { readTree } from "../formats/read-fleet.ts";
import type { Fleet } from "../model/fleet.ts";
import { changedSince } from "../repo/changes.ts";
import { currentBranchTest } from "../repo/git.ts";
import { treeBefore } from "../repo/git-tree.ts";
import { keepingListings, workingTree } from "../repo/tree.ts";

export interface Revisions {
  readonly before: Fleet;
  readonly after: Fleet;
}

/** Past these, searching on would cost more than it saves. */
const mostRounds = 6;
const mostUnits = 2000;

/**
 * The working tree and a revision, cut down to the `named` clusters, what the change can reach, and what those rest on.
 * Their rollouts may be wrong, for lack of the other members. Undefined when the change may reach everything.
 */
export function readReach(directory: string, revision: string, named: readonly string[]): Revisions | undefined {
  const changed = changedSince(directory, revision);
  if (!changed) return undefined;
  const now = keepingListings(workingTree(directory));
  const then = keepingListings(treeBefore(now, directory, revision, changed));
  const isCurrent = currentBranchTest(directory);
  const part = new FleetPart(now, isCurrent);
  for (const path of changed) part.addFile(path);
  part.addMentions(named);
  const memo = new Memo();
  for (let round = 0; round < mostRounds && !part.isWhole && part.size <= mostUnits; round++) {
    const [size, after] = [part.size, readTree(directory, part.of(now), memo, isCurrent)];
    const before = readTree(directory, part.of(then), memo, isCurrent);
    if (!sameItems(fleetWide(before), fleetWide(after))) return undefined;
    addNeighbours(part, before, after);
    addNeighbours(part, after, before);
    if (part.size === size) return { before, after };
  }
  return undefined;
}

/** A broken file may name any host, so every inventory rests on it. */
const fleetWide = (fleet: Fleet): unknown[] => [commonInputs(fleet), brokenTexts(fleet)];

function addNeighbours(part: FleetPart, fleet: Fleet, other: Fleet): void {
  const installs = fleet.clusters.flatMap(({ install }) => install ?? []);
  const inventories = [
    ...fleet.inventories.map(({ name }) => name.value),
    ...fleet.broken.filter(({ kind }) => kind === "inventory").map(({ name }) => name),
    ...installs.flatMap((install) => (install.engine === "assisted" ? install.inventory.value : [])),
  ];
  part.addMentions([
    ...fleet.clusters.map(({ name }) => name.value),
    ...fleet.broken.filter(({ kind }) => kind === "cluster").map(({ name }) => name),
    ...fleet.inventories
      .flatMap(({ cluster, hosts }) => (cluster ? [cluster] : hosts.map(({ name }) => name)))
      .map(({ value }) => value),
    // An install-config's inventories are named `<cluster>-<pool>`.
    ...inventories.flatMap((name) => [...name.matchAll(/-/g)].map(({ index }) => name.slice(0, index))),
  ]);
  const onlySharedHere = [...sharedNamespaces(fleet)].filter((namespace) => !isSharedNamespace(other, namespace));
  part.addUsers([...inventories, ...onlySharedHere]);
  const pools = installs.flatMap((install) => (install.engine === "hypershift" && install.agentNamespace?.value) || []);
  part.addStockOf(pools.filter((namespace) => !isSharedNamespace(fleet, namespace)));
}
