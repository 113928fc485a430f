// Work that a second thread may do ahead of time. The first never waits for it: what has no answer when it is needed,
// the caller does itself. So a slow, missing or failed thread changes only how long a command takes.
import type { MessagePort } from "node:worker_threads";

/** A pure function whose input and output can cross between threads. */
export interface Task<Input, Output> {
  readonly name: string;
  readonly run: (input: Input) => Output | Promise<Output>;
}

export interface Offer<Output> {
  /** The answer, if there is one by now. If not, the work is called off. */
  take(): Output | undefined;
}

interface Request {
  readonly id: number;
  readonly task: string;
  readonly input: unknown;
  /** Shared by both threads. It turns 1 when the work is called off. */
  readonly isOff: Int32Array;
}

interface Answer {
  readonly id: number;
  readonly output: unknown;
}

const threads = (): typeof import("node:worker_threads") => process.getBuiltinModule("node:worker_threads");

export class SecondThread {
  private port?: MessagePort;
  private readonly answers = new Map<number, unknown>();
  private offered = 0;
  private answered = 0;

  /** `entry` is a module that calls `serveTasks`. It is started by the first offer. */
  constructor(private readonly entry: URL) {}

  /** How many offers it has not got to yet. */
  get backlog(): number {
    this.collect();
    return this.offered - this.answered;
  }

  offer<Input, Output>({ name }: Task<Input, Output>, input: Input): Offer<Output> {
    const request: Request = { id: ++this.offered, task: name, input, isOff: new Int32Array(new SharedArrayBuffer(4)) };
    (this.port ??= this.start()).postMessage(request);
    return this.offerOf(request.id, request.isOff);
  }

  private offerOf<Output>(id: number, isOff: Int32Array): Offer<Output> {
    return {
      take: () => {
        this.collect(id);
        Atomics.store(isOff, 0, 1);
        const output = this.answers.get(id);
        this.answers.delete(id);
        return output as Output | undefined;
      },
    };
  }

  /** Answers come in order. Those that are not needed yet stay in the port, where they take no room on our heap. */
  private collect(until = this.offered): void {
    while (this.port && this.answered < until) {
      const answer = threads().receiveMessageOnPort(this.port)?.message as Answer | undefined;
      if (!answer) return;
      this.answered = answer.id;
      this.answers.set(answer.id, answer.output);
    }
  }

  private start(): MessagePort {
    const { MessageChannel, Worker } = threads();
    const { port1, port2 } = new MessageChannel();
    new Worker(this.entry, { workerData: port2, transferList: [port2], execArgv: [] }).on("error", () => {}).unref();
    return port1;
  }
}

/** Runs in the second thread. Where a task fails, the caller will meet the failure itself, and report it. */
export function serveTasks(tasks: readonly Task<never, unknown>[]): void {
  const port = threads().workerData as MessagePort;
  const answer = async ({ task, input, isOff }: Request): Promise<unknown> =>
    Atomics.load(isOff, 0) ? undefined : tasks.find(({ name }) => name === task)?.run(input as never);
  let queue = Promise.resolve();
  port.on("message", (request: Request) => {
    queue = queue.then(async () => {
      port.postMessage({ id: request.id, output: await answer(request).catch(() => undefined) } satisfies Answer);
    });
  });
}
