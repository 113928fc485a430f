import { type KindRef, type KubeObject, type ObjectRef, ref, refKey, refOf } from "../../../kube/object.ts";
import { Cache, namespaceGroup } from "./cache.ts";
import type { HubView, Index } from "./hub-view.ts";
import type { StandIn } from "./stand-in.ts";
import type { Write } from "./writes.ts";

/** One stand-in's work on one object. */
export interface Task {
  readonly standIn: StandIn;
  readonly key: string;
}

export interface Reconciliation {
  readonly writes: readonly Write[];
  /** The writes are right only if the server lacks these too. */
  readonly misses: readonly ObjectRef[];
  /** When to run the task again even if nothing changes, in milliseconds since the epoch. */
  readonly wakeAt?: number;
}

/** Keeps the cache and knows who read what, so that a change wakes only the tasks that it concerns. It does no I/O. */
export class Scheduler {
  readonly cache = new Cache();
  /** Tasks that must run, oldest first. */
  readonly due = new Set<Task>();
  private readonly tasks = new Map<string, Task[]>();
  private readonly readers = new Map<string, Set<Task>>();

  constructor(private readonly standIns: readonly StandIn[]) {}

  observe(object: KubeObject): void {
    const key = refKey(refOf(object));
    this.store(key, object);
    const tasks = this.tasks.get(key) ?? [];
    for (const standIn of this.standIns) {
      if (!concerns(standIn, object) || tasks.some((task) => task.standIn === standIn)) continue;
      tasks.push({ standIn, key });
      this.tasks.set(key, tasks);
    }
    for (const task of tasks) this.due.add(task);
  }

  forget(object: KubeObject): void {
    const key = refKey(refOf(object));
    this.store(key, undefined);
    this.tasks.delete(key);
  }

  run(task: Task, now: number): Reconciliation {
    this.due.delete(task);
    const object = this.cache.get(task.key);
    if (!object || !this.tasks.get(task.key)?.includes(task)) return { writes: [], misses: [] };
    const view = new RecordingView(this.cache, now, (name) => {
      const readers = this.readers.get(name);
      if (readers) readers.add(task);
      else this.readers.set(name, new Set([task]));
    });
    const writes = task.standIn.reconcile(object, view);
    return { writes, misses: view.misses, wakeAt: view.wakeAt };
  }

  /** A woken task records its reads afresh when it runs. */
  private store(key: string, object: KubeObject | undefined): void {
    for (const name of [key, ...this.cache.set(key, object)]) {
      for (const task of this.readers.get(name) ?? []) this.due.add(task);
      this.readers.delete(name);
    }
  }
}

function concerns(standIn: StandIn, object: KubeObject): boolean {
  return (!standIn.kind || standIn.kind.kind === object.kind) && (standIn.concerns?.(object) ?? true);
}

class RecordingView implements HubView {
  readonly misses: ObjectRef[] = [];
  wakeAt?: number;
  private time?: string;

  constructor(
    private readonly cache: Cache,
    private readonly clock: number,
    private readonly record: (name: string) => void,
  ) {}

  get now(): string {
    this.time ??= `${new Date(this.clock).toISOString().slice(0, 19)}Z`;
    return this.time;
  }

  get(kind: KindRef, name: string | undefined, namespace?: string): KubeObject | undefined {
    if (!name) return undefined;
    const key = refKey(ref(kind, name, namespace));
    this.record(key);
    return this.cache.get(key);
  }

  confirm(kind: KindRef, name: string | undefined, namespace?: string): KubeObject | undefined {
    const object = this.get(kind, name, namespace);
    if (name && !object) this.misses.push(ref(kind, name, namespace));
    return object;
  }

  list(kind: KindRef, namespace: string): KubeObject[] {
    return this.group(namespaceGroup(namespace, kind));
  }

  contents(namespace: string): KubeObject[] {
    return this.group(namespaceGroup(namespace));
  }

  find(index: Index, key: string): KubeObject[] {
    return this.group(this.cache.indexGroup(index, key));
  }

  hasElapsed(since: string, milliseconds: number): boolean {
    const end = Date.parse(since) + milliseconds;
    if (!(this.clock < end)) return true;
    this.wakeAt = Math.min(this.wakeAt ?? end, end);
    return false;
  }

  private group(name: string): KubeObject[] {
    this.record(name);
    return this.cache.group(name);
  }
}
