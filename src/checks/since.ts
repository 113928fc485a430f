import { join, resolve, sep } from "node:path";
import { describeOwner } from "../chain/marks.ts";
import { Memo } from "../formats/memo.ts";
import { type FleetLocation, readFleet } from "../formats/read-fleet.ts";
import type { Fleet } from "../model/fleet.ts";
import { branchNamedBy, branchPoint, pathsChangedSince } from "../repo/changes.ts";
import { viewChange } from "./views/change.ts";
import { reachedBy } from "./views/comparisons.ts";

export interface Revisions {
  readonly before: Fleet;
  readonly after: Fleet;
}

/** The working tree, and the fleet as it was where that branched from `ref`. They share what has not changed. */
export function readRevisions(location: FleetLocation, ref: string): Revisions & { readonly revision: string } {
  const revision = branchPoint(location.directory, ref);
  const proposed = { ...location, into: branchNamedBy(location.directory, ref) };
  const memo = new Memo();
  const after = readFleet(proposed, memo);
  return { before: readFleet({ ...proposed, revision }, memo), after, revision };
}

/**
 * The owners that `check --since` must judge, or undefined for all of them. Other CRDs can refuse any object, and
 * where nothing has changed, as on the main branch itself, the check is of the repository and not of a change.
 */
export function ownersToCheck(
  directory: string,
  crdFolder: string,
  { before, after, revision }: ReturnType<typeof readRevisions>,
): string[] | undefined {
  const changed = pathsChangedSince(directory, revision);
  const crds = join(resolve(crdFolder), sep);
  if (changed.length === 0 || changed.some((path) => resolve(directory, path).startsWith(crds))) return undefined;
  return reachedBy(viewChange(before, after)).map(({ now }) => describeOwner(now.owner));
}
