import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { child, listAt, mapAt } from "../../src/base/json.ts";
import { exportObjects } from "../../src/chain/export.ts";
import { loadCrds, validateObject } from "../../src/checks/crd/index.ts";
import { complianceByCluster } from "../../src/compile/day2/compliance.ts";
import { elementFindings } from "../../src/compile/day2/findings.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { ConfigMap, ManagedCluster, Placement, Policy } from "../../src/kube/kinds.ts";
import { type KubeObject, ref } from "../../src/kube/object.ts";
import { compileFleet } from "../support/chains.ts";
import { commit, type Files, writeFiles } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { lacksProgram, lacksShared, sharedPath } from "../support/needs.ts";
import { converge, decideOn } from "./converge.ts";
import { element, hostedCluster, repositoryWith, stack } from "./repository.ts";
import { template, tuning } from "./ztp-tree.ts";

const on = { enabled: true };
const east = "values/clusters/east.yaml";
const retention = (value: string, enabled = true) => ({ monitoring: { enabled, config: { retention: value } } });

/** A hub that manages east, west and itself, and a way to change the files and apply them. */
async function fleetOn(files: Files = {}) {
  const directory = repositoryWith(files);
  const hub = new MemoryHub();
  for (const name of ["east", "west", "local-cluster"]) {
    const metadata = { name, labels: { "ztp-done": "" } };
    await hub.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name } });
    await hub.apply(
      { apiVersion: ManagedCluster.apiVersion, kind: "ManagedCluster", metadata },
      { fieldManager: "talm" },
    );
    const conditions = [{ type: "ManagedClusterConditionAvailable", status: "True" }];
    await hub.patch(ref(ManagedCluster, name), { status: { conditions } }, { subresource: "status" });
  }
  const chains = () => compileFleet(readFleet({ directory }), "dc1");
  async function apply(changes: Files = {}) {
    writeFiles(directory, changes);
    const written: string[] = [];
    for (const chain of chains()) written.push(...(await converge(hub, chain)));
    return written;
  }
  await apply();
  return {
    directory,
    hub,
    apply,
    decision: (name: string) => decideOn(hub, chains().find(({ owner }) => owner.name === name)!),
    labels: (name: string) => hub.read(ManagedCluster, name).metadata.labels,
    settings: (name: string) => hub.read(ConfigMap, `stack-${name}`, "pstack")?.data,
  };
}

function objectsOf(files: Files, owner?: string) {
  const chains = compileFleet(readFleet({ directory: repositoryWith(files) }), "dc1");
  return chains
    .filter((chain) => !owner || chain.owner.name === owner)
    .flatMap((chain) => exportObjects(chain).map(({ object }) => object.value));
}

describe("switching an element", () => {
  it("on for one cluster changes only that cluster's ConfigMap and then its label", async () => {
    const { apply, labels, settings } = await fleetOn({ "values/clusters/west.yaml": stack(retention("7d")) });
    expect(await apply({ [east]: stack(retention("48h")) })).toEqual([
      "create ConfigMap pstack/stack-east",
      "update ManagedCluster east",
    ]);
    expect(labels("east")).toMatchObject({ "slipway.dev/element.monitoring": "true", "ztp-done": "" });
    expect([settings("east"), settings("west")]).toEqual([
      { "monitoring.retention": "48h" },
      { "monitoring.retention": "7d" },
    ]);
    expect(await apply()).toEqual([]);
  });

  it("off takes the label away before the settings, and keeps others' labels", async () => {
    const { apply, labels, settings } = await fleetOn({ [east]: stack({ ...retention("48h"), nmstate: on }) });
    expect(await apply({ [east]: stack({ ...retention("48h", false), nmstate: on }) })).toEqual([
      "update ManagedCluster east",
      "update ConfigMap pstack/stack-east",
    ]);
    expect(settings("east") ?? {}).toEqual({});
    expect(await apply({ [east]: stack({ nmstate: { enabled: false }, ...retention("48h", false) }) })).toEqual([
      "release ManagedCluster east",
      "delete ConfigMap pstack/stack-east",
    ]);
    expect(labels("east")).toEqual({ "ztp-done": "" });
  });

  it("works for the hub itself", async () => {
    const { apply, labels, settings } = await fleetOn({ "values/clusters/dc1.yaml": stack(retention("30d")) });
    expect(settings("local-cluster")).toEqual({ "monitoring.retention": "30d" });
    expect(labels("local-cluster")).toHaveProperty(["slipway.dev/element.monitoring"]);
    await apply({ "values/clusters/dc1.yaml": stack(retention("30d", false)) });
    expect(labels("local-cluster")).toEqual({ "ztp-done": "" });
  });

  it("works for a cluster that the hub builds, under the camel-cased name, with JSON for what is not text", () => {
    const config = { servers: ["a", "b"], port: 123, gone: null };
    const objects = objectsOf(
      { ...element("time-sync"), "fleet/east.yaml": hostedCluster, [east]: stack({ timeSync: { ...on, config } }) },
      "east",
    );
    expect(objects.find(({ kind }) => kind === "ManagedCluster")?.metadata.labels).toHaveProperty(
      ["slipway.dev/element.time-sync"],
      "true",
    );
    expect(objects.find(({ metadata }) => metadata.name === "stack-east")?.data).toEqual({
      "time-sync.servers": '["a","b"]',
      "time-sync.port": "123",
    });
  });
});

it("stops a cluster that lacks a setting only if the element's own selector chooses it", async () => {
  const server = '{{hub fromConfigMap "" (printf "stack-%s" .ManagedClusterName) "ntp.server" hub}}';
  const choosing = (labelSelector: object) => ({
    ...element("ntp", { policyDefaults: { placement: { labelSelector } } }, { server }),
    "values.yaml": stack({ ntp: on }),
    "fleet/east.yaml": "revision: main\nlabels: {tier: edge}\n",
  });
  const outcome = async (labelSelector: object) => {
    const { decision, directory } = await fleetOn(choosing(labelSelector));
    const found = elementFindings(readFleet({ directory })).map(({ owner }) => owner);
    return [found, decision("east").phase, decision("west").phase];
  };
  expect(await outcome({ tier: "edge" })).toEqual([["cluster east"], "blocked", "ready"]);
  const onHub = { matchExpressions: [{ key: "ztp-done", operator: "Exists" }] };
  expect(await outcome(onHub)).toEqual([[], "blocked", "blocked"]);
});

describe("an element's objects", () => {
  it("do not grow with the number of clusters", () => {
    const clusters = Object.fromEntries(
      Array.from({ length: 40 }, (_, index) => [`fleet/c${index}.yaml`, "revision: main\n"]),
    );
    const kinds = objectsOf({ ...clusters, "values.yaml": stack({ monitoring: on, nmstate: on }) }).map(
      ({ kind }) => kind,
    );
    const count = (kind: string) => kinds.filter((other) => other === kind).length;
    expect(["Policy", "Placement", "PlacementBinding", "ConfigMap"].map(count)).toEqual([3, 2, 2, 42]);
  });

  it("are placed by its label as well as by its own selector", () => {
    const objects = objectsOf(
      element("edge", { policyDefaults: { placement: { labelSelector: { matchLabels: { tier: "edge" } } } } }),
      "edge",
    );
    expect(
      mapAt(
        objects.find(({ kind }) => kind === Placement.kind),
        "spec",
        "predicates",
        0,
        "requiredClusterSelector",
        "labelSelector",
      ),
    ).toEqual({
      matchLabels: { tier: "edge" },
      matchExpressions: [{ key: "slipway.dev/element.edge", operator: "In", values: ["true"] }],
    });
  });

  it("keep a wave annotation where TALM reads it", () => {
    const waved = element("waved", {
      policyDefaults: { policyAnnotations: { "ran.openshift.io/ztp-deploy-wave": "1" } },
    });
    const copies = objectsOf(waved).filter(
      ({ kind, spec }) => kind === "Policy" && child(spec, "copyPolicyMetadata") !== false,
    );
    expect(copies.map(({ metadata }) => metadata.name)).toEqual(["waved"]);
  });

  it.skipIf(lacksShared())("pass upstream's CRDs, and so do the examples' templates", () => {
    const crds = loadCrds(sharedPath("crds"));
    const objects = objectsOf({}).filter(({ apiVersion }) => apiVersion !== "v1");
    const templates = objects
      .flatMap(({ spec }) => listAt(spec, "policy-templates"))
      .map((template) => child(template, "objectDefinition") as KubeObject);
    expect(templates).toHaveLength(4);
    expect([...objects, ...templates].flatMap((object) => validateObject(crds, object))).toEqual([]);
  });

  it.skipIf(lacksProgram("kustomize"))("are refused where kustomize would turn 4.20 into 4.2", () => {
    const map = (name: string) => `{apiVersion: v1, kind: Thing, metadata: {name: ${name}}, version: 4.20}`;
    const directory = repositoryWith({
      ...element("built", { policies: [{ name: "built", manifests: [{ path: "overlay" }] }] }),
      "stack/built/overlay/kustomization.yaml": JSON.stringify({
        resources: ["../../base"],
        patches: [{ patch: map("a") }],
        configMapGenerator: [{ name: "text", files: ["text.yaml"] }],
      }),
      "stack/built/overlay/text.yaml": map("stays-text"),
      "stack/base/kustomization.yaml": "resources: [a.yaml]",
      "stack/base/a.yaml": map("a"),
      "stack/base/unused.yaml": map("unused"),
    });
    expect(
      elementFindings(readFleet({ directory })).map(({ finding }) => [finding.rule, finding.at.file.path]),
    ).toEqual([
      ["unquoted-value", "stack/base/a.yaml"],
      ["unquoted-value", "stack/built/overlay/kustomization.yaml (patches[0])"],
    ]);
  });

  it.skipIf(lacksProgram("kustomize"))("may come from a kustomization, even at a Git revision", () => {
    const directory = repositoryWith({
      ...element("built", { policies: [{ name: "built", manifests: [{ path: "overlay" }] }] }),
      "stack/built/overlay/kustomization.yaml": "namePrefix: site-\nresources: [map.yaml]\n",
      "stack/built/overlay/map.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: map}}",
    });
    const revision = commit(directory);
    rmSync(join(directory, "stack"), { recursive: true });
    const chain = compileFleet(readFleet({ directory, revision }), "dc1").find(({ owner }) => owner.name === "built")!;
    expect(JSON.stringify(exportObjects(chain).map(({ body }) => body))).toContain('"name":"site-map"');
  });
});

describe("trouble with one element", () => {
  const generator = "stack/monitoring/policy-generator.yaml";

  it.each([
    ["cut off", { [generator]: "policies: [{name: " }],
    ["empty", { [generator]: "" }],
    ["without its manifest", { "stack/monitoring/cluster-monitoring-config.yaml": null }],
    ["deleted", { [generator]: null }],
  ])("%s, it stays on its clusters and stops nothing else", async (_, damage) => {
    const { apply, hub, labels, settings } = await fleetOn({ [east]: stack({ ...retention("48h"), nmstate: on }) });
    const written = await apply({ ...damage, ...element("extra") });
    expect(written.filter((write) => !write.includes("extra"))).toEqual([]);
    expect(hub.all(Policy).map(({ metadata }) => metadata.name)).toEqual(
      expect.arrayContaining(["extra", "monitoring-retention"]),
    );
    expect(labels("east")).toHaveProperty(["slipway.dev/element.monitoring"]);
    expect(settings("east")).toEqual({ "monitoring.retention": "48h" });
  });

  it("deleted with its entry, it keeps its settings until it is switched off", async () => {
    const { apply, settings } = await fleetOn({ [east]: stack({ ...retention("48h"), nmstate: on }) });
    await apply({ [generator]: null, [east]: stack({ nmstate: { enabled: false } }) });
    expect(settings("east")).toEqual({ "monitoring.retention": "48h" });
    await apply({ [east]: stack({ monitoring: { enabled: false } }) });
    expect(settings("east")).toBeUndefined();
  });

  it("blocks it with the reason", async () => {
    const { decision } = await fleetOn({ "stack/monitoring/cluster-monitoring-config.yaml": null });
    expect(decision("monitoring")).toMatchObject({
      phase: "blocked",
      message: expect.stringContaining("cannot find cluster-monitoring-config.yaml"),
    });
  });

  it("reports a renamed Policy as left running", async () => {
    const { apply, decision } = await fleetOn(element("extra"));
    await apply(element("extra", { policies: [{ name: "renamed", manifests: [{ path: "settings.yaml" }] }] }));
    expect(decision("extra").leftRunning).toContain("Policy pstack/extra");
  });
});

describe("checks", () => {
  const holding = (manifest: string) => ({ ...element("a"), "stack/a/settings.yaml": manifest });
  const reads = (filter: string) =>
    element(
      "ntp",
      {},
      { server: `{{hub fromConfigMap "" (printf "stack-%s" .ManagedClusterName) "ntp.server" ${filter}hub}}` },
    );

  it.each<[string, Files, string[]]>([
    [
      "a number past 2^53",
      holding("{apiVersion: v1, kind: Thing, size: 9223372036854775807}"),
      ["element a: invalid-policy-generator"],
    ],
    [
      "a number that a plain element's generator would alter",
      {
        "stack/a/element.yaml": "generators: [group.yaml]",
        "stack/a/group.yaml": template({}, { spec: { channel: 0 } }).replace('"channel":0', '"channel": 4.20'),
        "stack/a/source-crs/Tuned.yaml": tuning,
      },
      ["element a: unquoted-value"],
    ],
    [
      "a Secret's value",
      holding("{apiVersion: v1, kind: Secret, stringData: {key: abc}}"),
      ["element a: inline-secret"],
    ],
    [
      "a Secret read on the hub",
      holding(`{apiVersion: v1, kind: Secret, data: {key: '{{hub fromSecret "" "a" "b" hub}}'}}`),
      [],
    ],
    ["the examples", { [east]: stack({ monitoring: on, nmstate: on }) }, []],
    ["a misspelt element", { [east]: stack({ monitorng: on }) }, ["cluster east: unknown-element"]],
    [
      "a key that only Helm charts take",
      { [east]: stack({ monitoring: { policies: {} } }) },
      ["cluster east: unknown-key"],
    ],
    ["two spellings", { ...element("a-b"), [east]: stack({ "a-b": on, aB: on }) }, ["cluster east: duplicate-key"]],
    [
      "a setting that cannot be a key",
      { [east]: stack({ monitoring: { ...on, config: { "a/b": 1 } } }) },
      ["cluster east: invalid-name"],
    ],
    [
      "a setting that is read and not set",
      { ...reads(""), [east]: stack({ ntp: on }) },
      ["cluster east: missing-setting"],
    ],
    [
      "a setting that is read and set",
      { ...reads(""), [east]: stack({ ntp: { ...on, config: { server: "a" } } }) },
      [],
    ],
    ["a setting with a default", { ...reads('| default "a" '), [east]: stack({ ntp: on }) }, []],
    [
      "another element's name",
      element("twin", { policies: [{ name: "nmstate-operator", manifests: [{ path: "settings.yaml" }] }] }),
      ["element twin: duplicate-name"],
    ],
    [
      "another namespace",
      element("a", { policyDefaults: { namespace: "other" } }),
      ["element a: ignored-generator-option"],
    ],
    [
      "a placement that cannot be switched",
      element("a", { policyDefaults: { placement: { placementName: "all" } } }),
      ["element a: invalid-policy-generator"],
    ],
    [
      "a path out of the repository",
      element("a", { policies: [{ name: "a", manifests: [{ path: "../../../x.yaml" }] }] }),
      ["element a: invalid-policy-generator"],
    ],
  ])("%s", (_, files, expected) => {
    const findings = elementFindings(readFleet({ directory: repositoryWith(files) }));
    expect(findings.map(({ owner, finding }) => `${owner}: ${finding.rule}`)).toEqual(expected);
  });
});

it("gives each cluster the worst compliance of its elements", () => {
  const reported: Record<string, Record<string, string | undefined>> = {
    "monitoring-retention": { east: "Compliant", west: undefined, north: "Compliant" },
    "nmstate-operator": { east: "NonCompliant" },
    "nmstate-instance": { east: "Pending" },
  };
  const policies = objectsOf({}).map((object) => ({
    ...object,
    status: {
      status: Object.entries(reported[object.metadata.name] ?? {}).map(([clustername, compliant]) => ({
        clustername,
        compliant,
      })),
    },
  }));
  expect(Object.fromEntries(complianceByCluster(policies))).toEqual({
    east: { state: "NonCompliant", elements: { monitoring: "Compliant", nmstate: "NonCompliant" } },
    west: { state: "Unknown", elements: { monitoring: "Unknown" } },
    north: { state: "Compliant", elements: { monitoring: "Compliant" } },
  });
});
