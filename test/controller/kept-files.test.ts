import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { Clone } from "../../src/controller/clone.ts";
import { KeptFiles } from "../../src/controller/kept-files.ts";
import { workingTree } from "../../src/repo/tree.ts";
import { commit, folderWith, git } from "../support/files.ts";

const contentsOf = (tree) => Object.fromEntries(tree.list("fleet").map((path) => [path, tree.read(path).text]));

test.each([".", "./sites/"])("the controller sees each commit as it is, with the fleet in %s", async (folder) => {
  const within = (files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
  const origin = folderWith();
  const first = commit(origin, within({ "fleet/a.yaml": "a", "fleet/b.yaml": "b", "fleet/still.yaml": "still" }));
  const clone = new Clone(origin);
  onTestFinished(() => clone.remove());
  const files = new KeptFiles(clone.directory, folder);
  const follow = async () => {
    await clone.checkOut((await clone.fetch()).commit);
    expect(contentsOf(files.tree())).toEqual(contentsOf(workingTree(`${origin}/${folder}`)));
    return files.tree().read("fleet/still.yaml");
  };
  const still = await follow();

  for (const change of [
    () => commit(origin, within({ "fleet/a.yaml": "edited" })),
    () => commit(origin, within({ "fleet/größer name.yaml": "new" })),
    () => commit(origin, within({ "fleet/größer name.yaml": "edited" })),
    () => commit(origin, within({ "fleet/b.yaml": null, "fleet/c.yaml": "b" })),
    () => {
      rmSync(`${origin}/${folder}/fleet/a.yaml`);
      commit(origin, within({ "fleet/a.yaml/site.yaml": "in a folder" }));
    },
    () => git(origin, "reset", "--hard", first),
  ]) {
    change();
    expect(await follow()).toBe(still);
  }
});
