import { existsSync, realpathSync } from "node:fs";
import { sep } from "node:path";
import { describeOwner } from "../chain/marks.ts";
import { Memo } from "../formats/memo.ts";
import { type FleetLocation, readFleet } from "../formats/read-fleet.ts";
import { CrdFolder } from "../kube/crds.ts";
import type { Fleet } from "../model/fleet.ts";
import { branchNamedBy, branchPoint, changesSince, type TreeChanges } from "../repo/changes.ts";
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
  const changes = changesSince(directory, revision);
  if (mayChangeCrds(changes, crdFolder)) return undefined;
  const reached = reachedBy(viewChange(before, after));
  // A new file that nothing reads, such as the report that this very run is writing, is no change.
  const isChanged = changes.tracked.length > 0 || reached.some(({ old, now }) => !old || now.inputs);
  return isChanged ? reached.map(({ now }) => describeOwner(now.owner)) : undefined;
}

/** The folder and its files may be links, or lie in a submodule, so each path is taken for what it leads to. */
function mayChangeCrds({ tracked, untracked, ignoresAny }: TreeChanges, folder: string): boolean {
  if (!existsSync(folder)) return false;
  const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path);
  const isIn = (path: string, outer: string): boolean => path === outer || path.startsWith(outer + sep);
  const [home, files] = [real(folder), new CrdFolder(folder).files.map(real)];
  const touches = (path: string): boolean => isIn(path, home) || files.some((file) => isIn(file, path));
  return [...tracked, ...untracked].flatMap((path) => [path, real(path)]).some(touches) || ignoresAny(files);
}
