import { messageOf } from "../../../base/errors.ts";
import { failedWith, type KubeApi, tolerating } from "../../../kube/api.ts";
import { type KindRef, type KubeObject, type ObjectRef, refOf } from "../../../kube/object.ts";
import { Mirror } from "./mirror.ts";
import { Scheduler, type Task } from "./scheduler.ts";
import type { StandIn } from "./stand-in.ts";
import { fieldManager, type Write } from "./writes.ts";

/** Between two stages of one object, in milliseconds. It also lets a burst of events settle. */
const stagePause = 20;
const longestBackOff = 5000;
const mostAtOnce = 16;

/** Runs stand-ins against an API server. With nothing to do, it sets no timer and sends no request. */
export class Runner {
  private readonly scheduler: Scheduler;
  private readonly mirror: Mirror;
  private readonly running = new Set<Task>();
  private readonly failures = new WeakMap<Task, number>();
  private timer?: NodeJS.Timeout;
  private started = false;

  constructor(
    private readonly api: KubeApi,
    standIns: readonly StandIn[],
    private readonly signal: AbortSignal,
    private readonly log: (line: string) => void,
  ) {
    this.scheduler = new Scheduler(standIns);
    this.mirror = new Mirror(api, this.scheduler, () => this.wake());
  }

  /** Nothing runs until every kind has been listed, or a stand-in would take the unlisted for missing. */
  async start(kinds: readonly KindRef[]): Promise<void> {
    await Promise.all(kinds.map((kind) => this.mirror.follow(kind, this.signal)));
    this.started = true;
    this.wake();
  }

  private wake(): void {
    if (!this.started || this.timer || this.scheduler.due.size === 0) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.startDueTasks();
    }, stagePause);
  }

  private startDueTasks(): void {
    for (const task of this.scheduler.due) {
      if (this.signal.aborted || this.running.size >= mostAtOnce) return;
      if (!this.running.has(task)) this.run(task);
    }
  }

  private run(task: Task): void {
    try {
      const { writes, misses, wakeAt } = this.scheduler.run(task, Date.now());
      if (wakeAt !== undefined) this.runLater(task, wakeAt - Date.now());
      if (writes.length === 0) return;
      this.running.add(task);
      void this.carryOut(task, writes, misses);
    } catch (error) {
      this.log(`stand-in for ${task.standIn.name} cannot read ${task.key}: ${messageOf(error)}`);
    }
  }

  private async carryOut(task: Task, writes: readonly Write[], misses: readonly ObjectRef[]): Promise<void> {
    try {
      if (await this.areMissing(misses)) for (const write of writes) await this.send(write);
      this.failures.delete(task);
    } catch (error) {
      this.retry(task, error);
    }
    const wasFull = this.running.size >= mostAtOnce;
    this.running.delete(task);
    if (wasFull) this.startDueTasks();
    this.wake();
  }

  /** One that turns up wakes the task that missed it. */
  private async areMissing(objects: readonly ObjectRef[]): Promise<boolean> {
    const found = await Promise.all(
      objects.filter((object) => !this.mirror.lacks(object)).map((object) => this.api.get(object)),
    );
    for (const object of found) if (object) this.mirror.offer(object);
    return found.every((object) => !object);
  }

  private async send(write: Write): Promise<void> {
    if (this.mirror.lacks(write.object)) return;
    const reply = await perform(this.api, write);
    if (reply) this.mirror.offer(reply);
  }

  private retry(task: Task, error: unknown): void {
    const failures = (this.failures.get(task) ?? 0) + 1;
    this.failures.set(task, failures);
    // A lost race is routine, and anything else is worth one line.
    const worthLogging = failures === (failedWith(error, "conflict", "not-found") ? 8 : 1);
    if (worthLogging && !this.signal.aborted)
      this.log(`stand-in for ${task.standIn.name}, on ${task.key}: ${messageOf(error)}`);
    this.runLater(task, Math.min(longestBackOff, stagePause * 2 ** failures));
  }

  private runLater(task: Task, milliseconds: number): void {
    setTimeout(() => {
      this.scheduler.due.add(task);
      this.wake();
    }, milliseconds).unref();
  }
}

async function perform(api: KubeApi, write: Write): Promise<KubeObject | undefined> {
  const { object } = write;
  switch (write.do) {
    case "create":
      return (await tolerating(api.create(object, { fieldManager }), "conflict")) ?? api.get(refOf(object));
    case "apply":
      return api.apply(object, { fieldManager: write.manager });
    case "status":
      return api.apply(object, { fieldManager, subresource: "status" });
    case "patch":
      return api.patch(refOf(object), write.patch, { fieldManager });
    case "finalize":
      return api.replace(object, { fieldManager, subresource: "finalize" });
    case "delete":
      await api.delete(refOf(object), { uid: object.metadata.uid });
      return undefined;
  }
}
