// What an API server does to objects, synchronously and in memory. Stored objects are never changed in place.
import { isMap, type Json, type JsonObject, listAt } from "../../src/base/json.ts";
import { type DeleteOptions, KubeError, type WatchEvent, type WriteOptions } from "../../src/kube/api.ts";
import { knownKind } from "../../src/kube/kinds.ts";
import { describeRef, type KubeObject, type ObjectRef, refKey, refOf } from "../../src/kube/object.ts";
import { defaultedSpec } from "../../src/sandbox/operators/admission/hypershift.ts";
import { sameValue } from "../../src/sandbox/operators/runtime/writes.ts";

/** Gives the reason to refuse a change. `old` is unset for a creation, and `next` for a deletion. */
export type Admission = (old: KubeObject | undefined, next: KubeObject | undefined) => string | undefined;

export class MemoryStore {
  objects = new Map<string, KubeObject>();
  /** What each field manager last applied, by object. */
  private applied = new Map<string, Record<string, JsonObject>>();
  revision = 1;
  /** In milliseconds. It moves only when a test moves it. */
  now = Date.parse("2026-01-01T00:00:00Z");
  admit: Admission = () => undefined;
  readonly listeners = new Set<(event: WatchEvent, old: KubeObject | undefined) => void>();

  constructor(from?: MemoryStore) {
    // Marked as a sandbox is, with the UID that it is about to get.
    const annotations = { "stand-in.slipway.dev/sandbox": `uid-${this.revision}` };
    if (!from) this.create({ apiVersion: "v1", kind: "Namespace", metadata: { name: "default", annotations } });
    else {
      const { objects, applied, revision, now } = from;
      Object.assign(this, { objects: new Map(objects), applied: new Map(applied), revision, now });
    }
  }

  get(object: ObjectRef) {
    return this.objects.get(keyOf(object));
  }

  create(object: KubeObject, options: WriteOptions = {}) {
    if (this.get(refOf(object))) throw failure("conflict", object, "already exists");
    return this.save(undefined, merge({}, withData(object)) as KubeObject, options);
  }

  /** Drops what the same manager applied before and no longer does, unless another has since set it. */
  apply(sent: KubeObject, options: WriteOptions = {}) {
    const key = keyOf(refOf(sent));
    const old = this.objects.get(key);
    if (options.subresource)
      return this.save(this.existing(refOf(sent), sent), { ...old, status: sent.status } as KubeObject, options);
    // A real server ignores the resourceVersion of an apply that creates, but not its uid.
    if (!old && sent.metadata.uid) throw failure("conflict", sent, "is gone");
    if (old) checkPreconditions(old, sent.metadata);
    const { uid: _uid, resourceVersion: _version, ...metadata } = sent.metadata;
    const object = withData({ ...sent, metadata });
    const manager = options.fieldManager ?? "slipway";
    const { [manager]: before, ...others } = this.applied.get(key) ?? {};
    const saved = this.save(
      old,
      merge(prune(old, before, [object, ...Object.values(others)]), object) as KubeObject,
      options,
    );
    if (!options.dryRun && this.objects.has(key)) this.applied.set(key, { ...others, [manager]: object });
    return saved;
  }

  patch(object: ObjectRef, patch: JsonObject, options: WriteOptions = {}) {
    const old = this.existing(object, patch);
    return this.save(old, merge(old, patch) as KubeObject, options);
  }

  replace(object: KubeObject, options: WriteOptions = {}) {
    return this.save(this.existing(refOf(object), object), object, options);
  }

  delete(object: ObjectRef, preconditions: DeleteOptions = {}) {
    const old = this.get(object);
    if (!old) return;
    checkPreconditions(old, preconditions);
    this.check(old, undefined);
    if (old.metadata.deletionTimestamp) return;
    const { generation } = old.metadata;
    const metadata = { ...old.metadata, deletionTimestamp: this.timestamp(), generation: generation && generation + 1 };
    this.commit(old, { ...old, metadata });
  }

  private existing(object: ObjectRef, sent: JsonObject) {
    const old = this.get(object);
    if (!old) throw new KubeError("not-found", `${describeRef(object)} was not found`);
    checkPreconditions(old, (sent.metadata ?? {}) as DeleteOptions);
    return old;
  }

  private save(old: KubeObject | undefined, wanted: KubeObject, { subresource, dryRun }: WriteOptions): KubeObject {
    const next = old ? updated(old, wanted, subresource) : this.created(wanted);
    if (!subresource) this.check(old, next);
    if (old && sameValue(old, next)) return old;
    return dryRun ? next : this.commit(old, next);
  }

  private created({ status: _status, ...object }: KubeObject): KubeObject {
    const namespace = knownKind(object as KubeObject)?.namespaced === false ? undefined : object.metadata.namespace;
    const home =
      namespace === undefined ? undefined : this.get({ apiVersion: "v1", kind: "Namespace", name: namespace });
    if (namespace !== undefined && !home) throw new KubeError("not-found", `namespaces "${namespace}" not found`);
    if (home?.metadata.deletionTimestamp)
      throw new KubeError("forbidden", `namespace ${namespace} is being terminated`);
    const metadata = {
      ...object.metadata,
      namespace,
      uid: `uid-${this.revision}`,
      generation: 1,
      creationTimestamp: this.timestamp(),
    };
    if (object.kind === "HostedCluster")
      return { ...object, spec: defaultedSpec(object as KubeObject), metadata } as KubeObject;
    const defaults = { Namespace: { spec: { finalizers: ["kubernetes"] } }, Secret: { type: object.type ?? "Opaque" } }[
      object.kind
    ];
    return { ...object, ...defaults, metadata } as KubeObject;
  }

  private check(old: KubeObject | undefined, next: KubeObject | undefined) {
    const refusal = this.admit(old, next);
    if (refusal) throw failure("invalid", (next ?? old) as KubeObject, `was refused: ${refusal}`);
  }

  private commit(old: KubeObject | undefined, next: KubeObject) {
    const object = { ...next, metadata: { ...next.metadata, resourceVersion: String(++this.revision) } };
    const key = keyOf(refOf(object));
    const held =
      object.metadata.finalizers?.length || (object.kind === "Namespace" && listAt(object.spec, "finalizers").length);
    const gone = object.metadata.deletionTimestamp && !held;
    if (gone) {
      this.objects.delete(key);
      this.applied.delete(key);
    } else this.objects.set(key, object);
    for (const listener of this.listeners)
      listener({ type: gone ? "DELETED" : old ? "MODIFIED" : "ADDED", object }, old);
    return object;
  }

  private timestamp() {
    return `${new Date(this.now).toISOString().slice(0, 19)}Z`;
  }
}

function keyOf(object: ObjectRef) {
  return refKey(
    object.namespace && knownKind(object)?.namespaced === false ? { ...object, namespace: undefined } : object,
  );
}

function failure(kind: "conflict" | "invalid", object: KubeObject, what: string) {
  return new KubeError(kind, `${describeRef(refOf(object))} ${what}`);
}

function checkPreconditions(old: KubeObject, { uid, resourceVersion }: DeleteOptions) {
  if (uid && uid !== old.metadata.uid) throw failure("conflict", old, "has been replaced");
  if (resourceVersion && resourceVersion !== old.metadata.resourceVersion)
    throw failure("conflict", old, "has been modified");
}

/** A write reaches either the subresource or the rest, and never the fields that the server keeps. */
function updated(old: KubeObject, wanted: KubeObject, subresource: WriteOptions["subresource"]): KubeObject {
  if (subresource === "status") return { ...old, status: wanted.status };
  if (subresource === "finalize") return { ...old, spec: wanted.spec };
  const { uid, resourceVersion, creationTimestamp, deletionTimestamp, namespace, generation = 1 } = old.metadata;
  const kept = { status: old.status, ...(old.kind === "Namespace" && { spec: old.spec }) };
  const next = { ...wanted, ...kept, metadata: old.metadata };
  const server = { uid, resourceVersion, creationTimestamp, deletionTimestamp, namespace };
  return {
    ...next,
    metadata: { ...wanted.metadata, ...server, generation: sameValue(old, next) ? generation : generation + 1 },
  };
}

function withData({ stringData, ...object }: KubeObject): KubeObject {
  if (!isMap(stringData)) return object as KubeObject;
  const encoded = Object.entries(stringData).map(([key, text]) => [
    key,
    Buffer.from(text as string).toString("base64"),
  ]);
  return { ...object, data: { ...(object.data as JsonObject), ...Object.fromEntries(encoded) } } as KubeObject;
}

/** A JSON merge patch. */
function merge(under: Json | undefined, over: Json): Json {
  if (!isMap(over)) return over;
  const result: Record<string, Json | undefined> = isMap(under) ? { ...under } : {};
  for (const [key, value] of Object.entries(over)) {
    if (value === null) delete result[key];
    else if (value !== undefined) result[key] = merge(result[key], value);
  }
  return result;
}

/** `live` without the fields of `before` that still have their applied value and that none of `keepers` sets. */
function prune(live: Json | undefined, before: Json | undefined, keepers: (Json | undefined)[]): Json | undefined {
  if (before === undefined || live === undefined) return live;
  const isKept = keepers.some((keeper) => keeper !== undefined && keeper !== null);
  if (!isMap(live) || !isMap(before)) return isKept || !sameValue(live, before) ? live : undefined;
  const result: Record<string, Json | undefined> = { ...live };
  for (const key of Object.keys(before)) {
    result[key] = prune(
      live[key],
      before[key],
      keepers.map((keeper) => (isMap(keeper) ? keeper[key] : undefined)),
    );
    if (result[key] === undefined) delete result[key];
  }
  return isKept || Object.keys(result).length > 0 ? result : undefined;
}
