import { type JsonObject, mapValues } from "../../base/json.ts";
import { compose, overlay, type Traced } from "../../base/traced.ts";
import type { Labels } from "../../kube/object.ts";
import type { Day2, GitOps, PolicySettings } from "../../model/cluster.ts";
import { orDefault, without } from "../values.ts";

/** From merged values. Those of a cluster that is being destroyed may be invalid, and wrong parts are then left out. */
export function day2Of(values: Traced<JsonObject>, { installs }: { readonly installs: boolean }): Day2 {
  const labels = overlay(without(values.at(...(installs ? ["install", "labels"] : ["labels"]))), values.map("labels"));
  const gitops = values.at("gitops");
  const repository = gitops.text("repository");
  const path = gitops.text("path");
  return {
    labels: labels.with(textEntries(labels.value)),
    gitops:
      repository &&
      path &&
      compose<GitOps>(gitops, { repository, path, revision: orDefault(gitops.at("revision"), "HEAD") }),
    stack: values.map("stack"),
    policy: policyOf(values),
  };
}

/** values.yaml is written with the clusters in mind, so it switches nothing on for the hub that runs them. */
export function stackOfHub(values: Traced<JsonObject>): Traced<JsonObject> | undefined {
  const stack = values.map("stack");
  const entries = (stack?.entries() ?? []).map(([name, entry]) => {
    const enabled = entry.at("enabled");
    const isUnasked = enabled.value === true && /^values\.ya?ml$/.test(enabled.place.file.path);
    return [name, isUnasked ? without(entry, "enabled").value : entry.value];
  });
  return stack?.with(Object.fromEntries(entries) as JsonObject);
}

function textEntries(map: JsonObject): Labels {
  return mapValues(map, (value) => (typeof value === "string" ? value : undefined)) as Labels;
}

export function policyOf(values: Traced<JsonObject> | undefined): PolicySettings {
  return {
    namespace: values?.text("policyNamespace")?.value ?? "pstack",
    dryRun: values?.text("global", "remediationAction")?.value === "inform",
    placement: values?.map("placement"),
  };
}
