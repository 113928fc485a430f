import type { Place } from "./place.ts";

export type Severity = "error" | "warning";

/** One mistake in the user's files. Readers and rules both report in this form. */
export interface Finding {
  /** A stable kebab-case name, described by `slipway explain RULE`. */
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  /** What to do about it. */
  readonly hint: string;
  readonly at: Place;
  /** The other end of a conflict. */
  readonly related?: readonly { readonly at: Place; readonly message: string }[];
}

export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some((finding) => finding.severity === "error");
}
