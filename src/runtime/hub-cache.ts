import { setMaxListeners } from "node:events";
import { NotYet } from "../base/work.ts";
import type { Selection } from "../chain/language.ts";
import { type Live, ObjectStore, topicOf, topicsOf } from "../chain/live.ts";
import type { KubeApi } from "../kube/api.ts";
import { type KindRef, type KubeObject, kindKey, type ObjectRef, refOf } from "../kube/object.ts";
import { type CacheOptions, KindCache } from "./kind-cache.ts";

/** Told the topics that have changed, or nothing when any may have. */
export type ChangeListener = (topics?: readonly string[]) => void;

/** A copy of as much of the hub as has been asked about. */
export class HubCache {
  private readonly store = new ObjectStore();
  private readonly kinds = new Map<string, KindCache>();
  private readonly listeners = new Set<ChangeListener>();
  private readonly written = new WeakSet<KubeObject>();

  constructor(
    readonly api: KubeApi,
    private readonly options: CacheOptions = {},
  ) {
    // Every kind's watch listens to the one signal.
    if (options.watch) setMaxListeners(0, options.watch);
  }

  /**
   * Runs a pure function of the hub. Whatever it asked for that was not here yet is then loaded and it is run
   * again, so nobody has to declare what they will read, and nothing else is read. The result can change only
   * after a change under one of the topics that `onTopics` is given. It is also run again if it throws `NotYet`.
   */
  async read<T>(look: (live: Live) => T, onTopics?: (topics: ReadonlySet<string>) => void): Promise<T> {
    const held: unknown[] = [];
    for (;;) {
      const topics = new Set<string>();
      const misses: Selection[] = [];
      let notYet: NotYet | undefined;
      try {
        const result = look(this.view(topics, misses));
        if (misses.length === 0) return result;
      } catch (error) {
        if (error instanceof NotYet) notYet = error;
        else if (misses.length === 0) throw error;
      } finally {
        // In the same tick as the look, so that no change can slip in between.
        if (misses.length === 0) onTopics?.(topics);
      }
      if (notYet && misses.length === 0) held.push(await notYet.wait());
      await Promise.all(misses.map((selection) => this.of(selection).cover(selection)));
    }
  }

  subscribe(listener: ChangeListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  peek(object: ObjectRef): KubeObject | undefined {
    return this.store.get(object);
  }

  /** Takes the server's answer to our own write, without waiting for the watch. */
  accept(object: KubeObject): void {
    this.of(object).keep(object);
    const stored = this.store.get(refOf(object));
    if (stored && stored.metadata.resourceVersion === object.metadata.resourceVersion) this.written.add(stored);
  }

  refresh(object: ObjectRef): Promise<void> {
    return this.of(object).refresh(object);
  }

  async catchUp(): Promise<void> {
    await Promise.all([...this.kinds.values()].map((kind) => kind.catchUp()));
  }

  /** Tries again the kinds that were missing or forbidden, in case an operator or a permission has been added. */
  retryUnreadable(): void {
    if ([...this.kinds.values()].filter((kind) => kind.retry()).length > 0) this.announce();
  }

  /** The same only if one of them can now be read, so it is cheap enough to call often. True if so. */
  async retryRecovered(): Promise<boolean> {
    const hasAny = (await Promise.all([...this.kinds.values()].map((kind) => kind.hasRecovered()))).includes(true);
    if (hasAny) this.retryUnreadable();
    return hasAny;
  }

  private view(topics: Set<string>, misses: Selection[]): Live {
    const note = (selection: Selection, optional?: boolean): void => {
      const kind = this.of(selection);
      topics.add(topicOf(selection));
      if (!kind.covers(selection)) misses.push(selection);
      else if (kind.problem?.failure === "forbidden" && !optional) throw kind.problem;
    };
    return {
      find: (selection, optional) => {
        note(selection, optional);
        return this.store.find(selection);
      },
      summarise: (kind, summary) => {
        note(kind, true);
        return this.store.summarise(kind, summary);
      },
      lacks: (kind) => this.of(kind).problem?.message,
      isAsWritten: (object) => this.written.has(object),
    };
  }

  private of({ apiVersion, kind }: KindRef): KindCache {
    const key = kindKey({ apiVersion, kind });
    let cache = this.kinds.get(key);
    if (!cache) {
      const changed = (before?: KubeObject, after?: KubeObject): void => {
        if (this.listeners.size > 0)
          this.announce(
            before || after ? [before, after].flatMap((object) => (object ? topicsOf(object) : [])) : undefined,
          );
      };
      cache = new KindCache(this.api, { apiVersion, kind }, this.store, changed, this.options);
      this.kinds.set(key, cache);
    }
    return cache;
  }

  private announce(topics?: readonly string[]): void {
    for (const listener of this.listeners) listener(topics);
  }
}
