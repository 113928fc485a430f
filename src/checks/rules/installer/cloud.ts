import type { Traced } from "../../../base/traced.ts";
import type { Problem } from "../../rule.ts";

/** What the installer asks on one cloud. `cloud` is the platform's block, and `config` the rest of the install-config. */
export interface CloudChecks {
  readonly credentialsModes: readonly string[];
  readonly platform: (cloud: Traced, config: Traced) => Iterable<Problem>;
  /** `isWorker` is false for the control plane, and for the default that it takes too. */
  readonly machines: (machines: Traced, cloud: Traced, isWorker: boolean) => Iterable<Problem>;
}

export function* zonesInRegion(machines: Traced, cloud: Traced): Iterable<Problem> {
  const region = cloud.text("region");
  for (const at of machines.at("zones").items()) {
    if (!region || typeof at.value !== "string" || at.value.startsWith(region.value)) continue;
    const related = [{ at: region, message: "the region" }];
    yield {
      at,
      message: `zone ${at.value} is not in region ${region.value}`,
      hint: "name a zone of the region",
      related,
    };
  }
}

/** The installer cannot mint credentials for what lies in another account or project. */
export function* needsOwnCredentials(cloud: Traced, key: string, config: Traced): Iterable<Problem> {
  const at = cloud.text(key);
  const mode = config.text("credentialsMode")?.value;
  if (!at?.value || mode === "Manual" || mode === "Passthrough") return;
  yield { at, message: `${key} needs credentialsMode Passthrough or Manual`, hint: "set it in installConfig" };
}
