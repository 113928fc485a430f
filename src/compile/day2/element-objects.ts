// An element's PolicyGenerator, expanded into the policy namespace and placed by the element's label.
import type { Finding } from "../../base/finding.ts";
import { type JsonObject, listAt, mapAt } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import type { Dependency, GeneratorFields } from "../../generators/policy-generator/fields.ts";
import { type Generated, generate } from "../../generators/policy-generator/generate.ts";
import { refuse } from "../../generators/policy-generator/report.ts";
import { Placement, PlacementRule } from "../../kube/kinds.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { PolicySettings } from "../../model/cluster.ts";
import type { Element } from "../../model/element.ts";
import { elementLabel } from "./stack.ts";

/** Nothing for an element of another form. Throws InputError. */
export function elementObjects({ name, file, generator }: Element, policy: PolicySettings): Generated {
  if (!generator) return { objects: [], warnings: [] };
  const warnings: Finding[] = [];
  const adjust = (fields: Traced<GeneratorFields>): GeneratorFields => {
    refuseForeignPlacements(fields);
    warnings.push(...namespaceWarning(fields, policy.namespace));
    return withElementDefaults(fields.value, name.value, policy.namespace);
  };
  const generated = generate({ file, ...generator, adjust });
  return {
    objects: generated.objects.map((object) => object.with(placedByLabel(object.value, name.value, policy))),
    // The label narrows every placement, a set's included.
    warnings: [...warnings, ...generated.warnings.filter(({ rule }) => rule !== "set-selects-every-cluster")],
  };
}

function refuseForeignPlacements(fields: Traced<GeneratorFields>): void {
  const lists = ["policies", "policySets"].flatMap((key) => fields.at(key).items());
  for (const entry of [fields.at("policyDefaults"), fields.at("policySetDefaults"), ...lists]) {
    const named = entry.text("placement", "placementName") ?? entry.text("placement", "placementRuleName");
    if (!named?.value) continue;
    const message = `an element cannot use the existing placement ${named.value}, because \`enabled\` could not switch it`;
    refuse(named.place, message, "remove it, or narrow the element's own placement with labelSelector");
  }
}

function namespaceWarning(fields: Traced<GeneratorFields>, namespace: string): Finding[] {
  const written = fields.text("policyDefaults", "namespace");
  if (!written?.value || written.value === namespace) return [];
  const message = `an element's Policies go in ${namespace}, beside the clusters' settings, and not in ${written.value}`;
  const hint = "remove policyDefaults.namespace, or set policyNamespace in values.yaml";
  return [{ rule: "ignored-generator-option", severity: "warning", at: written.place, message, hint }];
}

function withElementDefaults(fields: GeneratorFields, element: string, namespace: string): GeneratorFields {
  const { policyDefaults: defaults = {}, policies = [] } = fields;
  const name = `stack-${element}`;
  const follow = (dependency: Dependency): Dependency =>
    dependency.namespace && dependency.namespace === defaults.namespace ? { ...dependency, namespace } : dependency;
  const followed = (given?: readonly Dependency[]) => given && { dependencies: given.map(follow) };
  return {
    ...fields,
    placementBindingDefaults: { name: fields.placementBindingDefaults?.name || name },
    policyDefaults: {
      ...defaults,
      ...followed(defaults.dependencies),
      namespace,
      placement: { ...defaults.placement, name: defaults.placement?.name || name },
    },
    policies: policies.map((policy) => {
      const { policyLabels, policyAnnotations, copyPolicyMetadata } = { ...defaults, ...policy };
      // ACM would copy our marks and Argo CD's to every cluster's copy. TALM reads its wave from the copy.
      const copies = copyPolicyMetadata ?? Object.keys({ ...policyLabels, ...policyAnnotations }).length > 0;
      return { ...policy, ...followed(policy.dependencies), copyPolicyMetadata: copies };
    }),
  };
}

function placedByLabel(object: KubeObject, element: string, { placement }: PolicySettings): KubeObject {
  const narrowed = (selector: JsonObject): JsonObject => ({
    ...selector,
    matchExpressions: [
      { key: elementLabel(element), operator: "In", values: ["true"] },
      ...listAt(selector, "matchExpressions"),
    ],
  });
  const spec = mapAt(object, "spec");
  if (object.kind === PlacementRule.kind) {
    return { ...object, spec: { ...spec, clusterSelector: narrowed(mapAt(spec, "clusterSelector")) } };
  }
  if (object.kind !== Placement.kind) return object;
  // Predicates are alternatives, so each needs the label.
  const written = listAt(spec, "predicates");
  const predicates = (written.length > 0 ? written : [{}]).map((predicate) => {
    const required = mapAt(predicate, "requiredClusterSelector");
    return { requiredClusterSelector: { ...required, labelSelector: narrowed(mapAt(required, "labelSelector")) } };
  });
  return { ...object, spec: { ...spec, ...placement?.value, predicates } };
}
