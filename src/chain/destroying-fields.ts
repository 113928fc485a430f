// The fields of a chain whose change would destroy something, for whoever cannot ask the hub whether they change.
import { type JsonObject, leafPaths, type Path } from "../base/json.ts";
import { oncePer } from "../base/remember.ts";
import type { Chain, DesiredObject } from "./chain.ts";
import { resolveBody } from "./evaluate.ts";
import { offline } from "./export.ts";
import type { Impact } from "./harm.ts";
import { effectOn } from "./impact.ts";
import type { Condition } from "./language.ts";

export interface DestroyingField extends Impact {
  readonly object: DesiredObject;
  /** The object's body, as an empty hub would get it. */
  readonly body: JsonObject;
  readonly path: Path;
  readonly onlyIf?: Condition;
}

export const destroyingFields = oncePer(({ steps }: Chain): readonly DestroyingField[] =>
  steps.flatMap((step) => (step.step === "ensure" ? step.objects.flatMap(fieldsOf) : [])),
);

function fieldsOf(object: DesiredObject): DestroyingField[] {
  const { effects = [] } = object;
  if (!effects.some(({ harm }) => harm === "destroys")) return [];
  const body = resolveBody(object.body.value, offline).value;
  return leafPaths(body).flatMap((path): DestroyingField[] => {
    const effect = effectOn(path, effects);
    if (effect?.harm !== "destroys") return [];
    const { harm, does, onlyIf, confirmedBy } = effect;
    return [{ harm, does, onlyIf, confirmedBy, at: object.body.locate(path), object, body, path }];
  });
}
