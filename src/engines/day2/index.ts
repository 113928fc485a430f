import type { Await, Step, Stop } from "../../chain/chain.ts";
import { bootstrapSteps } from "./bootstrap.ts";
import { type Day2Target, stackSteps } from "./stack.ts";
import { settingStops } from "./stops.ts";

export { elementChains } from "./element.ts";
export { type Day2Target, day2Labels, keepingElements } from "./stack.ts";

/** `prepare` runs before its labels are written, `configure` once it has joined the hub, and `settle` last. */
export function day2Steps(target: Day2Target): { stops: Stop[]; prepare: Step[]; configure: Step[]; settle: Await[] } {
  const { before, after } = stackSteps(target);
  const { configure, settle } = bootstrapSteps(target.settings.gitops, target.clusterName, target.catalogSource);
  return { stops: settingStops(target), prepare: before, configure: [...after, ...configure], settle };
}
