// The fields of a chain whose change would destroy something, for whoever cannot ask the hub whether they change.
import { isList, isMap, type Json, type Path } from "../base/json.ts";
import type { Chain, DesiredObject } from "./chain.ts";
import { resolveBody } from "./evaluate.ts";
import { offline } from "./export.ts";
import type { Impact } from "./harm.ts";
import { effectOn } from "./impact.ts";

export interface DestroyingField extends Impact {
  readonly object: DesiredObject;
  readonly path: Path;
  readonly value: Json;
}

export function destroyingFields({ steps }: Chain): DestroyingField[] {
  const objects = steps.flatMap((step) => (step.step === "ensure" ? step.objects : []));
  return objects.flatMap((object) => {
    const { effects = [], body } = object;
    if (!effects.some(({ harm }) => harm === "destroys")) return [];
    return leavesOf(resolveBody(body.value, offline).value, []).flatMap(({ path, value }): DestroyingField[] => {
      const effect = effectOn(path, effects);
      if (effect?.harm !== "destroys") return [];
      return [{ harm: effect.harm, does: effect.does, at: body.locate(path), object, path, value }];
    });
  });
}

function leavesOf(value: Json | undefined, path: Path): { path: Path; value: Json }[] {
  if (isList(value)) return value.flatMap((item, index) => leavesOf(item, [...path, index]));
  if (isMap(value)) return Object.keys(value).flatMap((key) => leavesOf(value[key], [...path, key]));
  return value === undefined ? [] : [{ path, value }];
}
