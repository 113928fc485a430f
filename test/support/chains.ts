import { jobsOf } from "../../src/hub/jobs.ts";
import type { Fleet } from "../../src/model/fleet.ts";

/** Every chain of one hub. */
export function compileFleet(fleet: Fleet, hub?: string) {
  return jobsOf(fleet, hub).flatMap(({ chain }) => chain?.() ?? []);
}
