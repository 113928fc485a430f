import { chmodSync, cpSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, it } from "vitest";
import { listAt, textAt } from "../../src/base/json.ts";
import { loadCrds, validateObject } from "../../src/checks/crd/index.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { argoCdSetup } from "../../src/hub/argo-cd/index.ts";
import { CrdFolder } from "../../src/kube/crds.ts";
import { Placement, PlacementBinding, Policy } from "../../src/kube/kinds.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import { guessPlural } from "../../src/kube/plural.ts";
import { projectRoot, slipway, slipwayScript, start } from "../support/cli.ts";
import { commit, type Files, folderWith, git } from "../support/files.ts";
import { lacksProgram, lacksShared, sharedPath } from "../support/needs.ts";
import { fleetFiles, objectsIn } from "./fleet.ts";

const fleet = readFleet({ directory: folderWith(fleetFiles()) });
const source = { repository: "https://git.example.com/fleet.git", revision: "prod", path: "." };
const options = { fleet, hub: "dc1", source, image: "registry.example.com/slipway:1" };
const setup = argoCdSetup(options).map(({ object }) => object);
const ofKind = (objects: KubeObject[], kind: string) => objects.filter((object) => object.kind === kind);

/** As the repo server makes it: fetched into an empty repository, with a detached HEAD. */
function pluginCopy(origin: string, revision: string) {
  const copy = folderWith();
  git(copy, "init", "--quiet");
  git(copy, "remote", "add", "origin", origin);
  git(copy, "fetch", "origin", "--tags", "--force", "--prune");
  git(copy, "checkout", "--force", revision);
  return copy;
}

/** As the plugin server runs a plugin: `init` and then `generate`, in the Application's path, with no shell. */
async function runPlugin(name: string, cwd: string, more: Record<string, string> = {}) {
  const bin = folderWith({ slipway: `#!/bin/sh\nexec "${process.execPath}" "${slipwayScript}" "$@"\n` });
  chmodSync(join(bin, "slipway"), 0o755);
  const given = listAt(ofKind(setup, "Application")[0], "spec", "source", "plugin", "env");
  const env = {
    PATH: `${bin}${delimiter}${process.env.PATH}`,
    HOME: bin,
    KUSTOMIZE_PLUGIN_HOME: join(projectRoot, "kustomize"),
    ARGOCD_APP_SOURCE_TARGET_REVISION: source.revision,
    ...Object.fromEntries(given.map((entry) => [`ARGOCD_ENV_${textAt(entry, "name")}`, textAt(entry, "value")])),
    ...more,
  };
  const [plugin] = objectsIn(textAt(ofKind(setup, "ConfigMap")[0], "data", `${name}.yaml`) ?? "");
  const run = (phase: string) => {
    const [program = "true", ...args] = listAt(plugin, "spec", phase, "command") as string[];
    return start(program, args, { cwd, env }).finished;
  };
  expect(await run("init")).toMatchObject({ code: 0 });
  return run("generate");
}

describe("the Argo CD set-up", () => {
  it.skipIf(lacksShared())("is valid under the real CRDs", () => {
    const crds = loadCrds(sharedPath("crds"));
    expect(setup.flatMap((object) => validateObject(crds, object))).toEqual([]);
  });

  it("marks the ArgoCD object alone as a patch", () => {
    expect(argoCdSetup(options).flatMap(({ object, patch }) => (patch ? object.kind : []))).toEqual(["ArgoCD"]);
  });

  it.skipIf(lacksShared())("ignores each default that a CRD fills into a list of what the plugin prints", () => {
    const defaultsIn = (schema, path = ""): string[] => [
      ...(path.includes("[]") && "default" in schema
        ? [`${path} | select(. == ${JSON.stringify(schema.default)})`]
        : []),
      ...Object.entries(schema.properties ?? {}).flatMap(([key, inner]) =>
        path === "" && key === "status" ? [] : defaultsIn(inner, `${path}.${key}`),
      ),
      ...(schema.items ? defaultsIn(schema.items, `${path}[]?`) : []),
    ];
    const { ignoreDifferences } = ofKind(setup, "Application")[0].spec;
    for (const kind of [Policy, Placement, PlacementBinding]) {
      const [{ schema }] = new CrdFolder(sharedPath("crds")).find(kind).spec.versions.filter(({ storage }) => storage);
      const ignored = ignoreDifferences.find((entry) => entry.kind === kind.kind)?.jqPathExpressions ?? [];
      expect(ignored).toEqual(defaultsIn(schema.openAPIV3Schema));
    }
  });

  it("restores no Application on a passive hub", () => {
    const labels = { "cluster.open-cluster-management.io/backup": "cluster-activation" };
    expect(ofKind(setup, "Application")).toMatchObject([{ metadata: { labels } }]);
  });

  it("for manifests, lets Argo CD write each kind that is exported, and has no plugin", async () => {
    const cwd = folderWith(fleetFiles());
    const command = ["hub", "render", "--offline", "--runner=argo-cd", "--as=manifests", `--repo=${source.repository}`];
    expect(await slipway(command, { cwd })).toMatchObject({ code: 2, stderr: expect.stringContaining("needs --path") });
    const { stdout, stderr } = await slipway([...command, "--path=rendered"], { cwd });
    expect(stdout + stderr).not.toMatch(/placeholder|sidecar|plugin/);
    const objects = objectsIn(stdout);
    expect(ofKind(objects, "Application")).toMatchObject([{ spec: { source: { path: "rendered" } } }]);
    const writable = ofKind(objects, "ClusterRole")[0]
      .rules.filter(({ verbs }) => verbs.includes("create") && verbs.includes("patch"))
      .flatMap(({ resources }) => resources);
    const exported = objectsIn((await slipway(["render"], { cwd })).stdout).map(guessPlural);
    expect(writable).toEqual(expect.arrayContaining(["hostedclusters", ...exported]));
  });

  it("spends 16 Applications on 3,500 clusters", () => {
    const clusters = Array.from({ length: 700 }, () => fleet.clusters).flat();
    const applications = ofKind(
      argoCdSetup({ ...options, fleet: { ...fleet, clusters } }).map(({ object }) => object),
      "Application",
    );
    expect(
      applications.map((application) => textAt(application, "spec", "source", "plugin", "env", 1, "value")),
    ).toEqual(Array.from({ length: 16 }, (_, index) => `${index + 1}/16`));
  });
});

describe("the plugin", () => {
  const layer = (tier: string): Files => ({ "values/clusters/hosted.yaml": `labels: {layer: ${tier}}\n` });
  const pinnedTo = (revision: string): Files => ({
    "fleet/hosted.yaml": String(fleetFiles()["fleet/hosted.yaml"]).replace("main", revision),
  });

  it("prints only objects that its project allows, although a file is broken", async () => {
    const origin = folderWith();
    const head = commit(
      origin,
      Object.fromEntries(
        Object.entries({ ...fleetFiles(), "fleet/bad.yaml": "{" }).map(([path, text]) => [`sub/${path}`, text]),
      ),
    );
    const { code, stdout, stderr } = await runPlugin("slipway", join(pluginCopy(origin, head), "sub"));
    const allowed = listAt(ofKind(setup, "AppProject")[0], "spec", "namespaceResourceWhitelist").map((entry) =>
      textAt(entry, "kind"),
    );
    expect(code).toBe(0);
    expect(new Set(objectsIn(stdout).map(({ kind }) => kind))).toEqual(new Set(allowed));
    expect(ofKind(objectsIn(stdout), "Policy")).toHaveLength(8);
    expect(stderr).toContain("fleet/bad.yaml");
  });

  it("prints nothing and fails for a hub that the repository lacks", async () => {
    const { code, stdout } = await runPlugin("slipway", folderWith(fleetFiles()), { ARGOCD_ENV_HUB: "dc2" });
    expect([code, stdout]).toEqual([2, ""]);
  });

  it.each([
    ["the branch that it follows", "prod", "synced"],
    ["a tag", "v1", "tagged"],
    ["another branch", "stable", "tagged"],
  ])("reads the layers of a file pinned to %s", async (_, revision, expected) => {
    const origin = folderWith();
    commit(origin, { ...fleetFiles(), ...layer("tagged"), ...pinnedTo(revision) });
    git(origin, "tag", "v1");
    git(origin, "branch", "stable");
    git(origin, "checkout", "-b", "prod");
    const synced = commit(origin, layer("synced"));
    commit(origin, layer("later"));
    const { stdout } = await runPlugin("slipway", pluginCopy(origin, synced));
    expect(stdout).toMatch(new RegExp(`layer\\W+${expected}\\W`));
  });

  it.skipIf(lacksProgram("kubectl"))("builds a folder of PolicyGenerators", async () => {
    const folder = folderWith({ "kustomization.yaml": "generators: [policy-generator.yaml]\n" });
    cpSync(join(projectRoot, "examples/fleet/stack/nmstate"), folder, { recursive: true });
    const generator =
      "apiVersion: policy.open-cluster-management.io/v1\nkind: PolicyGenerator\nmetadata: {name: ztp}\npolicyDefaults: {namespace: ztp}\npolicies: [{name: common, manifests: [{path: instance.yaml}]}]\n";
    commit(folder, { "policy-generator.yaml": generator });
    const { stdout, stderr } = await runPlugin("slipway-kustomize", folder);
    expect(ofKind(objectsIn(stdout), "Policy"), stderr).toMatchObject([
      { metadata: { name: "common", namespace: "ztp" } },
    ]);
  });
});
