// What can be told of a chain's value without a hub. The more is known, the less a template has to test.
import type { Json } from "../../base/json.ts";
import { Computed, type Query, type Template } from "../../chain/language.ts";

export function isStatic(template: Template | undefined): template is Json | undefined {
  if (typeof template !== "object" || template === null) return true;
  return !(template instanceof Computed) && Object.values(template).every(isStatic);
}

export function mayBeOmitted(template: Template): boolean {
  if (!(template instanceof Computed)) return false;
  const { expression } = template;
  if (expression.op === "when") return mayBeOmitted(expression.value) || mayBeOmitted(expression.otherwise);
  if (expression.op === "merge") return mayBeOmitted(expression.under) && mayBeOmitted(expression.over);
  return ["field", "knownAs", "firstOf", "live", "omit", "clear"].includes(expression.op);
}

export function isAlwaysText(template: Template | undefined): boolean {
  if (!(template instanceof Computed)) return typeof template === "string";
  const { expression } = template;
  if (expression.op === "when") return isAlwaysText(expression.value) && isAlwaysText(expression.otherwise);
  return ["text", "base64", "quoted", "escaped", "lines", "secret"].includes(expression.op);
}

/** It is a text or is omitted, so a template takes it for true exactly when it is set. */
export function isTextIfSet(template: Template | undefined): boolean {
  if (!(template instanceof Computed)) return typeof template === "string";
  const { expression } = template;
  if (expression.op === "when") return isTextIfSet(expression.value) && isTextIfSet(expression.otherwise);
  if (expression.op === "firstOf") return expression.of.every(isTextIfSet);
  if (expression.op === "field") return holdsText(expression.query);
  return expression.op === "omit" || isAlwaysText(template);
}

/** The fields that are texts by the conventions of Kubernetes, and by those of ACM's claims and feedback. */
function holdsText(query: Query): boolean {
  const [last, parent] = [query.at(-1), query.at(-2)];
  if (query[0] === "metadata")
    return query.length === 3 ? parent === "labels" || parent === "annotations" : metadataTexts.has(last);
  if (typeof parent !== "object") return parent === "fieldValue" && last === "string";
  if (query.at(-3) === "clusterClaims") return last === "value";
  return query.at(-3) === "conditions" && conditionTexts.has(last);
}

const metadataTexts = new Set<unknown>(["name", "namespace", "creationTimestamp", "deletionTimestamp"]);
const conditionTexts = new Set<unknown>(["status", "reason", "message", "lastTransitionTime"]);
