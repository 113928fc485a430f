// What ACM makes of a Policy.
import { type Json, listAt, textAt } from "../base/json.ts";
import { Policy } from "./kinds.ts";
import type { KubeObject } from "./object.ts";

/** On the copy of a Policy that ACM makes for one cluster: `<namespace>.<name>` of the original. */
export const rootPolicyLabel = "policy.open-cluster-management.io/root-policy";

export const actionPath = ["objectDefinition", "spec", "remediationAction"];
export const isEnforce = (action: string | undefined): boolean => action?.toLowerCase() === "enforce";
export const templatesOf = (policy: KubeObject): readonly Json[] => listAt(policy, "spec", "policy-templates");

export function enforces(object: KubeObject): boolean {
  if (object.kind !== Policy.kind) return false;
  const action = textAt(object, "spec", "remediationAction");
  return action
    ? isEnforce(action)
    : templatesOf(object).some((template) => isEnforce(textAt(template, ...actionPath)));
}
