import { type KindRef, type KubeObject, kindKey, type ObjectRef, refOf } from "../kube/object.ts";
import type { Selection } from "./language.ts";

/** What the hub holds. */
export interface Live {
  /**
   * The objects with this kind, namespace, name and labels; `where` is not applied. It throws a UserError if
   * the kind cannot be read, unless the caller only wants to describe and can do without.
   */
  find(selection: Selection, optional?: boolean): readonly KubeObject[];
  /** This version of the object is the server's answer to our own write, so it cannot have drifted. */
  isAsWritten?(object: KubeObject): boolean;
  /** Why the hub cannot hold this kind, if it cannot. */
  lacks?(kind: KindRef): string | undefined;
}

/** Objects in memory, indexed so that no look-up reads a whole kind unless it asks for one. */
export class ObjectStore implements Live {
  private readonly index = new Map<string, Map<string, KubeObject>>();

  constructor(objects: Iterable<KubeObject> = []) {
    for (const object of objects) this.set(object);
  }

  get(object: ObjectRef): KubeObject | undefined {
    return this.index.get(kindKey(object))?.get(nameKey(object));
  }

  set(object: KubeObject): void {
    const identity = refOf(object);
    this.delete(identity);
    const key = nameKey(identity);
    for (const topic of topicsOf(object)) {
      const bucket = this.index.get(topic);
      if (bucket) bucket.set(key, object);
      else this.index.set(topic, new Map([[key, object]]));
    }
  }

  delete(object: ObjectRef): void {
    const stored = this.get(object);
    if (!stored) return;
    for (const topic of topicsOf(stored)) {
      const bucket = this.index.get(topic);
      bucket?.delete(nameKey(object));
      if (bucket?.size === 0) this.index.delete(topic);
    }
  }

  find(selection: Selection): readonly KubeObject[] {
    const { namespace, name, labels } = selection;
    if (name !== undefined && namespace !== undefined) {
      const object = this.get({ ...selection, name });
      return object && hasLabels(object, labels) ? [object] : [];
    }
    const bucket = this.index.get(topicOf(selection));
    if (!bucket) return [];
    return [...bucket.values()].filter(
      (object) => (namespace === undefined || object.metadata.namespace === namespace) && hasLabels(object, labels),
    );
  }
}

function nameKey({ namespace = "", name }: ObjectRef): string {
  return `${namespace}/${name}`;
}

function hasLabels(object: KubeObject, labels: Selection["labels"]): boolean {
  return !labels || Object.keys(labels).every((key) => object.metadata.labels?.[key] === labels[key]);
}

/** Only these labels are indexed: the ones that tie an object to one cluster or host. */
const indexedLabel =
  /^(slipway\.dev\/(owner$|touched-by-)|agent-install\.openshift\.io\/(bmh|clusterdeployment-namespace)$)/;

/** The narrowest index that answers a selection. An object that it could select is under the same topic. */
export function topicOf(selection: Selection): string {
  const kind = kindKey(selection);
  if (selection.name !== undefined) return `${kind} name ${selection.name}`;
  const label = Object.entries(selection.labels ?? {}).find(([key]) => indexedLabel.test(key));
  if (label) return `${kind} label ${label[0]}=${label[1]}`;
  return selection.namespace === undefined ? kind : `${kind} in ${selection.namespace}`;
}

export function topicsOf(object: KubeObject): string[] {
  const kind = kindKey(object);
  const { name, namespace, labels = {} } = object.metadata;
  const topics = [kind, `${kind} name ${name}`];
  if (namespace !== undefined) topics.push(`${kind} in ${namespace}`);
  for (const key of Object.keys(labels)) if (indexedLabel.test(key)) topics.push(`${kind} label ${key}=${labels[key]}`);
  return topics;
}
