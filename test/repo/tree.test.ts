import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { gitTree, workingTree } from "../../src/repo/tree.ts";
import { commit, folderWith } from "../support/files.ts";

const root = folderWith({
  "outside.yaml": "outside",
  "sub/fleet/a b.yaml": "\ufeffé",
  "sub/fleet/.hidden.yaml": "",
  "sub/fleet/big.yaml": "#".repeat(5_000_000),
  "sub/shared/c.yaml": "c",
});
const directory = join(root, "sub");
symlinkSync("../shared/c.yaml", join(directory, "fleet/link.yaml"));
symlinkSync("../shared", join(directory, "fleet/folder"));
symlinkSync("../../outside.yaml", join(directory, "fleet/out.yaml"));
commit(root);

describe.each([
  ["on disk", workingTree(directory)],
  ["in Git", gitTree(directory, "HEAD")],
])("a repository in a subfolder, %s", (_, tree) => {
  test("lists its visible files", () => {
    const names = ["a b.yaml", "big.yaml", "folder/c.yaml", "link.yaml", "out.yaml"];
    expect(tree.list("fleet")).toEqual(names.map((name) => `fleet/${name}`));
    expect(tree.list("nothing")).toEqual([]);
  });

  test("reads files, also through links", () => {
    const paths = ["fleet/a b.yaml", "fleet/link.yaml", "fleet/folder/c.yaml"];
    tree.prefetch(paths);
    expect(paths.map((path) => tree.read(path).text)).toEqual(["é", "c", "c"]);
  });

  test("refuses what is too large, missing or outside it", () => {
    expect(() => tree.read("fleet/big.yaml")).toThrow(/limit of 4 MiB/);
    expect(() => tree.read("fleet/none.yaml")).toThrow(/does not exist/);
    expect(() => tree.read("fleet/out.yaml")).toThrow(/repository/);
    expect(() => tree.read("../outside.yaml")).toThrow(/outside the repository|does not exist/);
  });
});

test("an unknown revision is named", () => {
  expect(() => gitTree(directory, "v9")).toThrow("Git has no branch, tag or commit called v9");
});
