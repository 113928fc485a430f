import { InputError } from "../../base/errors.ts";
import type { Finding } from "../../base/finding.ts";
import type { Place } from "../../base/place.ts";

/** Where upstream silently does what nobody wants. We give the same output, and one of these. */
export type Trap =
  | "set-selects-every-cluster"
  | "unnamed-binding"
  | "schema-carries-over"
  | "surprising-patch"
  | "ignored-generator-option";

export type Warn = (rule: Trap, at: Place, message: string, hint: string) => void;

export function mistake(at: Place, message: string, hint: string): Finding {
  return { rule: "invalid-policy-generator", severity: "error", at, message, hint };
}

export function refuse(at: Place, message: string, hint: string): never {
  throw new InputError([mistake(at, message, hint)]);
}
