// Long work that pauses between its items, so that a process with other duties can run it a little at a time.
import { setImmediate as turnOfOthers } from "node:timers/promises";

export type Work<Result> = Generator<void, Result, void>;

/** Runs it without a pause. */
export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** In milliseconds. */
const slice = 20;

/** Lets timers and sockets have their turn while it runs. Throws the signal's reason once that is aborted. */
export async function inSlices<Result>(work: Work<Result>, signal?: AbortSignal): Promise<Result> {
  let since = performance.now();
  for (;;) {
    const step = signal?.aborted ? work.throw(signal.reason) : work.next();
    if (step.done) return step.value;
    if (performance.now() - since < slice) continue;
    await turnOfOthers();
    since = performance.now();
  }
}

/** Thrown by code that cannot pause, when it needs the result of long work. Run that code again after `wait`. */
export class NotYet extends Error {
  /** Hold on to what `wait` gives until that code has run to its end, or the result may be forgotten again. */
  constructor(readonly wait: () => Promise<unknown>) {
    super("the result is not there yet");
  }
}

/** As `map`, with a pause after each item. */
export function* mapEach<Item, Result>(items: Iterable<Item>, compute: (item: Item) => Result): Work<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(compute(item));
    yield;
  }
  return results;
}
