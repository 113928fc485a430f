import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { mapConcurrently, uniqueBy } from "../../../src/base/collections.ts";
import { canonicalJson } from "../../../src/base/json.ts";
import { exportObjects } from "../../../src/chain/export.ts";
import { inspectObject, loadCrds, validateObject } from "../../../src/checks/crd/index.ts";
import { saveCrds } from "../../../src/checks/crd/save.ts";
import { readFleet } from "../../../src/formats/read-fleet.ts";
import { kindKey } from "../../../src/kube/object.ts";
import { installCrds } from "../../../src/sandbox/crds.ts";
import { compileFleet } from "../../support/chains.ts";
import { folderWith } from "../../support/files.ts";
import { lacksShared, sharedPath } from "../../support/needs.ts";
import { startSandbox, type TestSandbox } from "../../support/sandbox.ts";
import { mutate, ruledSitesIn, seededPicker } from "./mutations.ts";
import { serverRefusal } from "./probe.ts";

const seed = Number(process.env.SLIPWAY_TEST_SEED ?? 1);
const wanted = 1200;

/** The same CRD in another group and with no CEL, so that the server itself can say what CEL alone refuses. */
function twinOf(crd) {
  const spec = JSON.parse(
    JSON.stringify(crd.spec, (key, value) => (key === "x-kubernetes-validations" ? undefined : value)),
  );
  const group = `plain.${spec.group}`;
  return { ...crd, metadata: { name: `${spec.names.plural}.${group}` }, spec: { ...spec, group } };
}

describe.skipIf(lacksShared())("mutations of the objects that Slipway renders", () => {
  let hub: TestSandbox;
  let crds;
  let rendered;
  const schemaOf = (object) =>
    crds.find(object).spec.versions.find(({ name }) => object.apiVersion.endsWith(`/${name}`)).schema.openAPIV3Schema;
  const hasRules = (object) => JSON.stringify(schemaOf(object).properties.spec).includes("x-kubernetes-validations");

  beforeAll(async () => {
    const upstream = loadCrds(sharedPath("crds"));
    rendered = compileFleet(readFleet({ directory: sharedPath("conformance/fleet") }))
      .flatMap((chain) => exportObjects(chain))
      .map(({ object: { value } }) => ({ ...value, metadata: { ...value.metadata, namespace: "default" } }))
      .filter((object) => object.spec && upstream.find(object));
    hub = await startSandbox({ crds: "real", kinds: rendered, operators: false });
    // Our side reads what `hub crds` would have saved.
    const folder = folderWith();
    await saveCrds(hub.api, folder);
    crds = loadCrds(folder);
    await installCrds(
      hub.api,
      uniqueBy(rendered, kindKey)
        .filter(hasRules)
        .map((object) => twinOf(crds.find(object))),
    );
  });
  afterAll(() => hub?.stop());

  it("start from objects that pass, with every rule checked", () => {
    expect(uniqueBy(rendered, kindKey).length).toBeGreaterThan(5);
    for (const object of rendered)
      expect(inspectObject(crds, object), object.kind).toEqual({ violations: [], unchecked: [] });
  });

  it("get the server's verdict", async () => {
    const pick = seededPicker(seed, 50_000);
    const ruled = rendered.filter(hasRules);
    const rich = rendered.filter((object) => ruledSitesIn(object, schemaOf(object)).length >= 3);
    const seen = new Set(rendered.map(canonicalJson));
    const mutants = [];
    while (mutants.length < wanted) {
      const original = pick(pick([rendered, rich, rich]));
      const mutant = mutate(original, schemaOf(original), pick);
      if (seen.size < seen.add(canonicalJson(mutant)).size) mutants.push({ mutant, ruled: ruled.includes(original) });
    }
    const results = await mapConcurrently(mutants, 4, async ({ mutant, ruled }) => {
      const server = await serverRefusal(hub.api, mutant);
      const twin = { ...mutant, apiVersion: `plain.${mutant.apiVersion}` };
      const byCelAlone = !!server && ruled && !(await serverRefusal(hub.api, twin));
      return {
        server,
        byCelAlone,
        ours: validateObject(crds, mutant)[0],
        unchecked: inspectObject(crds, mutant).unchecked,
      };
    });
    const share = (test) => results.filter(test).length / results.length;
    const shares = { accepted: share(({ server }) => !server), byCelAlone: share(({ byCelAlone }) => byCelAlone) };
    console.info(`${results.length} mutations, seed ${seed}:`, shares);
    expect(results.filter(({ server, ours }) => !server !== !ours).map((result) => JSON.stringify(result))).toEqual([]);
    expect(results.flatMap(({ unchecked }) => unchecked)).toEqual([]);
    expect(shares.accepted).toBeGreaterThanOrEqual(0.3);
    expect(shares.byCelAlone).toBeGreaterThanOrEqual(0.1);
  });
});
