/** Which jobs read under which topics, so that a change on the hub wakes only those that it concerns. */
export class Interests {
  private readonly byTopic = new Map<string, Set<string>>();
  private readonly byJob = new Map<string, readonly string[]>();

  set(job: string, topics: Iterable<string>): void {
    this.delete(job);
    const list = [...topics];
    this.byJob.set(job, list);
    for (const topic of list) this.byTopic.set(topic, (this.byTopic.get(topic) ?? new Set<string>()).add(job));
  }

  delete(job: string): void {
    for (const topic of this.byJob.get(job) ?? []) {
      const jobs = this.byTopic.get(topic);
      jobs?.delete(job);
      if (jobs?.size === 0) this.byTopic.delete(topic);
    }
    this.byJob.delete(job);
  }

  concernedBy(topics: readonly string[]): string[] {
    return topics.flatMap((topic) => [...(this.byTopic.get(topic) ?? [])]);
  }
}
