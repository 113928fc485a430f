import type { JsonObject } from "../../base/json.ts";
import { type KubeObject, type ObjectRef, ref } from "../../kube/object.ts";

export type Patch =
  | { readonly target: ObjectRef; readonly type: "merge"; readonly body: JsonObject }
  | { readonly target: ObjectRef; readonly type: "json"; readonly body: readonly JsonObject[] }
  /** Sets one entry of `spec.overrides.components`, whose position must first be looked up. */
  | {
      readonly target: ObjectRef;
      readonly type: "component";
      readonly body: { readonly name: string; readonly enabled: true };
    };

/** One thing to do to a hub. With neither an object nor a patch, it is left to the user. */
export interface SetupStep {
  readonly note?: string;
  readonly object?: KubeObject;
  /** Create the object, and leave one that is there as it is. */
  readonly ifMissing?: boolean;
  /** It is for a hub that has its kind, and is skipped on any other. */
  readonly ifServed?: boolean;
  /** Applying it over one that is there would do harm, so YAML shows it only as a command. */
  readonly asCommand?: boolean;
  /** A change to an object that someone else made. A step that has both says the same thing in two ways. */
  readonly patch?: Patch;
}

export function mergePatch(target: ObjectRef, body: JsonObject): Patch {
  return { target: ref(target, target.name, target.namespace), type: "merge", body };
}

/** Puts the note on the first of the steps. */
export function noted(note: string, steps: readonly SetupStep[]): SetupStep[] {
  return steps.map((step, index) => (index === 0 ? { note, ...step } : step));
}
