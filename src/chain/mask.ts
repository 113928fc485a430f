// The hub's objects, and ours, as they may be shown. What is a secret is decided in base/secrets/.
import { child, isList, isMap, type Json, jsonEqual, mapValues, type Path, valueAt } from "../base/json.ts";
import { conceal } from "../base/secrets/find.ts";
import { concealTraced } from "../base/secrets/read.ts";
import { hidden } from "../base/secrets/text.ts";
import type { Traced } from "../base/traced.ts";
import { withValueAt } from "./fields.ts";

export { hidden, maskText } from "../base/secrets/text.ts";

export const changed = "(new secret)";

/** A copy that is safe to show. `paths` are secret whatever they hold, and `origin` is where the value was written. */
export function maskSecrets(value: Json, paths: readonly Path[] = [], origin?: Traced<unknown>): Json {
  const present = paths.filter((path) => valueAt(value, path) !== undefined);
  const rest = isMap(value) ? withValueAt(value, present, hidden) : value;
  return (origin ? concealTraced(origin.with(rest)) : conceal(rest)).shown;
}

export interface Side {
  readonly value?: Json;
  readonly shown?: Json;
}

/**
 * The two sides of a change as they are shown. What a secret replaces is hidden with it, and a secret that changes
 * says so: the harm of a change is read from these too.
 */
export function maskChange(from: Side, to: Side): { from?: Json; to?: Json } {
  const parts = (key: string | number): { from?: Json; to?: Json } =>
    maskChange(
      { value: child(from.value, key), shown: child(from.shown, key) },
      { value: child(to.value, key), shown: child(to.shown, key) },
    );
  if (isMap(from.shown) && isMap(to.shown)) {
    return {
      from: mapValues(from.shown, (_, key) => parts(key).from) as Json,
      to: mapValues(to.shown, (_, key) => parts(key).to) as Json,
    };
  }
  if (isList(from.shown) && isList(to.shown)) {
    return {
      from: from.shown.map((_, index) => parts(index).from ?? null),
      to: to.shown.map((_, index) => parts(index).to ?? null),
    };
  }
  const before = to.shown === hidden && typeof from.shown === "string" ? hidden : from.shown;
  const isUnseen = typeof to.shown === "string" && before === to.shown && !jsonEqual(from.value, to.value);
  return { from: before, to: isUnseen ? String(to.shown).replaceAll(hidden, changed) : to.shown };
}
