import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { listAll } from "../../src/kube/api.ts";
import * as k from "../../src/kube/kinds.ts";
import { type KubeObject, ref } from "../../src/kube/object.ts";
import { isTrue } from "../../src/sandbox/operators/runtime/conditions.ts";
import { lacksShared } from "../support/needs.ts";
import { startSandbox, type TestSandbox } from "../support/sandbox.ts";
import { incidents, setFaults } from "../support/stand-ins.ts";
import { hosted, imported, lateBound, onAws, site, upgradeWork } from "./objects.ts";

const patience = { timeout: 90_000, interval: 200 };
const kinds = [
  ...[k.HostedCluster, k.NodePool, k.ClusterDeployment, k.MachinePool, k.ClusterImageSet, k.ClusterInstance],
  ...[k.AgentClusterInstall, k.ImageClusterInstall, k.Agent, k.InfraEnv, k.NMStateConfig, k.BareMetalHost],
  ...[k.ManagedCluster, k.ManagedClusterInfo, k.ManifestWork, k.KlusterletAddonConfig],
];

describe.skipIf(lacksShared())("the stand-ins, on a real API server with upstream's CRDs", () => {
  let hub: TestSandbox;
  beforeAll(async () => {
    hub = await startSandbox({ crds: "real", kinds });
  });
  afterAll(() => hub?.stop());

  const apply = async (objects: KubeObject[]) => {
    for (const object of objects) await hub.api.apply(object);
  };
  const names = async (kind: k.Kind) => (await listAll(hub.api, kind)).map(({ metadata }) => metadata.name);
  const versions = async () => {
    const clusters = await listAll(hub.api, k.ManagedCluster);
    return Object.fromEntries(clusters.map(({ metadata }) => [metadata.name, metadata.labels?.openshiftVersion]));
  };

  test("build and import a cluster of every kind, with statuses that the CRDs accept", async () => {
    await setFaults(hub.api, "over-quota", "quota");
    await setFaults(hub.api, "bad-bmc-1", "bmc-error");
    const clusters = {
      virt: hosted("virt", "KubeVirt"),
      agent: hosted("agent", "Agent"),
      none: hosted("none", "None"),
      aws: onAws("aws"),
      ai: site("ai", "ai"),
      ibi: site("ibi", "ibi"),
      hcp: site("hcp", "hcp"),
      late: lateBound("late"),
      old: [imported("old")],
    };
    await apply([...Object.values(clusters).flat(), ...onAws("over-quota"), ...site("bad-bmc", "ai")]);
    const built = Object.fromEntries(Object.keys(clusters).map((name) => [name, "4.20.8"]));
    await expect.poll(async () => ({ ...(await versions()), log: hub.log }), patience).toEqual({ ...built, log: [] });
    expect(isTrue(await hub.api.get(ref(k.ClusterDeployment, "over-quota", "over-quota")), "ProvisionStopped")).toBe(
      true,
    );
    expect(await incidents(hub.api)).toEqual([]);
  });

  test("write nothing once settled", async () => {
    const snapshot = async () => {
      const objects = await Promise.all([...kinds, k.Secret, k.Namespace].map((kind) => listAll(hub.api, kind)));
      return objects.flat().map(({ metadata }) => metadata.resourceVersion);
    };
    const changedInASecond = async () => {
      const before = await snapshot();
      await sleep(1000);
      return (await snapshot()).filter((version) => !before.includes(version));
    };
    await expect.poll(changedInASecond, patience).toEqual([]);
  });

  test("refuse what a webhook refuses, and record it", async () => {
    const change = hub.api.patch(ref(k.ClusterDeployment, "aws", "aws"), { spec: { baseDomain: "other.example.com" } });
    await expect(change).rejects.toThrow(/immutable.*baseDomain/);
    expect(await incidents(hub.api)).toEqual([expect.stringContaining("ClusterDeployment aws/aws")]);
  });

  test("carry on after the API server restarts", async () => {
    expect(hub.log).toEqual([]);
    await hub.restartApiServer();
    await apply([upgradeWork("aws", "4.21.2")]);
    await expect.poll(versions, patience).toMatchObject({ aws: "4.21.2" });
  });

  test("take everything away again, namespaces included", async () => {
    const roots = [k.ManagedCluster, k.ClusterInstance, k.HostedCluster, k.ClusterDeployment];
    for (const kind of [k.ClusterInstance, ...roots]) {
      for (const { metadata } of await listAll(hub.api, kind))
        await hub.api.delete(ref(kind, metadata.name, metadata.namespace));
    }
    const left = async () => (await names(k.Namespace)).filter((name) => !name.startsWith("kube-"));
    await expect.poll(left, patience).toEqual(["agent-hosts", "default", "hosted", "late-rack"]);
    expect((await Promise.all([...roots, k.NodePool].map(names))).flat()).toEqual([]);
  });
});
