import { type JsonObject, textAt } from "../base/json.ts";
import { groupOf, isSameRef, type KindRef, type KubeObject, kindKey, type ObjectRef, refOf } from "../kube/object.ts";
import { serversIn } from "./known-servers.ts";
import type { Selection } from "./language.ts";
import { type Packable, Packer } from "./packer.ts";
import { hashesOf, TopicIndex } from "./topic-index.ts";

/** The little that is wanted of an object, or nothing. It is remembered by its identity, so define it only once. */
export type Summary<T> = (object: KubeObject) => T | undefined;

/** What the hub holds. */
export interface Live {
  /**
   * The objects with this kind, namespace, name and labels; `where` may not be applied. It throws a UserError if
   * the kind cannot be read, unless the caller only wants to describe and can do without.
   */
  find(selection: Selection, optional?: boolean): readonly KubeObject[];
  /** This version of the object is the server's answer to our own write, so it cannot have drifted. */
  isAsWritten?(object: KubeObject): boolean;
  /** Why the hub cannot hold this kind, if it cannot. */
  lacks?(kind: KindRef): string | undefined;
  /** See `summariesOf`. */
  summarise?<T>(kind: KindRef, summary: Summary<T>): T[];
}

/** Of every object of these kinds that can be read. A store answers without unpacking them all. */
export function summariesOf<T>(live: Live, kinds: readonly KindRef[], summary: Summary<T>): T[] {
  return kinds.flatMap(
    ({ apiVersion, kind }) =>
      live.summarise?.({ apiVersion, kind }, summary) ??
      live.find({ apiVersion, kind }, true).flatMap((object) => [summary(object)].filter((one) => one !== undefined)),
  );
}

/**
 * Objects in memory, indexed so that no look-up reads a whole kind unless it asks for one. All but the most
 * recently used are packed, which is what lets a controller hold thousands of clusters.
 */
export class ObjectStore implements Live {
  private readonly index = new TopicIndex<Packable>();
  private readonly packer = new Packer();
  /** By kind: each summary that has been asked for, kept current for every object. */
  private readonly summaries = new Map<string, Map<Summary<unknown>, Map<Packable, unknown>>>();

  constructor(objects: Iterable<KubeObject> = []) {
    for (const object of objects) this.set(object);
  }

  has(object: ObjectRef): boolean {
    return this.entryOf(object) !== undefined;
  }

  get(object: ObjectRef): KubeObject | undefined {
    const entry = this.entryOf(object);
    return entry && this.packer.open(entry);
  }

  set(object: KubeObject): void {
    this.delete(refOf(object));
    const entry = this.packer.add(object);
    this.index.add(entry, hashesOf(topicsOf(object)));
    for (const [summary, results] of this.summaries.get(kindKey(object)) ?? []) results.set(entry, summary(object));
  }

  delete(object: ObjectRef): void {
    const entry = this.entryOf(object);
    if (!entry) return;
    this.index.delete(entry, hashesOf(topicsOf(this.packer.open(entry))));
    for (const results of this.summaries.get(kindKey(object))?.values() ?? []) results.delete(entry);
    this.packer.forget(entry);
  }

  find(selection: Selection): readonly KubeObject[] {
    if (this.index.isEmpty) return [];
    const objects = this.index.under(topicOf(selection)).map((entry) => this.packer.open(entry));
    return objects.filter((object) => isSelected(object, selection));
  }

  summarise<T>(kind: KindRef, summary: Summary<T>): T[] {
    const ofKind = this.summaries.get(kindKey(kind)) ?? new Map<Summary<unknown>, Map<Packable, unknown>>();
    const results =
      ofKind.get(summary) ?? new Map(this.entriesOf(kind).map((entry) => [entry, summary(this.packer.peek(entry))]));
    this.summaries.set(kindKey(kind), ofKind.set(summary, results));
    return [...results.values()].filter((result) => result !== undefined) as T[];
  }

  /** A way to get each object that a kind has now, which costs nothing until it is used. */
  snapshot(kind: KindRef): (() => KubeObject)[] {
    return this.entriesOf(kind).map((entry) => () => this.packer.peek(entry));
  }

  private entriesOf(kind: KindRef): Packable[] {
    const key = kindKey(kind);
    return this.index.under(key).filter((entry) => entry.kind === key);
  }

  private entryOf(wanted: ObjectRef): Packable | undefined {
    return this.index.under(identityTopic(wanted)).find((entry) => isSameRef(refOf(this.packer.open(entry)), wanted));
  }
}

/** The index may give more than was asked for. */
function isSelected(object: KubeObject, selection: Selection): boolean {
  const { name, namespace, labels, server } = selection;
  if (object.kind !== selection.kind || groupOf(object) !== groupOf(selection) || !hasLabels(object, labels))
    return false;
  if (name !== undefined)
    return object.metadata.name === name && (object.metadata.namespace ?? "") === (namespace ?? "");
  if (namespace !== undefined && object.metadata.namespace !== namespace) return false;
  return server === undefined || serversIn(object).some(({ keys }) => keys.includes(server));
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
  const bound = boundTo(selection.where);
  if (bound) return `${kind} bound ${bound}`;
  return selection.namespace === undefined ? kind : `${kind} in ${selection.namespace}`;
}

export function topicsOf(object: KubeObject): string[] {
  const kind = kindKey(object);
  const { namespace, labels = {} } = object.metadata;
  const topics = [kind, identityTopic(refOf(object))];
  if (namespace !== undefined) topics.push(`${kind} in ${namespace}`);
  for (const key of Object.keys(labels)) if (indexedLabel.test(key)) topics.push(`${kind} label ${key}=${labels[key]}`);
  for (const key of new Set(serversIn(object).flatMap(({ keys }) => keys))) topics.push(`${kind} server ${key}`);
  if (boundTo(object)) topics.push(`${kind} bound ${boundTo(object)}`);
  return topics;
}

/** The namespace of an Agent's cluster. Thousands of Agents may share a namespace of their own. */
function boundTo(object: JsonObject | undefined): string | undefined {
  return textAt(object, "spec", "clusterDeploymentName", "namespace");
}
