import { randomBytes } from "node:crypto";
import { hostname } from "node:os";
import { mapAt, textAt, valueAt } from "../base/json.ts";
import { type KubeApi, tolerating } from "./api.ts";
import type { KubeObject, Labels, ObjectRef } from "./object.ts";

export interface LeaseOptions {
  /** In milliseconds. */
  readonly duration: number;
  /** Set with each renewal. One that is undefined stays as it is. */
  readonly annotations?: () => Readonly<Record<string, string | undefined>>;
}

/**
 * A lock that one process holds at a time. No two machines' clocks are compared: a rival takes it over only after
 * seeing it unchanged for its whole duration, and the holder stops counting on it a third of that earlier.
 */
export class LeaseLock {
  readonly identity = `${hostname()}-${randomBytes(4).toString("hex")}`;
  /** As last read or written. It is kept when the Lease is deleted. */
  current?: KubeObject;
  /** Goes up each time the lock is taken, which tells holding it still from holding it again. */
  term = 0;
  /** Undefined while the Lease is missing. */
  private version?: string;
  /** When the Lease was last found to have changed, which its deletion is too. */
  private changedAt = Number.NEGATIVE_INFINITY;
  private validUntil = 0;

  constructor(
    private readonly api: KubeApi,
    private readonly lease: ObjectRef,
    private readonly options: LeaseOptions,
  ) {}

  get isHeld(): boolean {
    return performance.now() < this.validUntil;
  }

  get holder(): string | undefined {
    return textAt(this.current, "spec", "holderIdentity") || undefined;
  }

  /** Renew at least this often, in milliseconds. */
  get interval(): number {
    return this.options.duration / 7;
  }

  /** Takes it if it is free, or renews it. */
  async claim(): Promise<boolean> {
    const trustedUntil = performance.now() + (this.options.duration * 2) / 3;
    const written = (await this.renew()) ?? (await this.take());
    if (!written) return this.isHeld;
    this.see(written);
    if (!this.isHeld) this.term += 1;
    this.validUntil = trustedUntil;
    return this.isHeld;
  }

  /** Lets a rival take over at once. Call it only after the last write that needed the lock. */
  async release(): Promise<void> {
    this.validUntil = 0;
    const live = this.holder === this.identity ? await this.api.get(this.lease) : undefined;
    if (textAt(live, "spec", "holderIdentity") === this.identity) this.see(await this.write(live, ""));
  }

  /** In one request, as a busy process is slow to send a second. It fails if anyone else has written the Lease since. */
  private async renew(): Promise<KubeObject | undefined> {
    if (!this.isHeld || this.holder !== this.identity || this.version === undefined) return undefined;
    return tolerating(this.write(this.current, this.identity), "conflict", "not-found");
  }

  private async take(): Promise<KubeObject | undefined> {
    const live = await this.api.get(this.lease);
    this.see(live);
    if (this.mustWait) {
      this.validUntil = 0;
      return undefined;
    }
    const written = await tolerating(this.write(live, this.identity), "conflict");
    // Someone has just written it, even if it is gone again before we can read it.
    if (!written) this.changedAt = performance.now();
    return written;
  }

  private see(live: KubeObject | undefined): void {
    if (live?.metadata.resourceVersion !== this.version) this.changedAt = performance.now();
    this.version = live?.metadata.resourceVersion;
    this.current = live ?? this.current;
  }

  /** Deleting the Lease does not stop its holder, who may be anyone unless it is still us. */
  private get mustWait(): boolean {
    const isOpenToUs = this.version === undefined ? this.isHeld : !this.holder || this.holder === this.identity;
    const seconds = valueAt(this.current, ["spec", "leaseDurationSeconds"]);
    const duration = typeof seconds === "number" ? seconds * 1000 : this.options.duration;
    return !isOpenToUs && performance.now() - this.changedAt < duration;
  }

  private write(live: KubeObject | undefined, holderIdentity: string): Promise<KubeObject> {
    const now = new Date().toISOString().replace("Z", "000Z");
    const before = mapAt(live, "spec");
    const isRenewal = before.holderIdentity === holderIdentity;
    const spec = {
      holderIdentity,
      leaseDurationSeconds: Math.ceil(this.options.duration / 1000),
      renewTime: now,
      acquireTime: isRenewal ? before.acquireTime : now,
    };
    const { apiVersion, kind, name, namespace } = this.lease;
    const annotations = this.options.annotations?.() as Labels | undefined;
    if (!live) return this.api.create({ apiVersion, kind, metadata: { name, namespace, annotations }, spec });
    return this.api.patch(this.lease, {
      metadata: { resourceVersion: live.metadata.resourceVersion, annotations },
      spec,
    });
  }
}
