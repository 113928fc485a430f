import { type FleetLocation, readFleet } from "../formats/read-fleet.ts";
import type { Fleet } from "../model/fleet.ts";
import { requireCommit, runGit } from "../repo/git.ts";

/**
 * The fleet as it was where the working tree branched from `ref`. What `ref` has gained since is no part of
 * this change, and would look as if it had been removed.
 */
export function readBefore(location: FleetLocation, ref: string): Fleet {
  const commit = requireCommit(location.directory, ref);
  const base = runGit(location.directory, ["merge-base", commit, "HEAD"])?.toString().trim();
  return readFleet({ ...location, revision: base === undefined || base === commit ? ref : base.slice(0, 12) });
}
