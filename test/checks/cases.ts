// Runs a table of mistakes: each is planted in a valid site, in every format that can hold it.
import { expect, test } from "vitest";
import { checkFleet } from "../../src/checks/check.ts";
import { readFleet, readTree } from "../../src/formats/read-fleet.ts";
import { lineOf, positionOf } from "../../src/repo/position.ts";
import { folderWith } from "../support/files.ts";
import { asYaml, formats, hubName, site } from "../support/sites.ts";

const letters = {
  I: "install-config",
  C: "ClusterInstance",
  A: "nested fleet file",
  B: "flat fleet file",
  H: "hosted fleet file",
  V: "cloud fleet file",
  N: "inventory",
};

export const hubFile = `fleet/hubs/${hubName}.yaml`;

/** The files of site 1 in a format, after `plant` has changed it. `plant` may return more files, or `{edit}` for the text. */
export function filesOf(letter: string, plant = (_site, _spell) => {}) {
  const one = site(1);
  const spell = formats[letters[letter]];
  const { edit = (text) => text, ...more } = plant(one, spell) ?? {};
  const own = Object.entries(asYaml(spell(one))).map(([path, text]) => [path, edit(text)]);
  return { [hubFile]: "revision: main\n", ...Object.fromEntries(own), ...asYaml(more) };
}

export const fleetOf = (files) => readFleet({ directory: folderWith(files) });

/** For many readings: nothing is written to disk, and Git is not asked for `revision: main`. */
export function fleetInMemory(files: Record<string, string | null>) {
  const paths = Object.keys(files)
    .filter((path) => files[path] !== null)
    .sort();
  return readTree(".", {
    list: (folder) => paths.filter((path) => path.startsWith(`${folder}/`)),
    topNames: () => [...new Set(paths.map((path) => path.split("/")[0]))],
    has: (path) => paths.includes(path),
    read: (path) => ({ path, text: files[path].replace(/^revision: main$/m, "revision: HEAD") }),
    bytes: (path) => Buffer.from(files[path]),
    prefetch() {},
  });
}

/** Each finding as `severity[rule] file: the line's text`. */
export function findingsIn(files, { before, allow, ...options } = {}) {
  const findings = checkFleet(fleetInMemory(files), { before: before && fleetInMemory(before), allow, ...options });
  return findings.map(
    ({ severity, rule, at }) => `${severity}[${rule}] ${at.file.path}: ${lineOf(at.file, positionOf(at).line).trim()}`,
  );
}

/** Every install-config has inline secrets. */
export const notable = (findings: string[]) => findings.filter((each) => !each.startsWith("warning[inline-secret]"));

/** A row is its title, its formats, how to plant it, and what its one finding looks like. */
export function mistakes(rows, { sinceValid = false } = {}) {
  for (const [title, inFormats, plant, expected, earlier] of rows) {
    test.each([...inFormats].map((letter) => [letters[letter], letter]))(`${title}, in %s`, (_name, letter) => {
      const before = sinceValid ? filesOf(letter, earlier) : undefined;
      const files = Object.entries(filesOf(letter, plant)).filter(([, text]) => text !== "");
      const found = notable(findingsIn(Object.fromEntries(files), { before }));
      expect(found, found.join("\n")).toEqual(expected ? [expect.stringMatching(expected)] : []);
    });
  }
}

export const set = (changes) => (one) => void Object.assign(one, changes);
export const setHost = (changes) => (one) => void Object.assign(one.hosts[1], changes);
export const replace = (from, to) => () => ({ edit: (text) => text.replace(from, to) });
export const single = (one) => void Object.assign(one, { hosts: one.hosts.slice(0, 1), api: [], ingress: [] });
export const both =
  (...plants) =>
  (one, spell) =>
    Object.assign({}, ...plants.map((plant) => plant(one, spell)));
