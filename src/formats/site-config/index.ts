import { InputError, UserError } from "../../base/errors.ts";
import { type Finding, hasErrors } from "../../base/finding.ts";
import type { JsonObject } from "../../base/json.ts";
import { validateClusterInstance } from "../cluster-instance/document.ts";
import { documentsAt } from "../cluster-instance/source.ts";
import { caution } from "../rules.ts";
import { convertSiteConfig, extraManifestsName, isSiteConfig } from "./convert.ts";

/** The ClusterInstances of every SiteConfig in a file. Throws UserError. */
export function clusterInstancesOf(location: string): { objects: JsonObject[]; findings: Finding[] } {
  const conversions = documentsAt(location).filter(isSiteConfig).map(convertSiteConfig);
  if (conversions.length === 0)
    throw new UserError(`${location} holds no SiteConfig, which --as cluster-instance needs`);
  const instances = conversions.flatMap(({ clusters }) => clusters.map(({ instance }) => instance));
  const mistakes = instances.flatMap((instance) => validateClusterInstance(instance).findings);
  if (hasErrors(mistakes)) throw new InputError(mistakes);
  const message = `the ClusterInstance names the ConfigMap ${extraManifestsName}, which was not made`;
  const hint = "make it from the site's extra manifests, or import without --as, which does";
  return {
    objects: instances.map(({ value }) => value),
    findings: [
      ...conversions.flatMap(({ leftBehind }) => leftBehind),
      ...instances.map((instance) => caution("not-imported", instance.at("metadata", "name").place, message, hint)),
    ],
  };
}
