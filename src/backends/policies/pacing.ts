// A Policy knows only its own cluster, so it cannot tell whose turn it is. It stops at a change that needs one.
import { uniqueBy } from "../../base/collections.ts";
import { formatPath, isWithin, leafPaths, type Path, valueAt } from "../../base/json.ts";
import { above, all, field, firstOf } from "../../chain/build.ts";
import type { Chain, CreateOnly, DesiredObject, Stop } from "../../chain/chain.ts";
import { resolveBody } from "../../chain/evaluate.ts";
import { offline } from "../../chain/export.ts";
import type { FieldEffect } from "../../chain/harm.ts";
import { effectOn } from "../../chain/impact.ts";
import { needsTurn } from "../../chain/turn.ts";
import { objectsOf } from "./written.ts";

export const withoutTurns = {
  why: "a Policy cannot give each cluster its turn",
  hint: 'make this change with "slipway apply" or the controller',
};

/** A field that a Policy may not change. With `drops`, it only may not take it away. */
export type Rule = CreateOnly & { readonly drops?: true };

export interface PacedRules {
  readonly effect: FieldEffect;
  readonly rules: readonly Rule[];
}

export function pacedRules(object: DesiredObject, chain: Chain): PacedRules[] {
  const { effects = [] } = object;
  const paced = effects.filter((effect) => needsTurn(effect, chain));
  if (paced.length === 0) return [];
  const { value, remarks } = resolveBody(object.body.value, offline);
  return paced.map((effect) => {
    const waits = (path: Path): boolean => {
      const credential = remarks.credentials.find((read) => isWithin(path, read.path))?.source;
      return (
        effectOn(path, [effect, ...effects]) === effect &&
        needsTurn({ ...effect, at: object.body.locate(path), credential }, chain)
      );
    };
    const set = uniqueBy(leafPaths(value).filter(waits).map(throughMaps), formatPath);
    const dropped = effect.onlyWhenSet
      ? []
      : effect.paths.filter((path) => effectOn(path, [effect, ...effects]) === effect).map(throughMaps);
    return {
      effect,
      rules: [...set.map((path) => ({ path })), ...dropped.map((path): Rule => ({ path, drops: true }))],
    };
  });
}

/** A list is compared whole. */
function throughMaps(path: Path): Path {
  const end = path.findIndex((key) => typeof key === "number" || key === "*");
  return end < 0 ? path : path.slice(0, end);
}

/** For each pool whose size comes from a shared layer, and is below the live one. */
export function shrinkingStops(chain: Chain): Stop[] {
  return objectsOf(chain.steps).flatMap(({ role, ref, body }) => {
    if (role?.is !== "pool") return [];
    const { value } = resolveBody(body.value, offline);
    return [role.replicas, ...leafPaths(valueAt(value, role.autoscaling), role.autoscaling)].flatMap((path): Stop[] => {
      const wanted = valueAt(value, path);
      if (typeof wanted !== "number" || !needsTurn({ harm: "removes-nodes", at: body.locate(path) }, chain)) return [];
      const had = firstOf(field(ref, ...path), field(ref, "status", "replicas"));
      const message = `a shared layer would take workers from pool ${role.name}, and ${withoutTurns.why}`;
      return [
        { when: all(chain.built ?? all(), above(had, wanted)), phase: "blocked", message, hint: withoutTurns.hint },
      ];
    });
  });
}
