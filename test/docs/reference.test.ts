import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { referencePages } from "../../scripts/reference/pages.ts";
import { commands } from "../../src/cli/catalogue.ts";
import { projectRoot } from "../support/cli.ts";

const read = (path) => readFileSync(projectRoot + path, "utf8");

test.each(Object.entries(referencePages()))("%s is current", (path, text) => {
  expect(read(path), `${path} is stale: run "npm run docs", and commit it`).toBe(text);
});

test("every command that prints JSON has its shape in the reference", () => {
  const firstCells = read("docs/reference/output.md").replace(/^(\|[^|]*).*|.*/gm, "$1");
  const missing = commands.filter(
    ({ name, formats }) => formats?.includes("json") && !firstCells.includes(`\`${name}\``),
  );
  expect(
    missing.map(({ name }) => name),
    "add these to docs/reference/output.md",
  ).toEqual([]);
});
