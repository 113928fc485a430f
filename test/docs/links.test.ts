import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { projectRoot } from "../support/cli.ts";

const pages = [
  ...readdirSync(projectRoot),
  ...readdirSync(join(projectRoot, "docs"), { recursive: true, encoding: "utf8" }).map((path) => `docs/${path}`),
].filter((path) => path.endsWith(".md"));

const proseOf = (file) => readFileSync(file, "utf8").replace(/^ *```.*?^ *```/gms, "");

/** As GitHub makes them. */
function anchorsOf(file) {
  const headings = [...proseOf(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\w -]/g, "").replaceAll(" ", "-"));
}

function resolves(from, link) {
  const [path, anchor] = link.split("#");
  const target = path ? resolve(dirname(from), path) : from;
  return target.startsWith(projectRoot) && existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

test.each(pages)("every relative link in %s resolves", (page) => {
  const file = join(projectRoot, page);
  const links = [...proseOf(file).matchAll(/\]\((?![a-z]+:)([^)\s]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !resolves(file, link))).toEqual([]);
});
