import { describe, expect, test } from "vitest";
import { renderPolicies } from "../../src/backends/policies/index.ts";
import { mergeJson } from "../../src/base/json.ts";
import { planMarkdown, planText } from "../../src/cli/output/plan-text.ts";
import { ClusterInstance, NodePool, Secret } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { emitYaml } from "../../src/repo/emit.ts";
import { inReadingOrder } from "../../src/reports/plan.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { cloud, hosted } from "../support/clusters.ts";
import { built, fleetOf } from "./fleet-on-hub.ts";

const spec = (fields) => hosted({ install: { hostedCluster: { spec: fields } } });
const workers = (fields) => ({ install: { nodePools: { workers: fields } } });
const errors = (findings) => findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule);

function site(changes = {}, host = 1) {
  const node = {
    bmcAddress: `redfish-virtualmedia://203.0.113.${host}/redfish/v1/Systems/1`,
    bootMACAddress: `02:00:00:41:00:0${host}`,
  };
  const install = {
    engine: "siteconfig",
    baseDomain: "example.com",
    credential: { namespace: "credentials", name: "metal" },
    siteconfig: {
      bmcCredential: { namespace: "credentials", name: "bmc" },
      machineNetwork: ["10.41.0.0/24"],
      nodes: { [`n${host}.example.com`]: node },
    },
  };
  return emitYaml(mergeJson({ hub: "central", version: "4.20.8", install }, changes));
}

const instance = (clusterInstance) => ({ install: { siteconfig: { clusterInstance } } });
const reinstall = instance({ reinstall: { generation: "again", preservationMode: "None" } });
const prune = instance({ pruneManifests: [{ apiVersion: "hive.openshift.io/v1", kind: "ClusterDeployment" }] });
const mirror = (...mirrors) => spec({ imageContentSources: [{ source: "quay.io", mirrors }] });

describe("the harm of an edit, with a hub and without", () => {
  test.each([
    ["a label", hosted(), hosted({ labels: { tier: "gold" } }), "none"],
    ["more workers", hosted(), hosted(workers({ replicas: 5 })), "none"],
    ["fewer workers", hosted(), hosted(workers({ replicas: 1 })), "removes-nodes"],
    ["an absent pool", hosted(), hosted(workers({ state: "absent" })), "removes-nodes"],
    [
      "a lower minimum",
      hosted(),
      hosted(workers({ replicas: null, autoScaling: { min: 1, max: 9 } })),
      "removes-nodes",
    ],
    ["a new mirror", hosted(), mirror("mirror.example.com"), "restarts-nodes"],
    ["a dropped mirror", mirror("mirror.example.com"), hosted(), "restarts-nodes"],
    [
      "a key dropped inside a list",
      mirror("mirror.example.com"),
      spec({ imageContentSources: [{ source: "quay.io" }] }),
      "restarts-nodes",
    ],
    [
      "larger machines",
      hosted(),
      hosted(workers({ platform: { kubevirt: { compute: { cores: 8 } } } })),
      "restarts-nodes",
    ],
    ["a hosted upgrade", hosted(), hosted({ version: "4.20.9" }), "restarts-nodes"],
    ["a standalone upgrade", cloud(), cloud({ version: "4.20.9" }), "restarts-nodes"],
    ["a field that no engine describes", hosted(), spec({ fromTheFuture: true }), "unknown"],
    ["a harmless field beside one", hosted(), spec({ fromTheFuture: true, nodeSelector: { a: "b" } }), "unknown"],
    ["a destroy", hosted(), hosted({ state: "absent" }), "destroys"],
    ["a reinstall", site(), site(reinstall), "destroys"],
    ["a prune", site(), site(prune), "destroys"],
  ])("%s", async (_name, before, after, harm) => {
    const edit = (await built({ "fleet/a.yaml": before })).edited({ "fleet/a.yaml": after });
    expect([edit.plan().a, edit.planSince().a]).toMatchObject([
      { harm, refusals: [] },
      { harm, refusals: [] },
    ]);
  });

  test("a new key in the hub's credential restarts nodes, with no edit at all", async () => {
    const { hub, edited } = await built({ "fleet/a.yaml": hosted() });
    const data = { "ssh-publickey": btoa("ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJ00 new") };
    hub.store.patch(ref(Secret, "hosted", "credentials"), { data });
    expect(edited({}).plan().a).toMatchObject({ harm: "restarts-nodes", takesNodesAway: true });
  });

  test("a plan leads with the worst, as text and as Markdown", async () => {
    const { edited } = await built({ "fleet/a.yaml": hosted(), "fleet/b.yaml": hosted(), "fleet/c.yaml": hosted() });
    const edit = {
      "fleet/a.yaml": hosted({ labels: { tier: "gold" } }),
      "fleet/b.yaml": mirror("mirror.example.com"),
      "fleet/c.yaml": hosted({ state: "absent" }),
    };
    const plans = inReadingOrder(Object.values(edited(edit).planSince()));
    expect(plans.map(({ name }) => name)).toEqual(["c", "b", "a"]);
    expect(planText(plans, (_style, text) => text)).toMatch(/^Destroys: c\nRestarts nodes: b\n\nc: destroy/);
    expect(planMarkdown(plans)).toMatch(/^### Slipway plan\n\n\*\*Destroys: c\*\*\n\n\*\*Restarts nodes: b\*\*/);
  });
});

describe.each([
  ["a reinstall", reinstall, "reinstall"],
  ["a prune", prune, "pruneManifests"],
])("%s", (_name, words, key) => {
  const written = (hub) => hub.read(ClusterInstance, "a", "a").spec[key];

  test("needs consent by name", async () => {
    const { hub, edited } = await built({ "fleet/a.yaml": site() });
    const edit = edited({ "fleet/a.yaml": site(words) });
    expect(edit.checkSince().map(({ rule }) => rule)).toEqual(["destructive-change"]);
    expect((await edit.apply()).a.refusals).toMatchObject([{ reason: "unconfirmed" }]);
    expect(written(hub)).toBeUndefined();
    await edit.apply("a");
    expect(written(hub)).toBeDefined();
  });

  test.each([
    ["stays", { protected: true }],
    ["is dropped", {}],
    ["is lifted in the same edit", { protected: false }],
  ])("is refused everywhere when the protection %s", async (_how, protection) => {
    const { hub, edited } = await built({ "fleet/a.yaml": site({ protected: true }) });
    const edit = edited({ "fleet/a.yaml": site({ ...words, ...protection }) });
    expect(errors(edit.checkSince())).toEqual(["protected-cluster"]);
    for (const { a } of [edit.planSince(), edit.plan()])
      expect(a).toMatchObject({ harm: "destroys", headline: expect.stringMatching(/^refused .*it is protected/) });
    expect((await edit.apply("a")).a.phase).toBe("blocked");
    expect(written(hub)).toBeUndefined();
  });

  test.each(["values.yaml", "values/clusters/a.yaml"])("is refused everywhere when %s asks for it", async (layer) => {
    const { hub, edited } = await built({ "fleet/a.yaml": site() });
    const edit = edited({ [layer]: emitYaml(words) }, ["destroy-in-layer:a"]);
    expect(errors(edit.checkSince())).toEqual(["destroy-in-layer"]);
    for (const { a } of [edit.planSince(), edit.plan()]) expect(a.refusals[0]).toMatchObject({ file: layer });
    expect((await edit.apply("a")).a.phase).toBe("blocked");
    expect(written(hub)).toBeUndefined();
  });
});

describe("check --since and plan --since", () => {
  test("take the same allowances, as a comment and as a flag", async () => {
    const { edited } = await built({ "fleet/a.yaml": hosted() });
    const lower = hosted({ version: "4.20.7" });
    const verdicts = (edit) => [errors(edit.checkSince()).length, edit.planSince().a.refusals.length];
    expect(verdicts(edited({ "fleet/a.yaml": lower }))).toEqual([1, 1]);
    expect(verdicts(edited({ "fleet/a.yaml": lower }, ["version-downgrade:a"]))).toEqual([0, 0]);
    const excused = lower.replace(/^version: .*/m, "$& # slipway-allow: version-downgrade");
    expect(verdicts(edited({ "fleet/a.yaml": excused }))).toEqual([0, 0]);
  });

  test("both refuse the build that apply refuses", async () => {
    const edit = (await built({ "fleet/a.yaml": site() })).edited({ "fleet/twin.yaml": site() });
    expect(errors(edit.checkSince())).toContain("duplicate-mac");
    for (const { twin } of [edit.planSince(), edit.plan()]) expect(twin.headline).toMatch(/^refused/);
  });
});

describe("a pool's size", () => {
  const size = (fields) => emitYaml(workers(fields));
  const unsized = (more = {}) =>
    hosted({ ...workers({ replicas: undefined }), ...more }).replace(/ +nodePools:[^]*?replicas: 2\n/, "");
  const own = "values/clusters/a.yaml";
  const low = { "values.yaml": size({ replicas: 2 }) };
  const inFile = { ...low, "fleet/a.yaml": hosted(workers({ replicas: 20 })) };
  const inOwnLayer = { ...low, [own]: size({ replicas: 20 }), "fleet/a.yaml": unsized() };
  const listing = (...valueFiles) => ({ "fleet/a.yaml": unsized({ valueFiles }) });
  const inListed = { ...low, "values/big.yaml": size({ replicas: 20 }), ...listing("big.yaml") };
  const inShared = { "values.yaml": size({ replicas: 20 }), "fleet/a.yaml": unsized() };

  test.each([
    ["its line is dropped from the file", inFile, { "fleet/a.yaml": unsized() }, 20],
    ["its own layer is deleted", inOwnLayer, { [own]: null }, 20],
    ["its own layer keeps only a comment", inOwnLayer, { [own]: "# later\n" }, 20],
    ["its own layer is cut off above the number", inOwnLayer, { [own]: "install: {}\n" }, 20],
    ["its own layer is cut off inside the number", inOwnLayer, { [own]: size({ replicas: 20 }).slice(0, -2) }, 20],
    ["its layer is no longer listed", inListed, listing(), 20],
    ["it is lowered in the file", inFile, { "fleet/a.yaml": hosted(workers({ replicas: 2 })) }, 2],
    ["it is lowered in its own layer", inOwnLayer, { [own]: size({ replicas: 3 }) }, 3],
    ["it is lowered in the shared layer that gave it", inShared, low, 2],
    ["a lower one is written in a stronger layer", inShared, { [own]: size({ replicas: 3 }) }, 3],
    ["a lower one is written in the file", inOwnLayer, { "fleet/a.yaml": hosted() }, 2],
    ["a higher one shows through", { ...inOwnLayer, "values.yaml": size({ replicas: 30 }) }, { [own]: null }, 30],
  ])("when %s", async (_name, start, change, replicas) => {
    const { hub, edited } = await built(start);
    const edit = edited(change);
    for (const { a } of [edit.planSince(), edit.plan()]) {
      expect(a.harm).toBe(replicas < 20 ? "removes-nodes" : "none");
      expect(a.leftRunning.length).toBe(replicas === 20 ? 1 : 0);
    }
    await edit.apply();
    await edited({}).apply();
    expect(hub.read(NodePool, "a-workers", "clusters").spec.replicas).toBe(replicas);
  });

  test.each([{ max: 20 }, { min: 8 }])("keeps an autoscaling bound whose layer vanishes: %j", async (bound) => {
    const shared = { min: 1, max: 10 };
    const layers = { "values.yaml": size({ autoScaling: shared }), [own]: size({ autoScaling: bound }) };
    const { hub, edited } = await built({ ...layers, "fleet/a.yaml": unsized() });
    await edited({ [own]: null }).apply();
    expect(hub.read(NodePool, "a-workers", "clusters").spec.autoScaling).toEqual({ ...shared, ...bound });
  });
});

describe("Policies", () => {
  function rendered(absent: number, consent = {}) {
    const files = Array.from({ length: absent }, (_, index) => [`fleet/c${index}.yaml`, hosted({ state: "absent" })]);
    const fleet = fleetOf(Object.fromEntries(files));
    const policies = [...renderPolicies(jobsOf(fleet, "central"), fleet, consent)];
    const destroying = policies.filter(({ objects }) => JSON.stringify(objects).includes('"enforce"'));
    return { names: destroying.map(({ owner }) => owner.name), notes: policies.flatMap(({ notes }) => notes) };
  }

  test("destroy three clusters at once, but not four without consent", () => {
    expect(rendered(3)).toEqual({ names: ["c0", "c1", "c2"], notes: [] });
    expect(rendered(4)).toMatchObject({ names: [], notes: { length: 4 } });
    expect(rendered(4, { destroy: ["c1"] }).names).toEqual(["c1"]);
    expect(rendered(4, { maxDestroys: 4 }).names).toHaveLength(4);
  });
});
