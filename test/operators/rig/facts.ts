// What a stand-in and the real operator must agree on, as named facts.
import { canonicalJson, type Json, listAt, textAt, valueAt } from "../../../src/base/json.ts";
import type { KubeObject } from "../../../src/kube/object.ts";
import { titleOf } from "./compact.ts";
import { type Compared, conditionOf, type HubState } from "./scenario.ts";

export interface Difference {
  fact: string;
  real?: string;
  standIn?: string;
}

/** A hub at the last checkpoint, and at this one. */
export type Change = readonly [before: HubState, after: HubState];

/** An object that only one side has is one difference, and not one for each of its facts. */
export function differences(compare: readonly Compared[], real: Change, standIns: Change): Difference[] {
  return compare.flatMap((compared) => {
    const ofReal = factsByObject(compared, real);
    const ofStandIn = factsByObject(compared, standIns);
    return [...new Set([...ofReal.keys(), ...ofStandIn.keys()])].flatMap((title) => {
      const left = ofReal.get(title);
      const right = ofStandIn.get(title);
      if (!left || !right) return [{ fact: `${title} exists`, real: String(!!left), standIn: String(!!right) }];
      return Object.keys({ ...left, ...right })
        .map((name) => ({ fact: `${title} ${name}`, real: textOf(left[name]), standIn: textOf(right[name]) }))
        .filter(({ real, standIn }) => real !== standIn);
    });
  });
}

const textOf = (value: Json | undefined) =>
  typeof value === "string" ? value : (value ?? undefined) === undefined ? undefined : canonicalJson(value);

function factsByObject(compared: Compared, [before, after]: Change) {
  const { kind, only = () => true, name, fields = [], facts, changes } = compared;
  const byTitle = (hub: HubState) =>
    new Map<string, KubeObject>(
      hub
        .all(kind)
        .filter(only)
        .map((object) => [name ? `${kind.kind} ${name(object)}` : titleOf(object), object]),
    );
  const earlier = byTitle(before);
  const entries = [...byTitle(after)].map(([title, object]) => {
    const all: Record<string, Json | undefined> = { deleting: object.metadata.deletionTimestamp !== undefined };
    for (const condition of listAt(object, "status", "conditions")) {
      const type = textAt(condition, "type") ?? "";
      // Operators differ in whether they list a condition of which they know nothing yet.
      if (textAt(condition, "status") !== "Unknown") all[`condition ${type}`] = conditionOf(object, type);
    }
    for (const field of fields) all[field] = valueAt(object, field.split("."));
    const old = earlier.get(title);
    if (old && changes) {
      const was = changes(old, before);
      for (const [key, value] of Object.entries(changes(object, after)))
        all[`${key} changed`] = textOf(value) !== textOf(was[key]);
    }
    return [title, { ...all, ...facts?.(object, after) }] as const;
  });
  return new Map(entries);
}
