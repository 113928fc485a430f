// What a change to an element's objects does to the clusters that it is placed on.
import { type Json, listAt, mapAt, textAt } from "../../base/json.ts";
import type { DesiredObject } from "../../chain/chain.ts";
import { type Effect, type FieldEffect, worstFirst } from "../../chain/harm.ts";
import { Placement, PlacementBinding, PlacementRule, Policy, PolicySet } from "../../kube/kinds.ts";
import { type KubeObject, ref } from "../../kube/object.ts";
import { enforces, isEnforce } from "../../kube/policy.ts";
import { paths } from "../common/field-paths.ts";
import { guestEffect } from "../common/guest-effects.ts";
import { partsOf } from "./contents.ts";

/** Only a Policy that enforces changes anything, and then it does what its objects do. */
export function elementEffects({ spec }: KubeObject): FieldEffect[] {
  const overall = textAt(spec, "remediationAction");
  const enforced = listAt(spec, "policy-templates").flatMap((template, index) => {
    const inner = mapAt(template, "objectDefinition", "spec");
    if ((overall ?? textAt(inner, "remediationAction"))?.toLowerCase() !== "enforce") return [];
    const place = ["spec", "policy-templates", index];
    const objects = listAt(inner, "object-templates").flatMap((entry, at) => {
      const effect = effectOf(entry);
      return effect ? [{ ...effect, paths: [[...place, "objectDefinition", "spec", "object-templates", at]] }] : [];
    });
    const raw: Effect = { harm: "unknown", does: "enforce what a raw template gives" };
    const ofRaw = inner["object-templates-raw"] === undefined ? [] : [{ ...raw, paths: [place] }];
    const [worst] = worstFirst([...objects, ...ofRaw]);
    const switches = [
      ...paths("spec.remediationAction", "spec.disabled"),
      [...place, "objectDefinition", "spec", "remediationAction"],
    ];
    return worst ? [...objects, ...ofRaw, { ...worst, paths: switches }] : [];
  });
  return [...worstFirst(enforced), { paths: [[]], harm: "none" }];
}

const placing = new Set([Placement, PlacementRule, PlacementBinding, PolicySet].map(({ kind }) => kind));
const choosing = paths("spec", "placementRef", "subjects", "bindingOverrides", "subFilter");

/** Whether a binding enforces Policies that themselves only inform. */
function overrides(binding: KubeObject): boolean {
  return isEnforce(textAt(binding, "bindingOverrides", "remediationAction"));
}

export function changesClusters(object: KubeObject): boolean {
  return enforces(object) || overrides(object);
}

/** Gives `isElement` to each change by which one of these objects would change its clusters. */
export function reachingAll(
  element: string,
  objects: readonly KubeObject[],
): (declared: DesiredObject, object: KubeObject) => DesiredObject {
  const [isOverridden, isActive] = [objects.some(overrides), objects.some(changesClusters)];
  const effect: Effect = { harm: "none", does: `change what element ${element} enforces` };
  return (declared, object) => {
    const { effects = [], onCreate = effect } = declared;
    const isEnforced = object.kind === Policy.kind && (isOverridden || enforces(object));
    if (!isEnforced && !(isActive && placing.has(object.kind)) && !effects.some(({ does }) => does)) return declared;
    const marked = [...effects, { ...effect, paths: choosing }].map((each) =>
      each.does === undefined ? each : { ...each, isElement: true },
    );
    return { ...declared, effects: marked, onCreate: { ...onCreate, isElement: true } };
  };
}

/**
 * For an element whose objects choose their own clusters: a new Policy acts on them at once, and so does a change to
 * what places one. Which Policy that is, is not asked, so it has the harm of the element's worst.
 */
export function writtenEffects(
  objects: readonly KubeObject[],
): (object: KubeObject) => Pick<DesiredObject, "effects" | "onCreate"> {
  const isOverridden = objects.some(overrides);
  const effectsOf = (policy: KubeObject): FieldEffect[] =>
    elementEffects(
      isOverridden ? { ...policy, spec: { ...mapAt(policy, "spec"), remediationAction: "enforce" } } : policy,
    );
  const worstOf = (effects: readonly FieldEffect[]): Effect | undefined =>
    worstFirst(effects.flatMap(({ harm, does }) => (does === undefined ? [] : [{ harm, does }])))[0];
  const worst = worstOf(objects.filter(({ kind }) => kind === Policy.kind).flatMap(effectsOf));
  return (object) => {
    const effects = effectsOf(object);
    if (!worst || !placing.has(object.kind)) return { effects, onCreate: worstOf(effects) };
    return { effects: [{ ...worst, paths: choosing }, ...effects], onCreate: worst };
  };
}

/** A ConfigMap changes whatever the enforcing Policies that name it make of it. */
export function settingEffects({ metadata: { name } }: KubeObject, all: readonly KubeObject[]): FieldEffect[] {
  const isReader = (policy: KubeObject): boolean =>
    enforces(policy) &&
    partsOf(policy).some((part) => typeof part === "string" && part.includes("{{") && part.includes(name));
  const reader = all.find(isReader);
  const does = `change what Policy ${reader?.metadata.name} enforces`;
  const ofData: FieldEffect[] = reader ? [{ paths: paths("data", "binaryData"), harm: "unknown", does }] : [];
  return [...ofData, { paths: [[]], harm: "none" }];
}

function effectOf(entry: Json): Effect | undefined {
  const text = (...path: string[]): string => textAt(entry, "objectDefinition", ...path) ?? "";
  const kind = { apiVersion: text("apiVersion"), kind: text("kind") };
  const object = ref(kind, text("metadata", "name"), text("metadata", "namespace"));
  if (textAt(entry, "complianceType")?.toLowerCase() !== "mustnothave") return guestEffect(object);
  return { harm: "unknown", does: `delete ${object.kind} ${object.name} from the clusters` };
}
