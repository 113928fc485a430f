// Operators gain condition types with every release, and a failure must not hide behind a new name.
import { type Json, listAt, textAt } from "../base/json.ts";
import type { Chain } from "./chain.ts";
import { asCause } from "./describe.ts";
import { type EvalContext, select } from "./evaluate.ts";

const trouble = /fail|error|degraded|invalid|unhealthy|unreachable|unavailable/i;
const denial = /^No[tn]?[A-Z]|Cleared|Resolved/;
const success = /valid|succe|healthy|synced|available|ready/i;

/** Nothing says whether True is good in a condition, so its words decide. */
export function reportsFailure(condition: Json): boolean {
  const type = textAt(condition, "type") ?? "";
  const reason = textAt(condition, "reason") ?? "";
  const status = textAt(condition, "status");
  if (trouble.test(type)) return status === "True";
  if (trouble.test(reason) && !denial.test(reason)) return status !== "Unknown";
  return status === "False" && success.test(type);
}

/** The first failure that a condition of an unknown type reports. */
export function unknownFailure({ knownConditions = [] }: Chain, context: EvalContext): string | undefined {
  for (const { object, types } of knownConditions) {
    for (const live of select(object, context)) {
      const failed = listAt(live, "status", "conditions").find(
        (condition) => !types.has(textAt(condition, "type") ?? "") && reportsFailure(condition),
      );
      if (failed === undefined) continue;
      const detail = textAt(failed, "message") || textAt(failed, "reason");
      const state = `${textAt(failed, "type")}=${textAt(failed, "status")}`;
      return asCause(`${live.kind} ${live.metadata.name} reports ${state}${detail ? `: ${detail}` : ""}`);
    }
  }
  return undefined;
}
