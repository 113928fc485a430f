import { setTimeout as sleep } from "node:timers/promises";
import { DroppedWatch, failedWith, type KubeApi, KubeError, type ListOptions, type WatchEvent } from "./api.ts";
import type { KindRef, KubeObject } from "./object.ts";

export interface FollowOptions {
  readonly list?: ListOptions;
  /** The same as `list` by default. It may be broader. */
  readonly watch?: ListOptions;
  readonly signal: AbortSignal;
  /** Everything there is, in place of all that came before. */
  onList(objects: KubeObject[]): void;
  /** Never a bookmark. */
  onEvent(event: WatchEvent): void;
  /** What is known may be stale from now until the next `onList`. */
  onError?(error: KubeError): void;
}

const firstPause = 100;
const longestPause = 10_000;
/** A watch that lasted this long was healthy, however it ended. */
const steady = 1000;
const listAttempts = 3;

/** Resolves once the first list is delivered, then keeps watching in the background until the signal aborts. */
export async function follow(api: KubeApi, kind: KindRef, options: FollowOptions): Promise<void> {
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
    private readonly options: FollowOptions,
  ) {}

  async list(attempt = 1): Promise<void> {
    const objects: KubeObject[] = [];
    let resourceVersion: string | undefined;
    try {
      for await (const page of this.api.list(this.kind, this.options.list)) {
        if (this.options.signal.aborted) return;
        objects.push(...page.items);
        resourceVersion = page.resourceVersion;
      }
    } catch (error) {
      if (failedWith(error, "expired") && attempt < listAttempts) return this.list(attempt + 1);
      throw error;
    }
    this.resourceVersion = resourceVersion;
    this.options.onList(objects);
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
