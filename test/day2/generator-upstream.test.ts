// Random generators and patches, given both to Slipway and to upstream's plugin, built by hand.
import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { loadAll } from "js-yaml";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/base/errors.ts";
import { expandPolicyGenerator } from "../../src/generators/policy-generator/index.ts";
import { emitDocuments } from "../../src/repo/emit.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { lacksHandBuilt } from "../support/needs.ts";

const numRuns = Number(process.env.SLIPWAY_TEST_RUNS ?? 100);
const oneOf = fc.constantFrom;
const few = <T>(item: fc.Arbitrary<T>, minLength = 0) => fc.array(item, { minLength, maxLength: 3 });

/** Each key is there about one time in `rarity`. */
function some(fields: Record<string, fc.Arbitrary<unknown>>, rarity = 2) {
  const maybe = (value: fc.Arbitrary<unknown>) =>
    fc.oneof({ arbitrary: fc.constant(undefined), weight: rarity - 1 }, { arbitrary: value, weight: 1 });
  return fc.record(Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, maybe(value)])));
}

function compare(folder: string, generator: object, files: Record<string, string>) {
  const text = JSON.stringify(generator);
  writeFiles(folder, { ...files, "generator.yaml": text });
  const upstream = spawnSync(process.env.SLIPWAY_TEST_POLICY_GENERATOR ?? "", ["generator.yaml"], {
    cwd: folder,
    encoding: "utf8",
  });
  const ours = () => loadAll(emitDocuments(expandPolicyGenerator({ path: "generator.yaml", text }, 0, folder).objects));
  if (upstream.status === 0) expect(ours()).toStrictEqual(loadAll(upstream.stdout));
  else expect(ours, upstream.stderr).toThrow(InputError);
}

function patched(patches: unknown[] = []) {
  return { policyDefaults: { namespace: "p" }, policies: [{ name: "a", manifests: [{ path: "m.yaml", patches }] }] };
}

const scalar = oneOf<unknown[]>("", "a", "1", "yes", "a: b", "a\nb", "-", "x#", "1:30", 2, 1.5, true, null);
const directive = oneOf("delete", "replace", "merge");

function pod(isPatch: boolean) {
  const extra = isPatch ? some({ $patch: directive }, 6) : fc.constant({});
  const item = (key: string, values: unknown[], fields: Record<string, fc.Arbitrary<unknown>>) =>
    fc.tuple(oneOf(...values), some(fields), extra).map(([value, rest, more]) => ({ [key]: value, ...rest, ...more }));
  const list = (of: fc.Arbitrary<unknown>) =>
    few(
      isPatch
        ? fc.oneof({ arbitrary: of, weight: 12 }, { arbitrary: some({ $patch: directive, x: scalar }), weight: 1 })
        : of,
    );
  const ports = list(item("containerPort", [53, 80], { protocol: oneOf("TCP", "UDP"), name: scalar }));
  const containers = list(item("name", ["a", "b", "c"], { image: scalar, ports, args: few(scalar) }));
  const map = item("k", [1, "", null], { x: scalar, y: some({ z: scalar }) });
  return some({
    metadata: some({
      finalizers: few(oneOf("a", "b", "c")),
      annotations: some({ a: scalar, b: scalar }),
      labels: some({ a: scalar }),
    }),
    spec: some({ containers, map, value: scalar }),
  });
}

const dependencies = few(
  some({ kind: oneOf("Policy", "Other"), namespace: oneOf("n", "") }).map((rest) => ({ name: "d", ...rest })),
);
const selector = {
  matchLabels: some({ a: oneOf<unknown[]>("x", 1) }),
  matchExpressions: few(some({ key: oneOf("k"), values: few(oneOf("v")) })),
};
const everyLevel = {
  remediationAction: oneOf("", "enforce", "InformOnly"),
  severity: oneOf("high", null),
  complianceType: oneOf("", "mustonlyhave"),
  evaluationInterval: some({ compliant: oneOf("", "1h", "watch"), noncompliant: oneOf("", "never") }),
  customMessage: some({ compliant: oneOf("", "fine") }),
  namespaceSelector: some({ ...selector, include: few(oneOf("a")) }),
  objectSelector: some(selector),
  gatekeeperEnforcementAction: oneOf("warn"),
  extraDependencies: fc.option(dependencies),
  ignorePending: oneOf<unknown[]>(true, false, null),
};
const flag = oneOf<unknown[]>(true, false, null, "yes", "off");
const placement = some(
  {
    name: oneOf("x", "y"),
    labelSelector: oneOf({}, { a: "" }, { matchLabels: { a: "b" } }),
    placementName: oneOf("z"),
  },
  3,
);
const flags =
  "orderManifests consolidateManifests disabled copyPolicyMetadata informGatekeeperPolicies generatePolicyPlacement generatePlacementWhenInSet";
const policyLevel = {
  ...everyLevel,
  ...Object.fromEntries(flags.split(" ").map((key) => [key, flag])),
  dependencies,
  placement,
  policySets: few(oneOf("s", "t")),
  categories: few(oneOf<unknown[]>("c", 1, null)),
  policyLabels: some({ a: scalar }),
  configurationPolicyAnnotations: some({ a: scalar }),
};
const manifests = {
  "plain.yaml": "{apiVersion: v1, kind: Namespace, metadata: {name: a}}",
  "raw.yaml": "object-templates-raw: text",
  "constraint.yaml": "{apiVersion: constraints.gatekeeper.sh/v1beta1, kind: K, metadata: {name: c}}",
  "policy.yaml": "{apiVersion: policy.open-cluster-management.io/v1, kind: XPolicy, metadata: {name: x, namespace: n}}",
};

describe.skipIf(lacksHandBuilt("SLIPWAY_TEST_POLICY_GENERATOR"))(
  "against upstream's plugin",
  { timeout: 600_000 },
  () => {
    it("patches alike", () => {
      const folder = folderWith();
      const property = fc.property(pod(false), few(pod(true), 1), (source, patches) => {
        const object = {
          apiVersion: "v1",
          kind: "Pod",
          ...source,
          metadata: { ...(source.metadata as object), name: "p" },
        };
        compare(folder, patched(patches), { "m.yaml": JSON.stringify(object) });
      });
      fc.assert(property, { seed: 9, numRuns });
    });

    it("inherits options and names placements alike", () => {
      const folder = folderWith();
      const manifest = fc.tuple(oneOf(...Object.keys(manifests)), some({ name: oneOf("m") }), some(everyLevel, 30));
      const policies = few(fc.tuple(some(policyLevel, 7), few(manifest, 1)), 1);
      const rest = some({
        policySetDefaults: some({ placement }),
        policySets: few(some({ placement, policies: few(oneOf("p0", "q")) })),
      });
      const property = fc.property(
        some({ ...policyLevel, orderPolicies: flag }, 7),
        policies,
        rest,
        fc.boolean(),
        (defaults, entries, sets, named) => {
          const generator = {
            ...sets,
            policySets: (sets.policySets as object[] | undefined)?.map((set, index) => ({
              ...set,
              name: "stu"[index],
            })),
            placementBindingDefaults: named ? { name: "b" } : {},
            policyDefaults: { ...defaults, namespace: "p" },
            policies: entries.map(([options, listed], index) => ({
              ...options,
              name: `p${index}`,
              manifests: listed.map(([path, name, own]) => ({ path, ...name, ...own })),
            })),
          };
          compare(folder, generator, manifests);
        },
      );
      fc.assert(property, { seed: 9, numRuns });
    });

    it("types unquoted scalars alike", () => {
      const written = `0644 0o17 0X1f 089 1_000 _1 +1 -0b11 1. .5 1e3 1e+400 0x 1:30 on TRUE tRUE ~ 1.10 2024-1-2 2024-02-30
      2024-01-02t03:04:05.500+01:00 2024-01-02T03:04:05 18446744073709551615 18446744073709551616 -9223372036854775808`;
      const values = written.split(/\s+/).map((text, index) => `  k${index}: ${text}\n`);
      compare(folderWith(), patched(), { "m.yaml": `apiVersion: v1\nkind: Thing\nspec:\n${values.join("")}` });
    });
  },
);
