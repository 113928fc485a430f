import { isMap, type Json, type JsonObject, listAt, textAt } from "../../../base/json.ts";
import type { HubView } from "./hub-view.ts";

export type Condition = readonly [type: string, status: boolean | "Unknown", reason: string, message: string];

/** Status conditions that keep their transition time from `previous` for as long as their status stays. */
export function stamp(
  hub: HubView,
  previous: Json | undefined,
  conditions: readonly Condition[],
  observedGeneration?: number,
): JsonObject[] {
  return conditions.map(([type, value, reason, message]) => {
    const status = value === "Unknown" ? value : value ? "True" : "False";
    const old = conditionIn(previous, type);
    const lastTransitionTime = (old?.status === status && textAt(old, "lastTransitionTime")) || hub.now;
    return { type, status, reason, message, lastTransitionTime, observedGeneration };
  });
}

/** `status` is anything that holds a list of `conditions`. */
export function conditionIn(status: Json | undefined, type: string): JsonObject | undefined {
  return listAt(status, "conditions").find((item): item is JsonObject => isMap(item) && item.type === type);
}

export function isTrue(object: JsonObject | undefined, type: string): boolean {
  return conditionIn(object?.status, type)?.status === "True";
}

export function reasonOf(object: JsonObject | undefined, type: string): string | undefined {
  return textAt(conditionIn(object?.status, type), "reason");
}

/** Another object's condition under a new type. */
export function copyCondition(from: JsonObject | undefined, type: string, as: string): Condition {
  const found = conditionIn(from?.status, type);
  if (!found) return [as, "Unknown", "Unknown", "Unknown"];
  const status = found.status === "Unknown" ? "Unknown" : found.status === "True";
  return [as, status, textAt(found, "reason") ?? "Unknown", textAt(found, "message") ?? ""];
}
