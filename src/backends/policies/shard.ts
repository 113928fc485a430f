// Splits one hub's Policies between Argo CD Applications.
import { createHash } from "node:crypto";
import { UsageError } from "../../base/errors.ts";

/** `index` counts from 1. */
export interface Shard {
  readonly index: number;
  readonly of: number;
}

const mostShards = 1024;
/** Keeps an Application's render, and the list of objects in its status, far below Argo CD's and etcd's limits. */
const ownersPerShard = 250;

/** Reads `3/16`. */
export function parseShard(text: string): Shard {
  const [index = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > of || of > mostShards) {
    throw new UsageError(`--shard takes I/N, such as 3/16, with I from 1 to N and N at most ${mostShards}`);
  }
  return { index, of };
}

/** It depends on the name alone, so no other file can move a cluster to another Application. */
export function inShard(name: string, { index, of }: Shard): boolean {
  return createHash("sha256").update(name).digest().readUInt32BE(0) % of === index - 1;
}

/** A power of two, so that when the count doubles half of each shard stays where it is. */
export function shardsFor(owners: number): number {
  return Math.min(mostShards, 2 ** Math.ceil(Math.log2(Math.max(1, owners / ownersPerShard))));
}
