import { renameSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readRevisions } from "../../src/checks/since.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { planBetween } from "../../src/session/plan-since.ts";
import { edits, startingFiles, undo } from "../support/edits.ts";
import { commit, folderWith, git, writeFiles } from "../support/files.ts";

function repository(more = {}) {
  const directory = folderWith({ ...startingFiles, ...more });
  git(directory, "tag", "stable", commit(directory));
  return directory;
}

/** Nothing is shared between the two readings, so every chain is compiled and compared. */
const inFull = (directory) =>
  planBetween({ before: readFleet({ directory, revision: "HEAD" }), after: readFleet({ directory }) });

const planSince = (location, ref) => planBetween(readRevisions(location, ref));

function after(directory, edit, look) {
  writeFiles(directory, edit);
  try {
    return look();
  } finally {
    writeFiles(directory, undo(edit));
  }
}

describe("plan --since", () => {
  const directory = repository();
  const planned = (edit) => after(directory, edit, () => planSince({ directory }, "HEAD"));
  const namesIn = (plans) => plans.map(({ name }) => name);

  test.each(Object.entries(edits))("gives the plan of a full comparison after %s", (_, edit) => {
    expect(planned(edit)).toEqual(after(directory, edit, () => inFull(directory)));
  });

  test("finds a cluster that only its layer ties to the change", () => {
    expect(namesIn(planned(edits["a new inventory in a namespace that a layer names"]))).toContain("layered");
  });

  test("leaves out an old fault, unless its own file is edited", () => {
    expect(namesIn(planned(edits["a listed layer"]))).toEqual(["web"]);
    expect(namesIn(planned(edits["a file that is still broken"]))).toEqual(["faulty"]);
  });

  test("gives an upgrade its turn in a rollout that lists untouched clusters", () => {
    const paced = repository({ "rollouts/east.yaml": "clusters: [metal, web]\ncanaries: [web]\n" });
    writeFiles(paced, edits["a version"]);
    expect(planSince({ directory: paced }, "HEAD")).toMatchObject([{ turn: { rollout: "east", canary: true } }]);
    writeFiles(paced, edits["a pool's size"]);
    expect(planSince({ directory: paced }, "HEAD")).toEqual(inFull(paced));
  });

  test("knows the files behind a link that the change replaces with a folder", () => {
    const hosts = Object.entries(startingFiles).filter(([path]) => path.startsWith("inventory/metal/"));
    const linked = folderWith(startingFiles);
    renameSync(`${linked}/inventory/metal`, `${linked}/elsewhere`);
    symlinkSync("../elsewhere", `${linked}/inventory/metal`);
    commit(linked);
    git(linked, "rm", "--quiet", "inventory/metal");
    writeFiles(linked, Object.fromEntries(hosts));
    expect(planSince({ directory: linked }, "HEAD")).toEqual([]);
  });

  test("sees new files behind a link that Git does not track yet", () => {
    const linked = repository();
    const moved = Object.entries(startingFiles).filter(([path]) => path.startsWith("inventory/metal/"));
    writeFiles(linked, Object.fromEntries(moved.map(([path, text]) => [path.replace("inventory/", "staged/"), text])));
    symlinkSync("../staged/metal", `${linked}/inventory/copy`);
    const plans = planSince({ directory: linked }, "HEAD");
    expect(namesIn(plans)).toContain("copy");
    expect(plans).toEqual(inFull(linked));
  });

  test("sees an edit that Git was told to overlook", () => {
    const hidden = repository();
    git(hidden, "update-index", "--assume-unchanged", "fleet/web.yaml");
    writeFiles(hidden, edits["a pool's size"]);
    expect(namesIn(planSince({ directory: hidden }, "HEAD"))).toEqual(["web"]);
  });
});
