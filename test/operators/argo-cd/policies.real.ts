// A fleet's life when only Argo CD and ACM write to the hub.
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { listAll } from "../../../src/kube/api.ts";
import * as kinds from "../../../src/kube/kinds.ts";
import { ref } from "../../../src/kube/object.ts";
import { engines, fleetFiles, type Stage } from "../../policies/fleet.ts";
import { incidents } from "../../support/stand-ins.ts";
import { acmCrds, acmVariables, startAcm } from "./acm.ts";
import { GitOpsHub, lacksArgoCd } from "./gitops-hub.ts";

describe.skipIf(lacksArgoCd(...acmVariables))("Argo CD with Policies", () => {
  let hub: GitOpsHub;
  const upgraded: Stage = { size: 0, version: "4.20.12" };
  const get = (...what) => hub.rig.api.get(ref(...what));
  const areIn = async (phase: string, names = engines) =>
    expect(await hub.phases()).toMatchObject(Object.fromEntries(names.map((name) => [name, phase])));
  const roots = async () => {
    const lists = [kinds.HostedCluster, kinds.ClusterDeployment].map((kind) => listAll(hub.rig.api, kind));
    return (await Promise.all(lists))
      .flat()
      .map(({ metadata }) => `${metadata.name} ${metadata.uid} ${metadata.deletionTimestamp}`);
  };
  const pools = async () => (await listAll(hub.rig.api, kinds.NodePool)).map(({ status }) => status.replicas);

  beforeAll(async () => {
    // The hosts for the larger pools are supplied from the start.
    hub = await GitOpsHub.start("slipway-1", fleetFiles({ size: 2 }), acmCrds());
    // The hub fills in this toleration's operator.
    hub.repository.push({ ...fleetFiles(), "values.yaml": "placement: {tolerations: [{key: busy, value: now}]}\n" });
    await startAcm(hub.rig);
    await hub.setUp("--image=registry.example.com/slipway:1");
  });
  beforeEach(({ skip, onTestFailed }) => {
    skip(hub.rig.failed);
    onTestFailed(() => void (hub.rig.failed = true));
  });
  afterAll(() => hub?.stop());

  it("builds a cluster of each engine", async () => {
    await hub.settles(await hub.push(), () => areIn("ready"));
    const { status } = await get(kinds.Policy, "present-lifecycle-hosted", "pstack");
    expect(status.status).toMatchObject([{ clustername: "local-cluster", compliant: "Compliant" }]);
    expect(await get(kinds.Policy, "pstack.motd", "cloud")).toBeDefined();
  });

  it.each([
    ["out", 2, [1, 2]],
    ["in", 0, [1]],
  ])("scales %s", async (_, size, replicas) => {
    await hub.settles(await hub.push(fleetFiles({ size })), async () => {
      expect(await pools()).toEqual(replicas);
      await areIn("ready");
    });
  });

  it("upgrades", async () => {
    await hub.settles(await hub.push(fleetFiles(upgraded)), async () => {
      for (const name of engines)
        expect((await get(kinds.ManagedCluster, name)).metadata.labels.openshiftVersion).toBe("4.20.12");
      await areIn("ready");
    });
  });

  it("prunes the Policies of deleted files, and no cluster", async () => {
    const before = await roots();
    const deleted = Object.fromEntries(engines.map((name) => [`fleet/${name}.yaml`, null]));
    await hub.settles(await hub.push(deleted), async () => {
      const policies = [kinds.Policy, kinds.ConfigurationPolicy].map((kind) => listAll(hub.rig.api, kind));
      const names = (await Promise.all(policies)).flat().map(({ metadata }) => metadata.name);
      expect(names.filter((name) => engines.some((engine) => name.endsWith(`-${engine}`)))).toEqual([]);
    });
    expect(await roots()).toEqual(before);
    expect(await pools()).toEqual([1]);
  });

  it("takes the clusters up again when their files come back", async () => {
    const before = await roots();
    await hub.settles(await hub.push(fleetFiles(upgraded)), () => areIn("ready"));
    expect(await roots()).toEqual(before);
  });

  // A render destroys no more than three at once.
  it.each([[["hosted", "cloud"]], [["site", "metal"]]])("destroys %j", async (names) => {
    const absent = fleetFiles({ ...upgraded, state: "absent" });
    const paths = names.map((name) => `fleet/${name}.yaml`);
    await hub.settles(await hub.push(Object.fromEntries(paths.map((path) => [path, absent[path]]))), () =>
      areIn("gone", names),
    );
    await hub.settles(await hub.push(Object.fromEntries(paths.map((path) => [path, null]))), () => {});
  });

  it("leaves no cluster, and has harmed none on the way", async () => {
    expect(await roots()).toEqual([]);
    expect(await incidents(hub.rig.api)).toEqual([]);
  });
});
