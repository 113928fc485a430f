// Which clusters an element's Policy is placed on, as far as their labels tell.
import { type Json, listAt, mapAt, textAt } from "../../base/json.ts";
import { all, any, field, isSet, matches, not } from "../../chain/build.ts";
import type { Condition } from "../../chain/language.ts";
import { ManagedCluster, PlacementBinding, PlacementRule, Policy, PolicySet } from "../../kube/kinds.ts";
import { type KubeObject, type ObjectRef, ref, refOf } from "../../kube/object.ts";
import { type LabelSelector, type Requirement, requirementsOf } from "../../model/selector.ts";

export interface PlacedPolicy {
  readonly root: ObjectRef;
  readonly selectors: readonly LabelSelector[];
}

/** `objects` are all of an element's, or of a release's. */
export function placedPolicies(objects: readonly KubeObject[]): PlacedPolicy[] {
  return objects
    .filter(({ kind }) => kind === Policy.kind)
    .map((policy) => ({ root: refOf(policy), selectors: selectorsOf(policy, objects) }));
}

/** Any one of them places it. `objects` are all of the element's. */
export function selectorsOf(policy: KubeObject, objects: readonly KubeObject[]): LabelSelector[] {
  if (mapAt(policy, "spec").disabled === true) return [];
  const named = (reference: Json): KubeObject | undefined =>
    objects.find(
      ({ kind, metadata }) => kind === textAt(reference, "kind") && metadata.name === textAt(reference, "name"),
    );
  const holdsPolicy = (subject: KubeObject | undefined): boolean =>
    subject === policy ||
    (subject?.kind === PolicySet.kind && listAt(subject, "spec", "policies").includes(policy.metadata.name));
  return objects
    .filter(
      (object) => object.kind === PlacementBinding.kind && listAt(object, "subjects").map(named).some(holdsPolicy),
    )
    .map((binding) => named(mapAt(binding, "placementRef")))
    .flatMap((placement) =>
      placement?.kind === PlacementRule.kind
        ? [mapAt(placement, "spec", "clusterSelector")]
        : listAt(placement, "spec", "predicates").map((each) =>
            mapAt(each, "requiredClusterSelector", "labelSelector"),
          ),
    );
}

/** By the labels on the hub, since ACM adds some of its own. */
export function isPlacedOn(cluster: string, selectors: readonly LabelSelector[]): Condition {
  const managed = ref(ManagedCluster, cluster);
  const isMet = ({ key, operator, values = [] }: Requirement): Condition => {
    const has = (value: string): Condition => matches(managed, { metadata: { labels: { [key]: value } } });
    const isThere = any(isSet(field(managed, "metadata", "labels", key)), has(""));
    const isAmong = any(...values.map(has));
    return { In: isAmong, NotIn: not(isAmong), Exists: isThere, DoesNotExist: not(isThere) }[operator];
  };
  return any(...selectors.map((selector) => all(...requirementsOf(selector).map(isMet))));
}
