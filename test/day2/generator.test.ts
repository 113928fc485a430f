import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { mapAt } from "../../src/base/json.ts";
import { expandPolicyGenerator } from "../../src/generators/policy-generator/index.ts";
import { emitDocuments } from "../../src/repo/emit.ts";
import { type Files, folderWith } from "../support/files.ts";

const pod = `apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  hostname: ""
  containers:
    - {name: a, image: a, ports: [{containerPort: 53, protocol: UDP}]}
    - {name: b, image: b}
`;

function expand(rest: string, files: Files = {}, folder = folderWith({ "pod.yaml": pod, ...files })) {
  const { objects, warnings } = expandPolicyGenerator(
    { path: "generator.yaml", text: `policyDefaults: {namespace: policies}\n${rest}` },
    0,
    folder,
  );
  const [policy] = objects;
  const template = mapAt(policy, "spec", "policy-templates", 0, "objectDefinition");
  const wrapped = mapAt(template, "spec", "object-templates", 0, "objectDefinition");
  return { objects, policy, wrapped, rules: warnings.map(({ rule }) => rule) };
}

const policy = (options = "", manifest = "path: pod.yaml") =>
  `policies: [{name: web, manifests: [{${manifest}}], ${options}}]\n`;
const patched = (...patches: string[]) => expand(policy("", `path: pod.yaml, patches: [${patches.join(",")}]`));

describe("reading", () => {
  it("keeps a text field as it was written", () => {
    expect(mapAt(expand(policy("policyLabels: {release: 4.20, mode: 0644}")).policy, "metadata", "labels")).toEqual({
      release: "4.20",
      mode: "0644",
    });
  });

  it("keeps every digit of a 64-bit integer", () => {
    const { objects } = expand(policy(), { "pod.yaml": `${pod}  limit: 9223372036854775807\n` });
    expect(emitDocuments(objects)).toContain("limit: 9223372036854775807\n");
  });

  it("refuses a number that no object can hold", () => {
    expect(() => expand(policy(), { "pod.yaml": `${pod}  limit: .inf\n` })).toThrow("spec.limit");
  });

  it("reports every mistake at once", () => {
    const mistakes = "policies: [{name: Web, evaluationInterval: {compliant: daily}, manifests: [{}]}]";
    expect(() => expand(mistakes)).toThrow(/not a DNS name[^]*daily[^]*has no path/);
  });

  it("does not follow a link out of the base directory", () => {
    const folder = folderWith();
    symlinkSync(join(folderWith({ "pod.yaml": pod }), "pod.yaml"), join(folder, "pod.yaml"));
    expect(() => expand(policy(), {}, folder)).toThrow("not below the base directory");
  });

  it("treats __proto__ in a patch as a key like any other", () => {
    expect(JSON.stringify(patched("{spec: {__proto__: {a: 1}}}").wrapped.spec)).toContain('"__proto__":{"a":1}');
    expect({}).not.toHaveProperty("a");
  });
});

describe("upstream's traps give upstream's output and a warning", () => {
  it("a set without a placement selects every cluster", () => {
    const { objects, rules } = expand(
      `placementBindingDefaults: {name: all}\n${policy("policySets: [base], placement: {labelSelector: {tier: edge}}")}`,
    );
    expect(objects[2]).toMatchObject({
      spec: { predicates: [{ requiredClusterSelector: { labelSelector: { matchExpressions: [] } } }] },
    });
    expect(rules).toEqual(["set-selects-every-cluster"]);
  });

  it("disabled: yes on a policy is ignored", () => {
    expect(expand(policy("disabled: yes"))).toMatchObject({
      policy: { spec: { disabled: false } },
      rules: ["ignored-generator-option"],
    });
  });

  it("an item without its key empties the list", () => {
    expect(patched("{spec: {containers: [{image: c}]}}")).toMatchObject({
      wrapped: { spec: { containers: [] } },
      rules: ["surprising-patch"],
    });
  });

  it.each(["{name: a, image: c, $patch: replace}", "{name: a, ports: [{containerPort: 53, name: dns}]}"])(
    "%s changes nothing",
    (item) => {
      const { wrapped, rules } = patched(`{spec: {containers: [${item}]}}`);
      expect(mapAt(wrapped, "spec", "containers", 0)).toEqual({
        name: "a",
        image: "a",
        ports: [{ containerPort: 53, protocol: "UDP" }],
      });
      expect(rules).toEqual(["surprising-patch"]);
    },
  );
});

it("keeps a scalar's quotes through several patches", () => {
  expect(patched("{spec: {hostname: web}}", "{spec: {hostname: 5}}").wrapped.spec).toHaveProperty("hostname", "5");
});
