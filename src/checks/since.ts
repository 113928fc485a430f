import { Memo } from "../formats/memo.ts";
import { type FleetLocation, readFleet } from "../formats/read-fleet.ts";
import type { Fleet } from "../model/fleet.ts";
import { branchNamedBy, branchPoint } from "../repo/changes.ts";

export interface Revisions {
  readonly before: Fleet;
  readonly after: Fleet;
}

/** The working tree, and the fleet as it was where that branched from `ref`. They share what has not changed. */
export function readRevisions(location: FleetLocation, ref: string): Revisions {
  const revision = branchPoint(location.directory, ref);
  const proposed = { ...location, into: branchNamedBy(location.directory, ref) };
  const memo = new Memo();
  const after = readFleet(proposed, memo);
  return { before: readFleet({ ...proposed, revision }, memo), after };
}
