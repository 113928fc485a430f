import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { describe, expect, it } from "vitest";
import { assemble } from "../../src/chain/stamp.ts";
import { loadCrds, validateObject } from "../../src/checks/crd/index.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { ref, refOf } from "../../src/kube/object.ts";
import { schemalessCrd } from "../../src/sandbox/crds.ts";
import { projectRoot, slipway, start } from "../support/cli.ts";
import { cloud, hosted, hubFile, imported } from "../support/clusters.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { lacksHandBuilt, lacksShared, sharedPath } from "../support/needs.ts";
import { startSandbox } from "../support/sandbox.ts";

const wanted = { version: "4.20.12" };
const directory = folderWith({
  ...hubFile,
  ...Object.fromEntries(["a", "b", "c", "d"].map((name) => [`fleet/${name}.yaml`, imported(wanted)])),
  "fleet/e.yaml": cloud({ version: "4.21.2", channel: "stable-4.21" }),
  "fleet/f.yaml": hosted(wanted),
  "values.yaml": "stack:\n  monitoring: {enabled: true}\n",
  "rollouts/edge.yaml":
    "selector: {}\ncanaries: [d, b]\nmaxConcurrency: 2\ntimeout: 1h\nsoak: 5m\nrunner: talm\nelements: [monitoring]\n",
});

function withElement(folder, name) {
  const generator = `stack/${name}/policy-generator.yaml`;
  cpSync(`${projectRoot}examples/fleet/stack/${name}`, `${folder}/stack/${name}`, { recursive: true });
  writeFiles(folder, { [generator]: readFileSync(`${folder}/${generator}`, "utf8").replaceAll("enforce", "inform") });
  return folder;
}
withElement(directory, "monitoring");

const exported = async (...flags) =>
  JSON.parse((await slipway(["-C", directory, "rollout", "export", "edge", "--format=json", ...flags])).stdout);

it("exports the version's Policies, then the elements', and prints the batches", async () => {
  const { objects, batches, notes } = await exported();
  const [{ spec }, last] = objects.filter(({ kind }) => kind === "ClusterGroupUpgrade");
  expect(last).toMatchObject({
    metadata: { name: "edge" },
    spec: { clusters: ["e"], blockingCRs: [{ name: "edge-1" }] },
  });
  expect(batches).toEqual([["d"], ["b"], ["a", "c"], ["e"]]);
  expect(spec).toMatchObject({
    remediationStrategy: { canaries: ["d", "b"], maxConcurrency: 2, timeout: 195 },
    batchTimeoutAction: "Abort",
  });
  expect(spec.managedPolicies).toEqual(["edge-1-version", "monitoring-retention"]);
  expect(notes).toContain("f left out: TALM cannot upgrade a hosted control plane");
});

it("refuses one seed image for two versions", async () => {
  const { code, stderr } = await slipway([
    "-C",
    directory,
    "rollout",
    "export",
    "edge",
    "--seed-image=registry.example.com/seed",
  ]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("4.20.12 and 4.21.2")]);
});

it("refuses an element with an OperatorPolicy, as TALM would", async () => {
  const folder = folderWith({
    "fleet/a.yaml": imported(wanted),
    "rollouts/edge.yaml": "clusters: [a]\nelements: [nmstate]\n",
  });
  const { code, stderr } = await slipway(["-C", withElement(folder, "nmstate"), "rollout", "export", "edge"]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("TALM would refuse Policy nmstate-operator")]);
});

describe.skipIf(lacksShared())("under the real CRDs", () => {
  it("both forms are valid", async () => {
    const single = folderWith({ "fleet/a.yaml": imported(wanted), "rollouts/edge.yaml": "clusters: [a]\n" });
    const imageBased = await slipway([
      "-C",
      single,
      "rollout",
      "export",
      "edge",
      "--format=json",
      "--seed-image=registry.example.com/seed:4.20.12",
    ]);
    const objects = [...(await exported()).objects, ...JSON.parse(imageBased.stdout).objects];
    const crds = loadCrds(sharedPath("crds"));
    expect(objects.at(-1).kind).toBe("ImageBasedGroupUpgrade");
    expect(objects.flatMap((object) => validateObject(crds, object))).toEqual([]);
  });

  it.skipIf(lacksHandBuilt("SLIPWAY_TEST_TALM"))(
    "upstream's TALM accepts the export, and plans the batches that we printed",
    async () => {
      const nodes = ["4.20.12", "4.21.2"].map((version) => ({
        version,
        payload: `registry.example.com/release:${version}`,
      }));
      const graph = createServer((_request, response) => response.end(JSON.stringify({ nodes })));
      await once(graph.listen(0, "127.0.0.1"), "listening");
      const { objects, batches } = await exported(
        `--upstream=http://127.0.0.1:${(graph.address() as AddressInfo).port}/graph`,
      );
      const hub = await startSandbox({ crds: "real", operators: false });
      const view = { apiVersion: "view.open-cluster-management.io/v1beta1", kind: "ManagedClusterView" };
      await hub.api.apply(schemalessCrd({ ...view, plural: "managedclusterviews", namespaced: true }));
      const flags = ["--skip-tls-profile", "--metrics-bind-address=0", "--health-probe-bind-address=0"];
      const talm = start(process.env.SLIPWAY_TEST_TALM ?? "", flags, { env: { KUBECONFIG: hub.kubeconfig } });
      try {
        const upgrades = objects.filter(({ kind }) => kind === "ClusterGroupUpgrade");
        for (const object of objects) if (!upgrades.includes(object)) await hub.api.apply(object);
        await playThePropagator(hub.api, objects, batches.flat());
        for (const upgrade of upgrades) await hub.api.apply(upgrade);
        const statuses = () =>
          Promise.all(upgrades.map(async (upgrade) => (await hub.api.get(refOf(upgrade))).status ?? {}));
        const reasons = async () => (await statuses()).map(({ conditions = [] }) => conditions.at(-1)?.reason);
        await expect.poll(reasons, { timeout: 60_000 }).toEqual(["InProgress", "IncompleteBlockingCR"]);
        const planned = await statuses();
        expect(planned.flatMap(({ remediationPlan }) => remediationPlan)).toEqual(batches);
        expect(
          planned.map(({ managedPoliciesForUpgrade }) => managedPoliciesForUpgrade.map(({ name }) => name)),
        ).toEqual(upgrades.map(({ spec }) => spec.managedPolicies));
      } finally {
        talm.child.kill();
        graph.close();
        await hub.stop();
      }
    },
  );
});

/** What ACM would do: a copy of each Policy for each cluster that its Placement names, none of them compliant. */
async function playThePropagator(api, objects, clusters) {
  for (const name of clusters) {
    await api.apply(assemble(ref(kinds.Namespace, name), {}));
    await api.apply(
      assemble(ref(kinds.ManagedCluster, name), { spec: { hubAcceptsClient: true } }, { labels: { name } }),
    );
  }
  for (const policy of objects.filter(({ kind }) => kind === "Policy")) {
    const { name, namespace } = policy.metadata;
    const placement = objects.find((object) => object.kind === "Placement" && object.metadata.name === name);
    const placed =
      placement?.spec.predicates[0].requiredClusterSelector.labelSelector.matchExpressions[0].values ?? clusters;
    const spec = JSON.parse(JSON.stringify(policy.spec).replace(/\{\{hub.*?hub\}\}/g, "resolved"));
    const labels = { "policy.open-cluster-management.io/root-policy": `${namespace}.${name}` };
    for (const cluster of placed)
      await api.apply(assemble(ref(kinds.Policy, `${namespace}.${name}`, cluster), { spec }, { labels }));
    const status = placed.map((cluster) => ({
      clustername: cluster,
      clusternamespace: cluster,
      compliant: "NonCompliant",
    }));
    await api.patch(refOf(policy), { status: { compliant: "NonCompliant", status } }, { subresource: "status" });
  }
}
