import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { KubeError } from "../../src/kube/api.ts";
import { LeaseLock } from "../../src/kube/lease.ts";
import { HubCache } from "../../src/runtime/hub-cache.ts";
import { BorrowedLease, ensureSystemNamespace, hubLease } from "../../src/session/lease.ts";
import { MemoryHub } from "../support/memory-hub.ts";

const duration = 15_000;
let hub: MemoryHub;
let leader: LeaseLock;
let standby: LeaseLock;

beforeEach(async () => {
  vi.useFakeTimers();
  hub = new MemoryHub();
  await ensureSystemNamespace(hub);
  leader = new LeaseLock(hub, hubLease, { duration });
  standby = new LeaseLock(hub, hubLease, { duration });
});
afterEach(() => void vi.useRealTimers());

/** For how many milliseconds it is refused, when it tries once a second. */
async function waitOf(lock: LeaseLock) {
  const started = performance.now();
  while (!(await lock.claim())) vi.advanceTimersByTime(1000);
  return performance.now() - started;
}

test("a Lease that was never there, or was released, is taken at once", async () => {
  expect(await waitOf(leader)).toBe(0);
  expect(await standby.claim()).toBe(false);
  await leader.release();
  expect(await waitOf(standby)).toBe(0);
});

test("a silent holder gives up before its rival takes over", async () => {
  await leader.claim();
  await standby.claim();
  vi.advanceTimersByTime((duration * 2) / 3);
  expect(leader.isHeld).toBe(false);
  expect(await waitOf(standby)).toBe(duration / 3);
});

test("a renewal is one request, and does not write over a rival that a person has put in", async () => {
  await leader.claim();
  const reads = vi.spyOn(hub, "get");
  expect([await leader.claim(), reads.mock.calls.length]).toEqual([true, 0]);
  await hub.patch(hubLease, { spec: { holderIdentity: "rival" } });
  expect([await leader.claim(), leader.isHeld, leader.holder]).toEqual([false, false, "rival"]);
});

test("each deletion makes a standby wait in full, while the holder just makes it again", async () => {
  await leader.claim();
  await standby.claim();
  await hub.delete(hubLease);
  expect(await standby.claim()).toBe(false);
  for (let second = 0; second < 20; second++) {
    expect([await leader.claim(), await standby.claim()]).toEqual([true, false]);
    vi.advanceTimersByTime(1000);
  }
  await hub.delete(hubLease);
  expect(await waitOf(standby)).toBe(duration);
});

test("a former holder that finds it deleted waits, because another may have taken over", async () => {
  await leader.claim();
  await waitOf(standby);
  await hub.delete(hubLease);
  expect(await waitOf(leader)).toBe(duration);
});

test("the loser of a race waits, even if the winner's Lease is deleted before it is seen", async () => {
  expect(await Promise.all([leader.claim(), standby.claim()])).toEqual([true, false]);
  await hub.delete(hubLease);
  expect(await waitOf(standby)).toBe(duration);
});

test("an apply whose Lease lapsed looks at the hub again before it admits a cluster", async () => {
  const cache = new HubCache(hub, {});
  const catchUp = vi.spyOn(cache, "catchUp");
  const borrowed = new BorrowedLease(cache);
  await borrowed.acquire();
  await vi.advanceTimersByTimeAsync(2 * duration);
  expect(borrowed.isHeld).toBe(true);

  const outage = vi.spyOn(hub, "patch").mockRejectedValue(new KubeError("unreachable", "the hub is away"));
  await vi.advanceTimersByTimeAsync(2 * duration);
  outage.mockRestore();
  await vi.advanceTimersByTimeAsync(duration);
  expect(borrowed.isHeld).toBe(false);

  await borrowed.acquire();
  expect([borrowed.isHeld, catchUp.mock.calls.length]).toEqual([true, 2]);
  await borrowed.release();
});
