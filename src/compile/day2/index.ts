import type { Await, Step, Stop } from "../../chain/chain.ts";
import type { TemplateObject } from "../../chain/language.ts";
import { redHatCatalog } from "../../model/mirror.ts";
import { mirrorSetting, takesCatalogs } from "../mirror/setting.ts";
import { bootstrapSteps } from "./bootstrap.ts";
import { releaseSteps } from "./paced-release.ts";
import { type Day2Target, placingLabels, stackSteps } from "./stack.ts";
import { settingStops } from "./stops.ts";
import { enforceLabels } from "./turns.ts";

export { elementChains } from "./element.ts";
export { pruningEffects } from "./pruning.ts";
export { blockedAmong } from "./releases.ts";
export { type Day2Target, keepingElements } from "./stack.ts";
export { elementPacing } from "./turns.ts";

/** The labels that place its elements, and have them enforced. */
export function day2Labels(target: Day2Target): TemplateObject {
  return { ...placingLabels(target), ...enforceLabels(target) };
}

/** `prepare` runs before its labels are written, `configure` once it has joined the hub, and `settle` last. */
export function day2Steps(target: Day2Target): { stops: Stop[]; prepare: Step[]; configure: Step[]; settle: Await[] } {
  const { before, after } = stackSteps(target);
  const { settings, common, owner, clusterName } = target;
  const mirrored = takesCatalogs(settings) ? redHatCatalog(mirrorSetting(common, owner).mirror) : undefined;
  const { configure, settle } = bootstrapSteps(settings.gitops, clusterName, target.catalogSource ?? mirrored?.value);
  return {
    stops: settingStops(target),
    prepare: [...before, ...releaseSteps(target)],
    configure: [...after, ...configure],
    settle,
  };
}
