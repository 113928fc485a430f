// `check` against the real NMState. SLIPWAY_TEST_SEED and SLIPWAY_TEST_DOCUMENTS choose another or a longer run.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { Traced } from "../../../src/base/traced.ts";
import { refusalsOf } from "../../../src/checks/rules/nmstate/document.ts";
import { lacksVariable } from "../../support/needs.ts";
import { everyday, unusual } from "./documents.ts";
import { mutated } from "./mutations.ts";

const seed = process.env.SLIPWAY_TEST_SEED ?? "1";
const amount = Number(process.env.SLIPWAY_TEST_DOCUMENTS ?? 600);

/** As the assisted service asks: with JSON, and it needs at least one file back. `gc` only reads and prints. */
function theirs(text: string) {
  const { status, stdout, stderr, error } = spawnSync(process.env.SLIPWAY_TEST_NMSTATECTL, ["gc", "-q", "-"], {
    input: text,
    encoding: "utf8",
  });
  if (error) throw error;
  return status !== 0 ? stderr.trim() : stdout.includes(".nmconnection") ? undefined : "no files";
}

function ours(text: string) {
  return refusalsOf(Traced.from(JSON.parse(text), { file: { path: "config.yaml", text }, path: [] }))[0]?.message;
}

describe.skipIf(lacksVariable("SLIPWAY_TEST_NMSTATECTL"))("against nmstatectl", () => {
  test("both take the documents that the mutations start from", () => {
    const texts = [...everyday, ...unusual].map((document) => JSON.stringify(document));
    expect(texts.flatMap((text) => theirs(text) ?? ours(text) ?? [])).toEqual([]);
  });

  test("check refuses nothing that it takes, and at least 95% of what it refuses", () => {
    let drawn = 0;
    const random = (below) => createHash("sha256").update(`${seed} ${drawn++}`).digest().readUInt32BE() % below;
    const texts = new Set(Array.from({ length: amount }, () => JSON.stringify(mutated(random))));
    const verdicts = [...texts].map((text) => ({ theirs: theirs(text), ours: ours(text), text }));
    const refused = verdicts.filter((verdict) => verdict.theirs !== undefined);
    const missed = refused.filter((verdict) => verdict.ours === undefined);
    const falseErrors = verdicts.filter((verdict) => verdict.theirs === undefined && verdict.ours !== undefined);
    const figures = {
      documents: texts.size,
      refused: refused.length,
      missed: missed.length,
      falseErrors: falseErrors.length,
    };
    console.log(
      `seed ${seed}: ${JSON.stringify(figures)}`,
      ...missed.map((verdict) => `\nmissed: ${verdict.theirs.slice(0, 200)}\n${verdict.text}`),
    );
    expect(falseErrors).toEqual([]);
    expect(missed.length).toBeLessThanOrEqual(refused.length * 0.05);
    // Neither verdict may be rare, or the comparison says little.
    expect(Math.min(refused.length, texts.size - refused.length)).toBeGreaterThan(texts.size / 6);
  }, 0);
});
