import { setImmediate as nextTurn } from "node:timers/promises";

/** Runs each key's work soon after it is added: several keys side by side, and one key never twice at once. */
export class WorkQueue {
  private readonly waiting = new Set<string>();
  private readonly running = new Set<string>();
  private readonly addedWhileRunning = new Set<string>();
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly idlers: (() => void)[] = [];
  private lastStart = Promise.resolve();
  private stopped = false;

  constructor(
    private readonly limit: number,
    /** It must not reject. */
    private readonly work: (key: string) => Promise<void>,
  ) {}

  add(key: string): void {
    if (this.stopped) return;
    (this.running.has(key) ? this.addedWhileRunning : this.waiting).add(key);
    this.dispatch();
  }

  addAfter(key: string, milliseconds: number): void {
    clearTimeout(this.timers.get(key));
    if (!this.stopped) this.timers.set(key, setTimeout(() => this.add(key), milliseconds).unref());
  }

  /** The running work has just seen the current state, so what was added before now needs no further run. */
  caughtUp(key: string): void {
    this.addedWhileRunning.delete(key);
  }

  get isIdle(): boolean {
    return this.running.size === 0;
  }

  has(key: string): boolean {
    return this.running.has(key) || this.waiting.has(key);
  }

  /** Resolves when nothing runs or waits to. Work that was put off until later does not count. */
  idle(): Promise<void> {
    return this.running.size === 0 ? Promise.resolve() : new Promise((resolve) => this.idlers.push(resolve));
  }

  stop(): void {
    this.stopped = true;
    this.waiting.clear();
    for (const timer of this.timers.values()) clearTimeout(timer);
  }

  private dispatch(): void {
    for (const key of this.waiting) {
      if (this.running.size >= this.limit) return;
      this.waiting.delete(key);
      this.running.add(key);
      void this.run(key);
    }
  }

  private async run(key: string): Promise<void> {
    // Each starts in a turn of its own, so that a burst of events coalesces and a long pass starves no timer or socket.
    this.lastStart = this.lastStart.then(() => nextTurn());
    await this.lastStart;
    await this.work(key);
    this.running.delete(key);
    if (this.addedWhileRunning.delete(key) && !this.stopped) this.waiting.add(key);
    this.dispatch();
    if (this.running.size === 0) for (const resolve of this.idlers.splice(0)) resolve();
  }
}
