import { mapAt } from "../base/json.ts";
import { inSlices, mapEach } from "../base/work.ts";
import type { Selection } from "../chain/language.ts";
import type { ObjectStore } from "../chain/live.ts";
import { ownerLabel } from "../chain/marks.ts";
import { failedWith, type KubeApi, type KubeError, listAll, tolerating, type WatchEvent } from "../kube/api.ts";
import { followInPages, type Pages } from "../kube/follow.ts";
import { knownKind, Namespace, Node, Policy } from "../kube/kinds.ts";
import { type KindRef, type KubeObject, kindKey, type ObjectRef, ref, refKey, refOf } from "../kube/object.ts";

export interface CacheOptions {
  /** Keeps it current through watches until this aborts. Without it, each kind is read once. */
  readonly watch?: AbortSignal;
  /** A watch has lost the hub, and is trying again. */
  readonly onError?: (error: KubeError) => void;
}

/** Past this many look-ups by name, one pass over the kind is cheaper than asking for each. */
const lookUpsBeforeScan = 40;
const tombstonesKept = 4000;

/**
 * One kind's objects. A hub has tens of thousands of Secrets and ConfigMaps that are not our business, so of a
 * crowded kind it keeps only what has our mark or has been asked for by name.
 */
export class KindCache {
  /** Why the kind could not be read. */
  problem?: KubeError;
  private loaded = false;
  private loading?: Promise<void>;
  private readonly crowded: boolean;
  private readonly asked = new Map<string, Promise<void> | "answered">();
  private scan?: Promise<void>;
  /** After a scan: the names that exist but are not kept. Any other name is known to be missing. */
  private passedOver?: Set<string>;
  /** `passedOver` from the moment that its scan starts. */
  private arrivals?: Set<string>;
  /** A late answer or event must not bring a deleted object back. */
  private readonly deletedUids = new Set<string>();

  constructor(
    private readonly api: KubeApi,
    private readonly kind: KindRef,
    private readonly store: ObjectStore,
    private readonly changed: (before: KubeObject | undefined, after: KubeObject | undefined) => void,
    private readonly options: CacheOptions,
  ) {
    const isAmong = (...kinds: KindRef[]): boolean => kinds.some((other) => kindKey(other) === kindKey(kind));
    // ACM copies every Policy into the namespace of every cluster that it is placed on.
    this.crowded = isAmong(Policy) || (!knownKind(kind)?.operator && !isAmong(Namespace, Node));
  }

  /** The store can answer this selection. */
  covers(selection: Selection): boolean {
    if (!this.loaded || !this.crowded || this.problem || selection.name === undefined) return this.loaded;
    const object = ref(selection, selection.name, selection.namespace);
    const key = refKey(object);
    return (
      this.asked.get(key) === "answered" || this.store.has(object) || (!!this.passedOver && !this.passedOver.has(key))
    );
  }

  async cover(selection: Selection): Promise<void> {
    this.loading ??= this.load();
    await this.loading;
    if (this.covers(selection) || selection.name === undefined) return;
    if (this.asked.size >= lookUpsBeforeScan) {
      this.scan ??= this.scanAll();
      await this.scan;
      if (this.covers(selection)) return;
    }
    await this.lookUp(ref(selection, selection.name, selection.namespace));
  }

  /** Forgets that the kind could not be read, so that the next use tries again. */
  retry(): boolean {
    if (!this.problem) return false;
    [this.problem, this.loading, this.loaded] = [undefined, undefined, false];
    return true;
  }

  /** It could not be read, and now can. Asking loads nothing. */
  async hasRecovered(): Promise<boolean> {
    if (!this.problem) return false;
    const nothing = listAll(this.api, this.kind, { fieldSelector: "metadata.name=-" });
    return (await tolerating(nothing, "no-kind", "forbidden")) !== undefined;
  }

  /** Makes sure that nothing written before now is still missing. */
  async catchUp(): Promise<void> {
    if (!this.loaded || this.problem || this.crowded) return;
    for await (const page of this.api.list(this.kind)) for (const object of page.items) this.keep(object);
  }

  /** Reads one object afresh. */
  async refresh(object: ObjectRef): Promise<void> {
    const known = this.store.get(object);
    const current = await this.api.get(object);
    if (current) this.keep(current);
    else if (known) this.bury(known);
  }

  keep(object: KubeObject): void {
    const stored = this.store.get(refOf(object));
    if (this.deletedUids.has(object.metadata.uid ?? "") || (stored && !isNewer(object, stored))) return;
    this.store.set(object);
    this.changed(stored, object);
  }

  private async load(): Promise<void> {
    const { watch: signal, onError } = this.options;
    const list = this.crowded ? { labelSelector: ownerLabel } : {};
    try {
      const onPages = (pages: Pages): Promise<void> => this.replace(pages);
      if (signal)
        await followInPages(this.api, this.kind, {
          list,
          watch: {},
          signal,
          onPages,
          onEvent: (event) => this.note(event),
          onError,
        });
      else await onPages(this.api.list(this.kind, list));
    } catch (error) {
      if (!failedWith(error, "no-kind", "forbidden")) {
        this.loading = undefined;
        throw error;
      }
      this.problem = error;
    }
    this.loaded = true;
  }

  private async lookUp(object: ObjectRef): Promise<void> {
    const key = refKey(object);
    const pending = this.asked.get(key) ?? this.refresh(object);
    this.asked.set(key, pending);
    try {
      await pending;
      if (this.asked.get(key) === pending) this.asked.set(key, "answered");
    } catch (error) {
      this.asked.delete(key);
      throw error;
    }
  }

  private async scanAll(): Promise<void> {
    const passedOver = new Set<string>();
    this.arrivals = passedOver;
    try {
      for await (const { items } of this.api.list(this.kind)) await inSlices(mapEach(items, (one) => this.offer(one)));
    } catch (error) {
      this.scan = undefined;
      throw error;
    }
    if (this.arrivals === passedOver) this.passedOver = passedOver;
  }

  private offer(object: KubeObject): void {
    const identity = refOf(object);
    const key = refKey(identity);
    const wanted =
      !this.crowded ||
      object.metadata.labels?.[ownerLabel] !== undefined ||
      this.asked.has(key) ||
      this.store.has(identity);
    if (wanted || (this.arrivals && isCredential(object))) this.keep(object);
    else if (this.arrivals) {
      this.arrivals.add(key);
      // Whoever was told that it is missing must look again.
      if (this.passedOver) this.changed(undefined, object);
    }
  }

  private note({ type, object }: WatchEvent): void {
    if (type !== "DELETED") return this.offer(object);
    this.arrivals?.delete(refKey(refOf(object)));
    if (this.store.has(refOf(object)) || this.asked.has(refKey(refOf(object)))) this.bury(object);
  }

  private bury(object: KubeObject): void {
    const { uid = "" } = object.metadata;
    this.deletedUids.add(uid);
    if (this.deletedUids.size > tombstonesKept) this.deletedUids.delete(this.deletedUids.values().next().value ?? "");
    const stored = this.store.get(refOf(object));
    if (stored && stored.metadata.uid === object.metadata.uid) this.drop(stored);
  }

  private drop(stored: KubeObject): void {
    this.store.delete(refOf(stored));
    this.changed(stored, undefined);
  }

  /** After a lost watch nothing that was learnt by name can be trusted either. */
  private async replace(pages: Pages): Promise<void> {
    const before = this.store.snapshot(this.kind);
    const listed = new Set<string>();
    const take = (object: KubeObject): void => {
      // A hub restored from a backup starts its versions again, so the list wins even when it looks older.
      const stored = this.store.get(refOf(object));
      if (stored && (stored.metadata.uid !== object.metadata.uid || isNewer(stored, object))) this.drop(stored);
      this.deletedUids.delete(object.metadata.uid ?? "");
      this.keep(object);
      listed.add(refKey(refOf(object)));
    };
    const dropUnlisted = (old: KubeObject): void => {
      const stored = listed.has(refKey(refOf(old))) ? undefined : this.store.get(refOf(old));
      // Any other version is an answer that has come since the list began.
      if (stored && stored.metadata.resourceVersion === old.metadata.resourceVersion) this.drop(stored);
    };
    // Page by page, as a large hub's whole list would take much memory, and hold up the Lease.
    for await (const { items } of pages) await inSlices(mapEach(items, take));
    await inSlices(mapEach(before, (open) => dropUnlisted(open())));
    this.asked.clear();
    [this.scan, this.arrivals, this.passedOver] = [undefined, undefined, undefined];
    if (this.loaded && this.crowded) this.changed(undefined, undefined);
  }
}

function isNewer(object: KubeObject, than: KubeObject): boolean {
  const a = object.metadata.resourceVersion ?? "";
  const b = than.metadata.resourceVersion ?? "";
  return a.length === b.length ? a > b : a.length > b.length;
}

/** A fleet may have a credential for each cluster, and a scan should answer for them all. */
function isCredential(object: KubeObject): boolean {
  const data = mapAt(object, "data");
  return object.kind === "Secret" && (data.pullSecret !== undefined || data.username !== undefined);
}
