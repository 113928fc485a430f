// An element's change under upstream's propagator and Policy controllers. Only placement is played, and one API server
// is the hub and every cluster, so each cluster's ConfigMap has the cluster's name.
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { listAll } from "../../src/kube/api.ts";
import { ConfigMap, ManagedCluster, Placement, PolicySet } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { emitYaml } from "../../src/repo/emit.ts";
import { installCrds, schemalessCrd } from "../../src/sandbox/crds.ts";
import { lacksAcm, propagator, startPolicyControllers } from "../policies/acm.ts";
import { slipway, start } from "../support/cli.ts";
import { hubFile, imported } from "../support/clusters.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { lacksHandBuilt } from "../support/needs.ts";
import { startSandbox } from "../support/sandbox.ts";
import { setFaults } from "../support/stand-ins.ts";

const clusters = ["canary", "other"];
const colourSetting = '{{hub fromConfigMap "" (printf "stack-%s" .ManagedClusterName) "banner.colour" hub}}';
const element = (words) => ({
  "stack/banner/policy-generator.yaml": emitYaml({
    apiVersion: "policy.open-cluster-management.io/v1",
    kind: "PolicyGenerator",
    metadata: { name: "banner" },
    policyDefaults: { remediationAction: "enforce" },
    policies: [{ name: "banner", manifests: [{ path: "map.yaml" }] }],
  }),
  "stack/banner/map.yaml": emitYaml({
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name: "banner-{{hub .ManagedClusterName hub}}", namespace: "default" },
    data: { words, colour: colourSetting },
  }),
});
const settings = (colour) => ({
  "values.yaml": emitYaml({ stack: { banner: { enabled: true, config: { colour } } } }),
});

const lacksPrograms = lacksAcm() || lacksHandBuilt("SLIPWAY_TEST_POLICY_PROPAGATOR");

describe.skipIf(lacksPrograms)("an element in a rollout, under the real controllers", { timeout: 900_000 }, () => {
  const directory = folderWith({
    ...hubFile,
    ...Object.fromEntries(clusters.map((name) => [`fleet/${name}.yaml`, imported()])),
    ...element("one"),
    ...settings("red"),
    "rollouts/all.yaml": "selector: {}\ncanaries: [canary]\napproval: manual\n",
  });
  let hub;
  let programs = [];
  let placing;
  const run = (...args) => slipway(["-C", directory, "--kubeconfig", hub.kubeconfig, ...args]);
  const banners = () =>
    Promise.all(clusters.map(async (name) => (await hub.api.get(ref(ConfigMap, `banner-${name}`, "default")))?.data));
  const states = async () =>
    JSON.parse((await run("rollout", "status", "--format=json")).stdout).rollouts[0].clusters.map(
      ({ state, message }) => `${state} ${message}`.trim(),
    );

  /** As the placement controller does, for the label selectors that Slipway writes. */
  async function place() {
    const managed = await listAll(hub.api, ManagedCluster);
    for (const { metadata, spec } of await listAll(hub.api, Placement)) {
      const { matchLabels = {}, matchExpressions = [] } = spec.predicates[0].requiredClusterSelector.labelSelector;
      const chosen = managed.filter(
        ({ metadata: { labels } }) =>
          Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
          matchExpressions.every(({ key, values }) => values.includes(labels[key])),
      );
      const decision = {
        apiVersion: Placement.apiVersion,
        kind: "PlacementDecision",
        metadata: {
          name: `${metadata.name}-decision-1`,
          namespace: metadata.namespace,
          labels: { "cluster.open-cluster-management.io/placement": metadata.name },
        },
      };
      const decisions = chosen.map((cluster) => ({ clusterName: cluster.metadata.name, reason: "" }));
      await hub.api.apply(decision, { fieldManager: "placement" });
      await hub.api.apply({ ...decision, status: { decisions } }, { fieldManager: "placement", subresource: "status" });
    }
  }

  /** Applies again and again, as the controller would, until the check passes. */
  const applyUntil = (check) =>
    vi.waitFor(
      async () => {
        expect(programs.filter(({ child }) => child.exitCode !== null).map(({ output }) => output.stderr)).toEqual([]);
        expect(await run("apply")).toMatchObject({ code: 0 });
        await check();
      },
      { timeout: 200_000, interval: 2000 },
    );

  beforeAll(async () => {
    hub = await startSandbox({ crds: "real", repository: directory });
    await setFaults(hub.api, "local-cluster", "no-propagator");
    // The propagator watches this kind, which Slipway never uses.
    await installCrds(hub.api, [
      schemalessCrd({ ...PolicySet, kind: "PolicyAutomation", plural: "policyautomations" }),
    ]);
    const { program, args, env } = propagator(hub.kubeconfig);
    programs = [
      start(program, args, { env }),
      ...clusters.flatMap((name) => startPolicyControllers(hub.kubeconfig, name)),
    ];
    placing = setInterval(() => void place().catch(() => {}), 1000);
  }, 600_000);
  afterAll(async () => {
    clearInterval(placing);
    for (const { child } of programs) child.kill("SIGKILL");
    await hub?.stop();
  });

  async function goesCanaryFirst(before, after) {
    await applyUntil(async () => {
      expect((await banners())[1]).toEqual(before);
      expect(await states()).toEqual(["done", expect.stringContaining("it waits for approval")]);
    });
    expect(await banners()).toEqual([after, before]);
    expect(await run("rollout", "promote", "all")).toMatchObject({ code: 0 });
    await applyUntil(async () => expect(await states()).toEqual(["done", "done"]));
    expect(await banners()).toEqual([after, after]);
  }

  it("first reaches the canary, and the other cluster after the promotion", () =>
    goesCanaryFirst(undefined, { words: "one", colour: "red" }));

  it("does the same with a changed Policy", async () => {
    writeFiles(directory, element("two"));
    await goesCanaryFirst({ words: "one", colour: "red" }, { words: "two", colour: "red" });
  });

  it("does the same with a changed setting", async () => {
    writeFiles(directory, settings("blue"));
    await goesCanaryFirst({ words: "two", colour: "red" }, { words: "two", colour: "blue" });
  });
});
