import type { ReaderRule } from "../rules.ts";

/** What PolicyGenerators and elements are checked for. */
export const elementRules: readonly ReaderRule[] = [
  {
    name: "invalid-policy-generator",
    severity: "error",
    why: "No Policies can be made from it, so those on the hub stay as they are.",
  },
  {
    name: "invalid-chart",
    severity: "error",
    why: "Helm gives no Policies for it, so those on the hub stay as they are.",
  },
  {
    name: "set-selects-every-cluster",
    severity: "warning",
    why: "A policy set does not inherit policyDefaults.placement, so its Policies would reach the whole fleet.",
  },
  {
    name: "unnamed-binding",
    severity: "warning",
    why: "The hub refuses a PlacementBinding without a name, so its Policies would reach no cluster.",
  },
  {
    name: "schema-carries-over",
    severity: "warning",
    why: "An openapi schema stays in force for the rest of the file, so reordering manifests changes how they are patched.",
  },
  {
    name: "surprising-patch",
    severity: "warning",
    why: "Kustomize accepts the patch, but drops or ignores part of it without a word.",
  },
  {
    name: "ignored-generator-option",
    severity: "warning",
    why: "The Policies do not do what the option says.",
  },
  {
    name: "enforcing-policy",
    severity: "warning",
    why: "An imported Policy that is not on the hub yet would begin to change clusters as soon as it is applied.",
  },
  {
    name: "unknown-element",
    severity: "warning",
    why: "No Policy has that name, so the cluster is not configured as the file suggests.",
  },
  {
    name: "missing-setting",
    severity: "error",
    why: "A hub template reads a missing key as empty text, and the Policy would enforce that on the cluster.",
  },
];
