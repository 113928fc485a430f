// `check --since` judges only what a change reaches, and must miss nothing that the change brings.
import { symlinkSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkFleet } from "../../src/checks/check.ts";
import type { Validator } from "../../src/checks/rule.ts";
import { ownersToCheck, readRevisions } from "../../src/checks/since.ts";
import { toDiagnostic } from "../../src/repo/excerpt.ts";
import { slipway } from "../support/cli.ts";
import { commit, folderWith, writeFiles } from "../support/files.ts";
import { generateFleet } from "../support/generate-fleet.ts";
import { asYaml, formats, site } from "../support/sites.ts";
import { hubFile } from "./cases.ts";

test("whichever line of whichever file is spoilt, it reports all that a check of everything does", () => {
  const files = generateFleet({ clusters: 12, seed: 3 });
  const directory = folderWith(files);
  commit(directory);
  const crds: Validator = {
    validate: (object) => (JSON.stringify(object).includes("Spoilt_") ? [{ path: [], message: "is spoilt" }] : []),
  };
  const said = (findings) => findings.map((finding) => JSON.stringify(toDiagnostic(finding)));
  const standing = new Set(said(checkFleet(readRevisions({ directory }, "HEAD").after, { crds })));
  const folders = ["fleet/", "values", "inventory/"];
  const path = fc.oneof(
    ...folders.map((folder) => fc.constantFrom(...Object.keys(files).filter((each) => each.startsWith(folder)))),
  );
  const faulted = new Set<string>();
  const property = fc.property(path, fc.nat(), fc.constantFrom(": Spoilt_", ": 10.0.0.1", ": 1"), (path, at, value) => {
    const values = [...files[path].matchAll(/: .+/g)];
    const { 0: old, index } = values[at % values.length];
    writeFiles(directory, { [path]: files[path].slice(0, index) + value + files[path].slice(index + old.length) });
    const revisions = readRevisions({ directory }, "HEAD");
    const owners = ownersToCheck(directory, "crds", revisions);
    writeFiles(directory, { [path]: files[path] });
    const brought = (options) =>
      said(checkFleet(revisions.after, { before: revisions.before, crds, ...options })).filter(
        (finding) => !standing.has(finding),
      );
    expect(brought({ owners })).toEqual(brought({}));
    if (brought({}).length > 0) faulted.add(folders.find((folder) => path.startsWith(folder)));
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
  expect(faulted).toEqual(new Set(folders));
});

const cluster = (index: number, edit = (_site) => {}) => {
  const one = site(index);
  edit(one);
  return asYaml(formats["flat fleet file"](one));
};

function withOldMistake() {
  const stray = (one) => (one.hosts[0].config.routes.config[0]["next-hop-address"] = "10.9.9.1");
  const directory = folderWith({ [hubFile]: "revision: main\n", ...cluster(1, stray), ...cluster(2) });
  commit(directory);
  return async (files) => {
    writeFiles(directory, files);
    return slipway(["check", "--since", "HEAD"], { cwd: directory });
  };
}

const commented = (files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, `${text}# x\n`]));

test("an older mistake in another cluster does not fail a change, and the summary says what was left out", async () => {
  expect(await withOldMistake()(commented(cluster(2)))).toMatchObject({
    code: 0,
    stdout: "No mistakes in 2 clusters. The change does not reach 1 of them, which was checked only for conflicts.\n",
  });
});

test.each([
  ["nothing has changed", {}],
  ["the only new file is its own report", { "findings.sarif": "" }],
  ["the CRDs have changed", { "crds/README.md": "" }],
  ["a layer that it reads has changed", { "values.yaml": "labels: {tier: edge}\n" }],
])("it is reported where %s", async (_, files) => {
  const { code, stdout } = await withOldMistake()(files);
  expect(stdout).toContain("error[unreachable-gateway]");
  expect(code).toBe(1);
});

const link = (top: string, path: string, target: string) => symlinkSync(target, join(top, path));
const refreshed = (path: string) => (top: string) => writeFiles(top, { [path]: "# newer" });

test.each([
  ["another cluster", "fleet/crds", refreshed("README.md"), false],
  ["a file behind the folder's link", "fleet/crds", refreshed("saved/old/a.yaml"), true],
  ["a file that the folder links to", "fleet/crds", refreshed("saved/b.yaml"), true],
  ["a deleted file", "fleet/crds", (top) => writeFiles(top, { "saved/old/a.yaml": null }), true],
  [
    "the link itself",
    "fleet/crds",
    (top) => [unlinkSync(join(top, "fleet/crds")), link(top, "fleet/crds", "../saved/new")],
    true,
  ],
  ["a file that Git ignores", "fetched", refreshed("fetched/a.yaml"), true],
])(
  "in a subfolder that is reached through a link, it tells whether the CRDs have changed: %s",
  (_, crds, edit, counts) => {
    const inFolder = (files) =>
      Object.fromEntries(Object.entries(files).map(([path, text]) => [`fleet/${path}`, text]));
    const saved = { "saved/old/a.yaml": "", "saved/new/a.yaml": "", "saved/b.yaml": "", ".gitignore": "fetched/\n" };
    const top = folderWith({ ...saved, ...inFolder({ [hubFile]: "revision: main\n", ...cluster(1), ...cluster(2) }) });
    link(top, "fleet/crds", "../saved/old");
    link(top, "saved/old/b.yaml", "../b.yaml");
    commit(top);
    const directory = join(folderWith(), "mine");
    symlinkSync(join(top, "fleet"), directory);
    writeFiles(top, inFolder(commented(cluster(2))));
    edit(top);
    const owners = ownersToCheck(directory, join(top, crds), readRevisions({ directory }, "HEAD"));
    expect(owners?.length).toBe(counts ? undefined : 1);
  },
);
