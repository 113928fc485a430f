// What a stand-in can see of the hub.
import type { KindRef, KubeObject } from "../../../kube/object.ts";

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
