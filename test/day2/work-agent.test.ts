// Upstream's real work agent, under its real roles, delivers our ManifestWorks to a second API server.

import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { type JsonObject, listAt, valueAt } from "../../src/base/json.ts";
import type { Await, Cause } from "../../src/chain/chain.ts";
import { decide } from "../../src/chain/decide.ts";
import { sayCause } from "../../src/chain/describe.ts";
import { type EvalContext, isTrue, textOf } from "../../src/chain/evaluate.ts";
import { exportObjects, offline } from "../../src/chain/export.ts";
import { ObjectStore } from "../../src/chain/live.ts";
import { isApplied, whyNotApplied } from "../../src/compile/common/manifest-work.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { listAll, tolerating } from "../../src/kube/api.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { type KindRef, type KubeObject, type ObjectRef, ref, refOf } from "../../src/kube/object.ts";
import { send } from "../../src/runtime/send.ts";
import { chooseCrds, installCrds, schemalessCrd } from "../../src/sandbox/crds.ts";
import type { Tethered } from "../../src/sandbox/tethered.ts";
import { compileFleet } from "../support/chains.ts";
import { lacksShared, sharedPath } from "../support/needs.ts";
import { startSandbox, type TestSandbox } from "../support/sandbox.ts";
import { lacksWorkAgent, startWorkAgent } from "../support/work-agent.ts";
import { graphs, payloadOf } from "../upgrades/graphs.ts";
import { hostedCluster, repositoryWith } from "./repository.ts";

const { Application, ClusterVersion, MachineConfigPool, ManifestWork, Namespace, OperatorGroup, Subscription } = kinds;
const patiently = { timeout: 90_000, interval: 250 };
const name = "east";
const lacking = lacksWorkAgent() || lacksShared();

let hub: TestSandbox;
let cluster: TestSandbox;
let programs: Tethered[] = [];

const namespace = (name: string) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name } });
const read = (kind: KindRef, name: string, namespace?: string) => cluster.api.get(ref(kind, name, namespace));
const installOperator = (...served: KindRef[]) => installCrds(cluster.api, chooseCrds(sharedPath("crds"), served));

const workers = {
  apiVersion: MachineConfigPool.apiVersion,
  kind: MachineConfigPool.kind,
  metadata: { name: "worker" },
};

let running = "4.20.8";
/** What ACM would report of a cluster that is offered 4.20.12 and 4.21.2. */
const reports = () => [
  {
    ...ref(kinds.ManagedCluster, name),
    metadata: { name, labels: { openshiftVersion: running } },
    status: { conditions: [{ type: "ManagedClusterConditionAvailable", status: "True" }] },
  },
  {
    ...ref(kinds.ManagedClusterInfo, name),
    metadata: { name, namespace: name },
    status: { distributionInfo: { ocp: { versionAvailableUpdates: [{ version: "4.20.12" }, { version: "4.21.2" }] } } },
  },
];

async function setting() {
  return { ...offline, live: new ObjectStore([...reports(), ...(await listAll(hub.api, ManifestWork))]) };
}

function chainOf(file: string, files = {}) {
  const fleet = readFleet({ directory: repositoryWith({ ...files, [`fleet/${name}.yaml`]: file }) });
  expect(fleet.findings).toEqual([]);
  return compileFleet(fleet, "dc1").find(({ owner }) => owner.name === name)!;
}

/** Sends the one ManifestWork of this fleet file to the hub. */
async function deliver(file: string) {
  const chain = chainOf(file);
  const works = exportObjects(chain, await setting()).filter(({ object }) => object.value.kind === ManifestWork.kind);
  expect(works).toHaveLength(1);
  const work = await hub.api.apply(works[0]!.object.value);
  const step = (stepName: string) => chain.steps.find((candidate) => candidate.name === stepName) as Await;
  return {
    chain,
    work,
    applied: () => appliedCondition(work),
    isDone: async (stepName: string) => isTrue(step(stepName).until, await setting()),
    cause: async (stepName: string) => deepestCause(step(stepName).causes(), await setting()),
  };
}

function deepestCause(causes: readonly Cause[], context: EvalContext) {
  return causes.map((cause) => sayCause(cause, context)?.said).find(Boolean);
}

/** "True" once this generation is applied, or else what the agent says. */
async function appliedCondition(work: KubeObject) {
  const now = await setting();
  return isTrue(isApplied(refOf(work)), now) ? "True" : deepestCause(whyNotApplied(refOf(work)), now);
}

describe.skipIf(lacking)("upstream's work agent", { timeout: 240_000 }, () => {
  beforeAll(async () => {
    hub = await startSandbox({ crds: "real", kinds: [ManifestWork], operators: false });
    cluster = await startSandbox({
      crds: "real",
      kinds: [Subscription, OperatorGroup, ClusterVersion],
      operators: false,
    });
    await installCrds(cluster.api, chooseCrds(undefined, [MachineConfigPool]));
    await cluster.api.create({ ...workers, spec: { paused: false } });
    await hub.api.apply(namespace(name));
    await cluster.api.apply(namespace("openshift-ingress"));
    programs = await startWorkAgent(hub, cluster, name);
  }, 240_000);

  afterAll(async () => {
    await Promise.all(programs.map((program) => program.stop()));
    await Promise.all([hub?.stop(), cluster?.stop()]);
  });

  it("may not write an OperatorGroup with its own rights", async () => {
    const group = {
      apiVersion: OperatorGroup.apiVersion,
      kind: "OperatorGroup",
      metadata: { name: "bare", namespace: "default" },
    };
    const identity = {
      apiVersion: ManifestWork.apiVersion,
      kind: "ManifestWork",
      metadata: { name: "bare", namespace: name },
    };
    const work = await hub.api.apply({ ...identity, spec: { workload: { manifests: [group] } } });
    await expect.poll(async () => JSON.stringify(await hub.api.get(refOf(work))), patiently).toContain("forbidden");
    await hub.api.delete(refOf(work));
  });

  const gitops = (revision: string) =>
    `revision: main\ngitops: { repository: "https://git.example.com/clusters.git", path: east, revision: ${revision} }\n`;

  it("bootstraps GitOps, and reports the root application's health", async () => {
    const asking = await deliver(gitops("v1"));
    await expect.poll(() => asking.cause("gitops-healthy"), patiently).toContain('resource type "Application"');
    const { applied, isDone, cause } = await deliver(gitops("v1"));
    await expect
      .poll(() => read(OperatorGroup, "openshift-gitops-operator", "openshift-gitops-operator"), patiently)
      .toBeDefined();
    await expect.poll(() => cause("gitops-healthy"), patiently).toContain('resource type "Application"');

    await installOperator(Application);
    await expect.poll(applied, patiently).toBe("True");
    expect(await isDone("gitops-healthy")).toBe(false);

    const root = ref(Application, "root", "openshift-gitops");
    const conditions = [{ type: "ComparisonError", message: "repository not found" }];
    await cluster.api.patch(root, {
      status: { health: { status: "Healthy" }, sync: { status: "Unknown" }, conditions },
    });
    await expect.poll(() => cause("gitops-healthy"), patiently).toBe("repository not found");
    expect(await isDone("gitops-healthy")).toBe(false);

    await cluster.api.patch(root, { status: { sync: { status: "Synced" }, conditions: null } });
    await expect.poll(() => isDone("gitops-healthy"), patiently).toBe(true);
  });

  it("follows a new revision, keeps the cluster's own channel, and leaves it all running on a detach", async () => {
    const subscription = ref(Subscription, "openshift-gitops-operator", "openshift-gitops-operator");
    await cluster.api.patch(subscription, { spec: { channel: "gitops-1.18" } });
    const { work, applied } = await deliver(gitops("v2"));
    await expect.poll(applied, patiently).toBe("True");
    await hub.api.delete(refOf(work));
    await expect.poll(() => hub.api.get(refOf(work)), patiently).toBeUndefined();

    expect(valueAt(await read(Application, "root", "openshift-gitops"), ["spec", "source", "targetRevision"])).toBe(
      "v2",
    );
    expect(await cluster.api.get(subscription)).toMatchObject({ spec: { channel: "gitops-1.18" } });
    for (const object of listAt(work, "spec", "workload", "manifests") as KubeObject[]) {
      const { metadata } = (await cluster.api.get(refOf(object)))!;
      expect([metadata.deletionTimestamp, metadata.ownerReferences ?? []]).toEqual([undefined, []]);
    }
  });

  it("sends no operator to a cluster that has Argo CD", async () => {
    await expect.poll((await deliver(gitops("v2"))).applied, patiently).toBe("True");
    const { work } = await deliver(gitops("v2"));
    expect(listAt(work, "spec", "workload", "manifests").map(({ kind }) => kind)).not.toContain(Subscription.kind);
    await hub.api.delete(refOf(work));
    await expect.poll(() => hub.api.get(refOf(work)), patiently).toBeUndefined();
  });

  it("gives a hosted cluster its ingress address", async () => {
    const { applied } = await deliver(hostedCluster);
    await expect.poll(() => read(Namespace, "metallb-system"), patiently).toBeDefined();
    await installOperator(kinds.MetalLB, kinds.IPAddressPool, kinds.L2Advertisement);
    await expect.poll(applied, patiently).toBe("True");
    expect(
      valueAt(await read(kinds.IPAddressPool, "ingress-address-pool", "metallb-system"), ["spec", "addresses"]),
    ).toEqual(["192.0.2.11/32"]);
    expect(valueAt(await read(kinds.Service, "metallb-ingress", "openshift-ingress"), ["spec", "type"])).toBe(
      "LoadBalancer",
    );
  });

  it("delivers a kind with an irregular plural, once the agent has reported it", async () => {
    const Mouse = { apiVersion: "example.com/v1", kind: "Mouse" };
    await installCrds(cluster.api, [schemalessCrd({ ...Mouse, plural: "mice", namespaced: false })]);
    const file = `${hostedCluster}  guestManifests: [${JSON.stringify({ ...Mouse, metadata: { name: "one" } })}]\n`;
    await expect.poll((await deliver(file)).applied, patiently).toContain("forbidden");
    await expect.poll((await deliver(file)).applied, patiently).toBe("True");
    expect(await read(Mouse, "one")).toBeDefined();
  });

  it("upgrades through the ClusterVersion, and reports how it goes", async () => {
    const identity = {
      apiVersion: ClusterVersion.apiVersion,
      kind: ClusterVersion.kind,
      metadata: { name: "version" },
    };
    const clusterID = "0b1c6a1e-52f6-4c5e-9d7b-3a9a8f0c1d2e";
    const spec = {
      clusterID,
      channel: "fast-4.20",
      desiredUpdate: { version: "4.20.8", image: "example.com/release:4.20.8", force: true },
    };
    await cluster.api.create({ ...identity, spec }, { fieldManager: "oc" });
    const { chain, applied, cause } = await deliver("revision: main\nversion: 4.20.12\nchannel: stable-4.20\n");
    await expect.poll(applied, patiently).toBe("True");
    expect(valueAt(await read(ClusterVersion, "version"), ["spec"])).toEqual({
      clusterID,
      channel: "stable-4.20",
      desiredUpdate: { version: "4.20.12", image: "", force: false },
    });

    const time = "2026-01-02T03:04:05Z";
    const report = (state: string, type: string, status: string, message: string) => {
      const release = { version: "4.20.12", image: "example.com/release:4.20.12" };
      const history = [
        { ...release, state, startedTime: time, completionTime: state === "Completed" ? time : null, verified: true },
      ];
      const conditions = [{ type, status, message, lastTransitionTime: time }];
      const body = {
        desired: release,
        observedGeneration: 2,
        versionHash: "x",
        availableUpdates: [],
        history,
        conditions,
      };
      return cluster.api.apply({ ...identity, status: body }, { subresource: "status" });
    };
    for (const [type, status] of [
      ["ReleaseAccepted", "False"],
      ["Failing", "True"],
      ["Progressing", "True"],
    ] as const) {
      await report("Partial", type, status, `${type} says so`);
      await expect.poll(() => cause("upgraded"), patiently).toContain(`${type} says so`);
    }
    await report("Completed", "Progressing", "False", "done");
    await expect.poll(async () => textOf(chain.upgrade?.finishedAt, await setting()), patiently).toBe(time);

    // The work no longer asks for the upgrade, so it can neither undo a later one nor stop managing the channel.
    running = "4.20.12";
    await expect.poll((await deliver("revision: main\nversion: 4.20.12\n")).applied, patiently).toBe("True");
    await cluster.api.patch(
      refOf(identity),
      { spec: { desiredUpdate: { version: "4.20.14" } } },
      { fieldManager: "talm" },
    );
    await expect
      .poll((await deliver("revision: main\nversion: 4.20.12\nchannel: eus-4.20\n")).applied, patiently)
      .toBe("True");
    expect(await read(ClusterVersion, "version")).toMatchObject({
      spec: { clusterID, channel: "eus-4.20", desiredUpdate: { version: "4.20.14" } },
    });
  });

  const version = ref(ClusterVersion, "version");
  const desiredUpdate = async () => valueAt(await cluster.api.get(version), ["spec", "desiredUpdate", "version"]);
  const lastTransitionTime = "2026-01-03T00:00:00Z";
  const setStatus = (object: ObjectRef, status: JsonObject) =>
    cluster.api.patch(object, { status }, { subresource: "status" });
  const setUpgradeable = (status: string) =>
    setStatus(version, {
      conditions: [{ type: "Upgradeable", status, message: "an ack is needed", lastTransitionTime }],
    });

  /** Makes the writes that Slipway decides on, and says where the cluster stands. */
  async function reconcile(wanted: string, files = {}) {
    const { live, now } = await setting();
    const decision = decide(chainOf(`revision: main\nversion: ${wanted}\n`, files), live, { now, adopt: true });
    for (const change of decision.writes) await tolerating(send(hub.api, change), "conflict");
    return decision.writes.length > 0 ? "writing" : (decision.message ?? decision.phase);
  }

  it("holds a minor that the cluster would refuse, and withdraws one that Git no longer wants", async () => {
    await cluster.api.patch(version, { spec: { desiredUpdate: { version: "4.20.12" } } }, { fieldManager: "oc" });
    await setUpgradeable("False");
    await expect
      .poll(async () => JSON.stringify(await listAll(hub.api, ManifestWork)), patiently)
      .toContain("an ack is needed");
    await expect.poll(() => reconcile("4.21.2"), patiently).toMatch(/not upgradeable.*an ack is needed/);
    expect(await desiredUpdate()).toBe("4.20.12");

    await setUpgradeable("True");
    await expect.poll(() => reconcile("4.21.2").then(desiredUpdate), patiently).toBe("4.21.2");
    await expect.poll(() => reconcile("4.20.12"), patiently).toBe("ready");
    expect(await desiredUpdate()).toBe("4.20.12");
    expect(JSON.stringify(await listAll(hub.api, ManifestWork))).not.toContain("upgrade-to");
  });

  it("says why a version is only a conditional update", async () => {
    const conditions = [
      { type: "Recommended", status: "False", reason: "Etcd", message: "etcd may stall", lastTransitionTime },
    ];
    const risks = [{ name: "Etcd", message: "x", url: "https://example.com/", matchingRules: [{ type: "Always" }] }];
    const release = { version: "4.20.15", image: "example.com/release:4.20.15" };
    await setStatus(version, { conditionalUpdates: [{ release, risks, conditions }] });
    await expect.poll(() => reconcile("4.20.15"), patiently).toMatch(/conditional update.*etcd may stall/);
  });

  it("waits for the worker pool, and never writes to it", async () => {
    const setUpdated = (status: string) =>
      setStatus(refOf(workers), {
        machineCount: 3,
        updatedMachineCount: 1,
        conditions: [{ type: "Updated", status, lastTransitionTime }],
      });
    await setUpdated("False");
    await expect.poll(() => reconcile("4.21.2").then(desiredUpdate), patiently).toBe("4.21.2");
    await expect
      .poll(async () => JSON.stringify(await listAll(hub.api, ManifestWork)), patiently)
      .toContain('"integer":3');
    running = "4.21.2";
    await expect.poll(() => reconcile("4.21.2"), patiently).toContain("worker has updated 1 of 3 nodes");
    const { metadata } = await setUpdated("True");
    await expect.poll(() => reconcile("4.21.2"), patiently).toBe("ready");
    const [work] = (await listAll(hub.api, ManifestWork)).filter((each) => each.metadata.name === "slipway-version");
    await expect.poll(() => appliedCondition(work!), patiently).toBe("True");
    expect(work!.metadata.annotations?.["slipway.dev/workers-updated"]).toBe(lastTransitionTime);
    expect((await read(MachineConfigPool, "worker"))?.metadata).toEqual(metadata);
    expect(metadata.ownerReferences).toBeUndefined();
  });

  it("walks a path by digest, with an acknowledgement, and with the workers paused until its end", async () => {
    const walk = () => reconcile("4.20.8\nchannel: eus-4.20\nvia: [4.19.7]\nadminAcks: [ack-4.18-apis]", graphs);
    const spec = async (object: ObjectRef) => (await cluster.api.get(object))?.spec as JsonObject;
    const after = (object: ObjectRef) => expect.poll(() => walk().then(() => spec(object)), patiently);
    const setUpdated = (status: string) =>
      setStatus(refOf(workers), { conditions: [{ type: "Updated", status, lastTransitionTime }] });
    const reach = async (reached: string, architecture = "amd64") => {
      const entry = { version: reached, image: payloadOf(reached), state: "Completed", verified: true };
      const message = `Payload loaded version="${reached}" architecture="${architecture}"`;
      await setStatus(version, {
        history: [{ ...entry, startedTime: lastTransitionTime, completionTime: lastTransitionTime }],
        conditions: [{ type: "ReleaseAccepted", status: "True", message, lastTransitionTime }],
      });
      running = reached;
    };
    const acks = ref(kinds.ConfigMap, "admin-acks", "openshift-config");
    await cluster.api.apply(namespace("openshift-config"));
    await cluster.api.create({
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: { name: acks.name, namespace: acks.namespace },
      data: { earlier: "true" },
    });
    // The CRD refuses an image beside this.
    await cluster.api.patch(version, { spec: { desiredUpdate: { architecture: "Multi" } } }, { fieldManager: "oc" });

    await reach("4.18.5", "arm64");
    await expect.poll(walk, patiently).toContain("its release is not amd64");
    await reach("4.18.5");
    const update = (hop: string) => ({ desiredUpdate: { version: hop, image: payloadOf(hop), force: false } });
    await after(version).toMatchObject(update("4.19.7"));
    expect(await spec(refOf(workers))).toEqual({ paused: true });
    expect((await cluster.api.get(acks))?.data).toEqual({ earlier: "true", "ack-4.18-apis": "true" });

    await setUpdated("False");
    await reach("4.19.7");
    await after(version).toMatchObject(update("4.20.8"));
    expect(await spec(refOf(workers))).toEqual({ paused: true });
    await reach("4.20.8");
    await after(refOf(workers)).toEqual({ paused: false });
    await expect.poll(walk, patiently).toContain("worker has updated");
    await setUpdated("True");
    await expect.poll(walk, patiently).toBe("ready");
    expect(await hub.api.get(ref(ManifestWork, "slipway-workers", name))).toBeUndefined();
    const { metadata } = (await read(MachineConfigPool, "worker"))!;
    expect([metadata.deletionTimestamp, metadata.ownerReferences]).toEqual([undefined, undefined]);
  });
});
