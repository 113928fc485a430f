import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { load, loadAll } from "js-yaml";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/base/errors.ts";
import { expandPolicyGenerator } from "../../src/generators/policy-generator/index.ts";
import { emitDocuments } from "../../src/repo/emit.ts";
import { readSourceFile } from "../../src/repo/tree.ts";
import { lacksProgram, lacksShared, sharedPath } from "../support/needs.ts";

const root = sharedPath("conformance/policy-generator");
const cases = existsSync(root) ? readdirSync(root).filter((name) => existsSync(join(root, name, "case.yaml"))) : [];

/** What upstream's message names, and so ours must. */
const named: Record<string, string[]> = {
  "error-binding-name-missing": ["placementBindingDefaults.name", "existing"],
  "error-consolidated-override": ["settings", "remediationAction", "consolidateManifests"],
  "error-name-too-long": ["policies.a-policy-name-that-is-just-one-character-too-long-to-go", "63"],
  "error-noncompliant-watch": ["settings", "evaluationInterval.noncompliant"],
  "error-order-with-dependencies": ["settings", "dependencies", "orderPolicies"],
  "error-patch-no-target": ["cm.yaml", "renamed"],
  "error-path-outside": ["../outside.yaml"],
  "error-root-policy": ["root Policy", "policy.yaml"],
  "error-unknown-field": ["remediationActon", "hubTemplateOptions"],
  "legacy-error-mixed-kinds": ["PlacementRule"],
  "telco-core-upgrade-precache-error": ["controlplane-olm-pinned-images.yaml"],
};

function expandCase(name: string) {
  const { baseDir = "." } = load(readFileSync(join(root, name, "case.yaml"), "utf8")) as { baseDir?: string };
  return expandPolicyGenerator(
    readSourceFile(join(root, name, "policy-generator.yaml"), "input.yaml"),
    0,
    join(root, name, baseDir),
  );
}

describe.skipIf(lacksShared() || lacksProgram("kustomize"))("upstream's PolicyGenerator cases", () => {
  it("are all there", () => expect(cases.length).toBeGreaterThanOrEqual(46));

  it.each(cases.filter((name) => existsSync(join(root, name, "expected.yaml"))))(
    "%s gives the same objects",
    (name) => {
      const expected = loadAll(readFileSync(join(root, name, "expected.yaml"), "utf8"));
      expect(loadAll(emitDocuments(expandCase(name).objects))).toStrictEqual(expected);
    },
  );

  it.each(cases.filter((name) => existsSync(join(root, name, "expected-error.txt"))))("%s is refused", (name) => {
    expect(() => expandCase(name)).toThrow(InputError);
    for (const word of named[name] ?? []) expect(() => expandCase(name)).toThrow(word);
  });

  it.each([
    ["policy-set-unnamed-binding", "unnamed-binding"],
    ["patch-openapi-carries-over", "schema-carries-over"],
    ["patch-custom-kind", "surprising-patch"],
  ])("%s warns of %s", (name, rule) => {
    expect(expandCase(name).warnings.map((warning) => warning.rule)).toContain(rule);
  });

  it.each(["defaults-minimal", "patch-builtin-kinds", "telco-core-baseline"])("%s has no warning", (name) => {
    expect(expandCase(name).warnings.map((warning) => warning.message)).toEqual([]);
  });
});
