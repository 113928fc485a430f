import { type FleetLocation, readFleet } from "../formats/read-fleet.ts";
import type { Fleet } from "../model/fleet.ts";
import { branchPoint } from "../repo/changes.ts";

/** The fleet as it was where the working tree branched from `ref`. */
export function readBefore(location: FleetLocation, ref: string): Fleet {
  return readFleet({ ...location, revision: branchPoint(location.directory, ref) });
}
