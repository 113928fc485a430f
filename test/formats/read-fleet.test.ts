import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { toDiagnostic } from "../../src/repo/excerpt.ts";
import { describePlace } from "../../src/repo/position.ts";
import { commit, folderWith, git, writeFiles } from "../support/files.ts";
import { lacksShared, sharedPath } from "../support/needs.ts";
import { credential, fleetOf, head, hosted, hubFile, namesOf, placesOf, standalone } from "./samples.ts";

describe("the cascade", () => {
  const fleet = fleetOf({
    "values.yaml": "labels: {a: root, b: root, c: root, d: root, e: root}\npolicyNamespace: policies\n",
    "values/one.yaml":
      "labels: {b: one, c: one, d: one, e: null}\ninstall:\n  apiVIPs: [10.0.0.1, 10.0.0.2]\n  nodePools:\n    workers: {replicas: 2}\n",
    "values/clusters/a.yml": "labels: {c: own-layer, d: own-layer}\ninstall: {labels: {f: install}}\n",
    "fleet/a.yml": `valueFiles: [one.yaml]\nlabels: {d: file}\n${hosted}  apiVIPs: [10.0.0.3]\n  nodePools: {workers: {}}\n  services: {Ignition: null}\n`,
  });
  const [cluster] = fleet.clusters;

  test("the stronger layer wins, and null cancels", () => {
    expect(cluster.labels.value).toEqual({ a: "root", b: "one", c: "own-layer", d: "file", f: "install" });
    expect(cluster.install.services.value.map(({ service }) => service)).toEqual([
      "APIServer",
      "Konnectivity",
      "OAuthServer",
    ]);
    expect(cluster.policy.namespace).toBe("policies");
  });

  test("maps merge and lists replace", () => {
    expect(cluster.install.pools[0].spec.value).toEqual({ replicas: 2 });
    expect(cluster.install.api.addresses.map(({ value }) => value)).toEqual(["10.0.0.3"]);
  });

  test("each value points at the line that gave it", () => {
    expect(describePlace(cluster.install.pools[0].spec.at("replicas").place)).toBe("values/one.yaml:5:25");
    expect(describePlace(cluster.labels.at("a").place)).toBe("values.yaml:1:13");
  });
});

describe("mistakes", () => {
  test("all of a file's errors come at once", () => {
    const text =
      "hub: hbu\nversion: 4.20\nstate: gone\ninstall:\n  platform: Agent\n  nodepools: {}\n  baseDomain: example.com\n" +
      credential;
    const found = fleetOf({ "fleet/a.yaml": text }).findings.map(toDiagnostic);
    expect(found.map(({ rule, line }) => `${line} ${rule}`).sort()).toEqual([
      "1 unknown-hub",
      "2 unquoted-value",
      "3 invalid-value",
      "4 missing-key",
      "6 unknown-key",
    ]);
    expect(found.find(({ line }) => line === 6).hint).toBe("did you mean nodePools?");
    expect(found.find(({ line }) => line === 2).message).toContain("4.20 as the number 4.2");
  });

  test.each([
    ["a misspelt required key", hosted.replace("platform", "platfrom"), "unknown-key fleet/a.yaml:4"],
    ["a misspelt hub key", hosted.replace("hub:", "hbu:"), "unknown-key fleet/a.yaml:1"],
    [
      "a key indented too little",
      hosted.replace("  platform", "platform").replace("install:\nplatform: KubeVirt", "platform: KubeVirt\ninstall:"),
      "unknown-key fleet/a.yaml:3",
    ],
    ["a misspelt field of a pool", `${hosted}  nodePools:\n    a: {replica: 2}\n`, "unknown-key fleet/a.yaml:7"],
    ["a pool without a value", `${hosted}  nodePools:\n    a:\n`, "missing-key fleet/a.yaml:7"],
    ["a label that is no text", `${hosted}labels: {gpu: true}\n`, "unquoted-value fleet/a.yaml:6"],
    ["no version", hosted.replace("version: 4.20.8\n", ""), "missing-key fleet/a.yaml:1"],
    ["no install", head, "missing-key fleet/a.yaml:1"],
    ["install without hub", hosted.replace("hub: hub\n", ""), "missing-key fleet/a.yaml:2"],
    ["state without hub", "state: absent\n", "missing-key fleet/a.yaml:1"],
    ["an empty hub", hosted.replace("hub: hub", "hub:"), "missing-key fleet/a.yaml:1"],
    [
      "a forgotten engine",
      `${head}install:\n${credential}  hive: {platform: {aws: {region: r}}}\n`,
      "misplaced-key fleet/a.yaml:5",
    ],
    [
      "two clouds",
      `${standalone("hive")}    platform:\n      aws: {region: r}\n      gcp: {}\n`,
      "invalid-value fleet/a.yaml:10",
    ],
    ["a cloud without its region", `${standalone("hive")}    platform:\n      aws: {}\n`, "missing-key fleet/a.yaml:9"],
    [
      "a missing layer, and not what it would have set",
      `${head}valueFiles: [none.yaml]\n`,
      "missing-layer fleet/a.yaml:3",
    ],
    ["a layer outside values/", `${hosted}valueFiles: [../fleet/hubs/hub.yaml]\n`, "missing-layer fleet/a.yaml:6"],
    ["a layer's key", `${hosted}stack: {}\n`, "misplaced-key fleet/a.yaml:6"],
    ["an empty file", "", "empty-file fleet/a.yaml:1"],
    ["a cut-off file", hosted.slice(0, -8), "yaml-syntax fleet/a.yaml:5"],
    ["another kind of object", "apiVersion: v1\nkind: Secret\nmetadata: {name: x}\n", "invalid-value fleet/a.yaml:2"],
  ])("%s is one finding, and breaks only its own cluster", (_, text, place) => {
    const fleet = fleetOf({ "fleet/a.yaml": text, "fleet/b.yaml": hosted });
    expect(placesOf(fleet)).toEqual([place]);
    expect([namesOf(fleet.broken), namesOf(fleet.clusters)]).toEqual([["a"], ["b"]]);
  });

  test("a field that is newer than Slipway passes through", () => {
    const [cluster] = fleetOf({ "fleet/a.yaml": `${hosted}  nodePools: {a: {osImageStream: next}}\n` }).clusters;
    expect(cluster.install.pools[0].spec.value).toEqual({ osImageStream: "next" });
  });

  test("a mistake in a shared layer is one finding, and breaks all who read it", () => {
    const reader = `valueFiles: [shared.yaml]\n${hosted}`;
    const fleet = fleetOf({
      "values/shared.yaml": "labels: {}\nversion: 4.20.9\n",
      "fleet/a.yaml": reader,
      "fleet/b.yaml": reader,
      "fleet/c.yaml": hosted,
    });
    expect(placesOf(fleet)).toEqual(["misplaced-key values/shared.yaml:2"]);
    expect(namesOf(fleet.broken)).toEqual(["a", "b"]);
  });

  test("a layer's install block means nothing to an imported cluster", () => {
    const fleet = fleetOf({
      "values/shared.yaml": "install: {engine: nope}\n",
      "fleet/a.yaml": "valueFiles: [shared.yaml]\n",
    });
    expect(fleet.clusters).toMatchObject([{ imported: true, install: undefined }]);
  });

  test.each([hosted, ""])("two files for one name break both, whatever the second holds", (second) => {
    const fleet = fleetOf({ "fleet/a.yaml": `${head}state: absent\n`, "fleet/a.yml": second });
    expect([fleet.clusters, namesOf(fleet.broken)]).toEqual([[], ["a", "a"]]);
  });

  test("a name must be a DNS label, and not that of the cluster's own hub", () => {
    const fleet = fleetOf({ "fleet/My_Cluster.yaml": hosted, "fleet/hub.yaml": hosted });
    expect(placesOf(fleet)).toEqual(["invalid-name fleet/My_Cluster.yaml:1", "unknown-hub fleet/hub.yaml:1"]);
  });

  test("a faulty hub file does not stop the hub's clusters", () => {
    const fleet = fleetOf({ "fleet/hubs/hub.yaml": "state: absent\n", "fleet/a.yaml": hosted });
    expect([placesOf(fleet), namesOf(fleet.clusters)]).toEqual([["misplaced-key fleet/hubs/hub.yaml:1"], ["a"]]);
  });

  test("other files are left alone", () => {
    const others = {
      "fleet/README.md": "[",
      "fleet/old/a.yaml": "[",
      "fleet/kustomization.yaml": "resources: []",
      "values/unused.yaml": "[",
    };
    expect(fleetOf(others)).toMatchObject({ clusters: [], findings: [] });
  });
});

describe("state: absent", () => {
  const absent = "hub: hub\nstate: absent\n";

  test.each([
    ["nothing else", ""],
    ["a wrong value in a layer", "valueFiles: [bad.yaml]\n"],
    ["a wrong install block", "version: 4.20\ninstall: {engine: 3, nodepools: []}\n"],
  ])("gives a cluster to destroy with %s", (_, rest) => {
    const fleet = fleetOf({ "fleet/a.yaml": absent + rest, "values/bad.yaml": "install: {engine: 3}" });
    expect(fleet.clusters).toMatchObject([{ state: { value: "absent" }, hub: { value: "hub" }, install: undefined }]);
    expect(
      fleet.findings.filter(({ severity, at }) => severity === "error" && at.file.path === "fleet/a.yaml"),
    ).toEqual([]);
  });

  test("keeps a complete install, whose manifests go with the cluster", () => {
    expect(fleetOf({ "fleet/a.yaml": `state: absent\n${hosted}` }).clusters[0].install.engine).toBe("hypershift");
  });

  test.each(["protectd: true", "protected: yes", "paused: 1", "valueFiles: [none.yaml]", "revision: v9"])(
    "destroys nothing beside %s",
    (line) => {
      expect(fleetOf({ "fleet/a.yaml": absent + line }).clusters).toEqual([]);
    },
  );

  test("cannot come from a layer", () => {
    expect(fleetOf({ "values/clusters/a.yaml": "state: absent\n", "fleet/a.yaml": hosted }).clusters).toEqual([]);
  });
});

describe("revision", () => {
  const root = folderWith();
  const directory = join(root, "infra");
  const layer = (tier) => ({ "infra/values/tier.yaml": `labels: {tier: ${tier}}\n` });
  const pinned = (revision) => `revision: "${revision}"\nvalueFiles: [tier.yaml]\n${hosted}`;
  const first = commit(root, { ...layer("old"), "infra/fleet/hubs/hub.yaml": "revision: main\n" });
  git(root, "tag", "v1");
  git(root, "branch", "release/1");
  git(root, "update-ref", "refs/remotes/origin/remote-only", first);
  git(root, "checkout", "--quiet", "-b", "topic");
  const pins = {
    tag: "v1",
    branch: "release/1",
    sha: first.slice(0, 8),
    remote: "remote-only",
    main: "main",
    topic: "topic",
    head: "HEAD",
    lost: "v9",
  };
  commit(root, {
    ...layer("committed"),
    ...Object.fromEntries(Object.entries(pins).map(([name, pin]) => [`infra/fleet/${name}.yaml`, pinned(pin)])),
  });
  writeFiles(root, layer("edited"));
  const tiers = ({ clusters }) =>
    Object.fromEntries(clusters.map(({ name, labels }) => [name.value, labels.value.tier]));
  const old = { tag: "old", branch: "old", sha: "old", remote: "old" };

  test("a pin reads layers from Git, and the current branches from the working tree", () => {
    const fleet = readFleet({ directory });
    expect(tiers(fleet)).toEqual({ ...old, main: "edited", topic: "edited", head: "edited" });
    expect(placesOf(fleet)).toEqual(["unknown-revision fleet/lost.yaml:1"]);
  });

  test("read at a commit, the current branches mean that commit", () => {
    expect(tiers(readFleet({ directory, revision: "HEAD" }))).toEqual({
      ...old,
      main: "committed",
      topic: "committed",
      head: "committed",
    });
  });
});

describe("a lone file", () => {
  test("needs no hub file", () => {
    const fleet = readFleet({ directory: folderWith(), file: join(folderWith({ "a.yaml": hosted }), "a.yaml") });
    expect([namesOf(fleet.clusters), fleet.findings]).toEqual([["a"], []]);
  });

  test("takes the layers of the repository around it, and none of its other clusters", () => {
    const repository = folderWith({
      ...hubFile,
      "values.yaml": "labels: {a: b}\n",
      "fleet/a.yaml": hosted,
      "fleet/b.yaml": "[",
    });
    const fleet = readFleet({ directory: folderWith(), file: join(repository, "fleet/a.yaml") });
    expect([fleet.clusters.map(({ labels }) => labels.value), fleet.findings]).toEqual([[{ a: "b" }], []]);
  });

  test("that does not exist is named", () => {
    expect(() => readFleet({ directory: folderWith(), file: "none.yaml" })).toThrow("none.yaml does not exist");
  });
});

describe.skipIf(lacksShared())("the conformance cases", () => {
  test("the fleet reads without a finding", () => {
    const fleet = readFleet({ directory: sharedPath("conformance/fleet") });
    expect([fleet.clusters.length, fleet.findings]).toEqual([10, []]);
  });

  const names =
    "agent-without-namespace gcp-without-project missing-values-layer misspelt-key unknown-hub version-in-layer version-is-a-number";
  test.each(names.split(" "))("%s is one finding on a fair line", (name) => {
    const directory = sharedPath("conformance/mistakes", `fleetfile-${name}`);
    const { file, lines, severity } = JSON.parse(readFileSync(join(directory, "expect.json"), "utf8"));
    expect(readFleet({ directory }).findings.map(toDiagnostic)).toMatchObject([
      { file, severity, line: expect.toBeOneOf(lines) },
    ]);
  });
});
