import { describe, expect, test } from "vitest";
import { checkFleet } from "../../src/checks/check.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { KubeError } from "../../src/kube/api.ts";
import {
  ConfigMap,
  HostedCluster,
  ManagedCluster,
  NodePool,
  Placement,
  PlacementBinding,
  Policy,
  Secret,
} from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { emitYaml } from "../../src/repo/emit.ts";
import { recordOrder } from "../../src/rollouts/record.ts";
import { planBetween } from "../../src/session/plan-since.ts";
import { fleetOf } from "../gate/fleet-on-hub.ts";
import { cloud, hosted } from "../support/clusters.ts";
import { folderWith } from "../support/files.ts";
import { pacedHub } from "./paced-hub.ts";

const each = (names, text) => Object.fromEntries([...names].map((name) => [`fleet/${name}.yaml`, text]));
const layer = (install, more = {}) => ({ "values.yaml": emitYaml({ install, ...more }) });
const mirrorsOf = (host) => ({
  hostedCluster: { spec: { imageContentSources: [{ source: "quay.io", mirrors: [host] }] } },
});
const mirrors = mirrorsOf("mirror.example.com");
const cores = (amount) => ({ nodePools: { workers: { platform: { kubevirt: { compute: { cores: amount } } } } } });
const rollout = (text = "") => ({ "rollouts/all.yaml": `selector: {}\n${text}\n` });
const closed = 'window: {schedule: "0 3 1 7 *", duration: 1h, timeZone: UTC}';
const inPlace = hosted({ install: { nodePools: { workers: { management: { upgradeType: "InPlace" } } } } });
const upgraded = hosted({ version: "4.20.9" });
const newKey = (hub) =>
  hub.store.patch(ref(Secret, "hosted", "credentials"), {
    data: { "ssh-publickey": btoa("ssh-ed25519 AAAAC3Nz new") },
  });

describe("a rollout whose window is closed", () => {
  test.each([
    ["new mirrors", {}, layer(mirrors)],
    ["larger machines", layer(cores(4)), layer(cores(8))],
    ["a line that is deleted from a layer", layer(cores(8)), layer({})],
    ["another registry", {}, layer({ releaseRepository: "mirror.example.com/release" })],
    ["an edit of the clusters' own files", {}, each("ab", hosted({ install: mirrors }))],
    ["a new key in the hub's credential", {}, undefined],
  ])("holds %s, lets a label through, and goes canary first once it opens", async (_name, before, change) => {
    const site = await pacedHub({ ...each("ab", hosted()), ...before, ...rollout(`canaries: [b]\n${closed}`) });
    if (change) site.edit(change);
    else newKey(site.hub);
    site.edit({ "values/clusters/a.yaml": "labels: {seen: here}\n" });
    await site.settle();
    expect(site.started()).toEqual([]);
    expect(site.hub.read(ManagedCluster, "a").metadata.labels.seen).toBe("here");
    expect(site.decision("a")).toMatchObject({ phase: "pending", message: expect.stringContaining("window opens") });

    site.edit(rollout("canaries: [b]"));
    await site.settle(() => expect(site.midChange().size).toBeLessThan(2));
    expect(site.started()).toEqual(["b", "a"]);
    expect([site.decision("a").phase, site.progress().state]).toEqual(["ready", "complete"]);
  });

  test("holds a pool's own release, but not a cluster's own scale-down", async () => {
    const pool = (version, replicas) =>
      hosted({
        install: { nodePools: { workers: { replicas, releaseImage: `example.com/release:${version}-multi` } } },
      });
    const site = await pacedHub({ "fleet/a.yaml": pool("4.20.6", 2), ...rollout(closed) });
    site.edit({ "fleet/a.yaml": pool("4.20.7", 1) });
    await site.settle();
    expect(site.hub.read(NodePool, "a-workers", "clusters").spec).toMatchObject({
      replicas: 1,
      release: { image: "example.com/release:4.20.6-multi" },
    });
  });
});

test.each([
  ["replaced", hosted()],
  ["rebooted", inPlace],
])("a canary keeps its turn while its workers are %s for a proxy, of which no condition tells", async (_how, file) => {
  const site = await pacedHub({ ...each("ab", file), ...rollout("canaries: [b]") });
  site.fault("b", "pool-upgrade-fail");
  site.edit(layer({ hostedCluster: { spec: { configuration: { proxy: { httpProxy: "http://example.com:3128" } } } } }));
  await site.settle();
  await site.tick(15 * 60_000);
  await site.settle();
  expect([site.started(), site.decision("b").step]).toEqual([["b"], "rolled"]);
  site.fault("b");
  await site.settle();
  expect([site.started(), site.progress().state]).toEqual([["b", "a"], "complete"]);
});

describe("without a rollout", () => {
  const thirty = Array.from({ length: 30 }, (_, index) => `c${String(index).padStart(2, "0")}`);

  test("a shared change goes to one cluster, and then to a tenth at a time", async () => {
    const site = await pacedHub(each(thirty, hosted()));
    site.edit(layer(mirrors));
    const sizes = [];
    await site.settle(() => sizes.push([site.midChange().size, site.midChange().has("c00")]));
    expect(site.started()).toEqual(thirty);
    expect(Math.max(...sizes.map(([size]) => size))).toBe(3);
    expect(new Set(sizes.filter(([, hasFirst]) => hasFirst).map(([size]) => size))).toEqual(new Set([1]));
  });

  test("it stops at the first failure, and a revert reaches the cluster that failed", async () => {
    const site = await pacedHub({ ...each("abc", inPlace), ...layer(mirrors) });
    site.fault("a", "pool-upgrade-fail");
    site.edit(layer(mirrorsOf("wrong.example.com")));
    await site.settle();
    await site.restart();
    await site.settle();
    expect([site.started(), site.progress().state]).toEqual([["a"], "stopped"]);

    site.edit(layer(mirrors));
    await site.settle();
    expect(site.hub.read(HostedCluster, "a", "clusters").spec).toMatchObject(mirrors.hostedCluster.spec);
    expect(site.started()).toEqual(["a"]);
  });

  test("a lower size in a shared layer is paced too", async () => {
    const unsized = hosted().replace(/ +nodePools:[^]*?replicas: 2\n/, "");
    const size = (replicas) => layer({ nodePools: { workers: { replicas } } });
    const site = await pacedHub({ ...each("abc", unsized), ...size(5) });
    site.edit(size(2));
    await site.tick();
    expect(site.started()).toEqual(["a"]);
    await site.settle();
    expect(site.started()).toEqual(["a", "b", "c"]);
  });

  test("edits of the clusters' own files start at once", async () => {
    const site = await pacedHub(each("abc", hosted()));
    site.edit(each("abc", hosted({ install: mirrors })));
    await site.tick();
    expect(site.started().sort()).toEqual(["a", "b", "c"]);
  });

  test("plan shows each cluster's turn", () => {
    const files = each("ab", hosted());
    const plans = planBetween({ before: fleetOf(files), after: fleetOf({ ...files, ...layer(mirrors) }) });
    expect(plans.map(({ turn }) => turn)).toEqual([
      { rollout: "_default", position: 1, canary: true },
      { rollout: "_default", position: 2, canary: false },
    ]);
  });
});

describe("a canary holds the rest", () => {
  const start = { ...each("abc", hosted()), ...rollout("canaries: [c]") };
  const why = (site) => site.progress().clusters.find(({ name }) => name === "a").message;

  test.each([
    ["is not edited", each("ab", upgraded), /canary c does not run 4.20.9/],
    ["is paused", { ...each("ab", upgraded), ...each("c", hosted({ paused: true })) }, /canary c is passed over/],
    [
      "does not read the layer that changed",
      { "values/prod.yaml": emitYaml({ install: mirrors }), ...each("ab", hosted({ valueFiles: ["prod.yaml"] })) },
      /canary c has not taken this change/,
    ],
  ])("when it %s, until the rollout is promoted", async (_name, change, message) => {
    const site = await pacedHub(start);
    site.edit(change);
    await site.settle();
    expect([site.started(), why(site)]).toEqual([[], expect.stringMatching(message)]);
    await recordOrder(site.hub, "all", { promoted: site.wanted("all") });
    await site.settle();
    expect(site.started()).toEqual(["a", "b"]);
  });

  test.each([hosted, cloud])("when it is reverted in mid-upgrade (%#)", async (file) => {
    const site = await pacedHub({ ...each("ab", hosted()), ...each("c", file()), ...rollout("canaries: [c]") });
    site.fault("c", "upgrade-fail");
    site.edit({ ...each("ab", upgraded), ...each("c", file({ version: "4.20.9" })) });
    await site.settle();
    site.edit(each("c", file()));
    await site.settle();
    expect(site.started().filter((name) => name !== "c")).toEqual([]);
    expect(site.progress().state).not.toBe("complete");
  });

  test("when it is on another hub, by making the file an error", () => {
    const hubs = { "fleet/hubs/lab.yaml": "{}\n", "fleet/far.yaml": hosted({ hub: "lab" }), ...each("a", hosted()) };
    const messages = (rollouts) => fleetOf({ ...hubs, ...rollouts }).findings.map(({ message }) => message);
    expect(messages({ "rollouts/x.yaml": "clusters: [a]\ncanaries: [far]\n" })).toEqual([
      "a on hub central cannot wait for canary far, which is on hub lab",
    ]);
    expect(
      messages({ "rollouts/x.yaml": "clusters: [a]\nafter: [y]\n", "rollouts/y.yaml": "clusters: [far]\n" }),
    ).toEqual(["a on hub central cannot wait for rollout y's far, which is on hub lab"]);
  });
});

describe("a cluster in mid-upgrade keeps its place", () => {
  test.each([
    ["overdue", {}],
    ["paused", each("a", hosted({ version: "4.20.9", paused: true }))],
    ["abandoned", each("a", null)],
  ])("when it is %s", async (_name, change) => {
    const site = await pacedHub({ ...each("ab", hosted()), ...rollout("timeout: 5m\nmaxFailures: 1") });
    site.fault("a", "upgrade-stall");
    site.edit(each("ab", upgraded));
    await site.settle();
    site.edit(change);
    await site.tick(3_600_000);
    await site.settle();
    expect(site.started()).toEqual(["a"]);
    site.fault("a");
    await site.settle();
    // A paused cluster's pools do not follow its control plane, so it stays in mid-upgrade.
    expect(site.started()).toEqual(_name === "paused" ? ["a"] : ["a", "b"]);
  });
});

describe("a person's word", () => {
  test("approval: manual waits after the canaries, for each change anew", async () => {
    const site = await pacedHub({ ...each("ab", hosted()), ...rollout("canaries: [b]\napproval: manual") });
    for (const [round, change] of [layer(mirrors), each("ab", upgraded)].entries()) {
      site.edit(change);
      await site.settle();
      expect(site.starts.map(({ name }) => name).slice(2 * round)).toEqual(["b"]);
      expect(site.progress().message).toMatch(/waits for approval/);
      await recordOrder(site.hub, "all", { promoted: site.wanted("all") });
      await site.settle();
      expect(site.starts.map(({ name }) => name).slice(2 * round)).toEqual(["b", "a"]);
    }
  });

  test("a paused rollout starts nobody, also after a restart, until it is resumed", async () => {
    const site = await pacedHub({ ...each("ab", hosted()), ...rollout() });
    await recordOrder(site.hub, "all", { paused: true });
    await site.restart();
    site.edit(each("ab", upgraded));
    await site.settle();
    expect(site.started()).toEqual([]);
    await recordOrder(site.hub, "all", { paused: undefined });
    await site.settle();
    expect(site.started()).toEqual(["a", "b"]);
  });
});

describe("leaving a rollout", () => {
  const start = {
    "rollouts/prod.yaml": "selector: {matchLabels: {tier: prod}}\n",
    "values.yaml": "labels: {tier: prod}\n",
    ...each("a", hosted()),
  };
  const rules = (change) =>
    checkFleet(fleetOf({ ...start, ...change }), { before: fleetOf(start) }).map(({ rule }) => rule);

  test.each([
    ["with an upgrade", each("a", hosted({ version: "4.20.9", labels: { tier: "dev" } })), ["left-rollout"]],
    ["by a typo in a shared label", { "values.yaml": "labels: {tier: prd}\n" }, ["left-rollout"]],
    ["by the cluster's own label, and nothing else", each("a", hosted({ labels: { tier: "dev" } })), []],
  ])("%s", (_name, change, expected) => expect(rules(change)).toEqual(expected));

  test("is not done by reading the file alone", () => {
    const directory = folderWith({
      "fleet/hubs/central.yaml": "{}\n",
      ...start,
      ...each("ab", hosted().replace(/^revision.*\n/m, "")),
    });
    expect(readFleet({ directory, file: "fleet/b.yaml" }).rollouts).toMatchObject([{ clusters: ["a", "b"] }]);
  });
});

describe("an element", () => {
  const element = (value, defaults = {}) => ({
    "stack/banner/policy-generator.yaml": emitYaml({
      apiVersion: "policy.open-cluster-management.io/v1",
      kind: "PolicyGenerator",
      metadata: { name: "banner" },
      policyDefaults: { remediationAction: "enforce", ...defaults },
      policies: [{ name: "banner", manifests: [{ path: "map.yaml" }] }],
    }),
    "stack/banner/map.yaml": emitYaml({
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: { name: "banner", namespace: "default" },
      data: { value },
    }),
  });
  const on = (colour) => ({ "values.yaml": emitYaml({ stack: { banner: { enabled: true, config: { colour } } } }) });
  const start = {
    ...each("abz", hosted()),
    ...element("one"),
    ...on("red"),
    "rollouts/all.yaml": "clusters: [a]\ncanaries: [b]\n",
  };

  /** The clusters that the override's Placement selects. */
  function enforcedOn(hub) {
    const { placementRef } = hub.read(PlacementBinding, "enforce-banner", "pstack") ?? {};
    if (!placementRef) return [];
    const [{ key, values }] = hub.read(Placement, placementRef.name, "pstack").spec.predicates[0]
      .requiredClusterSelector.labelSelector.matchExpressions;
    return ["a", "b", "z"].filter((name) => values.includes(hub.read(ManagedCluster, name).metadata.labels[key]));
  }

  test("informs everywhere, and is enforced on the canary until that is compliant", async () => {
    const site = await pacedHub(start);
    expect(enforcedOn(site.hub)).toEqual(["a", "b", "z"]);
    site.fault("b", "noncompliant");
    site.edit(element("two"));
    await site.settle();
    expect(site.hub.read(Policy, "banner", "pstack").spec.remediationAction).toBe("inform");
    expect(enforcedOn(site.hub)).toEqual(["b", "z"]);
    await site.restart();
    await site.tick(3_600_000);
    await site.settle();
    expect(enforcedOn(site.hub)).toEqual(["b", "z"]);
    site.fault("b");
    await site.settle();
    expect(enforcedOn(site.hub)).toEqual(["a", "b", "z"]);
    expect(site.hub.all(Placement).length).toBe(2);
  });

  test.each([{}, { matchLabels: { edge: "" } }, { matchExpressions: [{ key: "edge", operator: "Exists" }] }])(
    "that is new, with the selector %j, waits for the propagator to reach the canary",
    async (labelSelector) => {
      const clusters = each("abz", hosted({ labels: { edge: "" } }));
      const site = await pacedHub({ ...clusters, "rollouts/all.yaml": start["rollouts/all.yaml"] });
      site.fault("local-cluster", "no-propagator");
      site.edit({ ...on("red"), ...element("one", { placement: { labelSelector } }) });
      await site.settle();
      await site.tick(3_600_000);
      await site.settle();
      expect(enforcedOn(site.hub)).toEqual(["b", "z"]);
      site.fault("local-cluster");
      await site.settle();
      expect([enforcedOn(site.hub), site.progress().state]).toEqual([["a", "b", "z"], "complete"]);
    },
  );

  test("that changes again takes the place back from a cluster that it is no longer enforced on", async () => {
    const site = await pacedHub(start);
    site.fault("a", "noncompliant");
    site.edit(element("two"));
    await site.settle();
    expect(site.progress().clusters.map(({ state }) => state)).toEqual(["done", "running"]);
    site.edit(element("three"));
    const order = new Set();
    await site.settle(() => order.add(enforcedOn(site.hub).join("")));
    expect([...order].slice(-2)).toEqual(["bz", "abz"]);
  });

  test("does not wait for a cluster that its own selector passes over", async () => {
    const placement = { labelSelector: { matchExpressions: [{ key: "name", operator: "NotIn", values: ["a"] }] } };
    const site = await pacedHub({ ...start, ...element("one", { placement }) });
    site.edit(element("two", { placement }));
    await site.settle();
    expect([site.hub.read(Policy, "pstack.banner", "a"), site.progress().state]).toEqual([undefined, "complete"]);
  });

  test("lets a run that only reads come to rest, also when a turn is over and the hub still records it", async () => {
    const site = await pacedHub(start);
    site.edit(element("two"));
    for (let ticks = 0; ticks < 10; ticks++) {
      await site.tick();
      expect(await site.looksToRest()).toBeLessThan(5);
    }
    expect(site.progress().state).toBe("complete");
  });

  test("has its changed settings reach the canary first", async () => {
    const site = await pacedHub(start);
    const colours = () =>
      ["a", "b", "z"].map((name) => site.hub.read(ConfigMap, `stack-${name}`, "pstack").data["banner.colour"]);
    site.fault("b", "noncompliant");
    site.edit(on("blue"));
    await site.settle();
    expect(colours()).toEqual(["red", "blue", "blue"]);
    site.fault("b");
    await site.settle();
    expect(colours()).toEqual(["blue", "blue", "blue"]);
  });

  test("stays enforced when its folder and its entry are deleted", async () => {
    const site = await pacedHub(start);
    site.edit({ "stack/banner/policy-generator.yaml": null, "values.yaml": "{}" });
    await site.settle();
    expect(enforcedOn(site.hub)).toEqual(["a", "b", "z"]);
  });

  test("says in a plan how many clusters it reaches", () => {
    const plans = planBetween({ before: fleetOf(start), after: fleetOf({ ...start, ...element("two") }) });
    expect(plans.find(({ kind }) => kind === "element").notes).toEqual(["It reaches 3 clusters."]);
  });
});

test.each(["forbidden", "no-kind"] as const)(
  "a hosted cluster is ready where Cluster API's kinds are %s",
  async (why) => {
    const site = await pacedHub({ ...each("a", hosted()), ...each("b", inPlace) });
    const list = site.hub.list.bind(site.hub);
    site.hub.list = (asked, options) => {
      if (/^Machine(Set|Deployment)$/.test(asked.kind)) throw new KubeError(why, `no ${asked.kind}`);
      return list(asked, options);
    };
    await site.restart();
    await site.settle();
    expect([site.decision("a").phase, site.decision("b").phase]).toEqual(["ready", "ready"]);
  },
);
