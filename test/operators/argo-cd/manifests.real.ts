// A fleet's life when Argo CD syncs the folder that `slipway render --out` writes.
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { listAll } from "../../../src/kube/api.ts";
import * as kinds from "../../../src/kube/kinds.ts";
import { ref } from "../../../src/kube/object.ts";
import { bindingByHand, secretsByHand } from "../../policies/by-hand.ts";
import { engines, fleetFiles, type Stage } from "../../policies/fleet.ts";
import { type Files, writeFiles } from "../../support/files.ts";
import { incidents, setFaults } from "../../support/stand-ins.ts";
import { waitFor } from "../rig/wait.ts";
import { instance } from "./argo-cd.ts";
import { GitOpsHub, lacksArgoCd } from "./gitops-hub.ts";

describe.skipIf(lacksArgoCd())("Argo CD with manifests", () => {
  let hub: GitOpsHub;
  const upgraded: Stage = { size: 2, version: "4.20.12" };
  const get = (...what) => hub.rig.api.get(ref(...what));
  const statusOf = async (...what) => (await get(...what))?.status;
  const lasting = async () => {
    const { HostedCluster, NodePool, ClusterDeployment, ClusterInstance, ManagedCluster, BareMetalHost } = kinds;
    const all = [HostedCluster, NodePool, ClusterDeployment, ClusterInstance, ManagedCluster, BareMetalHost];
    const objects = (await Promise.all(all.map((kind) => listAll(hub.rig.api, kind)))).flat();
    return objects.map(
      ({ kind, metadata }) => `${kind} ${metadata.name} ${metadata.uid} ${metadata.deletionTimestamp}`,
    );
  };

  /** As a pipeline would: renders the edited files, and commits both. */
  async function render(files: Files) {
    writeFiles(hub.repository.directory, files);
    await hub.slipway("render", "--out=rendered");
    return hub.push();
  }

  beforeAll(async () => {
    hub = await GitOpsHub.start("slipway-manifests", fleetFiles({ size: 2 }));
    hub.repository.push(fleetFiles());
    await secretsByHand(hub.rig.api, (await hub.slipway("render", "--out=rendered")).stderr);
    hub.repository.push({});
    await hub.setUp("--as=manifests", "--path=rendered");
  });
  beforeEach(({ skip, onTestFailed }) => {
    skip(hub.rig.failed);
    onTestFailed(() => void (hub.rig.failed = true));
  });
  afterAll(() => hub?.stop());

  it("builds a cluster of each engine", async () => {
    const commit = await hub.push();
    await waitFor("the host and its cluster", async () => (await hub.state()) && bindingByHand(hub.rig.api));
    // The propagator's stand-in reports only on a Policy's copies.
    const policy = ref(kinds.Policy, "motd", "pstack");
    await waitFor("the last wave", async () => (await hub.state()) && hub.rig.api.get(policy));
    await hub.rig.api.patch(policy, { status: { compliant: "Compliant" } }, { subresource: "status" });
    await hub.settles(commit, async () => {
      for (const name of engines)
        expect((await get(kinds.ManagedCluster, name)).metadata.labels.vendor).toBe("OpenShift");
    });
  });

  it("scales", async () => {
    await hub.settles(await render(fleetFiles({ size: 2 })), async () => {
      expect(await statusOf(kinds.NodePool, "hosted-workers", "clusters")).toMatchObject({ replicas: 2 });
      expect(await statusOf(kinds.MachinePool, "cloud-worker", "cloud")).toMatchObject({ replicas: 3 });
      expect(await get(kinds.BareMetalHost, "site-1", "site")).toBeDefined();
      expect((await get(kinds.ManagedCluster, "cloud")).metadata.labels).toMatchObject({
        grown: "yes",
        vendor: "OpenShift",
      });
    });
  });

  it("upgrades the hosted cluster, and is not stopped by the others' new version", async () => {
    await hub.settles(await render(fleetFiles(upgraded)), async () => {
      expect(await statusOf(kinds.NodePool, "hosted-workers", "clusters")).toMatchObject({ version: "4.20.12" });
    });
  });

  it("syncs past a cluster that is out of reach", async () => {
    await setFaults(hub.rig.api, "cloud", "unhealthy");
    await waitFor("the outage", async () => (await hub.state()).includes("ManagedCluster cloud"));
    const commit = await render({
      "values.yaml": "labels: {region: east}\n",
      "stack/motd/motd.yaml": fleetFiles()["stack/motd/motd.yaml"],
    });
    await waitFor("the sync", async () => (await hub.state()).startsWith(`${commit} Synced`));
    await setFaults(hub.rig.api, "cloud");
    await hub.reaches(commit, () => {});
  });

  it("removes no cluster whose files are deleted, although it prunes", async () => {
    const before = await lasting();
    const paths = ["hosted", "site"].flatMap((name) => [`fleet/${name}.yaml`, `rendered/${name}.yaml`]);
    await hub.settles(await render(Object.fromEntries(paths.map((path) => [path, null]))), async () => {
      expect(await get(kinds.ManifestWork, "slipway-version", "site")).toBeUndefined();
    });
    expect(await lasting()).toEqual(before);
  });

  it("destroys nothing for state: absent, and does not rebuild what apply then destroys", async () => {
    const before = await lasting();
    const absent = fleetFiles({ ...upgraded, state: "absent" });
    const names = ["hosted", "cloud"];
    const commit = await render(
      Object.fromEntries(names.map((name) => [`fleet/${name}.yaml`, absent[`fleet/${name}.yaml`]])),
    );
    await hub.settles(commit, () => {});
    expect(await lasting()).toEqual(before);
    await hub.slipway("apply", ...names, ...names.map((name) => `--destroy=${name}`), "--wait");
    await hub.settles(commit, async () => expect(await hub.phases()).toMatchObject({ hosted: "gone", cloud: "gone" }));
  });

  it("removes no cluster when the Application is deleted with all that it holds", async () => {
    const before = await lasting();
    const application = ref(kinds.Application, "slipway-manifests", instance);
    await hub.rig.api.patch(application, { metadata: { finalizers: ["resources-finalizer.argocd.argoproj.io"] } });
    await hub.rig.api.delete(application);
    await waitFor("the Application to go", async () => !(await hub.rig.api.get(application)));
    expect(await lasting()).toEqual(before);
    expect(await incidents(hub.rig.api)).toEqual([]);
  });
});
