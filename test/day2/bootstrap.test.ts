import { expect, it } from "vitest";
import { listAt, mapAt, textAt } from "../../src/base/json.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { ManifestWork } from "../../src/kube/kinds.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { compileFleet } from "../support/chains.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { incidents, setFaults } from "../support/stand-ins.ts";
import { converge, decideOn } from "./converge.ts";
import { hostedCluster, repositoryWith } from "./repository.ts";

const layer = "gitops: { repository: https://git.example.com/clusters.git, path: common, revision: v1 }\n";
const clusters = {
  built: hostedCluster.replace("replicas: 0", "replicas: 2"),
  imported: "revision: main\n",
};

async function bootstrap(file: string) {
  const fleet = readFleet({
    directory: repositoryWith({ "values.yaml": layer, "fleet/east.yaml": `${file}gitops: { path: east }\n` }),
  });
  const hub = new MemoryHub();
  await supplyHub(hub, fleet);
  const chain = compileFleet(fleet, "dc1").find(({ owner }) => owner.name === "east")!;
  return { hub, chain };
}

it.each(Object.entries(clusters))("a %s cluster is ready once its root application is healthy", async (_, file) => {
  const { hub, chain } = await bootstrap(file);
  await setFaults(hub, "east", "app-degraded");
  await converge(hub, chain, () => hub.settle());
  expect(decideOn(hub, chain)).toMatchObject({ step: "gitops-healthy", message: expect.stringContaining("Degraded") });

  await setFaults(hub, "east");
  await converge(hub, chain, () => hub.settle());
  expect(decideOn(hub, chain).phase).toBe("ready");
  expect(await incidents(hub)).toEqual([]);

  const { spec } = hub.read(ManifestWork, "slipway-gitops", "east");
  expect(spec.deleteOption).toEqual({ propagationPolicy: "Orphan" });
  expect(mapAt(listAt(spec, "workload", "manifests").at(-1), "spec", "source")).toEqual({
    repoURL: "https://git.example.com/clusters.git",
    path: "east",
    targetRevision: "v1",
  });
});

it("sends nothing to a cluster that has not joined", async () => {
  const { hub, chain } = await bootstrap(clusters.built);
  await setFaults(hub, "east", "import-fail");
  await converge(hub, chain, () => hub.settle());
  expect(decideOn(hub, chain).step).toBe("joined");
  expect(hub.read(ManifestWork, "slipway-gitops", "east")).toBeUndefined();
});

const subscribed = (hub: MemoryHub) =>
  listAt(hub.read(ManifestWork, "slipway-gitops", "east").spec, "workload", "manifests")
    .map((manifest) => textAt(manifest, "kind"))
    .filter((kind) => kind === "OperatorGroup" || kind === "Subscription");

it("installs the operator only once the agent says that the cluster has no Argo CD", async () => {
  const { hub, chain } = await bootstrap(clusters.imported);
  hub.settle();
  await converge(hub, chain);
  expect(subscribed(hub)).toEqual([]);
  await converge(hub, chain, () => hub.settle());
  expect([subscribed(hub), decideOn(hub, chain).phase]).toEqual([["OperatorGroup", "Subscription"], "ready"]);
});

it("gives a cluster that has the operator only its application", async () => {
  const { hub, chain } = await bootstrap(clusters.imported);
  hub.settle();
  const own = {
    apiVersion: "operators.coreos.com/v1alpha1",
    kind: "Subscription",
    metadata: { name: "gitops", namespace: "openshift-operators" },
    spec: { name: "openshift-gitops-operator" },
  };
  const identity = { apiVersion: ManifestWork.apiVersion, kind: ManifestWork.kind };
  hub.store.create({
    ...identity,
    metadata: { name: "own", namespace: "east" },
    spec: { workload: { manifests: [own] } },
  });
  await converge(hub, chain, () => hub.settle());
  expect([subscribed(hub), decideOn(hub, chain).phase]).toEqual([[], "ready"]);
});
