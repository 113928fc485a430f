import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { referencePages } from "../../scripts/reference/pages.ts";
import { projectRoot } from "../support/cli.ts";

const read = (path) => readFileSync(projectRoot + path, "utf8");

test.each(Object.entries(referencePages()))("%s is current", (path, text) => {
  expect(read(path), `${path} is stale: run "npm run docs", and commit it`).toBe(text);
});
