import type { Chain } from "../../src/chain/chain.ts";
import { decide } from "../../src/chain/decide.ts";
import { ObjectStore } from "../../src/chain/live.ts";
import { describeRef } from "../../src/kube/object.ts";
import { send } from "../../src/runtime/send.ts";
import type { MemoryHub } from "../support/memory-hub.ts";

export function decideOn(hub: MemoryHub, chain: Chain) {
  return decide(chain, new ObjectStore(hub.store.objects.values()), { now: "2026-01-01T00:00:00Z" });
}

/** Makes the chain's writes until it has none, with `react` before each round. Gives what was written. */
export async function converge(hub: MemoryHub, chain: Chain, react = () => {}) {
  const written: string[] = [];
  for (let round = 0; round < 20; round++) {
    react();
    const { writes } = decideOn(hub, chain);
    if (writes.length === 0) return written;
    for (const change of writes) await send(hub, change);
    written.push(...writes.map(({ action, ref }) => `${action} ${describeRef(ref)}`));
  }
  throw new Error(`it keeps writing: ${written.at(-1)}`);
}
