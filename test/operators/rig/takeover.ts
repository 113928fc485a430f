// Imports a hub that real operators keep, adopts it, and holds them to having done nothing about it.
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { importedKinds } from "../../../src/authoring/import/objects/found.ts";
import { listAll } from "../../../src/kube/api.ts";
import { Secret } from "../../../src/kube/kinds.ts";
import { describeRef, type KindRef, refOf } from "../../../src/kube/object.ts";
import { slipway } from "../../support/cli.ts";
import { commit, folderWith } from "../../support/files.ts";
import type { Rig } from "./rig.ts";
import { waitFor } from "./wait.ts";

/** `downstream` are the kinds by which the operators would replace or restart nodes. */
export async function expectTakenOver(rig: Rig, clusters: readonly string[], downstream: readonly KindRef[]) {
  const content = async () => {
    const objects = (
      await Promise.all([...importedKinds, ...downstream, Secret].map((kind) => listAll(rig.api, kind)))
    ).flat();
    return Object.fromEntries(
      objects.map((object) => [describeRef(refOf(object)), [object.metadata.generation, object.spec ?? object.data]]),
    );
  };
  const before = await waitFor("the operators to come to rest", async () => {
    const earlier = await content();
    await sleep(8000);
    return JSON.stringify(earlier) === JSON.stringify(await content()) && earlier;
  });
  const cwd = folderWith();
  const run = async (...args: string[]) => {
    const { code, stdout, stderr } = await slipway([...args, "--kubeconfig", rig.kubeconfig, "--format=json"], { cwd });
    expect(code, stdout + stderr).toBe(0);
    return JSON.parse(stdout);
  };
  expect(await run("import", "--from-hub")).toMatchObject({
    clusters: clusters.map((name) => ({ name })),
    leftBehind: [],
    diagnostics: [],
  });
  commit(cwd);
  expect((await run("check")).diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  expect((await run("plan", "--adopt-all")).clusters.map(({ harm }) => harm)).toEqual(clusters.map(() => "none"));
  expect((await run("apply", "--adopt-all", "--wait", "--timeout=2m")).clusters.map(({ phase }) => phase)).toEqual(
    clusters.map(() => "ready"),
  );
  await sleep(15_000);
  expect(await content()).toEqual(before);
  await run("plan", "--exit-code");
  rig.requireAlive();
}
