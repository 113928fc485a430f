import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { SecondThread } from "../../src/base/second-thread.ts";
import { checkFleet } from "../../src/checks/check.ts";
import { openCrds } from "../../src/checks/schemas.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { toDiagnostic } from "../../src/repo/excerpt.ts";
import { projectRoot, slipway } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { generateFleet } from "../support/generate-fleet.ts";

/** Waits for each answer, so that what is tested is the second thread's work and not the fallback. */
class Awaited extends SecondThread {
  given = { parse: [], screen: [] };

  constructor() {
    super(pathToFileURL(`${projectRoot}dist/second-thread.mjs`));
  }

  offer(task, input) {
    const offer = super.offer(task, input);
    for (let waits = 0; this.backlog > 0 && waits < 6000; waits++)
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    const answer = offer.take();
    this.given[task.name].push(...answer);
    return { take: () => answer };
  }
}

const openMap = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
const rules = [{ rule: "self.metadata.name != 'site-3' && self.metadata.name != 'site-11'", message: "not this one" }];
const crd = JSON.stringify({
  kind: "CustomResourceDefinition",
  spec: {
    group: "cluster.open-cluster-management.io",
    names: { kind: "ManagedCluster" },
    versions: [
      { name: "v1", served: true, schema: { openAPIV3Schema: { ...openMap, "x-kubernetes-validations": rules } } },
    ],
  },
});

const imported = "revision: main\nlabels: {tier: a}\n";
const files = {
  ...generateFleet({ clusters: 120 }),
  "crds/managed.json": crd,
  "fleet/aliased.yaml": "labels: {a: &one x, __proto__: *one, '2': b, '1': c}\n",
  "fleet/cut-off.yaml": 'revision: "main\n',
  "fleet/empty.yaml": "# nothing\n",
  "fleet/late.yaml": "---\n---\nlabls: {}\n",
  "fleet/powershell.yaml": Buffer.from(`\ufeff${imported}`, "utf16le"),
  "fleet/repeated.yaml": `${imported}${imported}`,
  "fleet/long.yaml": `${"# a comment\n".repeat(8000)}${imported}`,
};

async function outcomeOf(directory, thread?) {
  const fleet = readFleet({ directory, thread });
  const findings = checkFleet(fleet, { crds: await openCrds(directory, undefined, thread) });
  return { fleet: JSON.stringify(fleet).replaceAll(directory, ""), diagnostics: findings.map(toDiagnostic) };
}

describe("a second thread", () => {
  test("changes neither the model nor the findings", async () => {
    const thread = new Awaited();
    const alone = await outcomeOf(folderWith(files));
    expect(await outcomeOf(folderWith(files), thread)).toEqual(alone);
    expect(alone.diagnostics.filter(({ rule }) => rule === "schema-violation")).toHaveLength(2);
    expect(thread.given.parse.filter((parsed) => !parsed)).toHaveLength(2);
    expect(thread.given.parse.length).toBeGreaterThan(120);
    expect(new Set(thread.given.screen)).toEqual(new Set([true, false]));
  });

  test("is not missed when it cannot start", async () => {
    const thread = new SecondThread(pathToFileURL(`${folderWith()}/missing.mjs`));
    expect(await outcomeOf(folderWith(files), thread)).toEqual(await outcomeOf(folderWith(files)));
  });

  test("lets the command end, in a fleet that is large enough for one", async () => {
    const many = Array.from({ length: 2500 }, (_, index) => [`fleet/more-${index}.yaml`, imported]);
    const directory = folderWith({ ...files, ...Object.fromEntries(many) });
    const { code, stdout, stderr } = await slipway(["-C", directory, "check", "--format", "json"]);
    expect({ code, stderr }).toEqual({ code: 1, stderr: "" });
    expect(JSON.parse(stdout).diagnostics).toEqual((await outcomeOf(folderWith(files))).diagnostics);
  });
});
