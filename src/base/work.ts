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
export async function inSlices<Result>(work: Work<Result>, signal: AbortSignal): Promise<Result> {
  let since = performance.now();
  for (;;) {
    const step = signal.aborted ? work.throw(signal.reason) : work.next();
    if (step.done) return step.value;
    if (performance.now() - since < slice) continue;
    await turnOfOthers();
    since = performance.now();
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
