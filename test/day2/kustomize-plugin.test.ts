import { chmodSync, cpSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { loadAll } from "js-yaml";
import { describe, expect, it } from "vitest";
import { sortedBy } from "../../src/base/collections.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import { projectRoot, slipway, slipwayScript, start } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { lacksProgram, lacksShared, sharedPath } from "../support/needs.ts";
import { template, tuning } from "./ztp-tree.ts";

const kustomization = "generators: [policy-generator.yaml]\n";
const header = (name: string) =>
  `apiVersion: policy.open-cluster-management.io/v1\nkind: PolicyGenerator\nmetadata: {name: ${name}}\npolicyDefaults: {namespace: policies}\n`;
const generator = (name: string, path: string) =>
  `${header(name)}policies: [{name: ${name}, manifests: [{path: ${path}}]}]\n`;
const namespace = "apiVersion: v1\nkind: Namespace\nmetadata: {name: apps}\n";

function kustomizeBuild(folder: string, program = "kustomize", verb = "build") {
  const bin = folderWith({ slipway: `#!/bin/sh\nexec "${process.execPath}" "${slipwayScript}" "$@"\n` });
  chmodSync(join(bin, "slipway"), 0o755);
  const env = { PATH: bin + delimiter + process.env.PATH, KUSTOMIZE_PLUGIN_HOME: join(projectRoot, "kustomize") };
  return start(program, [verb, "--enable-alpha-plugins", folder], { env }).finished;
}

/** Kustomize sorts what it prints. */
const objectsIn = (text: string) =>
  sortedBy(loadAll(text) as KubeObject[], ({ kind, metadata }) => `${kind} ${metadata.name}`);

describe.skipIf(lacksProgram("kustomize"))("as kustomize's plugin", { timeout: 60_000 }, () => {
  it.skipIf(lacksShared()).each([
    ["telco-ran-common", "_telco/ran"],
    ["telco-ran-group-du-standard-templated", "_telco/ran"],
    ["telco-core-baseline", "_telco/core"],
    ["kustomize-directory", "kustomize-directory"],
  ])("gives upstream's objects for %s", async (name, base) => {
    const inCases = (...parts: string[]) => sharedPath("conformance/policy-generator", ...parts);
    const folder = folderWith();
    cpSync(inCases(base), folder, { recursive: true });
    writeFiles(folder, {
      "kustomization.yaml": kustomization,
      "policy-generator.yaml": readFileSync(inCases(name, "policy-generator.yaml")),
    });
    const { code, stdout, stderr } = await kustomizeBuild(folder);
    expect(code, stderr).toBe(0);
    expect(objectsIn(stdout)).toEqual(objectsIn(readFileSync(inCases(name, "expected.yaml"), "utf8")));
  });

  it("runs for a PolicyGenTemplate too", async () => {
    const files = { "policy-generator.yaml": template(), "source-crs/Tuned.yaml": tuning };
    const { code, stdout, stderr } = await kustomizeBuild(
      folderWith({ "kustomization.yaml": kustomization, ...files }),
    );
    expect(code, stderr).toBe(0);
    expect(objectsIn(stdout).map(({ kind }) => kind)).toEqual(["PlacementBinding", "PlacementRule", "Policy"]);
  });

  it("gives what expand gives, for each document of a file", async () => {
    const documents = `${generator("one", "ns.yaml")}---\n${generator("two", "ns.yaml")}`;
    const folder = folderWith({
      "kustomization.yaml": kustomization,
      "policy-generator.yaml": documents,
      "ns.yaml": namespace,
    });
    const [built, expanded] = await Promise.all([
      kustomizeBuild(folder),
      slipway(["expand", "policy-generator.yaml"], { cwd: folder }),
    ]);
    expect(objectsIn(built.stdout)).toHaveLength(6);
    expect(objectsIn(built.stdout)).toEqual(objectsIn(expanded.stdout));
  });

  it.skipIf(lacksProgram("kubectl"))("works under kubectl too, as in the Argo CD sidecar", async () => {
    const files = { "kustomization.yaml": kustomization, "policy-generator.yaml": generator("one", "ns.yaml") };
    const { stdout } = await kustomizeBuild(folderWith({ ...files, "ns.yaml": namespace }), "kubectl", "kustomize");
    expect(objectsIn(stdout).map(({ kind }) => kind)).toEqual(["Placement", "PlacementBinding", "Policy"]);
  });

  it("fails the build, and says why, when a manifest is missing", async () => {
    const folder = folderWith({
      "kustomization.yaml": kustomization,
      "policy-generator.yaml": generator("one", "gone.yaml"),
    });
    expect(await kustomizeBuild(folder)).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining("cannot find gone.yaml"),
    });
  });
});

it("says so when a kustomization needs a program that is not there", async () => {
  const cwd = folderWith({
    "g.yaml": generator("one", "base"),
    "base/kustomization.yaml": "resources: [ns.yaml]\n",
    "base/ns.yaml": namespace,
  });
  const { code, stderr } = await slipway(["expand", "g.yaml"], { cwd, env: { PATH: folderWith() } });
  expect([code, stderr]).toEqual([1, expect.stringContaining("none of kustomize, kubectl and oc is on PATH")]);
});
