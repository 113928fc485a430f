import { cpSync, readFileSync, renameSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeStarter } from "../../src/authoring/starter/index.ts";
import { HostedCluster, NodePool } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { aroundWrites } from "../safety/memory-apply.ts";
import { hubFiles } from "../safety/wishes.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import {
  apply,
  cloneOf,
  commit,
  east,
  forgetRecords,
  git,
  hubFor,
  recordOf,
  repositoryWith,
  workers,
} from "./bench.ts";

/** Built with 3 workers, and since scaled to 5. `behind` is a clone from before that. */
async function scaledUp() {
  const hub = hubFor();
  const main = repositoryWith(east({ replicas: 3 }));
  await apply(hub, main);
  const behind = cloneOf(main);
  const scaled = commit(main, east({ replicas: 5 }));
  await apply(hub, main);
  return { hub, main, behind, scaled };
}

async function expectScaled(hub: MemoryHub, folder: string, replicas: number, flags = {}) {
  expect((await apply(hub, folder, flags)).refused).toEqual([]);
  expect(workers(hub)).toBe(replicas);
}

async function expectRefused(hub: MemoryHub, folder: string, rule = "stale-checkout", flags = {}) {
  expect(await apply(hub, folder, flags)).toMatchObject({ refused: [rule], writes: 0 });
}

describe("the record", () => {
  test("names the commit of the last change, and neither an idle commit nor a repair moves it", async () => {
    const { hub, main, scaled } = await scaledUp();
    commit(main, { "README.md": "notes" });
    expect((await apply(hub, main)).writes).toBe(0);
    hub.store.patch(ref(NodePool, "east-worker", "clusters"), { spec: { replicas: 9 } });
    expect((await apply(hub, main)).writes).toBe(1);
    expect(recordOf(hub)).toMatchObject({ commit: scaled, stage: "built" });
  });

  test("is not needed for a cluster that an earlier release built, and comes with its next change", async () => {
    const { hub, main } = await scaledUp();
    forgetRecords(hub);
    expect(await apply(hub, main)).toMatchObject({ refused: [], writes: 0 });
    const id = commit(main, east({ replicas: 2 }));
    await expectScaled(hub, main, 2);
    expect(recordOf(hub).commit).toBe(id);
  });

  test("is the same after a kill at any write of a build, a change or a destroy", async () => {
    const main = repositoryWith({});
    const hub = hubFor();
    for (const wish of [{ replicas: 3 }, { replicas: 2 }, { state: "absent" as const }]) {
      commit(main, east(wish));
      const start = new MemoryHub(hub);
      const { writes } = await apply(hub, main);
      expect(writes).toBeGreaterThan(1);
      for (let last = 1; last < writes; last++) {
        const killed = new MemoryHub(start);
        let sent = 0;
        const api = aroundWrites(killed, (nth, send) => ((sent = nth), send()));
        await apply(killed, main, { api, isDead: () => sent >= last });
        expect((await apply(killed, main)).refused).toEqual([]);
        expect(recordOf(killed)).toEqual(recordOf(hub));
      }
    }
  });
});

describe("a checkout that lacks the recorded commit", () => {
  test("removes no workers, whether or not it has fetched, until it is allowed by name", async () => {
    const { hub, main, behind } = await scaledUp();
    await expectRefused(hub, behind);
    git(behind, "fetch", "--quiet");
    await expectRefused(hub, behind);
    await expectRefused(hub, behind, "stale-checkout", { file: "fleet/east.yaml" });
    await expectRefused(hub, behind, "stale-checkout", { allow: ["stale-checkout:west"] });
    await expectScaled(hub, behind, 3, { allow: ["stale-checkout:east"] });
    expect(recordOf(hub).commit).toBe(git(behind, "rev-parse", "HEAD"));
    await expectScaled(hub, main, 5);
  });

  test("is no better for a later commit or an edit of its own", async () => {
    const { hub, behind } = await scaledUp();
    commit(behind, east({ replicas: 3, tier: "gold" }));
    await expectRefused(hub, behind);
    writeFiles(behind, east({ state: "absent" }));
    await expectRefused(hub, behind);
  });

  test("makes a harmless change, and leaves the record", async () => {
    const { hub, behind, scaled } = await scaledUp();
    commit(behind, east({ replicas: 6 }));
    await expectScaled(hub, behind, 6);
    expect(recordOf(hub).commit).toBe(scaled);
  });

  test("does not lift protection", async () => {
    const hub = hubFor();
    const main = repositoryWith(east({ protected: false }));
    const behind = cloneOf(main);
    commit(main, east({ protected: true }));
    await apply(hub, main);
    await expectRefused(hub, behind);
  });

  test("does not rebuild a destroyed cluster, which a later commit does", async () => {
    const { hub, main, behind } = await scaledUp();
    commit(main, east({ state: "absent" }));
    await apply(hub, main);
    expect(hub.all(HostedCluster)).toEqual([]);
    await expectRefused(hub, behind);
    commit(main, east({ replicas: 5 }));
    await expectScaled(hub, main, 5);
  });

  test("is what a forced push to an earlier commit leaves", async () => {
    const { hub, main } = await scaledUp();
    git(main, "reset", "--quiet", "--hard", "HEAD~1");
    await expectRefused(hub, main);
    await expectRefused(hub, cloneOf(main));
  });
});

describe("rewritten history", () => {
  async function appliedFromBranch() {
    const { hub, main } = await scaledUp();
    git(main, "checkout", "--quiet", "-b", "more");
    commit(main, east({ replicas: 7 }));
    commit(main, east({ replicas: 8 }));
    await expectScaled(hub, main, 8);
    git(main, "checkout", "--quiet", "main");
    commit(main, { "README.md": "notes" });
    return { hub, main };
  }

  test("a squash merge counts as the branch, also in a clone that never saw the branch", async () => {
    const { hub, main } = await appliedFromBranch();
    await expectRefused(hub, main);
    git(main, "merge", "--squash", "more");
    commit(main);
    git(main, "branch", "-D", "more");
    commit(main, east({ replicas: 4 }));
    await expectScaled(new MemoryHub(hub), cloneOf(main), 4);
    await expectScaled(hub, main, 4);
  });

  test("a rebase counts as the branch, but a cherry-pick of its last commit does not", async () => {
    const { hub, main } = await appliedFromBranch();
    git(main, "checkout", "--quiet", "more");
    commit(main, { "values.yaml": "labels: {site: a}\n" });
    await apply(hub, main);
    git(main, "checkout", "--quiet", "-b", "picked", "main");
    git(main, "cherry-pick", "more");
    await expectRefused(hub, main);
    git(main, "rebase", "--quiet", "main", "more");
    writeFiles(main, east({ replicas: 2 }));
    await expectScaled(hub, main, 2);
  });

  test("an amended commit takes the place of the one that was applied", async () => {
    const { hub, main } = await scaledUp();
    writeFiles(main, east({ replicas: 4 }));
    git(main, "commit", "--quiet", "--all", "--amend", "--no-edit");
    await expectScaled(new MemoryHub(hub), cloneOf(main), 4);
    await expectScaled(hub, main, 4);
  });
});

describe("a clone of depth 1", () => {
  test("scales down when it is later, even back to an earlier size, and not when it is earlier", async () => {
    const { hub, main, behind } = await scaledUp();
    await expectRefused(hub, cloneOf(behind, "--depth=1"));
    commit(main, east({ replicas: 3 }));
    commit(main, { "README.md": "notes" });
    await expectScaled(hub, cloneOf(main, "--depth=1"), 3);
    commit(main, east({ replicas: 2 }));
    await expectScaled(hub, main, 2);
  });

  test("of another branch does not, however late", async () => {
    const { hub, main } = await scaledUp();
    git(main, "checkout", "--quiet", "-b", "old", "HEAD~1");
    commit(main, { "README.md": "notes" });
    git(main, "checkout", "--quiet", "main");
    await expectRefused(hub, cloneOf(main, "--depth=1", "--branch=old"));
  });
});

describe("uncommitted edits", () => {
  test("are undone where they were made, and nowhere else until they are committed", async () => {
    const { hub, main } = await scaledUp();
    const colleague = cloneOf(main);
    writeFiles(main, east({ replicas: 9 }));
    await expectScaled(hub, main, 9);
    await expectRefused(hub, colleague);

    const undone = new MemoryHub(hub);
    git(main, "checkout", "--quiet", ".");
    await expectScaled(undone, main, 5);

    commit(main, east({ replicas: 9 }));
    commit(main, east({ replicas: 5 }));
    git(colleague, "pull", "--quiet");
    await expectScaled(hub, colleague, 5);
  });

  test("are not undone by a colleague who edits another key, but are by one who edits the same", async () => {
    const { hub, main } = await scaledUp();
    const colleague = cloneOf(main);
    writeFiles(main, east({ replicas: 9 }));
    await expectScaled(hub, main, 9);
    commit(colleague, east({ replicas: 5, tier: "gold" }));
    await expectRefused(hub, colleague);
    commit(colleague, east({ replicas: 7, tier: "gold" }));
    await expectScaled(hub, colleague, 7);
  });
});

describe("without Git", () => {
  test("a folder goes back and forth in place or after a move, and its old copy does not", async () => {
    const hub = hubFor();
    const folder = join(folderWith(), "fleet-files");
    writeFiles(folder, { ...hubFiles, ...east({ replicas: 3 }) });
    await apply(hub, folder);
    const copy = folderWith();
    cpSync(folder, copy, { recursive: true });
    writeFiles(folder, east({ replicas: 5 }));
    await apply(hub, folder);
    await expectRefused(hub, copy);

    writeFiles(copy, east({ replicas: 4 }));
    for (const path of [...Object.keys(hubFiles), "fleet/east.yaml"]) utimesSync(join(copy, path), 1000, 1000);
    await expectRefused(hub, copy);

    renameSync(folder, `${folder}-moved`);
    writeFiles(`${folder}-moved`, east({ replicas: 3 }));
    await expectScaled(hub, `${folder}-moved`, 3);
    await expectScaled(hub, folderWith({ ...hubFiles, ...east({ replicas: 2 }) }), 2);
  });

  test("a repository with no commit yet is the same one after its first", async () => {
    const hub = hubFor();
    const main = folderWith({ ...hubFiles, ...east({ replicas: 3 }) });
    git(main, "init", "--quiet");
    await expectScaled(hub, main, 3);
    commit(main, east({ replicas: 2 }));
    await expectScaled(hub, main, 2);
  });
});

describe("two repositories on one hub", () => {
  function initialised(replicas: number) {
    const folder = folderWith();
    writeStarter(folder);
    return folderWith({ ...hubFiles, ...east({ replicas }), ".slipway-id": readFileSync(join(folder, ".slipway-id")) });
  }

  test("from init do not write to each other's cluster, even without Git, and a copy is no other", async () => {
    const hub = hubFor();
    const ours = initialised(5);
    await apply(hub, ours);
    await expectRefused(hub, initialised(2), "other-repository");
    await expectRefused(hub, initialised(9), "other-repository");
    const copy = folderWith();
    cpSync(ours, copy, { recursive: true });
    writeFiles(copy, east({ replicas: 4 }));
    await expectScaled(hub, copy, 4);
    await expectScaled(hub, initialised(2), 2, { allow: ["other-repository:east"] });
    await expectRefused(hub, ours, "other-repository");
  });

  test("stay apart when one began with a copy of the other's files", async () => {
    const { hub } = await scaledUp();
    const copy = repositoryWith(east({ replicas: 5 }));
    commit(copy, east({ replicas: 1 }));
    await expectRefused(hub, copy, "other-repository");
  });

  test("are told apart by their first commits where they have no id", async () => {
    const { hub } = await scaledUp();
    await expectRefused(hub, repositoryWith(east({ replicas: 9 })), "other-repository");
  });
});
