import { type JsonObject, textAt } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { Policy, PolicySet } from "../../kube/kinds.ts";
import type { KindRef, KubeObject } from "../../kube/object.ts";
import { completeDependencies, type Generator, type PolicyEntry } from "./inherit.ts";
import type { Generation } from "./manifests.ts";
import { policyTemplates, unlessEmpty } from "./templates.ts";

export function generated(
  { apiVersion, kind }: KindRef,
  metadata: KubeObject["metadata"],
  body: JsonObject,
): KubeObject {
  return { apiVersion, kind, metadata, ...body };
}

function annotationsOf(policy: PolicyEntry): Record<string, string> {
  const { categories = [], controls = [], standards = [], description = "" } = policy;
  return {
    ...policy.policyAnnotations,
    "policy.open-cluster-management.io/categories": categories.join(","),
    "policy.open-cluster-management.io/controls": controls.join(","),
    "policy.open-cluster-management.io/description": description,
    "policy.open-cluster-management.io/standards": standards.join(","),
  };
}

/** The Policy's action overrides its templates', so it has one only where they all agree. */
function commonAction(templates: readonly JsonObject[]): string | undefined {
  const actions = templates.flatMap(
    (template) => textAt(template, "objectDefinition", "spec", "remediationAction") || [],
  );
  const [action, ...others] = new Set(actions);
  if (others.length > 0) return undefined;
  return action?.toLowerCase() === "informonly" ? "inform" : action;
}

export function generatePolicies({ fields, namespace, policies }: Generator, run: Generation): Traced<KubeObject>[] {
  return policies.map((policy, index) => {
    const templates = policyTemplates(policy, namespace, run);
    const previous = fields.value.policyDefaults?.orderPolicies ? policies[index - 1] : undefined;
    const labels = unlessEmpty(policy.policyLabels);
    const spec = {
      disabled: policy.disabled ?? false,
      remediationAction: commonAction(templates),
      copyPolicyMetadata: policy.copyPolicyMetadata ? undefined : false,
      hubTemplateOptions: policy.hubTemplateOptions,
      dependencies: completeDependencies(previous ? [{ name: previous.name }] : policy.dependencies, namespace),
      "policy-templates": templates,
    };
    const metadata = { name: policy.name, namespace, labels, annotations: annotationsOf(policy) };
    return policy.at.at("name").derive(generated(Policy, metadata, { spec }));
  });
}

export function generateSets({ namespace, sets }: Generator): Traced<KubeObject>[] {
  return sets.map(({ at, name, description, policies }) =>
    at.derive(generated(PolicySet, { name, namespace }, { spec: { description, policies } })),
  );
}
