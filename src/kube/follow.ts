import { setTimeout as sleep } from "node:timers/promises";
import { DroppedWatch, failedWith, type KubeApi, KubeError, type ListOptions, type WatchEvent } from "./api.ts";
import type { KindRef, KubeObject } from "./object.ts";

export type Pages = AsyncIterable<{ readonly items: readonly KubeObject[] }>;

export interface PagedOptions {
  readonly list?: ListOptions;
  /** The same as `list` by default. It may be broader. */
  readonly watch?: ListOptions;
  readonly signal: AbortSignal;
  /** Everything there is, in place of all that came before. The pages may break off with an error. */
  onPages(pages: Pages): Promise<void>;
  /** Never a bookmark. */
  onEvent(event: WatchEvent): void;
  /** What is known may be stale from now until the next list. */
  onError?(error: KubeError): void;
}

export interface FollowOptions extends Omit<PagedOptions, "onPages"> {
  /** Everything there is, in place of all that came before. */
  onList(objects: KubeObject[]): void;
}

const firstPause = 100;
const longestPause = 10_000;
/** A watch that lasted this long was healthy, however it ended. */
const steady = 1000;
const listAttempts = 3;

/** Resolves once the first list is delivered, then keeps watching in the background until the signal aborts. */
export function follow(api: KubeApi, kind: KindRef, options: FollowOptions): Promise<void> {
  const onPages = async (pages: Pages): Promise<void> => {
    const objects: KubeObject[] = [];
    for await (const { items } of pages) objects.push(...items);
    options.onList(objects);
  };
  return followInPages(api, kind, { ...options, onPages });
}

/** The same for a caller that cannot hold a whole list at once. */
export async function followInPages(api: KubeApi, kind: KindRef, options: PagedOptions): Promise<void> {
  const follower = new Follower(api, kind, options);
  await follower.list();
  void follower.run();
}

class Follower {
  /** Undefined when only a new list can say where we are. */
  private resourceVersion?: string;
  private setbacks = 0;

  constructor(
    private readonly api: KubeApi,
    private readonly kind: KindRef,
    private readonly options: PagedOptions,
  ) {}

  async list(attempt = 1): Promise<void> {
    const { signal } = this.options;
    try {
      await this.options.onPages(this.pages());
    } catch (error) {
      if (signal.aborted && error === signal.reason) return;
      if (failedWith(error, "expired") && attempt < listAttempts) return this.list(attempt + 1);
      throw error;
    }
  }

  private async *pages(): Pages {
    let resourceVersion: string | undefined;
    for await (const page of this.api.list(this.kind, this.options.list)) {
      this.options.signal.throwIfAborted();
      yield page;
      resourceVersion = page.resourceVersion;
    }
    this.resourceVersion = resourceVersion;
  }

  async run(): Promise<void> {
    const { signal } = this.options;
    while (!signal.aborted) {
      try {
        if (this.resourceVersion === undefined) await this.list();
        await this.watch();
      } catch (error) {
        if (!(error instanceof KubeError)) throw error;
        if (signal.aborted) return;
        this.resourceVersion = undefined;
        if (error.failure !== "expired") this.options.onError?.(error);
      }
      const pause = Math.min(longestPause, firstPause * (2 ** this.setbacks++ - 1)) * (0.5 + Math.random() / 2);
      await sleep(pause, undefined, { signal }).catch(() => undefined);
    }
  }

  /** Returns when the watch can be resumed from where it stopped. */
  private async watch(): Promise<void> {
    const { signal, list, watch = list } = this.options;
    const { resourceVersion } = this;
    if (resourceVersion === undefined) return;
    const started = Date.now();
    try {
      for await (const event of this.api.watch(this.kind, { ...watch, resourceVersion, signal })) {
        this.resourceVersion = event.object.metadata.resourceVersion ?? this.resourceVersion;
        this.setbacks = 0;
        if (event.type !== "BOOKMARK") this.options.onEvent(event);
      }
    } catch (error) {
      if (!(error instanceof DroppedWatch)) throw error;
    }
    if (Date.now() - started >= steady) this.setbacks = 0;
  }
}
