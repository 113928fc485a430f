// The objects from which an operator makes a Secret.
import { textAt } from "../../base/json.ts";
import { conditionCause } from "../../chain/build.ts";
import type { Cause } from "../../chain/chain.ts";
import { ExternalSecret, Secret } from "../../kube/kinds.ts";
import { kindKey, type ObjectRef, ref } from "../../kube/object.ts";

interface Producer {
  /** Where it names its Secret. Without a name there, the Secret has its own. */
  readonly nameAt?: readonly string[];
  /** The condition that says why there is none. */
  readonly condition?: string;
}

const producers = new Map<string, Producer>([
  [kindKey(Secret), {}],
  [kindKey(ExternalSecret), { nameAt: ["spec", "target", "name"], condition: "Ready" }],
  ["SealedSecret.bitnami.com", { condition: "Synced" }],
  ["Certificate.cert-manager.io", { nameAt: ["spec", "secretName"], condition: "Ready" }],
]);

/** The Secret that this object is, or that an operator makes from it. */
export function secretMadeBy(object: ObjectRef, body: unknown): ObjectRef | undefined {
  const producer = producers.get(kindKey(object));
  const named = producer?.nameAt && textAt(body, ...producer.nameAt);
  return producer && ref(Secret, named || object.name, object.namespace);
}

export function whyNotMade(object: ObjectRef): Cause[] {
  const condition = producers.get(kindKey(object))?.condition;
  return condition ? [conditionCause(object, condition, "False")] : [];
}
