import { type Finding, hasErrors } from "../../base/finding.ts";
import type { Traced } from "../../base/traced.ts";
import { validate } from "../validate.ts";
import { withoutNulls } from "./nulls.ts";
import { type ClusterInstanceDocument, clusterInstanceSchema } from "./schema.ts";

export function isClusterInstance(document: Traced<unknown>): boolean {
  return document.text("kind")?.value === "ClusterInstance";
}

/** The document as the API server would keep it, without defaults; `valid` is unset if its keys or types are wrong. */
export function validateClusterInstance(document: Traced<unknown>): {
  readonly valid?: Traced<ClusterInstanceDocument>;
  readonly findings: readonly Finding[];
} {
  const pruned = withoutNulls(document, ["config"]);
  const findings = validate(clusterInstanceSchema, pruned);
  return { findings, valid: hasErrors(findings) ? undefined : (pruned as Traced<ClusterInstanceDocument>) };
}
