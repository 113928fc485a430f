import { join } from "node:path";
import { expect, it } from "vitest";
import { listAt } from "../../src/base/json.ts";
import { expandFiles } from "../../src/generators/index.ts";
import { type Files, folderWith } from "../support/files.ts";
import { template, tuning, wave } from "./ztp-tree.ts";

function expand(text: string, files: Files = {}, sourceCrs?: string) {
  const directory = folderWith({ "t.yaml": text, "source-crs/Tuned.yaml": tuning, ...files });
  return expandFiles([join(directory, "t.yaml")], { directory, sourceCrs });
}

const entry = (more: object) => ({ fileName: "Tuned.yaml", policyName: "config", ...more });

it("wraps a source CR in an informing Policy of its wave, and places it by the binding rules", () => {
  const [policy, rule, binding] = expand(template({}, { spec: { recommend: [{ profile: "fast" }] } })).objects;
  expect(policy).toMatchObject({
    metadata: { name: "group-config", namespace: "ztp-group", annotations: { [wave]: "10" } },
    spec: { remediationAction: "inform" },
  });
  expect(listAt(policy, "spec", "policy-templates", 0, "objectDefinition", "spec", "object-templates")).toEqual([
    {
      complianceType: "musthave",
      objectDefinition: {
        apiVersion: "tuned.openshift.io/v1",
        kind: "Tuned",
        metadata: { name: "patch-master" },
        spec: { recommend: [{ profile: "fast", priority: 19, labels: { "role/master": "" } }] },
      },
    },
  ]);
  expect(listAt(rule, "spec", "clusterSelector", "matchExpressions")).toEqual([
    { key: "group", operator: "Exists" },
    { key: "zone", operator: "In", values: ["a", "b"] },
    { key: "ztp-done", operator: "DoesNotExist" },
  ]);
  expect(binding).toMatchObject({
    placementRef: { name: "group-placementrules" },
    subjects: [{ name: "group-config" }],
  });
});

it("takes a source CR from the container's copy only when source-crs/ lacks it", () => {
  const container = folderWith({ "Tuned.yaml": tuning.replace("patch", "stock") });
  const name = (files: Files) => expand(template({ wrapInPolicy: false }), files, container).objects[0]?.metadata;
  expect([name({}), name({ "source-crs/Tuned.yaml": null })]).toMatchObject([
    { name: "patch-master" },
    { name: "stock-master" },
  ]);
});

it("warns of a field that upstream passes over", () => {
  expect(expand(template({}, { rules: [] })).warnings).toMatchObject([
    { severity: "warning", message: "unknown field spec.sourceFiles[0].rules is ignored" },
  ]);
});

it.each([
  [template({}, { fileName: "None.yaml" }), "cannot find the source CR None.yaml"],
  [template({}, { spec: { recommend: "all" } }), "spec.sourceFiles[0].spec.recommend must be a list"],
  [template({ bindingExcludedRules: { group: "" } }), "both required and excluded"],
  [template({ evaluationInterval: { compliant: "soon" } }), "no evaluation interval"],
  [template({}, { policyName: "x".repeat(50) }), "longer than 63"],
  [template({ sourceFiles: [entry({}), entry({ metadata: { annotations: { [wave]: "2" } } })] }), 'is in wave "2"'],
  [
    template({ sourceFiles: ["enforce", "inform"].map((remediationAction) => entry({ remediationAction })) }),
    "in an earlier entry",
  ],
])("refuses what upstream refuses: %#", (text, message) => {
  expect(() => expand(text)).toThrow(message);
});
