// What a stand-in operator is: a pure function from one object, and a view of the hub, to the writes to make now.
import type { KindRef, KubeObject } from "../../../kube/object.ts";
import type { Write } from "./writes.ts";

/** Finds the objects of one kind by something other than their name. */
export interface Index {
  readonly name: string;
  readonly kind: KindRef;
  keys(object: KubeObject): readonly (string | undefined)[];
}

/** Whatever a stand-in reads here wakes it again when it changes. */
export interface HubView {
  /** In RFC 3339, to the second. */
  readonly now: string;
  get(kind: KindRef, name: string | undefined, namespace?: string): KubeObject | undefined;
  /** As `get`, but nothing is written on the strength of a miss until the server has confirmed it. */
  confirm(kind: KindRef, name: string | undefined, namespace?: string): KubeObject | undefined;
  list(kind: KindRef, namespace: string): KubeObject[];
  /** Every object of a watched kind in a namespace. */
  contents(namespace: string): KubeObject[];
  find(index: Index, key: string): KubeObject[];
  /** False until that long after `since`, and the stand-in is woken then. */
  hasElapsed(since: string, milliseconds: number): boolean;
}

/** Finds the objects of a kind in every namespace. */
export function everyOne(kind: KindRef): (hub: HubView) => KubeObject[] {
  const index: Index = { name: `every ${kind.kind}`, kind, keys: () => ["all"] };
  return (hub) => hub.find(index, "all");
}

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
