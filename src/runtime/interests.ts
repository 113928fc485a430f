/**
 * Which jobs read under which topics, so that a change on the hub wakes only those that it concerns. Topics are
 * kept as small hashes, in a tenth of the memory: a collision only wakes a job for nothing.
 */
export class Interests {
  /** Most topics concern one job, which then needs no set. */
  private readonly byTopic = new Map<number, string | Set<string>>();
  private readonly byJob = new Map<string, readonly number[]>();

  set(job: string, topics: Iterable<string>): void {
    this.delete(job);
    const hashes = [...new Set(Array.from(topics, hashOf))];
    this.byJob.set(job, hashes);
    for (const hash of hashes) {
      const jobs = this.byTopic.get(hash);
      if (jobs instanceof Set) jobs.add(job);
      else this.byTopic.set(hash, jobs === undefined ? job : new Set([jobs, job]));
    }
  }

  delete(job: string): void {
    for (const hash of this.byJob.get(job) ?? []) {
      const jobs = this.byTopic.get(hash);
      if (jobs instanceof Set && jobs.size > 1) jobs.delete(job);
      else this.byTopic.delete(hash);
    }
    this.byJob.delete(job);
  }

  concernedBy(topics: readonly string[]): string[] {
    return topics.flatMap((topic) => {
      const jobs = this.byTopic.get(hashOf(topic));
      return jobs instanceof Set ? [...jobs] : (jobs ?? []);
    });
  }
}

/** FNV-1a, cut to what V8 stores without a box. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index += 1) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 2;
}
