import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { Clone } from "../../src/controller/clone.ts";
import { KeptFiles } from "../../src/controller/kept-files.ts";
import { Memo } from "../../src/formats/memo.ts";
import { readTree } from "../../src/formats/read-fleet.ts";
import { gitTree, type Tree, workingTree } from "../../src/repo/tree.ts";
import { hosted } from "../support/clusters.ts";
import { commit, folderWith } from "../support/files.ts";

const places: Record<string, string[]> = {
  rollouts: ["ops/rollouts", "hop/rollouts/", "nowhere", "..", "rollouts"],
  "values/clusters": ["../ops/sizes", "../hop/sizes", "../ops/sizes/../other", "../gone"],
  "values.yaml": ["ops/sizes/a.yaml", "values/clusters/a.yaml", "ops/sizes/a.yaml/", "/etc"],
  "fleet/b.yaml": ["a.yaml", "../ops/none.yaml"],
  hop: ["ops", "./ops/.", ".hidden"],
  "ops/sizes/loop": ["..", "."],
};
const layers = ["ops/sizes/a.yaml", "ops/other/a.yaml", ".hidden/sizes/a.yaml"];

const edit = fc.oneof(
  fc.constantFrom(...Object.entries(places).flatMap(([path, all]) => all.map((target) => ({ path, target })))),
  fc.record({ path: fc.constantFrom(...layers), size: fc.nat(99) }),
  fc.record({ path: fc.constantFrom(...Object.keys(places), ...layers) }),
);

function summary(directory: string, tree: Tree, memo?: Memo) {
  const { clusters, rollouts, findings } = readTree(directory, tree, memo);
  return {
    files: tree.list(""),
    clusters: clusters.map(({ name, values }) => [name.value, values.value]),
    rollouts: rollouts.map(({ name, clusters: members, broken }) => [name.value, members, broken]),
    findings: findings.map(({ rule, at }) => `${rule} ${at.file.path}`),
  };
}

test("the disk, Git and the controller give one fleet, however links and their targets change", async () => {
  const origin = folderWith({
    "fleet/hubs/central.yaml": "{}",
    "fleet/a.yaml": hosted({ revision: "HEAD" }),
    "ops/rollouts/all.yaml": "selector: {}",
  });
  const clone = new Clone(origin);
  onTestFinished(() => clone.remove());
  const kept = new KeptFiles(clone.directory, ".");
  const memo = new Memo();
  let throughLinks = 0;
  for (const edits of fc.sample(fc.array(edit, { minLength: 3, maxLength: 6 }), { seed: 4, numRuns: 25 })) {
    for (const { path, target, size } of edits) {
      const location = join(origin, path);
      rmSync(location, { force: true });
      mkdirSync(dirname(location), { recursive: true });
      if (target !== undefined) symlinkSync(target, location);
      if (size !== undefined) writeFileSync(location, `labels: {size: s${size}}`);
    }
    commit(origin);
    await clone.checkOut((await clone.fetch()).commit);
    const expected = summary(origin, workingTree(origin));
    expect(summary(origin, gitTree(origin, "HEAD"))).toEqual(expected);
    expect(summary(clone.directory, kept.tree(), memo)).toEqual(expected);
    if (JSON.stringify(expected.clusters).includes('"size"')) throughLinks++;
  }
  expect(throughLinks).toBeGreaterThan(0);
});
