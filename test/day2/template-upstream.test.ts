// Random PolicyGenTemplates, given both to Slipway and to ZTP's plugin, built by hand.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { loadAll } from "js-yaml";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/base/errors.ts";
import { canonicalJson } from "../../src/base/json.ts";
import { expandFiles } from "../../src/generators/index.ts";
import { emitDocuments } from "../../src/repo/emit.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { lacksHandBuilt } from "../support/needs.ts";

const numRuns = Number(process.env.SLIPWAY_TEST_RUNS ?? 200);
const oneOf = fc.constantFrom;
const mostly = (usual: fc.Arbitrary<unknown>, rare: fc.Arbitrary<unknown>, weight = 15) =>
  fc.oneof({ arbitrary: usual, weight }, { arbitrary: rare, weight: 1 });

/** Each key is there about one time in `rarity`. */
function some(fields: Record<string, fc.Arbitrary<unknown>>, rarity = 2) {
  const entries = Object.entries(fields).map(([key, value]) => [
    key,
    mostly(fc.constant(undefined), value, rarity - 1),
  ]);
  return fc.record(Object.fromEntries(entries));
}

/** Whether upstream accepted it. It prints in random order. */
function compare(directory: string, file: string) {
  const upstream = spawnSync(process.env.SLIPWAY_TEST_POLICY_GEN_TEMPLATE ?? "", [file], {
    cwd: directory,
    encoding: "utf8",
  });
  const sorted = (text: string) => (loadAll(text) as never[]).filter(Boolean).map(canonicalJson).sort();
  const ours = () => sorted(emitDocuments(expandFiles([file], { directory }).objects));
  if (upstream.status === 0) expect(ours()).toEqual(sorted(upstream.stdout));
  else expect(ours, upstream.stderr).toThrow(InputError);
  return upstream.status === 0;
}

const scalar = oneOf<unknown[]>("", "a", "$x", "$mcp", "role/$mcp", "1", "yes", "a\n$mcp\n", 0, 1.5, false, null);
const leaves = some({ a: scalar, b: scalar, "k/$mcp": scalar, "k/master": scalar });
const few = (item: fc.Arbitrary<unknown>) => fc.array(item, { maxLength: 3 });
const section = mostly(
  some({
    a: mostly(scalar, leaves),
    map: mostly(some({ a: scalar, inner: leaves, list: few(scalar) }), scalar),
    maps: mostly(few(mostly(leaves, scalar, 40)), scalar),
  }),
  scalar,
  60,
);
const sections = (rarity: number) =>
  some({ spec: section, data: section, status: section, binaryData: section, stringData: section }, rarity);
const wave = "ran.openshift.io/ztp-deploy-wave";
const metadata = some({
  namespace: oneOf("n", "$ns", ""),
  labels: leaves,
  annotations: some({ [wave]: mostly(fc.constant("1"), oneOf<unknown[]>("2", "", 1, null), 4), a: scalar }),
});
const object = fc
  .tuple(oneOf("x", "y-$mcp"), metadata, sections(3))
  .map(([name, more, rest]) => ({ apiVersion: "v1", kind: "Thing", metadata: { name, ...more }, ...rest }));
const sourceCr = mostly(fc.tuple(object), few(object), 6).map((objects) =>
  (objects as object[]).map((each) => `---\n${JSON.stringify(each)}\n`).join(""),
);
const interval = mostly(oneOf("10m", "10s", "never", "watch", "1h30m", null), oneOf<unknown[]>("", "soon", 5));
const options = some(
  {
    remediationAction: oneOf("inform", "enforce", "", null),
    complianceType: oneOf("mustonlyhave", "mustnothave", ""),
    evaluationInterval: some({ compliant: interval, noncompliant: interval }),
  },
  4,
);
const names = fc.record({
  fileName: mostly(oneOf("a.yaml", "in/b.yaml"), oneOf("none.yaml"), 60),
  policyName: mostly(oneOf("p", "p", "q", "", undefined), oneOf("x".repeat(58), "x".repeat(59)), 40),
});
const merged = (...parts: fc.Arbitrary<object>[]) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));
const entry = merged(names, options, sections(5), some({ metadata: merged(metadata, some({ name: oneOf("z", "") })) }));
const rules = (...keys: string[]) =>
  some(Object.fromEntries(keys.map((key) => [key, oneOf<unknown[]>("", "a", "a,b", true, 4.5, null)])));
const spec = merged(
  options,
  fc.record({ sourceFiles: fc.array(entry, { maxLength: 4 }) }),
  some({
    mcp: oneOf("master", "worker", ""),
    bindingRules: rules("z", "a", "B"),
    bindingExcludedRules: rules("done", "B"),
  }),
  some({ wrapInPolicy: oneOf<unknown[]>(true, false, "no", null) }, 8),
);

describe.skipIf(lacksHandBuilt("SLIPWAY_TEST_POLICY_GEN_TEMPLATE"))("ZTP's plugin", () => {
  it("gives the same objects for random templates, or both refuse", { timeout: 600_000 }, () => {
    const folder = folderWith();
    let accepted = 0;
    const property = fc.property(spec, sourceCr, sourceCr, (given, a, b) => {
      const template = { kind: "PolicyGenTemplate", metadata: { name: "t", namespace: "ns" }, spec: given };
      writeFiles(folder, { "t.yaml": JSON.stringify(template), "source-crs/a.yaml": a, "source-crs/in/b.yaml": b });
      accepted += Number(compare(folder, join(folder, "t.yaml")));
    });
    fc.assert(property, { numRuns, seed: 21 });
    expect(accepted).toBeGreaterThan(numRuns / 2);
  });

  it.skipIf(lacksHandBuilt("SLIPWAY_TEST_ZTP_TREE"))("gives the same for each template of a real tree", () => {
    const tree = process.env.SLIPWAY_TEST_ZTP_TREE ?? "";
    const templates = readdirSync(tree, { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".yaml"))
      .map((path) => join(tree, path))
      .filter((path) => /^kind: PolicyGenTemplate/m.test(readFileSync(path, "utf8")));
    expect(templates.filter((path) => compare(tree, path)).length).toBeGreaterThan(0);
  });
});
