// A hub in memory on which `apply --wait` runs, and the site that it manages.

import type { Owner } from "../../src/chain/chain.ts";
import type { Decision } from "../../src/chain/decision.ts";
import { type Live, ObjectStore, topicOf, topicsOf } from "../../src/chain/live.ts";
import { KubeError } from "../../src/kube/api.ts";
import { type KubeObject, refOf } from "../../src/kube/object.ts";
import type { Job } from "../../src/runtime/job.ts";
import { send } from "../../src/runtime/send.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import type { Checkout } from "./git.ts";
import type { Product } from "./product.ts";
import { Site } from "./site.ts";

/** What one run did for one cluster or inventory. */
export interface Outcome {
  readonly owner: Owner;
  /** By the plan that was made before anything was written. */
  readonly wasCalledHarmless: boolean;
  readonly wasRefused: boolean;
  wrote: boolean;
  last: Decision;
}

interface Work extends Outcome {
  readonly job: Job;
  /** What its last decision rests on. */
  topics: ReadonlySet<string>;
  hasFailed?: boolean;
}

const mostRounds = 30;

export class Hub {
  readonly site: Site;
  /** Why a run did not come to rest. What it did until then still counts. */
  breakdown?: Error;
  private memory: MemoryHub;
  private live: ObjectStore;
  /** Many runs write nothing, so a hub is copied only at its first write. */
  private isCopied = false;
  private changed = new Set<string>();

  constructor(
    private readonly product: Product,
    from?: Hub,
  ) {
    this.site = new Site(from?.site);
    this.memory = from?.memory ?? new MemoryHub();
    this.live = from?.live ?? new ObjectStore();
  }

  /** This one must not be written to afterwards. */
  copy() {
    return new Hub(this.product, this);
  }

  get objects(): Iterable<KubeObject> {
    return this.memory.store.objects.values();
  }

  writable() {
    if (this.isCopied) return this.memory;
    this.isCopied = true;
    this.memory = new MemoryHub(this.memory);
    this.live = new ObjectStore(this.objects);
    this.site.watch(this.memory);
    this.memory.store.listeners.add(({ type, object }, old) => {
      if (type === "DELETED") this.live.delete(refOf(object));
      else this.live.set(object);
      for (const version of old ? [old, object] : [object])
        for (const topic of topicsOf(version)) this.changed.add(topic);
    });
    return this.memory;
  }

  /** Plans, and then writes until neither Slipway nor an operator has anything left to do. */
  async apply(checkout: Checkout, consent: readonly string[]): Promise<Outcome[]> {
    const jobs = await this.product.jobsAt(checkout, this.live, "main").catch((error: Error) => {
      if (!/^(Usage|User|Input)Error$/.test(error.constructor.name)) throw error;
      return [];
    });
    const works = jobs.map((job) => this.plan(job, consent.includes(job.owner.name)));
    this.changed.clear();
    await this.converge(works).catch((error: Error) => (this.breakdown = error));
    return works;
  }

  private async converge(works: readonly Work[]) {
    for (let round = 0; works.some(({ last, hasFailed }) => last.writes.length > 0 && !hasFailed); round++) {
      const writer = works.find(({ last }) => last.writes.length > 0);
      if (round === mostRounds) throw new Error(`apply never settles for ${writer?.owner.name}`);
      for (const work of works) await this.write(work);
      this.writable().settle().advance(60_000).settle();
      const { changed } = this;
      this.changed = new Set();
      for (const work of works)
        if ([...work.topics].some((topic) => changed.has(topic))) Object.assign(work, this.look(work.job));
    }
  }

  private plan(given: Job, isConfirmed: boolean): Work {
    const chain = given.chain?.();
    const job = { ...given, chain: chain && (() => chain), unconfirmed: isConfirmed ? undefined : "give its name" };
    const looked = this.look(job);
    const wasCalledHarmless = this.product.callsHarmless(looked.last, job);
    return {
      owner: job.owner,
      job,
      wasCalledHarmless,
      wasRefused: looked.last.phase === "blocked",
      wrote: false,
      ...looked,
    };
  }

  private look(job: Job) {
    const topics = new Set<string>();
    const live: Live = {
      find: (selection) => {
        topics.add(topicOf(selection));
        return this.live.find(selection);
      },
    };
    const now = `${new Date(this.memory.store.now).toISOString().slice(0, 19)}Z`;
    return { last: this.product.assess(job, live, now), topics };
  }

  private async write(work: Work) {
    if (work.hasFailed) return;
    try {
      for (const change of work.last.writes) {
        await send(this.writable(), change);
        work.wrote = true;
      }
    } catch (error) {
      if (!(error instanceof KubeError)) throw error;
      work.hasFailed = error.failure !== "conflict";
    }
  }
}
