import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Writable } from "node:stream";
import { afterEach, expect, test, vi } from "vitest";
import { Spool } from "../../src/cli/output/spool.ts";
import { folderWith } from "../support/files.ts";

const parts = ["first\n", "", "zwölf\n".repeat(20_000), "last\n"];
afterEach(() => vi.unstubAllEnvs());

test("output that does not fit in memory waits in a file that has no name", () => {
  const folder = folderWith();
  vi.stubEnv("TMPDIR", folder);
  const spool = new Spool(10);
  const given = parts.map((part) => Buffer.from(part));
  const kept = given.map((bytes) => spool.add(bytes));
  for (const bytes of given.slice(2)) bytes.fill(0);
  expect(kept.map((part) => part.read().toString())).toEqual(parts);
  expect(readdirSync(folder)).toEqual([]);
});

test("a slow reader gets each part whole", async () => {
  const spool = new Spool(10);
  let text = "";
  const write = (bytes: Buffer, _: unknown, done: () => void) =>
    void setImmediate(() => {
      text += bytes.toString();
      done();
    });
  const reader = new Writable({ write });
  for (const part of parts.map((each) => spool.add(Buffer.from(each)))) await part.writeTo(reader);
  expect(text).toBe(parts.join(""));
});

test("it stays in memory where no temporary file can be made", () => {
  vi.stubEnv("TMPDIR", join(folderWith(), "missing"));
  const spool = new Spool(10);
  const kept = parts.map((part) => spool.add(Buffer.from(part)));
  expect(kept.map((part) => part.read().toString())).toEqual(parts);
});
