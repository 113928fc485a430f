import { describe, expect, test } from "vitest";
import { errorsByOwner } from "../../src/checks/gate.ts";
import { asYaml } from "../support/sites.ts";
import { filesOf, findingsIn, fleetOf } from "./cases.ts";

const settings = (value = "b", metadata = { namespace: "default" }) => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name: "settings", ...metadata },
  data: { a: value },
});

function element(name, policies, manifest = settings()) {
  const entries = policies.map((policy) => ({ manifests: [{ path: "settings.yaml" }], ...policy }));
  const generator = { apiVersion: "policy.open-cluster-management.io/v1", kind: "PolicyGenerator", metadata: { name } };
  return asYaml({
    [`stack/${name}/policy-generator.yaml`]: { ...generator, policies: entries },
    [`stack/${name}/settings.yaml`]: manifest,
  });
}

const found = (...files) => findingsIn(Object.assign(filesOf("H"), ...files));
const waiting = (name, ...others) => ({ name, dependencies: others.map((other) => ({ name: other })) });
const one = (pattern) => [expect.stringMatching(pattern)];

describe("dependencies", () => {
  test("a chain across elements is fine while a cluster has both on", () => {
    const elements = [element("base", [{ name: "a" }]), element("top", [waiting("b", "a"), waiting("c", "a", "b")])];
    const on = (...names) =>
      asYaml({ "values.yaml": { stack: Object.fromEntries(names.map((name) => [name, { enabled: true }])) } });
    expect(found(...elements, on("base", "top"))).toEqual([]);
    expect(found(...elements, on("top"))).toEqual(one(/^warning\[unmet-dependency] values.yaml/));
  });

  test.each([
    ["on itself", [waiting("a", "a")], /^error\[circular-dependency].*name: a/],
    ["in a circle", [waiting("a", "c"), waiting("b", "a"), waiting("c", "b")], /^error\[circular-dependency].*name: c/],
    [
      "of a template on its own Policy",
      [{ name: "a", extraDependencies: [{ name: "a" }] }],
      /^error\[circular-dependency]/,
    ],
    ["on a disabled Policy", [{ name: "a", disabled: true }, waiting("b", "a")], /^warning\[unmet-dependency]/],
    [
      "on no template",
      [{ name: "a", extraDependencies: [{ name: "z", kind: "ConfigurationPolicy" }] }],
      /^warning\[unmet-dependency].*name: z/,
    ],
  ])("%s", (_title, policies, expected) => {
    expect(found(element("base", policies))).toEqual(one(expected));
  });

  test("ordered manifests wait for each other, and not in a circle", () => {
    const manifests = [{ path: "settings.yaml" }, { path: "settings.yaml" }];
    expect(found(element("base", [{ name: "a", orderManifests: true, manifests }]))).toEqual([]);
  });
});

test("a namespaced object needs a namespace or a selector, and others need none", () => {
  const subscription = { apiVersion: "operators.coreos.com/v1alpha1", kind: "Subscription", metadata: { name: "x" } };
  expect(found(element("base", [{ name: "a" }], subscription))).toEqual(
    one(/^error\[missing-namespace].*settings.yaml: metadata/),
  );
  expect(found(element("base", [{ name: "a", namespaceSelector: { include: ["x"] } }], subscription))).toEqual([]);
  expect(found(element("base", [{ name: "a" }], { ...subscription, apiVersion: "example.com/v1" }))).toEqual([]);
});

describe("hub templates", () => {
  const withTemplate = (text, policy = {}) => element("base", [{ name: "a", ...policy }], settings(text));
  const own = '(printf "stack-%s" .ManagedClusterName)';

  test.each([
    `{{hub fromConfigMap "" ${own} "base.a" | default "hub}}" | toLiteral hub}}`,
    '{{hub- /* a note */ -hub}}{{hub $x := index .ManagedClusterLabels "a" hub}}{{hub $x | upper hub}}',
    "{{hub range $k, $v := .ManagedClusterLabels hub}}{{hub .Any hub}}{{hub else hub}}-{{hub end hub}}",
    '{{hub (lookup "cluster.open-cluster-management.io/v1" "ManagedCluster" "" .ManagedClusterName).metadata.name hub}}',
    '{{hub "key" | fromSecret "pstack" "name" hub}} and {{ fromClusterClaim "id" }}',
  ])("takes %s", (text) => {
    expect(found(withTemplate(text))).toEqual([]);
  });

  test.each([
    "{{hub .ManagedClusterName }}",
    "{{hub .ManagedClusterName hub }}",
    "{{ hub .ManagedClusterName hub}}",
    '{{hub printf "%s .ManagedClusterName hub}}',
    '{{hub (printf "%s" .ManagedClusterName hub}}',
    `{{hub fromConfigmap "" ${own} "a" hub}}`,
    `{{hub fromConfigMap ${own} "a" hub}}`,
    '{{hub fromSecret .ManagedClusterName "name" "key" hub}}',
    '{{hub lookup "v1" "Namespace" "" "x" hub}}',
    "{{hub .ClusterName hub}}",
    "{{hub if .ManagedClusterName hub}}x",
  ])("refuses %s", (text) => {
    expect(found(withTemplate(text))).toEqual(one(/^error\[invalid-hub-template] stack\/base\/settings.yaml: a:/));
  });

  test("a service account may read another namespace", () => {
    const text = '{{hub fromSecret "site-data" "name" "key" hub}}';
    expect(found(withTemplate(text, { hubTemplateOptions: { serviceAccountName: "reader" } }))).toEqual([]);
  });

  test("a ConfigMap that nothing makes is a warning", () => {
    const files = withTemplate('{{hub fromConfigMap "" (printf "%s-data" .ManagedClusterName) "a" hub}}');
    expect(found(files)).toEqual(one(/^warning\[unknown-config-map]/));
    expect(
      found(files, element("maker", [{ name: "m" }], settings("b", { name: "site-1-data", namespace: "pstack" }))),
    ).toEqual([]);
  });

  test("stop no write", () => {
    expect(errorsByOwner(fleetOf({ ...filesOf("H"), ...withTemplate("{{hub nonsense hub}}") })).size).toBe(0);
  });
});
