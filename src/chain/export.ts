import type { JsonObject } from "../base/json.ts";
import type { Traced } from "../base/traced.ts";
import type { KubeObject } from "../kube/object.ts";
import type { Chain, DesiredObject } from "./chain.ts";
import { holds, type Remarks, resolveBody, type Setting } from "./evaluate.ts";
import { ObjectStore } from "./live.ts";
import { assemble, marksOf } from "./stamp.ts";

export interface ExportedObject {
  /** With our marks. A value that only the hub knows is an empty string, and is listed in `remarks`. */
  readonly object: Traced<KubeObject>;
  readonly body: JsonObject;
  readonly desired: DesiredObject;
  readonly remarks: Remarks;
  /** The position of its step in the chain. */
  readonly stepIndex: number;
}

/** No hub: nothing exists, and no hold waits. */
export const offline: Setting = { live: new ObjectStore(), now: "1970-01-01T00:00:00Z", liftHolds: true };

/** The objects that the chain wants of an empty hub, in order. */
export function exportObjects(chain: Chain, setting: Setting = offline): ExportedObject[] {
  const marks = marksOf(chain.owner);
  return chain.steps.flatMap((step, stepIndex) => {
    const wanted = step.step === "ensure" ? step.objects.filter((desired) => holds(desired.onlyIf, setting)) : [];
    return wanted.map((desired) => {
      const { value, remarks } = resolveBody(desired.body.value, setting);
      const object = assemble(desired.ref, value, desired.hold === "share" ? {} : marks);
      return { object: desired.body.with(object), body: value, desired, remarks, stepIndex };
    });
  });
}
