// Edits and adoptions that the hub would accept, and that would cost a cluster its nodes or its data.
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { type JsonObject, mergeJson, valueAt, withoutNulls } from "../../src/base/json.ts";
import { ObjectStore } from "../../src/chain/live.ts";
import { hubAnnotation, ownerKindLabel, ownerLabel } from "../../src/chain/marks.ts";
import { assemble } from "../../src/chain/stamp.ts";
import * as k from "../../src/kube/kinds.ts";
import { ref, refOf } from "../../src/kube/object.ts";
import { emitYaml } from "../../src/repo/emit.ts";
import { planOf } from "../../src/reports/plan.ts";
import { assess, type Job } from "../../src/runtime/job.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { applyInMemory } from "./memory-apply.ts";
import { jobsOf, suppliedHub } from "./repository.ts";
import { clusterFile, type Wish } from "./wishes.ts";

function jobOf(wish: Wish, install: JsonObject = {}) {
  const file = mergeJson(load(clusterFile("east", wish)) as JsonObject, { install });
  return jobsOf({ east: emitYaml(file as JsonObject) })[0] as Job;
}

async function running(wish: Wish, install?: JsonObject) {
  const hub = suppliedHub(wish.flavour, "east");
  expect(await applyInMemory(hub, [jobOf(wish, install)])).toMatchObject([{ phase: "ready" }]);
  const decide = (job: Job) => assess(job, new ObjectStore(hub.store.objects.values()), { now: "" });
  const plan = (job: Job) => planOf(decide(job), job.chain?.());
  return { hub, decide, plan };
}

const legacyKinds = [k.AgentClusterInstall, k.ClusterDeployment, k.InfraEnv, k.ManagedCluster, k.BareMetalHost];

test("a Hive pool that is smaller than the installer's workers leads the plan", async () => {
  const { plan } = await running({ flavour: "hive", replicas: null });
  expect(plan(jobOf({ flavour: "hive", replicas: 1 }))).toMatchObject({
    headline: "remove 2 workers from pool worker",
    takesNodesAway: true,
  });
});

test("a Hive pool keeps to the zones of defaultMachinePlatform", async () => {
  const defaultMachinePlatform = { zones: ["us-east-2b"], rootVolume: { iops: 4000, throughput: 500 } };
  const { hub } = await running({ flavour: "hive" }, { hive: { platform: { aws: { defaultMachinePlatform } } } });
  expect(hub.read(k.MachinePool, "east-worker", "east").spec.platform.aws).toEqual({
    type: "m6i.xlarge",
    zones: ["us-east-2b"],
    rootVolume: { iops: 4000, size: 120, type: "gp3" },
  });
});

test("a change that replaces a pool's machines leads the plan", async () => {
  const { plan } = await running({ flavour: "kubevirt" });
  const larger = { nodePools: { worker: { platform: { kubevirt: { compute: { cores: 8 } } } } } };
  expect(plan(jobOf({ flavour: "kubevirt" }, larger))).toMatchObject({
    headline: "replace the workers of pool worker",
    takesNodesAway: true,
  });
});

test("a cluster keeps an etcd key of its own that the file no longer names", async () => {
  const { hub } = await running({ flavour: "agent" });
  const secretEncryption = { type: "aescbc", aescbc: { activeKey: { name: "rotated" } } };
  await applyInMemory(hub, [jobOf({ flavour: "agent" }, { hostedCluster: { spec: { secretEncryption } } })]);
  await applyInMemory(hub, [jobOf({ flavour: "agent" })]);
  expect(hub.read(k.HostedCluster, "east", "clusters").spec.secretEncryption).toEqual(secretEncryption);
});

test("removing a pool spares another cluster's pool of the same name", async () => {
  const { hub, decide } = await running({ flavour: "kubevirt" });
  hub.store.create(objectOf(k.NodePool, "east-2-big", "clusters", { spec: { clusterName: "east-2" } }));
  const job = jobOf({ flavour: "kubevirt" }, { nodePools: { "2-big": { state: "absent" } } });
  expect(decide(job)).toMatchObject({ phase: "ready", writes: [] });
});

test.each([
  ["hive", "kubevirt", {}],
  ["hive", "siteconfig", {}],
  ["kubevirt", "kubevirt", { namespace: "elsewhere" }],
] as const)("adopting a %s cluster as %s %j builds no second one", async (built, flavour, install) => {
  const { hub, decide } = await running({ flavour: built });
  const metadata = { labels: { [ownerLabel]: null, [ownerKindLabel]: null }, annotations: { [hubAnnotation]: null } };
  for (const object of Array.from(hub.store.objects.values()))
    if (valueAt(object, ["metadata", "labels", ownerLabel])) hub.store.patch(refOf(object), { metadata });
  expect(decide({ ...jobOf({ flavour: built }), adopt: true }).refusals).toEqual([]);
  expect(decide({ ...jobOf({ flavour }, install), adopt: true })).toMatchObject({
    phase: "blocked",
    message: expect.stringContaining("would build a second cluster"),
  });
});

test("a cluster of the legacy SiteConfig plugin is adopted without a change to its frozen AgentClusterInstall", async () => {
  const { hub: built } = await running({ flavour: "siteconfig" });
  const hub = suppliedHub("siteconfig", "east");
  for (const kind of [k.Namespace, k.Secret, k.ClusterImageSet, ...legacyKinds]) {
    for (const { metadata, spec, data, type } of built.all(kind)) {
      const { name, namespace, labels, annotations } = metadata;
      const isOperators = kind === k.Secret && !labels?.[ownerLabel];
      if (isOperators || hub.store.get(ref(kind, name, namespace))) continue;
      const plain = (map = {}) =>
        Object.fromEntries(
          Object.entries(map).filter(([key]) => !/^(slipway|siteconfig|baremetalhost.metal3.io)/.test(key)),
        );
      const legacy = kind === k.AgentClusterInstall ? { manifestsConfigMapRefs: [{ name: "east" }] } : {};
      const fresh = spec && mergeJson(spec, { ...legacy, installed: null, clusterMetadata: null });
      const body = withoutNulls({
        metadata: { labels: plain(labels), annotations: plain(annotations) },
        spec: fresh,
        data,
        type,
      });
      hub.store.create(assemble(ref(kind, name, namespace), body as JsonObject));
    }
  }
  expect(hub.settle().read(k.ClusterDeployment, "east", "east").spec.installed).toBe(true);
  const job = { ...jobOf({ flavour: "siteconfig" }), adopt: true };
  expect(await applyInMemory(hub, [job])).toMatchObject([{ phase: "ready" }]);
  expect(hub.read(k.AgentClusterInstall, "east", "east").spec.manifestsConfigMapRefs).toEqual([{ name: "east" }]);
});

test("a change that SiteConfig fails to apply makes the cluster degraded", async () => {
  const { hub, decide } = await running({ flavour: "siteconfig" });
  const instance = hub.read(k.ClusterInstance, "east", "east");
  const failure = { type: "RenderedTemplatesValidated", status: "False", reason: "Failed", message: "denied" };
  const conditions = [failure, ...instance.status.conditions];
  hub.store.replace({ ...instance, status: { ...instance.status, conditions } }, { subresource: "status" });
  expect(decide(jobOf({ flavour: "siteconfig" }))).toMatchObject({
    phase: "degraded",
    message: expect.stringContaining("denied"),
  });
});

test("a duration that an operator has written back in full is no drift", async () => {
  const install = { nodePools: { worker: { nodeDrainTimeout: "90m" } } };
  const { hub, decide } = await running({ flavour: "kubevirt" }, install);
  const writesAt = (nodeDrainTimeout: string) => {
    hub.store.patch(ref(k.NodePool, "east-worker", "clusters"), { spec: { nodeDrainTimeout } });
    return decide(jobOf({ flavour: "kubevirt" }, install)).writes.length;
  };
  expect([writesAt("1h30m0s"), writesAt("1h0m0s")]).toEqual([0, 1]);
});

test("a HostedCluster's labels reach its ManagedCluster, as the add-on would have copied them", async () => {
  const labels = { region: "north", tier: "bronze" };
  const { hub } = await running({ flavour: "kubevirt", tier: "gold" }, { hostedCluster: { metadata: { labels } } });
  expect(hub.read(k.ManagedCluster, "east").metadata.labels).toMatchObject({ region: "north", tier: "gold" });
});
