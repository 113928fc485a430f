// A Policy has nobody to ask, so it holds back whatever needs a person's consent.
import type { Json, JsonObject, Path } from "../../base/json.ts";
import { textAt, valueAt } from "../../base/json.ts";
import { all, any, exists, matches, not } from "../../chain/build.ts";
import type { Chain, Stop } from "../../chain/chain.ts";
import { type DestroyingField, destroyingFields } from "../../chain/destroying-fields.ts";
import { consentsFor } from "../../chain/harm.ts";
import { protectedAnnotation } from "../../chain/marks.ts";

/** For a chain that is present: a field whose change destroys, and a destroying removal from a protected cluster. */
export function destructionStops(chain: Chain): Stop[] {
  const [{ roots }, ...steps] = chain.steps;
  const { name } = chain.owner;
  const fields = destroyingFields(chain).map(
    (field): Stop => ({
      when: all(exists(field.object.ref), not(matches(field.object.ref, partialOf(field))), field.onlyIf ?? all()),
      phase: "blocked",
      message: `this change would ${field.does}, which a Policy does not do`,
      hint: `if it is meant, run "slipway apply ${name} --${consentsFor(field)[0]} ${name}" once`,
    }),
  );
  const isProtected = any(
    ...roots.map((root) => matches(root, { metadata: { annotations: { [protectedAnnotation]: "true" } } })),
  );
  const removals = steps
    .flatMap((step) => (step.step === "remove" ? step.targets : []))
    .flatMap((target): Stop[] =>
      target.effect?.harm === "destroys" && "delete" in target
        ? [
            {
              when: all(isProtected, exists(target.delete), target.onlyIf ?? all()),
              phase: "blocked",
              message: `it is protected, and this change would ${target.effect.does}`,
              hint: "first merge protected: false by itself",
            },
          ]
        : [],
    );
  return [...fields, ...removals];
}

/** A partial object that matches where the field already has its value. */
function partialOf({ path, body }: DestroyingField): JsonObject {
  const along = (node: Json | undefined, [key, ...rest]: Path): Json | undefined => {
    if (key === undefined) return node;
    const inner = along(valueAt(node, [key]), rest);
    if (typeof key === "number") return [inner ?? null];
    // A list's item is told from its neighbours by its name.
    return { hostName: textAt(node, "hostName"), [key]: inner };
  };
  return along(body, path) as JsonObject;
}

/** The stop of a destroy that is one of too many. */
export function massDestroyStop(
  { owner, steps: [{ roots }] }: Chain,
  amount: number,
): Stop & Record<"message" | "hint", string> {
  const { name } = owner;
  return {
    when: any(...roots.map(exists)),
    phase: "blocked",
    message: `${amount} clusters are marked absent at once, so its Policy does not destroy it`,
    hint: `run "slipway apply ${name} --destroy ${name}", render with --destroy ${name}, or delete the files of the clusters that are already gone`,
  };
}
