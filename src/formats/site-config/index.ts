import { InputError, UserError } from "../../base/errors.ts";
import { type Finding, hasErrors } from "../../base/finding.ts";
import { type JsonObject, listAt, mapAt } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { validateClusterInstance } from "../cluster-instance/document.ts";
import { documentsAt } from "../cluster-instance/source.ts";
import { caution } from "../rules.ts";
import { convertSiteConfig, extraManifestsName, isSiteConfig } from "./convert.ts";

/** Upstream's converter counts every node, and so makes a single node with workers highly available. */
function convertersType(instance: JsonObject): string {
  return listAt(instance, "spec", "nodes").length === 1 ? "SNO" : "HighlyAvailable";
}

function wrongType(instance: Traced<JsonObject>): Finding[] {
  const [printed, right] = [convertersType(instance.value), instance.text("spec", "clusterType")?.value];
  if (printed === right) return [];
  const message = `clusterType is ${printed}, as upstream's converter writes it, and these nodes make it ${right}`;
  const hint = `change it to ${right}, or import without --as, which does`;
  return [caution("not-imported", instance.at("metadata", "name").place, message, hint)];
}

/** The ClusterInstances of every SiteConfig in a file, as upstream's converter writes them. Throws UserError. */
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
    objects: instances.map(({ value }) => ({
      ...value,
      spec: { ...mapAt(value, "spec"), clusterType: convertersType(value) },
    })),
    findings: [
      ...instances.flatMap(wrongType),
      ...conversions.flatMap(({ leftBehind }) => leftBehind),
      ...instances.map((instance) => caution("not-imported", instance.at("metadata", "name").place, message, hint)),
    ],
  };
}
