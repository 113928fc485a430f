import { messageOf } from "../base/errors.ts";
import { failedWith, type KubeApi } from "../kube/api.ts";
import type { LeaseLock } from "../kube/lease.ts";
import { ensureSystemNamespace } from "../session/lease.ts";

/** Makes the controller's claims on the Lease. */
export class LeaseKeeper {
  constructor(
    private readonly api: KubeApi,
    readonly lease: LeaseLock,
  ) {}

  /** Gives what is wrong with the hub, if anything. */
  claim(): Promise<string | undefined> {
    return this.claimNow().then(() => undefined, messageOf);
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
