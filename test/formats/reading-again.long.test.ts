import { describe, expect, test } from "vitest";
import { sameItems } from "../../src/base/remember.ts";
import { errorsByOwner } from "../../src/checks/gate.ts";
import { openCrds } from "../../src/checks/schemas.ts";
import { clusterCompilation, compileCluster } from "../../src/compile/compile.ts";
import { Memo } from "../../src/formats/memo.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { compileFleet } from "../support/chains.ts";
import { edits, startingFiles, undo } from "../support/edits.ts";
import { commit, folderWith, git, writeFiles } from "../support/files.ts";

const inputsOf = (cluster, fleet) => clusterCompilation(cluster, fleet).inputs();

const nodePoolCrd = (pausedUntil) =>
  JSON.stringify({
    kind: "CustomResourceDefinition",
    spec: {
      group: "hypershift.openshift.io",
      names: { kind: "NodePool" },
      versions: [{ name: "v1beta1", served: true, schema: { openAPIV3Schema: open({ spec: open({ pausedUntil }) }) } }],
    },
  });
const open = (properties) => ({ type: "object", "x-kubernetes-preserve-unknown-fields": true, properties });

function repository() {
  const directory = folderWith({ ...startingFiles, "crds/pools.json": nodePoolCrd({ enum: ["true"] }) });
  git(directory, "tag", "stable", commit(directory));
  return directory;
}

const errorsOf = async (directory, fleet) => [...errorsByOwner(fleet, { crds: await openCrds(directory) })];
const everything = async (directory, fleet) =>
  JSON.stringify([fleet, compileFleet(fleet), await errorsOf(directory, fleet)]);
const named = (fleet, name) => fleet.clusters.find((cluster) => cluster.name.value === name);

describe("reading a repository again", () => {
  const directory = repository();
  const memo = new Memo();

  test.each(Object.entries(edits))(
    "gives what a first reading gives, after %s and after its undoing",
    async (_, edit) => {
      let before = readFleet({ directory }, memo);
      await errorsOf(directory, before);
      for (const files of [edit, undo(edit)]) {
        writeFiles(directory, files);
        const after = readFleet({ directory }, memo);
        const reused = await everything(directory, after);
        const fresh = await everything(directory, readFleet({ directory }));
        expect(reused === fresh).toBe(true);
        const untouched = after.clusters.filter(
          (one) => before.clusters.includes(one) && sameItems(inputsOf(one, before), inputsOf(one, after)),
        );
        const chainsIn = (fleet) => JSON.stringify(untouched.map((one) => compileCluster(one, fleet)));
        expect(chainsIn(before) === chainsIn(after)).toBe(true);
        before = after;
      }
    },
  );

  test("keeps the identity of all that an edit does not reach", () => {
    const before = readFleet({ directory }, memo);
    expect(before.broken.map(({ name }) => name)).toEqual(["faulty"]);
    writeFiles(directory, { ...edits["a cluster's own layer"] });
    const after = readFleet({ directory }, memo);
    const changed = after.clusters.filter(
      (one) => !sameItems(inputsOf(one, after), inputsOf(named(before, one.name.value), before)),
    );
    expect(changed.map(({ name }) => name.value)).toEqual(["web"]);
    expect(sameItems(after.inventories, before.inventories)).toBe(true);
  });

  test("follows a pinned revision that has moved", () => {
    const pinned = repository();
    commit(pinned, edits["a listed layer"]);
    const team = () => named(readFleet({ directory: pinned }, memo), "pinned").labels.value.team;
    expect(team()).toBe("a");
    git(pinned, "tag", "--force", "stable");
    expect(team()).toBe("b");
  });

  test("judges unchanged clusters by changed CRDs", async () => {
    writeFiles(directory, edits["a value that only the CRD refuses"]);
    const rulesOfWeb = async () =>
      new Map(await errorsOf(directory, readFleet({ directory }, memo))).get("cluster web")?.map(({ rule }) => rule);
    expect(await rulesOfWeb()).toEqual(["schema-violation"]);
    writeFiles(directory, { "crds/pools.json": nodePoolCrd({ enum: ["true", "z80"] }) });
    expect(await rulesOfWeb()).toBeUndefined();
  });
});
