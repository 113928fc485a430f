// Every name that the last release's reference shows is still in today's, which the docs' own tests hold to the code.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { projectRoot } from "../support/cli.ts";
import { checkOutLastRelease, lacksLastRelease } from "./checkout.ts";

const quoted = (text: string) => [...text.matchAll(/`([^`]+)`/g)].map(([, words]) => words);

/** Each row of a page's tables, with the heading above it. */
function rowsOf(page: string) {
  return page.split(/^#+ /m).flatMap((section) => {
    const [heading, ...lines] = section.split("\n");
    return lines
      .filter((line) => line.startsWith("| "))
      .map((line) => ({ heading, cells: line.split(/ ?(?<!\\)\| ?/).slice(1) }));
  });
}

/** A row names a thing in its first cell, and in one other cell the values or keys that it has. */
const namesIn = {
  "commands.md": ({ heading, cells: [option, meaning] }) =>
    [...(option.match(/(?<!\w)--?[\w-]+/g) ?? []), ...quoted(meaning)].map((name) => `${heading} ${name}`),
  "files.md": ({ heading, cells: [key, type] }) =>
    quoted(key).flatMap((name) =>
      [name, ...quoted(type).map((value) => `${name}: ${value}`)].map((one) => `${heading} ${one}`),
    ),
  "rules.md": ({ cells: [rule] }) => quoted(rule),
  "output.md": ({ cells: [subject, shape] }) =>
    subject.split(", ").flatMap((one) =>
      (
        quoted(shape)
          .join(" ")
          .match(/[\w-]+/g) ?? []
      ).map((key) => `${one} ${key}`),
    ),
};

describe.skipIf(lacksLastRelease())("the last release's reference", () => {
  let released: string;
  beforeAll(() => {
    released = checkOutLastRelease();
  });

  test.each(Object.keys(namesIn))("still holds for %s", (page) => {
    const [then, now] = [released, projectRoot].map((root) =>
      rowsOf(readFileSync(join(root, "docs/reference", page), "utf8")).flatMap(namesIn[page]),
    );
    expect(then.length).toBeGreaterThan(50);
    expect(then.filter((name) => !now.includes(name))).toEqual([]);
  });
});
