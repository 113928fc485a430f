// A Policy with `pruneObjectBehavior` deletes what it made on a cluster when it is taken off that cluster.
import { type Json, type Path, textAt } from "../../base/json.ts";
import { oncePer } from "../../base/remember.ts";
import { all, any, exists, matches } from "../../chain/build.ts";
import type { Effect, FieldEffect } from "../../chain/harm.ts";
import type { Condition } from "../../chain/language.ts";
import { ownerLabels } from "../../chain/marks.ts";
import { Policy } from "../../kube/kinds.ts";
import { enforces, templatesOf } from "../../kube/policy.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Hub } from "../../model/hub.ts";
import type { CommonInputs } from "../inputs.ts";
import { expandElements } from "./expansion.ts";
import { elementLabel, placedBy, switchesOf } from "./stack.ts";

const behaviors = ["DeleteAll", "DeleteIfCreated"];

function isPruning(template: Json): boolean {
  return (textAt(template, "objectDefinition", "spec", "pruneObjectBehavior") ?? "None") !== "None";
}

/** By name, for each element whose folder can be read. */
const prunesByFiles = oncePer((common: CommonInputs): ReadonlyMap<string, boolean> => {
  const readable = expandElements(common).filter(({ objects }) => objects.length > 0);
  return new Map(
    readable.map(({ element, objects }) => [
      element.name.value,
      objects.some(({ value }) => enforces(value) && templatesOf(value).some(isPruning)),
    ]),
  );
});

export function prunesOnHub(element: string, namespace: string): Condition {
  const { apiVersion, kind } = Policy;
  const policies = { apiVersion, kind, namespace, labels: ownerLabels({ kind: "element", name: element }) };
  return any(
    ...behaviors.map((pruneObjectBehavior) =>
      matches(policies, { spec: { "policy-templates": [{ objectDefinition: { spec: { pruneObjectBehavior } } }] } }),
    ),
  );
}

/** The hub is asked too, since its Policies stay as they are when their folder is broken or deleted. */
export function wouldPrune(element: string, clusterName: string, common: CommonInputs): Condition {
  const isPlaced = exists(placedBy(element, clusterName));
  return prunesByFiles(common).get(element) ? isPlaced : all(isPlaced, prunesOnHub(element, common.policy.namespace));
}

/** What goes with an object, such as a Namespace's volumes, only the cluster knows. */
export function pruning(element: string, cluster: string): Effect {
  return { harm: "unknown", does: `delete the objects that the Policies of element ${element} prune from ${cluster}` };
}

/** Of dropping the labels that place elements. `labels` is the path of the ManagedCluster's labels in the object. */
export function pruningEffects(
  settings: Cluster | Hub,
  clusterName: string,
  common: CommonInputs,
  labels: Path = ["metadata", "labels"],
): FieldEffect[] {
  return switchesOf(settings, common)
    .filter(({ element, state }) => state === "off" && prunesByFiles(common).get(element) !== false)
    .map(({ element }) => ({
      ...pruning(element, clusterName),
      paths: [[...labels, elementLabel(element)]],
      onlyIf: wouldPrune(element, clusterName, common),
    }));
}
