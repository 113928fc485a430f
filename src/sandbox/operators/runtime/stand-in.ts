// What a stand-in operator is: a pure function from one object, and a view of the hub, to the writes to make now.
import type { KindRef, KubeObject } from "../../../kube/object.ts";
import type { HubView } from "./hub-view.ts";
import type { Write } from "./writes.ts";

export interface StandIn {
  readonly name: string;
  /** Unset for one that looks at objects of any kind. */
  readonly kind?: KindRef;
  concerns?(object: KubeObject): boolean;
  /** The writes are made in order, and stop at the first that fails. None means that the object has settled. */
  reconcile(object: KubeObject, hub: HubView): Write[];
}

/** The prefix of the few labels and annotations that the stand-ins keep for themselves. */
export const standInPrefix = "stand-in.slipway.dev/";

/** Where the stand-ins take orders and leave records. Every API server has it. */
export const standInNamespace = "default";
