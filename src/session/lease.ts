import { systemNamespace } from "../chain/marks.ts";
import { assemble } from "../chain/stamp.ts";
import { type KubeApi, tolerating } from "../kube/api.ts";
import { Lease, Namespace } from "../kube/kinds.ts";
import { LeaseLock } from "../kube/lease.ts";
import { ref } from "../kube/object.ts";
import type { AdmissionRight } from "../rollouts/pacer.ts";
import type { HubCache } from "../runtime/hub-cache.ts";

/** Held by the controller while it leads, and otherwise by an `apply` while it admits clusters. */
export const hubLease = ref(Lease, "slipway", systemNamespace);
const borrowedDuration = 15_000;

export async function ensureSystemNamespace(api: KubeApi): Promise<void> {
  const namespace = ref(Namespace, systemNamespace);
  if (!(await api.get(namespace))) await tolerating(api.create(assemble(namespace, {})), "conflict");
}

/** Takes the Lease only when a cluster is to be admitted, so that an `apply` with nothing to do writes nothing. */
export class BorrowedLease implements AdmissionRight {
  private readonly lock: LeaseLock;
  private renewal?: NodeJS.Timeout;
  private claiming: Promise<unknown> = Promise.resolve();
  private nextTry = 0;
  /** The term of the lock in which the cache caught up. */
  private caughtUpIn?: number;

  constructor(private readonly cache: HubCache) {
    this.lock = new LeaseLock(cache.api, hubLease, { duration: borrowedDuration });
  }

  get isHeld(): boolean {
    return this.lock.isHeld && this.lock.term === this.caughtUpIn;
  }

  async acquire(): Promise<void> {
    if (performance.now() < this.nextTry) return;
    this.nextTry = performance.now() + this.lock.interval;
    await ensureSystemNamespace(this.cache.api);
    if (!(await this.lock.claim())) return;
    // A failed renewal lets the lock lapse, which is all that it need do.
    this.renewal ??= setInterval(() => {
      this.claiming = this.lock.claim().catch(() => false);
    }, this.lock.interval).unref();
    const { term } = this.lock;
    // The last holder may have started upgrades since we looked.
    await this.cache.catchUp();
    this.caughtUpIn = term;
  }

  async release(): Promise<void> {
    if (this.renewal === undefined) return;
    clearInterval(this.renewal);
    this.renewal = undefined;
    this.caughtUpIn = undefined;
    this.nextTry = 0;
    await this.claiming;
    // It runs out by itself.
    await this.lock.release().catch(() => {});
  }
}
