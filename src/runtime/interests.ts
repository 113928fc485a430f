import { hashesOf, TopicIndex } from "../chain/topic-index.ts";

/** Which jobs read under which topics, so that a change on the hub wakes those that it concerns, and seldom another. */
export class Interests {
  private readonly byTopic = new TopicIndex<string>();
  private readonly byJob = new Map<string, readonly number[]>();

  set(job: string, topics: Iterable<string>): void {
    this.delete(job);
    const hashes = hashesOf(topics);
    this.byJob.set(job, hashes);
    this.byTopic.add(job, hashes);
  }

  delete(job: string): void {
    this.byTopic.delete(job, this.byJob.get(job) ?? []);
    this.byJob.delete(job);
  }

  concernedBy(topics: readonly string[]): string[] {
    return topics.flatMap((topic) => this.byTopic.under(topic));
  }
}
