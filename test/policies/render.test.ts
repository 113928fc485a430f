import { beforeAll, describe, expect, it } from "vitest";
import { inShard, parseShard, shardsFor } from "../../src/backends/policies/shard.ts";
import { listAt, mapAt, textAt } from "../../src/base/json.ts";
import { inspectObject, loadCrds } from "../../src/checks/crd/index.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import { slipway } from "../support/cli.ts";
import { type Files, folderWith } from "../support/files.ts";
import { lacksShared, sharedPath } from "../support/needs.ts";
import { accepted, engines, fleetFiles, objectsIn, pinned, renderedPolicies } from "./fleet.ts";

const named = (objects: KubeObject[], name: string, kind = "Policy") =>
  objects.find((object) => object.kind === kind && object.metadata.name === name);
const templatesOf = (policy: KubeObject | undefined) => listAt(policy, "spec", "policy-templates");
const stepsOf = (policy: KubeObject | undefined) =>
  templatesOf(policy).map((template) => mapAt(template, "objectDefinition") as KubeObject);
const textOf = (policy: KubeObject | undefined) =>
  stepsOf(policy)
    .map((step) => textAt(step, "spec", "object-templates-raw"))
    .join("");
const policiesIn = (objects: KubeObject[]) => objects.filter(({ kind }) => kind === "Policy");
const withFiles = (files: Files) => folderWith({ ...fleetFiles(), ...files });
const hosted = String(fleetFiles()["fleet/hosted.yaml"]);

let present: KubeObject[];
let absent: KubeObject[];
beforeAll(async () => {
  present = await renderedPolicies(withFiles({}));
  absent = await renderedPolicies(
    folderWith(fleetFiles({ size: 0, version: "4.20.12", state: "absent" })),
    "--max-destroys=5",
  );
});

describe("render --as policies", () => {
  it("gives what the real controllers last accepted; if not, run real-lifecycle.test.ts with --update", () => {
    for (const [name, text] of Object.entries(pinned(present, absent))) expect(text, name).toBe(accepted(name));
  });

  it.skipIf(lacksShared())("gives objects and templates that are valid under the real CRDs", async () => {
    const crds = loadCrds(sharedPath("crds"));
    const others = [
      sharedPath("conformance/fleet"),
      withFiles({ "fleet/Bad Name.yaml": "{", "values.yaml": "global: {remediationAction: inform}" }),
    ];
    const objects = [
      ...present,
      ...absent,
      ...(await Promise.all(others.map((folder) => renderedPolicies(folder)))).flat(),
    ];
    for (const object of [...objects, ...policiesIn(objects).flatMap(stepsOf)]) {
      expect(inspectObject(crds, object), object.metadata.name).toEqual({ violations: [], unchecked: [] });
    }
  });

  it("places each Policy on the hub, with steps that follow one another and prune nothing", () => {
    for (const [state, objects] of Object.entries({ present, absent })) {
      for (const cluster of engines) {
        const policy = named(objects, `${state}-lifecycle-${cluster}`);
        const steps = stepsOf(policy);
        const before = templatesOf(policy).map((template) => textAt(template, "extraDependencies", 0, "name"));
        expect(before).toEqual([undefined, ...steps.slice(0, -1).map(({ metadata }) => metadata.name)]);
        expect(steps.at(-1)).toMatchObject({ spec: { remediationAction: "inform" } });
        for (const step of steps) expect(step).toMatchObject({ spec: { pruneObjectBehavior: "None" } });
        expect(named(objects, `lifecycle-${cluster}`, "PlacementBinding")).toMatchObject({
          subjects: [{ name: policy?.metadata.name }],
        });
        expect(JSON.stringify(named(objects, `lifecycle-${cluster}`, "Placement"))).toContain('"local-cluster":"true"');
      }
    }
  });

  it("carries the guard and the routines that write only once, for a cluster that removes nothing", () => {
    for (const cluster of engines)
      expect(stepsOf(named(present, `present-lifecycle-${cluster}`)), cluster).toMatchObject([
        { metadata: { name: `present-write-${cluster}` }, spec: { remediationAction: "enforce" } },
        { spec: { remediationAction: "inform" } },
      ]);
  });

  it.each<[string, Files]>([
    ["a dry run", { "values.yaml": "global: {remediationAction: inform}" }],
    ["a paused cluster", { "fleet/hosted.yaml": `${hosted}paused: true\n` }],
  ])("enforces nothing for %s", async (_, files) => {
    const policy = named(await renderedPolicies(withFiles(files)), "present-lifecycle-hosted");
    expect(policy).toMatchObject({ spec: { remediationAction: "inform" } });
    expect(JSON.stringify(policy)).not.toContain('"enforce"');
  });

  it("reports a broken file in its own Policy, and leaves the others as they were", async () => {
    const objects = await renderedPolicies(withFiles({ "fleet/hosted.yaml": `${hosted}"{{hub x hub}}": 1\n` }));
    const policy = named(objects, "present-lifecycle-hosted");
    expect(policy).toMatchObject({ spec: { remediationAction: "inform" } });
    expect(textOf(policy)).toMatch(
      /^\{\{fail "nothing is written until this is fixed\. fleet\/hosted\.yaml:\d+: [^\n]*"\}\}\n$/,
    );
    expect(textOf(policy)).not.toContain("{{hub");
    expect(named(objects, "present-lifecycle-cloud")).toEqual(named(present, "present-lifecycle-cloud"));
  });

  it("keeps an inline secret out, and says how to move it", async () => {
    const manifest =
      "  manifests:\n    - {apiVersion: v1, kind: Secret, metadata: {name: own}, stringData: {key: hunter2}}\n";
    const directory = withFiles({ "fleet/cloud.yaml": `${String(fleetFiles()["fleet/cloud.yaml"])}${manifest}` });
    const { code, stdout, stderr } = await slipway(["render", "--as", "policies", "-C", directory]);
    expect(code).toBe(0);
    expect(stdout + stderr).not.toMatch(/hunter2|aHVudGVyM/);
    expect(textOf(named(objectsIn(stdout), "present-lifecycle-cloud"))).toMatch(
      /fleet\/cloud\.yaml:\d+: a secret .* move it to a Secret on the hub/,
    );
    expect(stderr).toContain("move it to a Secret on the hub");
  });

  it("leaves braces as a template only in install.manifests", async () => {
    const file = hosted
      .replace("name: hosted-extra", 'name: hosted-extra\n        annotations: {a: "{{ now }}"}')
      .concat('  hostedCluster: {metadata: {annotations: {b: "{{hub .x hub}}"}}}\n');
    const text = textOf(
      named(await renderedPolicies(withFiles({ "fleet/hosted.yaml": file })), "present-lifecycle-hosted"),
    );
    expect(text).toContain("'{{ now }}'");
    expect(text).toContain("{\\u007bhub .x hub}}");
    expect(text).not.toContain("{{hub");
  });

  it("keeps a cluster that check refuses from being built, and says so", async () => {
    const twin = String(fleetFiles()["fleet/site.yaml"]);
    const { code, stdout, stderr } = await slipway([
      "render",
      "--as",
      "policies",
      "-C",
      withFiles({ "fleet/twin.yaml": twin }),
    ]);
    expect([code, stderr]).toEqual([0, expect.stringContaining("cluster twin will not be built until this is fixed")]);
    const writers = stepsOf(named(objectsIn(stdout), "present-lifecycle-twin")).filter(
      (step) => textAt(step, "spec", "remediationAction") === "enforce",
    );
    expect(writers).not.toEqual([]);
    for (const step of writers) expect(JSON.stringify(step)).toContain("nothing is built until this is fixed");
  });

  it("refuses a Policy that the hub could not store", async () => {
    const manifest = `  manifests:\n    - {apiVersion: v1, kind: ConfigMap, metadata: {name: big}, data: {a: ${"x".repeat(700_000)}}}\n`;
    const objects = await renderedPolicies(
      withFiles({ "fleet/cloud.yaml": `${String(fleetFiles()["fleet/cloud.yaml"])}${manifest}` }),
    );
    expect(textOf(named(objects, "present-lifecycle-cloud"))).toMatch(/^\{\{fail .*its Policy would take \d+ kB/);
  });

  it("shortens a name that ACM would refuse", async () => {
    const namespace = "policies-of-the-platform-engineering-group";
    for (const policy of policiesIn(
      await renderedPolicies(withFiles({ "values.yaml": `policyNamespace: ${namespace}` })),
    )) {
      expect(`${namespace}${policy.metadata.name}`.length).toBeLessThanOrEqual(62);
    }
  });

  it("renders a managed hub's Policies on its parent, and places them on that hub", async () => {
    const directory = withFiles({
      "fleet/hubs/global.yaml": "revision: main\n",
      "fleet/hubs/dc1.yaml": "revision: main\nparent: global\n",
    });
    const objects = await renderedPolicies(directory, "--hub", "global");
    expect(JSON.stringify(named(objects, "lifecycle-cloud", "Placement"))).toContain('"matchLabels":{"name":"dc1"}');
    expect(named(objects, "present-inventory-rack.dc1")).toBeDefined();
    expect(await slipway(["render", "--as", "policies", "-C", directory, "--hub", "dc1"])).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining("use --hub global"),
    });
  });
});

describe("shards", () => {
  it("together hold every Policy once", async () => {
    const directory = withFiles({});
    const parts = await Promise.all(
      ["1/3", "2/3", "3/3"].map((shard) => renderedPolicies(directory, "--shard", shard)),
    );
    const names = (objects: KubeObject[]) => objects.map(({ kind, metadata }) => `${kind} ${metadata.name}`).sort();
    expect(names(parts.flat())).toEqual(names(present));
    expect(Math.max(...parts.map((part) => part.length))).toBeLessThan(present.length);
  });

  it("spread a full hub evenly", () => {
    const names = Array.from({ length: 3500 }, (_, index) => `site-${index}`);
    const of = shardsFor(names.length);
    const sizes = Array.from(
      { length: of },
      (_, index) => names.filter((name) => inShard(name, { index: index + 1, of })).length,
    );
    expect([of, shardsFor(0)]).toEqual([16, 1]);
    expect(Math.max(...sizes)).toBeLessThan(260);
  });

  it.each(["0/4", "5/4", "1", "1/0", "a/b", "1/99999"])("refuse %s", (text) => {
    expect(() => parseShard(text)).toThrow("--shard takes I/N");
  });
});
