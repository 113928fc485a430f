import { type KindRef, type KubeObject, kindKey, refKey, refOf } from "../../../kube/object.ts";
import type { Index } from "./hub-view.ts";

/** Objects by key, and in groups: a namespace, a kind in a namespace, or one key of an index. */
export class Cache {
  private readonly objects = new Map<string, KubeObject>();
  private readonly groups = new Map<string, Map<string, KubeObject>>();
  private readonly indexes = new Set<Index>();

  get(key: string): KubeObject | undefined {
    return this.objects.get(key);
  }

  group(name: string): KubeObject[] {
    return [...(this.groups.get(name)?.values() ?? [])];
  }

  ofKind(kind: KindRef): KubeObject[] {
    return this.group(kindKey(kind));
  }

  /** An index is built when it is first used. */
  indexGroup(index: Index, key: string): string {
    if (!this.indexes.has(index)) {
      this.indexes.add(index);
      for (const object of this.ofKind(index.kind)) this.set(refKey(refOf(object)), object);
    }
    return `${index.name}=${key}`;
  }

  /** Stores or forgets an object, and gives the groups that it was in or now is in. */
  set(key: string, object: KubeObject | undefined): string[] {
    const before = this.groupsOf(this.objects.get(key));
    const after = this.groupsOf(object);
    const left = before.filter((name) => !after.includes(name));
    for (const name of left) {
      const group = this.groups.get(name);
      group?.delete(key);
      if (group?.size === 0) this.groups.delete(name);
    }
    if (!object) {
      this.objects.delete(key);
      return left;
    }
    this.objects.set(key, object);
    for (const name of after) {
      const group = this.groups.get(name);
      if (group) group.set(key, object);
      else this.groups.set(name, new Map([[key, object]]));
    }
    return [...left, ...after];
  }

  private groupsOf(object: KubeObject | undefined): string[] {
    if (!object) return [];
    const { namespace } = object.metadata;
    const names = [kindKey(object)];
    if (namespace !== undefined) names.push(namespaceGroup(namespace), namespaceGroup(namespace, object));
    for (const index of this.indexes) {
      if (index.kind.kind !== object.kind) continue;
      for (const key of index.keys(object)) if (key !== undefined) names.push(`${index.name}=${key}`);
    }
    return names;
  }
}

export function namespaceGroup(namespace: string, kind?: KindRef): string {
  return `${kind ? kindKey(kind) : "*"} in ${namespace}`;
}
