import type { JsonObject } from "../base/json.ts";
import type { Traced } from "../base/traced.ts";
import type { KubeObject } from "../kube/object.ts";
import type { Chain, DesiredObject, Owner } from "./chain.ts";
import { type EvalContext, isTrue, type Remarks, resolveBody } from "./evaluate.ts";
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
    context: EvalContext,
  ) {
    const { value, remarks } = resolveBody(desired.body.value, context);
    this.body = value;
    this.remarks = remarks;
  }

  /** The whole object, with our marks. */
  get object(): Traced<KubeObject> {
    const { ref, body, ownership } = this.desired;
    return body.with(assemble(ref, this.body, ownership === "share" ? {} : marksOf(this.owner)));
  }
}

/** No hub: nothing exists, and no hold waits. */
export const offline: EvalContext = { live: new ObjectStore(), now: "1970-01-01T00:00:00Z", liftHolds: true };

/** The objects that the chain wants of an empty hub, in order. */
export function exportObjects({ steps, owner }: Chain, context: EvalContext = offline): ExportedObject[] {
  return steps.flatMap((step, stepIndex) => {
    const wanted = step.step === "ensure" ? step.objects.filter((desired) => isTrue(desired.onlyIf, context)) : [];
    return wanted.map((desired) => new ExportedObject(desired, stepIndex, owner, context));
  });
}
