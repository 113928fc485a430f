/**
 * Items by the topics that they are under. Topics are kept as small hashes, in a tenth of the memory, so now and then
 * a look-up also gives an item of another topic.
 */
export class TopicIndex<Item extends string | object> {
  /** Most topics have one item, which then needs no set. */
  private readonly buckets = new Map<number, Item | Set<Item>>();

  get isEmpty(): boolean {
    return this.buckets.size === 0;
  }

  add(item: Item, hashes: readonly number[]): void {
    for (const hash of hashes) {
      const bucket = this.buckets.get(hash);
      if (bucket instanceof Set) bucket.add(item);
      else this.buckets.set(hash, bucket === undefined ? item : new Set([bucket, item]));
    }
  }

  /** `hashes` are those that it was added with. */
  delete(item: Item, hashes: readonly number[]): void {
    for (const hash of hashes) {
      const bucket = this.buckets.get(hash);
      if (bucket instanceof Set && bucket.size > 1) bucket.delete(item);
      else this.buckets.delete(hash);
    }
  }

  under(topic: string): Item[] {
    const bucket = this.buckets.get(hashOf(topic));
    return bucket instanceof Set ? [...bucket] : bucket === undefined ? [] : [bucket];
  }
}

export function hashesOf(topics: Iterable<string>): number[] {
  return [...new Set(Array.from(topics, hashOf))];
}

/** FNV-1a, cut to what V8 stores without a box. */
export function hashOf(topic: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < topic.length; index += 1) hash = Math.imul(hash ^ topic.charCodeAt(index), 0x01000193);
  return hash >>> 2;
}
