import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkFleet } from "../../src/checks/check.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { hosted, hubFile } from "../support/clusters.ts";
import { commit, type Files, folderWith, git } from "../support/files.ts";

const cluster = (changes: object = {}) => hosted({ revision: "HEAD", ...changes });
const two = { "fleet/hubs/central.yaml": "{}", "fleet/east.yaml": cluster(), "fleet/west.yaml": cluster() };
const layer = "labels: {tier: prod}\n";

function read(files: Files, links: Record<string, string> = {}) {
  const directory = folderWith({ ...two, ...files });
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    symlinkSync(target, join(directory, path));
  }
  const fleet = readFleet({ directory });
  return {
    fleet,
    running: fleet.clusters.map(({ name }) => name.value),
    found: fleet.findings.map(({ severity, rule, at }) => `${severity} ${rule} ${at.file.path}`),
  };
}

describe("a removal in a layer", () => {
  const pool = "install: {nodePools: {workers: {state: absent}}}";

  test.each([
    pool,
    "install: {hive: {machinePools: {worker: {state: absent}}}}",
    "install: {siteconfig: {nodes: {n1: {remove: true}}}}",
    "install: {assisted: {hosts: {h1: {state: absent}}}}",
    "install: {manifests: [{apiVersion: v1, kind: Namespace, metadata: {name: a}, state: absent}]}",
  ])("stops all who share it: %s", (text) => {
    const { running, found } = read({ "values.yaml": text });
    expect(running).toEqual([]);
    expect(found).toContain("error shared-removal values.yaml");
  });

  test("is allowed in a cluster's own layer, and not for another that lists it", () => {
    const lists = cluster({ valueFiles: ["clusters/east.yaml"] });
    expect(read({ "values/clusters/east.yaml": pool, "fleet/west.yaml": lists }).running).toEqual(["east"]);
  });

  test("is not what nmstate means by absent", () => {
    const text = "install: {siteconfig: {nodes: {n1: {network: {config: {interfaces: [{state: absent}]}}}}}}";
    expect(
      read({ "values/metal.yaml": text, "fleet/west.yaml": cluster({ valueFiles: ["metal.yaml"] }) }).found,
    ).not.toContain("error shared-removal values/metal.yaml");
  });
});

describe("a layer that is lost", () => {
  test.each([
    ["values/clusters/east.yaml", "", "empty-file"],
    ["values/clusters/east.yaml", " \n---\n", "empty-file"],
    ["values/clusters/east.yaml", "install:\n  nodePools:", "cut-off-file"],
    ["values/clusters/east.YAML", layer, "unread-file"],
    ["values/clusters/East.yaml", layer, "unread-file"],
    ["values/clusters/east.yaml.orig", layer, "unread-file"],
    ["values/clusters/east", layer, "unread-file"],
    ["values/clusters/eu/east.yaml", layer, "unread-file"],
    ["values/cluster/east.yaml", layer, "unread-file"],
    ["values/clusters/eats.yaml", layer, "unread-file"],
  ])("%s with %j stops its cluster alone", (path, text, rule) => {
    expect(read({ [path]: text })).toMatchObject({ running: ["west"], found: [`error ${rule} ${path}`] });
  });

  test.each<[Files, Record<string, string>?]>([
    [{ "values.yaml": "" }],
    [{ "values.YAML": layer }],
    [{ "values.yaml": layer, "values.yml": layer }],
    [{}, { "values.yaml": "moved.yaml" }],
    [{}, { "values/clusters": "../moved" }],
    [{}, { values: "/" }],
  ])("%j %j stops every cluster", (files, links) => expect(read(files, links).running).toEqual([]));

  test("a copy beside the real layer, and a layer of comments, are no findings", () => {
    const files = { "values.yaml": "# none yet\n", "values.yaml.orig": layer, "fleet/east.yaml~": cluster() };
    expect(read(files)).toMatchObject({ running: ["east", "west"], found: [] });
  });

  test("the layer of a cluster that is gone does not stop its sibling", () => {
    const { running, found } = read({ "fleet/site-13.yaml": cluster(), "values/clusters/site-12.yaml": layer });
    expect(running).toContain("site-13");
    expect(found).toEqual(["warning unread-file values/clusters/site-12.yaml"]);
  });

  test.each(["global: {remediationAction: inform}\nlabels:\n\ta: b\n", "globel: {remediationAction: inform}", ""])(
    "%j may have been a dry run, so it stops a destroy and the elements",
    (text) => {
      const { fleet } = read({
        "values.yaml": text,
        "fleet/east.yaml": "hub: central\nstate: absent\n",
        "stack/ntp/policy-generator.yaml": "policies: []",
      });
      expect(fleet).toMatchObject({ clusters: [], elements: [] });
    },
  );
});

describe("a rollout that is not read", () => {
  test.each(["rollouts/all.YAML", "rollouts/prod/all.yaml", "rollout/all.yaml", "rollouts/all.yaml.bak"])(
    "%s holds every upgrade",
    (path) => {
      const { fleet, found } = read({ [path]: "selector: {}\n" });
      expect(fleet.rollouts).toMatchObject([{ broken: true, clusters: ["east", "west"] }]);
      expect(found).toEqual([`error unread-file ${path}`]);
    },
  );

  test("so does a folder behind a dead link, and notes or exported objects do not", () => {
    expect(read({}, { rollouts: "ops/rollouts" }).fleet.rollouts).toMatchObject([{ broken: true }]);
    const others = { "rollouts/README.md": "selector:", "rollouts/talm/a.yaml": "kind: A\nspec: {clusters: []}" };
    expect(read(others).fleet.rollouts).toEqual([]);
  });
});

test.each([
  ["fleet/eu/north.yaml", cluster()],
  ["fleet/north.yaml.orig", cluster()],
  ["Fleet/north.yaml", cluster()],
  ["fleet/north/hosted.yaml", "apiVersion: hypershift.openshift.io/v1beta1\nkind: HostedCluster\n"],
  ["inventory/dc/infraenv.yaml", "{}"],
  ["stack/ntp/policyGenerator.yaml", "{}"],
])("%s is reported", (path, text) => {
  expect(read({ [path]: text })).toMatchObject({ running: ["east", "west"], found: [`warning unread-file ${path}`] });
});

describe("revision", () => {
  const sized = (size: string) => ({ "values.yaml": `labels: {size: ${size}}` });
  const origin = folderWith();
  const files = { ...hubFile, "fleet/a.yaml": hosted(), "fleet/b.yaml": hosted({ revision: "stable" }) };
  commit(origin, { ...files, ...sized("old") });
  git(origin, "branch", "stable");
  const directory = folderWith();
  git(directory, "clone", "--quiet", origin, ".");
  git(directory, "branch", "stable", "origin/stable");
  commit(origin, sized("new"));
  git(origin, "branch", "--force", "stable");
  git(directory, "fetch", "--quiet");
  const sizes = (offBranch?: "error") =>
    readFleet({ directory, offBranch }).clusters.map(({ name, labels }) => `${name.value} ${labels.value.size}`);

  test("a write takes neither a stale branch nor an unmerged one for the pinned one", () => {
    expect(sizes("error")).toEqual(["b new"]);
    git(directory, "merge", "--quiet", "origin/main");
    git(directory, "checkout", "--quiet", "-b", "experiment");
    commit(directory, { "README.md": "no layer changes" });
    expect(sizes("error")).toEqual(["a new", "b new"]);
    commit(directory, sized("tried"));
    expect(sizes("error")).toEqual(["b new"]);
    expect(sizes()).toEqual(["a tried", "b new"]);
  });
});

test("a node's hostName that its key overrules is an error", () => {
  const node = {
    bmcAddress: "redfish-virtualmedia://192.0.2.1/redfish/v1/Systems/1",
    bootMACAddress: "52:54:00:00:00:01",
  };
  const rulesWith = (hostName: string) => {
    const siteconfig = { bmcCredential: { namespace: "a", name: "b" }, nodes: { node: { ...node, hostName } } };
    const install = { engine: "siteconfig", baseDomain: "example.com", siteconfig };
    return checkFleet(read({ "fleet/east.yaml": cluster({ install }) }).fleet).map(({ rule }) => rule);
  };
  expect(rulesWith("site0.example.com")).toContain("ignored-host-name");
  expect(rulesWith("node")).not.toContain("ignored-host-name");
});
