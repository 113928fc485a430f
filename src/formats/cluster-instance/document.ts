import { type Finding, hasErrors } from "../../base/finding.ts";
import type { Traced } from "../../base/traced.ts";
import { validate } from "../validate.ts";
import { pruned } from "../values.ts";
import { type ClusterInstanceDocument, clusterInstanceSchema } from "./schema.ts";

export function isClusterInstance(document: Traced<unknown>): boolean {
  return document.text("kind")?.value === "ClusterInstance";
}

/** The document as the API server would keep it, without defaults; `valid` is unset if its keys or types are wrong. */
export function validateClusterInstance(document: Traced<unknown>): {
  readonly valid?: Traced<ClusterInstanceDocument>;
  readonly findings: readonly Finding[];
} {
  const kept = pruned(document, ["config"]);
  const findings = validate(clusterInstanceSchema, kept);
  return { findings, valid: hasErrors(findings) ? undefined : (kept as Traced<ClusterInstanceDocument>) };
}
