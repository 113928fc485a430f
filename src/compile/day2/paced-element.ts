// Where there are rollouts, an element's Policies inform everywhere, and a binding override enforces them on the
// clusters whose label names the element's present revision. Each cluster's label moves on in its turn.

import { digest } from "../../base/digest.ts";
import { canonicalJson, type JsonObject, mapAt, textAt } from "../../base/json.ts";
import { oncePer } from "../../base/remember.ts";
import { absent, all, any, ensure, equal, field, matches, not, own, remove } from "../../chain/build.ts";
import type { DesiredObject, Step } from "../../chain/chain.ts";
import { withValueAt } from "../../chain/fields.ts";
import type { Condition } from "../../chain/language.ts";
import { Placement, PlacementBinding, Policy } from "../../kube/kinds.ts";
import { groupOf, type KubeObject, type ObjectRef, ref, refOf } from "../../kube/object.ts";
import { actionPath, enforces, isEnforce, rootPolicyLabel, templatesOf } from "../../kube/policy.ts";
import type { CommonInputs } from "../inputs.ts";
import { desired } from "./desired.ts";
import { type Expansion, expandElements } from "./expansion.ts";
import { type PlacedPolicy, placedPolicies } from "./placed.ts";
import { enforcePrefix } from "./stack.ts";

export interface PacedElement {
  readonly name: string;
  readonly policies: readonly PlacedPolicy[];
  /** Of its content. Unset when it enforces nothing, or has errors. */
  readonly revision?: string;
}

/** The label's value on a cluster that is in no rollout. */
export const anyRevision = "any";
const revisionAnnotation = "slipway.dev/revision";
const placementLabel = "slipway.dev/enforces";

export function enforceLabel(element: string): string {
  return enforcePrefix + element;
}

/** By name. There are none in a repository without rollouts. */
export const pacedElements = oncePer((common: CommonInputs): ReadonlyMap<string, PacedElement> => {
  const switched = common.hasRollouts ? expandElements(common).filter(({ element }) => element.generator) : [];
  const paced = switched.map(({ element, objects, findings }) => {
    const values = objects.map(({ value }) => value);
    const isSound = findings.every(({ severity }) => severity !== "error");
    return {
      name: element.name.value,
      policies: placedPolicies(values),
      revision: isSound && values.some(enforces) ? digest(canonicalJson(values), 10) : undefined,
    };
  });
  return new Map(paced.map((element) => [element.name, element]));
});

/** Where the propagator puts a Policy for one cluster. */
export function copyOf({ namespace, name }: ObjectRef, cluster: string): ObjectRef {
  return ref(Policy, `${namespace}.${name}`, cluster);
}

/** The binding that enforces a revision. It is current only once the Policies have that revision. */
export function overrideOf(
  element: string,
  revision: string | undefined,
  namespace: string,
): { binding: ObjectRef; placement: ObjectRef; isCurrent: Condition } {
  const binding = ref(PlacementBinding, `enforce-${element}`, namespace);
  const placement = ref(Placement, `enforce-${digest(`${element} ${revision}`, 16)}`, namespace);
  return { binding, placement, isCurrent: matches(binding, { placementRef: { name: placement.name } }) };
}

/** The override would enforce every template, but for one that is InformOnly. */
function informing(policy: KubeObject, revision: string): KubeObject {
  const isMixed = textAt(policy, "spec", "remediationAction") === undefined;
  const templates = templatesOf(policy).map((template) => {
    const action = textAt(template, ...actionPath);
    if (!isMixed || action === undefined) return template;
    return withValueAt(mapAt(template), [actionPath], isEnforce(action) ? "inform" : "InformOnly");
  });
  const spec = { ...mapAt(policy, "spec"), remediationAction: "inform", "policy-templates": templates };
  const annotations = { ...policy.metadata.annotations, [revisionAnnotation]: revision };
  return { ...policy, metadata: { ...policy.metadata, annotations }, spec };
}

/**
 * A new revision must not reach a cluster that still enforces the old one. So the override goes first, the Policies
 * change once no copy of them is enforced, and the override returns with a new Placement, which has no stale decisions.
 */
export function pacedSteps(
  { element: { name }, objects }: Expansion,
  revision: string | undefined,
  { policy: settings }: CommonInputs,
): Step[] {
  const { namespace } = settings;
  const { binding, placement, isCurrent } = overrideOf(name.value, revision, namespace);
  const labels = { [placementLabel]: name.value };
  const effect = { harm: "none", does: `stop enforcing the last revision of element ${name.value}` } as const;
  const oldPlacements = { apiVersion: Placement.apiVersion, kind: Placement.kind, namespace, labels };
  const unbind = remove("unbind", [
    { delete: binding, onlyIf: not(isCurrent), effect },
    { delete: oldPlacements, onlyIf: absent(placement), effect },
  ]);
  if (revision === undefined) return [ensure("policies", objects.map(desired)), unbind];

  const policies = objects.filter(({ value }) => enforces(value));
  const hasRevision = (policy: ObjectRef): Condition =>
    equal(field(policy, "metadata", "annotations", revisionAnnotation), revision);
  const mayChange = (policy: ObjectRef): Condition => {
    const copies = {
      apiVersion: Policy.apiVersion,
      kind: Policy.kind,
      labels: { [rootPolicyLabel]: copyOf(policy, "").name },
    };
    const noneEnforced = ["Enforce", "enforce"].map((remediationAction) =>
      absent({ ...copies, where: { spec: { remediationAction } } }),
    );
    const hasNoOverride = not(matches(policy, { spec: { remediationAction: "inform" } }));
    return any(hasRevision(policy), all(absent(binding), any(hasNoOverride, all(...noneEnforced))));
  };
  const written = objects.map((object): DesiredObject => {
    if (!policies.includes(object)) return desired(object);
    const onlyIf = mayChange(refOf(object.value));
    const heldBecause = "its last revision is still being enforced on some cluster";
    return { ...desired(object.with(informing(object.value, revision))), onlyIf, heldBecause };
  });
  const selector: JsonObject = {
    matchExpressions: [{ key: enforceLabel(name.value), operator: "In", values: [anyRevision, revision] }],
  };
  const isWritten = all(...policies.map(({ value }) => hasRevision(refOf(value))));
  const subject = ({ apiVersion, kind, name: subjectName }: ObjectRef): JsonObject => ({
    apiGroup: groupOf({ apiVersion, kind }),
    kind,
    name: subjectName,
  });
  const override = [
    own(placement, name, {
      metadata: { labels },
      spec: { ...settings.placement?.value, predicates: [{ requiredClusterSelector: { labelSelector: selector } }] },
    }),
    own(binding, name, {
      placementRef: subject(placement),
      subjects: policies.map(({ value }) => subject(refOf(value))),
      bindingOverrides: { remediationAction: "enforce" },
      // Only where the element's own placements have put it.
      subFilter: "restricted",
    }),
  ].map((object) => ({ ...object, onlyIf: isWritten, heldBecause: "its Policies are written first" }));
  return [unbind, ensure("policies", written), ensure("enforce", override)];
}
