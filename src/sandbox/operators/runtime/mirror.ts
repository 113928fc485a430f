import { setTimeout as sleep } from "node:timers/promises";
import { failedWith, type KubeApi, type WatchEvent } from "../../../kube/api.ts";
import { follow } from "../../../kube/follow.ts";
import { type KindRef, type KubeObject, kindKey, refKey, refOf } from "../../../kube/object.ts";
import type { Scheduler } from "./scheduler.ts";

const retryPause = 5000;

/** Feeds a scheduler from watches and from the replies to writes, which can arrive in either order. */
export class Mirror {
  private readonly missingKinds = new Set<string>();
  private readonly deletedUids = new Set<string | undefined>();

  constructor(
    private readonly api: KubeApi,
    private readonly scheduler: Scheduler,
    private readonly onChange: () => void,
  ) {}

  lacks(kind: KindRef): boolean {
    return this.missingKinds.has(kindKey(kind));
  }

  /** Resolves after the first attempt. A kind that the server lacks is tried again until it is installed. */
  async follow(kind: KindRef, signal: AbortSignal): Promise<void> {
    try {
      const onList = (objects: KubeObject[]): void => this.replace(kind, objects);
      await follow(this.api, kind, { signal, onList, onEvent: (event) => this.handle(event) });
      this.missingKinds.delete(kindKey(kind));
    } catch (error) {
      if (failedWith(error, "no-kind")) this.missingKinds.add(kindKey(kind));
      const again = (): Promise<void> => this.follow(kind, signal);
      sleep(retryPause, undefined, { signal }).then(again, () => undefined);
    }
  }

  /** Ignores an object that is no newer than what is known. */
  offer(object: KubeObject): void {
    const known = this.scheduler.cache.get(refKey(refOf(object)));
    if (this.deletedUids.has(object.metadata.uid) || (known && revisionOf(known) >= revisionOf(object))) return;
    this.scheduler.observe(object);
    this.onChange();
  }

  private handle({ type, object }: WatchEvent): void {
    if (type !== "DELETED") return this.offer(object);
    this.deletedUids.add(object.metadata.uid);
    if (this.scheduler.cache.get(refKey(refOf(object)))?.metadata.uid === object.metadata.uid)
      this.scheduler.forget(object);
    this.onChange();
  }

  private replace(kind: KindRef, objects: readonly KubeObject[]): void {
    const listed = new Set(objects.map(({ metadata }) => metadata.uid));
    for (const known of this.scheduler.cache.ofKind(kind))
      if (!listed.has(known.metadata.uid)) this.scheduler.forget(known);
    for (const object of objects) this.offer(object);
    this.onChange();
  }
}

/** Clients must treat this as opaque, but the sandbox's own etcd counts upwards. */
function revisionOf(object: KubeObject): number {
  return Number(object.metadata.resourceVersion);
}
