import type { Fleet } from "../../src/model/fleet.ts";
import { jobsOf } from "../../src/session/jobs.ts";

/** Every chain of one hub. */
export function compileFleet(fleet: Fleet, hub?: string) {
  return jobsOf(fleet, hub).flatMap(({ chain }) => chain?.() ?? []);
}
