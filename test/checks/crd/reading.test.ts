import { describe, expect, it } from "vitest";
import { formatPath } from "../../../src/base/json.ts";
import { inspectObject, loadCrds, validateObject } from "../../../src/checks/crd/index.ts";
import { compactCrd } from "../../../src/kube/crds.ts";
import { emitYaml } from "../../../src/repo/emit.ts";
import { folderWith } from "../../support/files.ts";
import { probe, probeCrd } from "./probe.ts";

const text = { type: "string" };
const crdsWith = (properties) => loadCrds(folderWith({ "probe.json": JSON.stringify(probeCrd(properties)) }));
const lines = (violations) => violations.map(({ path, message }) => `${formatPath(path)}: ${message}`);
const ruled = (schema, ...rules) => ({ ...schema, "x-kubernetes-validations": rules });

describe("what a user is told", () => {
  const pool = {
    type: "object",
    required: ["name"],
    properties: { name: text, arch: { ...text, enum: ["amd64", "arm64"] }, size: { type: "integer" } },
  };
  const rule = {
    rule: "self.size < 5",
    fieldPath: ".size",
    message: "too big",
    messageExpression: "self.name + ' is too big'",
  };
  const crds = crdsWith({ pools: { type: "array", items: ruled(pool, rule) } });

  it.each([
    [{ nmae: "a", size: 1 }, 'nmae: is not a field that the hub knows; did you mean "name"?'],
    [{ size: 1 }, "name: is required"],
    [{ name: 4.2, size: 1 }, "name: must be a string, not a fraction; put it in quotes"],
    [{ name: "a", size: "9" }, "size: must be a whole number, not a string"],
    [{ name: "a", size: 1, arch: "AMD64" }, 'arch: must be "amd64" or "arm64"; did you mean "amd64"?'],
    [{ name: "a", size: 9 }, "size: a is too big"],
  ])("is one line, at the field, for %j", (entry, line) => {
    expect(lines(validateObject(crds, probe({ pools: [entry] })))).toEqual([`spec.pools[0].${line}`]);
  });

  it("names the version that the hub serves", () => {
    expect(lines(validateObject(crds, { ...probe({}), apiVersion: "example.com/v2" }))).toEqual([
      "apiVersion: the hub serves Probe only as v1",
    ]);
  });

  it("says what was not checked, and raises no alarm over it", () => {
    const unknown = crdsWith({
      a: ruled({ ...text, pattern: "(?<=a)b" }, { rule: "self.fromTheFuture()" }, { rule: "((" }),
    });
    const { violations, unchecked } = inspectObject(unknown, probe({ a: "b" }));
    expect(violations).toEqual([]);
    expect(lines(unchecked)).toEqual([
      "spec.a: the pattern (?<=a)b was not checked",
      "spec.a: the rule self.fromTheFuture() was not checked",
      "spec.a: the rule (( was not checked",
    ]);
    expect(inspectObject(unknown, { ...probe({}), kind: "Other" }).unchecked).toHaveLength(1);
  });

  it("comes even when a pattern would backtrack for years", () => {
    const nested = crdsWith({ a: { ...text, pattern: "^[a-z0-9]+(?:(?:(?:[._]|__|[-]*)[a-z0-9]+)+)?$" } });
    expect(validateObject(nested, probe({ a: `${"a".repeat(200)}!` }))).toHaveLength(1);
  });
});

describe("a folder of CRDs", () => {
  const crd = probeCrd({ a: text });
  const yaml = emitYaml(crd);

  it.each([
    [
      "several documents",
      { "all.yml": `# saved\n---\nkind: Namespace\n---\n${yaml}---\n`, "README.md": "[", "empty.yaml": "" },
    ],
    ["a list", { "sub/list.json": JSON.stringify({ kind: "List", items: [crd] }) }],
    ["a Windows file", { "probe.YAML": `\ufeff${yaml.replaceAll("\n", "\r\n")}`, "._probe.yaml": "\0[" }],
  ])("may hold %s", (_, files) => {
    expect(validateObject(loadCrds(folderWith(files)), probe({ a: 1 }))).toHaveLength(1);
  });

  it("is read only as far as needed, and names a broken file", () => {
    const crds = loadCrds(folderWith({ "probe.yaml": yaml, "nodepools.hypershift.openshift.io.json": '{"kind":' }));
    expect(validateObject(crds, probe({}))).toEqual([]);
    const pool = { ...probe({}), apiVersion: "hypershift.openshift.io/v1beta1", kind: "NodePool" };
    expect(() => validateObject(crds, pool)).toThrow(/nodepools.*json:\d: this CRD file is neither/);
    expect(() => loadCrds("/nonexistent")).toThrow("is not a folder of CRDs");
  });

  it("keeps its labels, which operators read", () => {
    const labels = { "policy.open-cluster-management.io/policy-type": "template" };
    expect(compactCrd({ ...crd, metadata: { ...crd.metadata, labels } }).metadata.labels).toEqual(labels);
  });

  it("loses its descriptions, but not a field or a default named description", () => {
    const field = { type: "object", default: { description: "kept" }, properties: { description: text } };
    expect(compactCrd(probeCrd({ description: { ...field, description: "dropped" } }))).toEqual(
      probeCrd({ description: field }),
    );
  });
});
