// What ZTP's kustomize plugin makes of a PolicyGenTemplate. It prints in random order; here the order is the file's.
import { groupBy, sortedBy } from "../../base/collections.ts";
import type { Finding } from "../../base/finding.ts";
import { type JsonObject, textAt, valueAt } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { PlacementBinding, PlacementRule } from "../../kube/kinds.ts";
import { groupOf, type KubeObject } from "../../kube/object.ts";
import type { Generated, GeneratorInput } from "../policy-generator/generate.ts";
import { generated } from "../policy-generator/policies.ts";
import { refuse } from "../policy-generator/report.ts";
import { readTemplate, type TemplateSpec } from "./fields.ts";
import { builtObjects } from "./overlay.ts";
import { type Part, policyOf } from "./policy.ts";

/** Throws InputError. */
export function generateFromTemplate({ file, document, sources }: Omit<GeneratorInput, "adjust">): Generated {
  const { template, warnings } = readTemplate(file, document);
  const { name, namespace } = template.value.metadata ?? {};
  if (!name || !namespace)
    refuse(template.at("metadata").place, "a PolicyGenTemplate needs a name and a namespace", "add both to metadata");
  const spec = template.get("spec");
  const parts = spec
    .get("sourceFiles")
    .items()
    .map((entry): Part => ({ entry, objects: builtObjects(entry, spec.value?.mcp ?? "", sources) }));
  const isWrapped = ({ entry }: Part): boolean => spec.value?.wrapInPolicy !== false && Boolean(entry.value.policyName);
  const named = (suffix: string, at: Traced<unknown>): { name: string; namespace: string } => {
    const metadata = { name: `${name}-${suffix}`, namespace };
    if (Buffer.byteLength(`${namespace}.${metadata.name}`) <= 63) return metadata;
    return refuse(at.place, `${namespace}.${metadata.name} is longer than 63 characters`, "shorten one of its parts");
  };
  const policies = [...groupBy(parts.filter(isWrapped), ({ entry }) => entry.value.policyName ?? "")].map(
    ([policyName, members]) => {
      const at = (members[0]?.entry ?? spec).at("policyName");
      return at.derive(policyOf(named(policyName, at), members, spec));
    },
  );
  const bare = bareObjects(parts.filter((part) => !isWrapped(part)));
  const origin = template.at("metadata", "name");
  const placement = policies.length > 0 ? placementOf(policies, spec, (suffix) => named(suffix, origin)) : [];
  return {
    objects: [...policies, ...placement.map((object) => origin.derive(object)), ...bare.objects],
    warnings: [...warnings, ...bare.warnings],
  };
}

function placementOf(
  policies: readonly Traced<KubeObject>[],
  spec: Traced<TemplateSpec | undefined>,
  named: (suffix: string) => KubeObject["metadata"],
): KubeObject[] {
  const { bindingRules = {}, bindingExcludedRules = {} } = spec.value ?? {};
  for (const [key, value] of Object.entries(bindingExcludedRules)) {
    if (!Object.hasOwn(bindingRules, key) || (value !== "" && value !== bindingRules[key])) continue;
    const message = `the label ${key} is both required and excluded, so no cluster would match`;
    refuse(spec.at("bindingExcludedRules", key).place, message, "take it out of one of the two");
  }
  const expressions = (rules: Record<string, string>, withValues: string, alone: string): JsonObject[] =>
    sortedBy(Object.entries(rules), ([key]) => key).map(([key, value]) =>
      value === "" ? { key, operator: alone } : { key, operator: withValues, values: value.split(",") },
    );
  const matchExpressions = [
    ...expressions(bindingRules, "In", "Exists"),
    ...expressions(bindingExcludedRules, "NotIn", "DoesNotExist"),
  ];
  const rule = generated(PlacementRule, named("placementrules"), { spec: { clusterSelector: { matchExpressions } } });
  const subject = (object: KubeObject): JsonObject => ({
    name: object.metadata.name,
    kind: object.kind,
    apiGroup: groupOf(object),
  });
  const body = { placementRef: subject(rule), subjects: policies.map(({ value }) => subject(value)) };
  return [rule, generated(PlacementBinding, named("placementbinding"), body)];
}

/** Objects in no Policy. Of two entries that give the same one, the later replaces the earlier. */
function bareObjects(parts: readonly Part[]): { objects: Traced<KubeObject>[]; warnings: Finding[] } {
  const groups = [...groupBy(parts, identityOf).values()];
  return {
    objects: groups
      .flatMap((group) => group.slice(-1))
      .flatMap(({ entry, objects }) => objects.map((object) => entry.at("fileName").derive(object as KubeObject))),
    warnings: groups
      .flatMap((group) => group.slice(0, -1))
      .map(({ entry }) => ({
        rule: "ignored-generator-option",
        severity: "warning",
        at: entry.at("fileName").place,
        message: "this entry is ignored, because a later one without a policyName gives the same object",
        hint: "remove it, or give it another metadata.name",
      })),
  };
}

function identityOf({ entry, objects }: Part): string {
  const { fileName = "" } = entry.value;
  if (objects.length > 1) return `Multiple-${fileName.replace(/\.[^./]*$/, "")}`;
  const [object] = objects;
  const namespace = valueAt(object, ["metadata", "namespace"]) ?? undefined;
  const words = [object?.kind, textAt(object, "metadata", "name"), ...(namespace === undefined ? [] : [namespace])];
  if (words.every((word) => typeof word === "string")) return words.join("-");
  return refuse(entry.at("fileName").place, `${fileName} needs an object with a kind and a name`, "add them, as text");
}
