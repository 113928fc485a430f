import { type KindRef, type KubeObject, kindKey, type ObjectRef, refOf } from "../kube/object.ts";
import { serversIn } from "./known-servers.ts";
import type { Selection } from "./language.ts";
import { type Packable, Packer } from "./packer.ts";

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

/**
 * Objects in memory, indexed so that no look-up reads a whole kind unless it asks for one. All but the most
 * recently used are packed, which is what lets a controller hold thousands of clusters.
 */
export class ObjectStore implements Live {
  /** Most topics have one object, which then needs no set. */
  private readonly index = new Map<string, Packable | Set<Packable>>();
  private readonly packer = new Packer();

  constructor(objects: Iterable<KubeObject> = []) {
    for (const object of objects) this.set(object);
  }

  has(object: ObjectRef): boolean {
    return this.index.has(identityTopic(object));
  }

  get(object: ObjectRef): KubeObject | undefined {
    const [entry] = this.under(identityTopic(object));
    return entry && this.packer.open(entry);
  }

  set(object: KubeObject): void {
    this.delete(refOf(object));
    const entry = this.packer.add(object);
    for (const topic of topicsOf(object)) {
      const bucket = this.index.get(topic);
      if (bucket instanceof Set) bucket.add(entry);
      else this.index.set(topic, bucket ? new Set([bucket, entry]) : entry);
    }
  }

  delete(object: ObjectRef): void {
    const [entry] = this.under(identityTopic(object));
    if (!entry) return;
    for (const topic of topicsOf(this.packer.open(entry))) {
      const bucket = this.index.get(topic);
      if (bucket instanceof Set && bucket.size > 1) bucket.delete(entry);
      else this.index.delete(topic);
    }
    this.packer.forget(entry);
  }

  find(selection: Selection): readonly KubeObject[] {
    if (this.index.size === 0) return [];
    const { namespace, labels } = selection;
    const objects = this.under(topicOf(selection)).map((entry) => this.packer.open(entry));
    return objects.filter(
      (object) => (namespace === undefined || object.metadata.namespace === namespace) && hasLabels(object, labels),
    );
  }

  private under(topic: string): Packable[] {
    const bucket = this.index.get(topic);
    return bucket instanceof Set ? [...bucket] : bucket ? [bucket] : [];
  }
}

function identityTopic(object: KindRef & { readonly namespace?: string; readonly name?: string }): string {
  return `${kindKey(object)} ${object.namespace ?? ""}/${object.name}`;
}

function hasLabels(object: KubeObject, labels: Selection["labels"]): boolean {
  return !labels || Object.keys(labels).every((key) => object.metadata.labels?.[key] === labels[key]);
}

/** Only these labels are indexed: the ones that tie an object to one cluster or host. */
const indexedLabel =
  /^(local-cluster$|slipway\.dev\/(owner$|host$|infra-env$|touched-by-)|agent-install\.openshift\.io\/(bmh|clusterdeployment-namespace)$)/;

/** The narrowest index that answers a selection. An object that it could select is under the same topic. */
export function topicOf(selection: Selection): string {
  const kind = kindKey(selection);
  if (selection.name !== undefined) return identityTopic(selection);
  if (selection.server !== undefined) return `${kind} server ${selection.server}`;
  const label = Object.entries(selection.labels ?? {}).find(([key]) => indexedLabel.test(key));
  if (label) return `${kind} label ${label[0]}=${label[1]}`;
  return selection.namespace === undefined ? kind : `${kind} in ${selection.namespace}`;
}

export function topicsOf(object: KubeObject): string[] {
  const kind = kindKey(object);
  const { namespace, labels = {} } = object.metadata;
  const topics = [kind, identityTopic(refOf(object))];
  if (namespace !== undefined) topics.push(`${kind} in ${namespace}`);
  for (const key of Object.keys(labels)) if (indexedLabel.test(key)) topics.push(`${kind} label ${key}=${labels[key]}`);
  for (const key of new Set(serversIn(object).flatMap(({ keys }) => keys))) topics.push(`${kind} server ${key}`);
  return topics;
}
