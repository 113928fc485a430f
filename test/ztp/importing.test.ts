import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { importClusters } from "../../src/authoring/import/index.ts";
import { textAt } from "../../src/base/json.ts";
import { exportObjects, offline } from "../../src/chain/export.ts";
import { ObjectStore } from "../../src/chain/live.ts";
import { compileCluster } from "../../src/compile/compile.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { clusterInstancesOf } from "../../src/formats/site-config/index.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import { emitDocuments } from "../../src/repo/emit.ts";
import { slipway } from "../support/cli.ts";
import { commit, type Files, folderWith, git } from "../support/files.ts";
import { lacksShared, sharedPath } from "../support/needs.ts";
import { byIdentity, casesOf, caseText, objectsIn } from "./conformance.ts";
import { host, installConfig } from "./install-configs.ts";
import { reported } from "./repository.ts";
import { clusterInstance, node, pullSecret, ztpFolder } from "./sites.ts";

const hub = { "fleet/hubs/dc1.yaml": "revision: main\n" };

/** What the repository's clusters would write to a hub that holds these Secrets. */
function rendered(directory: string, secrets: readonly KubeObject[] = []) {
  const fleet = readFleet({ directory });
  expect(fleet.broken).toEqual([]);
  const setting = { ...offline, live: new ObjectStore(secrets) };
  const objects = fleet.clusters.flatMap((cluster) => exportObjects(compileCluster(cluster, fleet), setting));
  return byIdentity(objectsIn(emitDocuments(objects.map(({ object }) => object.value))));
}

function expectSameAfterImport(files: Files, source: string) {
  const directory = folderWith({ ...hub, ...files });
  const before = rendered(directory);
  const { secretFiles } = importClusters({ source, directory });
  const secrets = secretFiles.flatMap((path) => objectsIn(readFileSync(join(directory, path), "utf8")));
  expect(Object.keys(before).length).toBeGreaterThan(1);
  expect(rendered(directory, secrets)).toEqual(before);
}

function filesIn(directory: string) {
  const paths = readdirSync(directory, { recursive: true, encoding: "utf8" }).sort();
  return paths.map((path) => [
    path,
    statSync(join(directory, path)).isFile() && readFileSync(join(directory, path), "utf8"),
  ]);
}

describe.skipIf(lacksShared())("on the recorded cases", () => {
  test.each(casesOf("install-config"))("the install-config %s renders the same after import", (name) => {
    expectSameAfterImport(
      { "fleet/old.yaml": caseText("install-config", name, "install-config.yaml") },
      "fleet/old.yaml",
    );
  });

  const instances = casesOf("cluster-instance").filter((name) => !name.includes("error"));
  test.each(instances)("the ClusterInstance %s renders the same after import", (name) => {
    expectSameAfterImport(
      { "fleet/old.yaml": caseText("cluster-instance", name, "cluster-instance.yaml") },
      "fleet/old.yaml",
    );
  });

  describe.each(casesOf("site-config"))("the SiteConfig %s", (name) => {
    const source = sharedPath("conformance/site-config", name, "site-config.yaml");
    const converted = () =>
      objectsIn(caseText("site-config", name, "expected.yaml")).map((object) => ({
        ...object,
        metadata: { name: object.metadata.name, namespace: object.metadata.namespace },
      }));

    test("gives the ClusterInstances that upstream's converter does", async () => {
      const { stdout, stderr } = await slipway(["import", source, "--as", "cluster-instance"], { cwd: folderWith() });
      expect(stderr.includes("change it to SNO")).toBe(name === "two-clusters");
      expect(objectsIn(stdout)).toEqual(converted());
    });

    test("gives fleet files that render as those ClusterInstances do", () => {
      const directory = folderWith(hub);
      importClusters({ source, directory });
      const ours = Object.entries(rendered(directory)).filter(([key]) => !key.endsWith("/extra-manifests-cm"));
      // The converter makes this single node with a worker highly available.
      const mended = converted().map((one) =>
        one.metadata.name === "north-2" ? { ...one, spec: { ...one.spec, clusterType: "SNO" } } : one,
      );
      expect(Object.fromEntries(ours)).toEqual(
        rendered(folderWith({ ...hub, "fleet/all.yaml": emitDocuments(mended) })),
      );
    });
  });
});

test("settings, different BMC logins, absent entries and a host on DHCP survive", () => {
  const hosts = [
    host(0),
    host(1, { networkConfig: undefined, bmc: { ...host(1).bmc, password: "another" } }),
    { name: "shop-w2", state: "absent" },
  ];
  const text = installConfig(
    { labels: { tier: "edge" }, channel: "stable-4.20", protected: true },
    { hosts, apiInterfaces: ["br-ex"] },
  );
  expectSameAfterImport({ "fleet/shop.yaml": text }, "fleet/shop.yaml");
});

test("a ZTP folder renders the same after import, Secrets and all", () => {
  expectSameAfterImport(ztpFolder("fleet/edge"), "fleet/edge/cluster.yaml");
});

test("a release that is named by its digest survives", () => {
  const clusterImageSet = `registry.example.com/ocp-release@sha256:${"0".repeat(64)}`;
  expectSameAfterImport(
    { "fleet/shop.yaml": installConfig({ version: "4.20.8" }, {}, { clusterImageSet }) },
    "fleet/shop.yaml",
  );
});

test.each(["values.yaml", "values.yml", "values/clusters/shop.yml"])(
  "install settings in %s are pointed out",
  (path) => {
    const directory = folderWith({ ...hub, "old.yaml": installConfig(), [path]: "install: {etcdEncryption: true}\n" });
    const { findings } = importClusters({ source: "old.yaml", directory });
    expect(findings.filter(({ rule }) => rule === "not-imported").map(({ at }) => at.file.path)).toEqual([path]);
  },
);

test("secrets end up where only their owner can read them, out of Git, and are never printed", async () => {
  const original = installConfig();
  const cwd = folderWith({ "fleet/shop.yaml": original });
  const { code, stdout, stderr } = await slipway(["import", "fleet/shop.yaml"], { cwd });
  commit(cwd);
  expect(code).toBe(0);
  expect(git(cwd, "ls-files").split("\n")).toEqual([
    "fleet/hubs/hub.yaml",
    "fleet/shop.yaml",
    "inventory/shop-worker/infra-env.yaml",
    "inventory/shop-worker/shop-w0.yaml",
  ]);
  for (const secret of ["bmc-password", btoa("bmc-password"), btoa("puller:pull-token"), btoa(pullSecret)]) {
    expect(stdout + stderr + git(cwd, "show")).not.toContain(secret);
  }
  const modes = [".slipway-secrets", ".slipway-secrets/shop.yaml"].map(
    (path) => statSync(join(cwd, path)).mode & 0o777,
  );
  expect(modes).toEqual([0o700, 0o600]);
  expect(readFileSync(join(cwd, ".slipway-secrets/originals/fleet/shop.yaml"), "utf8")).toBe(original);
});

test.each<[string, Files, RegExp]>([
  ["a cluster of that name", { "fleet/other.yaml": installConfig() }, /fleet\/other.yaml already describes/],
  ["a file in the way", { "inventory/shop-worker/shop-w0.yaml": "mine" }, /shop-w0.yaml would be overwritten/],
  ["several hubs", { ...hub, "fleet/hubs/dc2.yaml": "revision: main" }, /choose dc1 or dc2 with --hub/],
  ["a secrets folder that Git would see", { ".slipway-secrets/.gitignore": "" }, /must hold only \*/],
  [
    "a host name that is a path",
    { "in.yaml": installConfig({}, { hosts: [host(0, { name: "../a" })] }) },
    /not a valid name/,
  ],
  ["two hosts of one name", { "in.yaml": installConfig({}, { hosts: [host(0), host(0)] }) }, /would be a second/],
  [
    "two nodes of one name",
    { "in.yaml": clusterInstance({ nodes: [node(0), node(0)] }) },
    /two nodes are named edge-0/,
  ],
  ["a faulty ClusterInstance", { "in.yaml": clusterInstance({ baseDomain: undefined }) }, /baseDomain is missing/],
  ["a fleet file", { "in.yaml": "revision: main\n" }, /not an install-config/],
  [
    "an image without a version",
    { "in.yaml": installConfig({}, {}, { clusterImageSet: "ocp:latest" }) },
    /needs a version/,
  ],
  [
    "a result that would be wrong",
    { "in.yaml": installConfig({ compute: [{ name: "a.b" }] }, { hosts: [] }) },
    /nothing was written, because/,
  ],
])("with %s, nothing changes", (_, files, message) => {
  const directory = folderWith({ "in.yaml": installConfig(), ...files });
  const before = filesIn(directory);
  expect(() => importClusters({ source: "in.yaml", directory })).toThrow(message);
  expect(filesIn(directory)).toEqual(before);
});

describe("a legacy SiteConfig", () => {
  const siteConfig = `kind: SiteConfig
spec:
  baseDomain: example.com
  pullSecretRef: {name: pull-secret}
  clusterImageSetNameRef: openshift-4.20
  clusters:
    - clusterName: edge
      clusterLabels: {release: 4.20}
      extraManifests: {searchPaths: [common, own], filter: {exclude: [b.yaml]}}
      nodes:
        - hostName: edge-0
          bmcAddress: redfish-virtualmedia://203.0.113.10/redfish/v1/Systems/1
          bmcCredentialsName: {name: bmc}
          bootMACAddress: "02:00:00:00:0e:00"
          cpuset: 0-1
          bootmode: legacy
`;
  const manifests = { "common/a.yaml": "common", "common/b.yaml": "b", "own/a.yaml": "own", "own/c.yaml.tmpl": "c" };

  test("keeps a label as it was written", () => {
    const { objects } = clusterInstancesOf(join(folderWith({ "site.yaml": siteConfig }), "site.yaml"));
    expect(textAt(objects, 0, "spec", "extraLabels", "ManagedCluster", "release")).toBe("4.20");
  });

  test("brings its extra manifests, and lists what stays behind", () => {
    const directory = folderWith({ "site.yaml": siteConfig, ...manifests });
    expect(reported(importClusters({ source: "site.yaml", directory }))).toEqual([
      expect.stringMatching(/not-imported at "cpuset: 0-1"/),
      expect.stringMatching(/not-imported at "bootmode: legacy"/),
      expect.stringMatching(/c.yaml.tmpl is not plain YAML/),
    ]);
    expect(rendered(directory)["ConfigMap edge/extra-manifests-cm"]?.data).toEqual({ "a.yaml": "own" });
    expect(existsSync(join(directory, ".slipway-secrets"))).toBe(false);
  });
});
