import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../base/errors.ts";
import { failedWith, type KubeApi } from "../kube/api.ts";
import type { LeaseLock } from "../kube/lease.ts";
import { ensureSystemNamespace } from "../session/lease.ts";

/** Makes the controller's claims on the Lease, one at a time. */
export class LeaseKeeper {
  private claiming: Promise<string | undefined> = Promise.resolve(undefined);

  constructor(
    private readonly api: KubeApi,
    readonly lease: LeaseLock,
  ) {}

  /** Gives what is wrong with the hub, if anything. */
  claim(): Promise<string | undefined> {
    this.claiming = this.claiming.then(() => this.claimNow()).then(() => undefined, messageOf);
    return this.claiming;
  }

  /** Nothing can renew the Lease while `work` has the thread, so it is first renewed for as long as that may take. */
  async whileBusy<T>(longest: number, work: () => T): Promise<T> {
    const { lease } = this;
    if (!lease.isHeld || longest < lease.interval) return work();
    lease.extension = longest;
    // A claim can hang while the hub is away.
    await Promise.race([this.claim(), sleep(3 * lease.interval, undefined, { ref: false })]);
    try {
      return work();
    } finally {
      lease.extension = 0;
    }
  }

  private async claimNow(): Promise<void> {
    try {
      await this.lease.claim();
    } catch (error) {
      if (!failedWith(error, "not-found")) throw error;
      await ensureSystemNamespace(this.api);
      await this.lease.claim();
    }
  }
}
