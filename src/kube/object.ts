import type { JsonObject } from "../base/json.ts";

export type Labels = Readonly<Record<string, string>>;

export type KindRef = { readonly apiVersion: string; readonly kind: string };

export type ObjectRef = KindRef & { readonly namespace?: string; readonly name: string };

export type Metadata = JsonObject & {
  readonly name: string;
  readonly namespace?: string;
  readonly labels?: Labels;
  readonly annotations?: Labels;
  readonly uid?: string;
  readonly resourceVersion?: string;
  readonly generation?: number;
  readonly creationTimestamp?: string;
  readonly deletionTimestamp?: string;
  readonly finalizers?: readonly string[];
};

export type KubeObject = JsonObject & KindRef & { readonly metadata: Metadata };

export function ref({ apiVersion, kind }: KindRef, name: string, namespace?: string): ObjectRef {
  return namespace === undefined ? { apiVersion, kind, name } : { apiVersion, kind, namespace, name };
}

export function refOf(object: KubeObject): ObjectRef {
  return ref(object, object.metadata.name, object.metadata.namespace);
}

export function groupOf({ apiVersion }: KindRef): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}

/** Names a kind whatever its version. */
export function kindKey(kind: KindRef): string {
  return `${kind.kind}.${groupOf(kind)}`;
}

export function refKey(object: ObjectRef): string {
  return `${kindKey(object)}/${object.namespace ?? ""}/${object.name}`;
}

export function isSameRef(left: ObjectRef, right: ObjectRef): boolean {
  return (
    left.name === right.name && (left.namespace ?? "") === (right.namespace ?? "") && kindKey(left) === kindKey(right)
  );
}

/** `HostedCluster clusters/east`. */
export function describeRef({ kind, namespace, name }: ObjectRef): string {
  return `${kind} ${namespace === undefined ? "" : `${namespace}/`}${name}`;
}
