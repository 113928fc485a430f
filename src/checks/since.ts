import { Memo } from "../formats/memo.ts";
import { type FleetLocation, readFleet } from "../formats/read-fleet.ts";
import type { Fleet } from "../model/fleet.ts";
import { branchPoint } from "../repo/changes.ts";

export interface Revisions {
  readonly before: Fleet;
  readonly after: Fleet;
}

/** The working tree, and the fleet as it was where that branched from `ref`. They share what has not changed. */
export function readRevisions(location: FleetLocation, ref: string): Revisions {
  const revision = branchPoint(location.directory, ref);
  const memo = new Memo();
  const after = readFleet(location, memo);
  return { before: readFleet({ ...location, revision }, memo), after };
}
