import type { JsonObject } from "../base/json.ts";
import type { Traced } from "../base/traced.ts";
import type { KubeObject } from "../kube/object.ts";
import type { Chain, DesiredObject, Owner } from "./chain.ts";
import { holds, type Remarks, resolveBody, type Setting } from "./evaluate.ts";
import { ObjectStore } from "./live.ts";
import { assemble, marksOf } from "./stamp.ts";

export class ExportedObject {
  /** A value that only the hub knows is an empty string, and is listed in `remarks`. */
  readonly body: JsonObject;
  readonly remarks: Remarks;

  constructor(
    readonly desired: DesiredObject,
    /** The position of its step in the chain. */
    readonly stepIndex: number,
    private readonly owner: Owner,
    setting: Setting,
  ) {
    const { value, remarks } = resolveBody(desired.body.value, setting);
    this.body = value;
    this.remarks = remarks;
  }

  /** The whole object, with our marks. */
  get object(): Traced<KubeObject> {
    const { ref, body, hold } = this.desired;
    return body.with(assemble(ref, this.body, hold === "share" ? {} : marksOf(this.owner)));
  }
}

/** No hub: nothing exists, and no hold waits. */
export const offline: Setting = { live: new ObjectStore(), now: "1970-01-01T00:00:00Z", liftHolds: true };

/** The objects that the chain wants of an empty hub, in order. */
export function exportObjects({ steps, owner }: Chain, setting: Setting = offline): ExportedObject[] {
  return steps.flatMap((step, stepIndex) => {
    const wanted = step.step === "ensure" ? step.objects.filter((desired) => holds(desired.onlyIf, setting)) : [];
    return wanted.map((desired) => new ExportedObject(desired, stepIndex, owner, setting));
  });
}
