import type { Finding, Severity } from "../base/finding.ts";
import type { Place } from "../base/place.ts";
import { withoutSecrets } from "../base/secrets/read.ts";

export interface ReaderRule {
  readonly name: string;
  readonly severity: Severity;
  readonly why: string;
}

const errors = {
  "unreadable-file": "What cannot be read cannot be built, changed or destroyed.",
  "input-limit": "A file past the limits could exhaust the memory of CI or of the controller.",
  "yaml-syntax": "Nothing in a file can be trusted until all of it parses.",
  "sops-encrypted": "Slipway holds no key, so the hub would get the ciphertext in place of the value.",
  "empty-file":
    "An empty file is most often a failed save or merge, so it never counts as a request to remove anything.",
  "cut-off-file": "A key without a value cancels what the layers give it, and whatever followed it is lost.",
  "duplicate-key": "A lenient parser keeps only the last, so a host or a setting would vanish.",
  "unknown-key": "A misspelt key would be ignored, and its default used in its place.",
  "missing-key": "The objects cannot be made without it.",
  "invalid-value": "The hub would refuse the value, or take it to mean something else.",
  "unquoted-value": "YAML reads it as a number or a boolean, which changes it: 4.20 becomes 4.2.",
  "misplaced-key": "Where it stands the key would be ignored, or would reach clusters that it was not meant for.",
  "invalid-name": "The name becomes part of object names and host names, which must be DNS labels.",
  "duplicate-name": "Two files would write the same objects, each undoing the other.",
  "missing-layer": "The cluster would be built without the settings of that layer.",
  "unknown-revision": "The layers are read at that revision, so without it the cluster's settings are unknown.",
  "unmerged-revision": "The cluster is pinned to a branch, and would get layers that are not on that branch.",
  "shared-removal": "One line in a shared layer would take the pool, node, host or manifest from every cluster.",
  "unread-file": "It looks as if it counted, and yet its settings, its cluster or its pacing would be left out.",
  "unknown-hub": "No hub would build, change or destroy it.",
} as const;

export type ReaderRuleName = keyof typeof errors;

const warnings = {
  "no-effect": "The file reads as if the setting held, but it reaches nothing.",
  "not-imported": "The imported files have no place for it, so the cluster would be built without it.",
  "still-tracked": "Argo CD deletes what it tracks once that is gone from its source, whoever has adopted it.",
} as const;

/** What readers report: above all, the mistakes that stop a file from compiling. */
export const readerRules: readonly ReaderRule[] = [
  ...Object.entries(errors).map(([name, why]): ReaderRule => ({ name, severity: "error", why })),
  ...Object.entries(warnings).map(([name, why]): ReaderRule => ({ name, severity: "warning", why })),
];

export function warningWhy(rule: keyof typeof warnings): string {
  return warnings[rule];
}

export function caution(rule: keyof typeof warnings, at: Place, message: string, hint: string): Finding {
  return withoutSecrets({ rule, severity: "warning", at, message, hint });
}

export function problem(rule: ReaderRuleName, at: Place, message: string, hint: string): Finding {
  return withoutSecrets({ rule, severity: "error", at, message, hint });
}

export function asWarning(finding: Finding): Finding {
  return { ...finding, severity: "warning" };
}
