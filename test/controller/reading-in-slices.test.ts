// The Lease is renewed by a timer, so reading a commit must keep letting timers run.
import { afterEach, expect, test, vi } from "vitest";
import { atOnce, inSlices } from "../../src/base/work.ts";
import { searchForErrors } from "../../src/checks/gate.ts";
import { Memo } from "../../src/formats/memo.ts";
import { readingOfTree } from "../../src/formats/read-fleet.ts";
import { workingTree } from "../../src/repo/tree.ts";
import { folderWith } from "../support/files.ts";
import { generateFleet } from "../support/generate-fleet.ts";

afterEach(() => void vi.useRealTimers());

const clusters = 60;
const directory = folderWith(generateFleet({ clusters }));

/** Each file and each object takes a second of a faked clock. */
function slowly(onRead = () => {}) {
  vi.useFakeTimers({ toFake: ["performance"] });
  const tree = workingTree(directory);
  const read = (path: string) => {
    vi.advanceTimersByTime(1000);
    onRead();
    return tree.read(path);
  };
  const validate = () => {
    vi.advanceTimersByTime(1000);
    return [];
  };
  return { tree: { ...tree, read }, crds: { validate } };
}

test("the event loop waits for no more than one cluster's files or objects", async () => {
  const { tree, crds } = slowly();
  const turns = [performance.now()];
  const note = () => {
    turns.push(performance.now());
    next = setImmediate(note);
  };
  let next = setImmediate(note);
  const { signal } = new AbortController();
  const fleet = await inSlices(readingOfTree(directory, tree, new Memo()), signal);
  await inSlices(searchForErrors(fleet, { crds }), signal);
  clearImmediate(next);
  turns.push(performance.now());
  expect(fleet.clusters).toHaveLength(clusters);
  expect(performance.now() - turns[0]).toBeGreaterThan(5 * clusters * 1000);
  expect(Math.max(...turns.slice(1).map((time, index) => time - turns[index]))).toBeLessThan(30_000);
});

test("a stop ends the reading at once, and spoils no later one", async () => {
  const stopping = new AbortController();
  const memo = new Memo();
  const { tree } = slowly(() => performance.now() > 30_000 && stopping.abort());
  await expect(inSlices(readingOfTree(directory, tree, memo), stopping.signal)).rejects.toThrow("aborted");
  expect(performance.now()).toBeLessThan(40_000);
  expect(atOnce(readingOfTree(directory, tree, memo)).clusters).toHaveLength(clusters);
});
