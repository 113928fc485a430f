import { child, type Json, listAt, mapAt, textAt } from "../../base/json.ts";
import type { Labels } from "../../kube/object.ts";

/** A Kubernetes label selector. An empty one selects everything. */
export function selects(selector: Json | undefined, labels: Labels): boolean {
  return (
    Object.entries(mapAt(selector, "matchLabels")).every(([key, value]) => child(labels, key) === value) &&
    listAt(selector, "matchExpressions").every((expression) => isMet(expression, labels))
  );
}

function isMet(expression: Json, labels: Labels): boolean {
  const value = textAt(labels, textAt(expression, "key") ?? "");
  const operator = textAt(expression, "operator");
  if (operator === "Exists" || operator === "DoesNotExist") return (value !== undefined) === (operator === "Exists");
  return (value !== undefined && listAt(expression, "values").includes(value)) === (operator === "In");
}

/** Labels that a selector selects. */
export function labelsFor(selector: Json | undefined): Labels {
  const wanted = listAt(selector, "matchExpressions")
    .filter((expression) => ["In", "Exists"].includes(textAt(expression, "operator") ?? ""))
    .map((expression) => [textAt(expression, "key"), textAt(expression, "values", 0) ?? "true"]);
  return { ...Object.fromEntries(wanted), ...mapAt(selector, "matchLabels") };
}
