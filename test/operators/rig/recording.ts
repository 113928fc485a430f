// What a run with the real operators saw, as a file. Objects change by JSON merge patches, and a null removes one.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dump, load } from "js-yaml";
import { isEmpty, isMap, type Json, type JsonObject, jsonEqual, mapAt } from "../../../src/base/json.ts";
import { projectRoot } from "../../support/cli.ts";
import type { Edit } from "./scenario.ts";

export const recordingsFolder = join(projectRoot, "test/operators/recordings");
const largest = 150_000;

export interface Recording {
  /** The commit of each real program. */
  upstream: object;
  /** The hub before the first step, by the objects' titles. */
  hub: JsonObject;
  steps: RecordedStep[];
}

export interface RecordedStep {
  name: string;
  edit?: Edit;
  faults?: object;
  byHand?: string;
  played?: string;
  harm?: string;
  command: string;
  /** In order, each by its object's title. A write that changes only Slipway's hash is empty. */
  slipway: Record<string, JsonObject | "delete">[];
  /** All else that had changed by the checkpoint. */
  operators: JsonObject;
  /** What Slipway then showed. */
  shown: Record<string, string>;
}

const fileOf = (name: string) => join(recordingsFolder, `${name}.yaml`);

export function writeRecording(name: string, recording: Recording) {
  const yaml = dump(JSON.parse(JSON.stringify(recording)), { lineWidth: -1, noRefs: true, flowLevel: 6 });
  const text = `# Written by "npm run test:operators". Never edit it.\n${yaml}`;
  writeFileSync(fileOf(name), text);
  if (text.length > largest) throw new Error(`${fileOf(name)} has ${text.length} bytes; use "ignore" and "omit"`);
}

export function readRecording(name: string) {
  return load(readFileSync(fileOf(name), "utf8")) as Recording;
}

/** The hub at the start, and at each checkpoint. */
export function statesOf({ hub, steps }: Recording) {
  const states = [hub];
  for (const { slipway, operators } of steps) {
    const written = slipway.reduce<JsonObject>(afterWrite, states.at(-1) ?? {});
    states.push(patched(written, operators) as JsonObject);
  }
  return states;
}

/** What becomes of an object that is deleted is up to the operators. */
export function afterWrite(hub: JsonObject, write: RecordedStep["slipway"][number]) {
  return Object.values(write).includes("delete") ? hub : (patched(hub, write) as JsonObject);
}

export function patched(value: Json | undefined, patch: Json): Json {
  if (!isMap(patch)) return patch;
  const result: Record<string, Json | undefined> = { ...mapAt(value) };
  for (const [key, inner] of Object.entries(patch)) {
    if (inner === null) delete result[key];
    else if (inner !== undefined) result[key] = patched(result[key], inner);
  }
  return result;
}

/** The patch that turns one into the other. */
export function delta(before: JsonObject, after: JsonObject): JsonObject {
  const patch: Record<string, Json> = {};
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const old = before[key] ?? null;
    const next = after[key] ?? null;
    if (isMap(old) && isMap(next)) {
      const inner = delta(old, next);
      if (!isEmpty(inner)) patch[key] = inner;
    } else if (!jsonEqual(old, next)) patch[key] = next;
  }
  return patch;
}
