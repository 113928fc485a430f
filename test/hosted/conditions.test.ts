import { beforeAll, expect, test } from "vitest";
import * as k from "../../src/kube/kinds.ts";
import type { MemoryHub } from "../support/memory-hub.ts";
import { setFaults } from "../support/stand-ins.ts";
import { apply, decide, hubFor, jobOf, reporting, running } from "./hosted-hub.ts";

const job = jobOf();
let hub: MemoryHub;
beforeAll(async () => {
  hub = await running();
});

const cluster = (on = hub) => on.read(k.HostedCluster, "dev", "clusters");
const pool = () => hub.read(k.NodePool, "dev-workers", "clusters");

test.each([
  ["ReconciliationSucceeded", "False", "ReconciliationError", "degraded"],
  ["ValidHostedControlPlaneConfiguration", "False", "InvalidConfiguration", "degraded"],
  ["ClusterVersionAvailable", "False", "FromClusterVersion", "degraded"],
  ["ClusterVersionSucceeding", "False", "ClusterOperatorDegraded", "degraded"],
  ["ValidIDPConfiguration", "False", "InvalidIdentityProvider", "degraded"],
  ["IgnitionEndpointAvailable", "False", "WaitingForAvailable", "degraded"],
  ["ReconciliationActive", "False", "ReconciliationPaused", "building"],
  ["SomethingNewFailed", "True", "Broken", "degraded"],
])("a HostedCluster with %s=%s (%s) is %s, for that reason", (type, status, reason, phase) => {
  const decision = decide(reporting(hub, cluster(), { type, status, reason, message: "the cause" }), job);
  expect(decision).toMatchObject({ phase, message: expect.stringContaining("the cause") });
});

test.each([
  ["UpdatingConfig", "False", "InplaceUpgradeFailed", "failed"],
  ["UpdateManagementEnabled", "False", "ValidationFailed", "failed"],
  ["ValidArchPlatform", "False", "InvalidArchPlatform", "degraded"],
  ["ValidTuningConfig", "False", "ValidationFailed", "degraded"],
  ["ValidGeneratedPayload", "", "InvalidConfig", "degraded"],
  ["ClusterNetworkCIDRConflict", "True", "InvalidConfiguration", "degraded"],
  ["UpdatingPlatformMachineTemplate", "True", "AsExpected", "building"],
  ["AllNodesHealthy", "False", "NodeConditionsFailed", "building"],
])("a NodePool with %s=%s (%s) is %s, for that reason", (type, status, reason, phase) => {
  const decision = decide(reporting(hub, pool(), { type, status, reason, message: "the cause" }), job);
  expect(decision).toMatchObject({ phase, message: expect.stringContaining("NodePool dev-workers: the cause") });
});

test.each([
  ["ValidKubeVirtInfraNetworkMTU", "KubeVirtSuboptimalMTUDetected", cluster],
  ["ClusterVersionRetrievedUpdates", "RemoteFailed", cluster],
  ["IgnitionEndpointAvailable", "NotFound", cluster],
  ["ReachedIgnitionEndpoint", "ignitionNotReached", pool],
  ["AllMachinesReady", "NotFound", pool],
])("%s=False (%s) is no failure", (type, reason, object) => {
  expect(decide(reporting(hub, object(), { type, status: "False", reason }), job).phase).toBe("ready");
});

test("it is not ready until the operator has seen the latest spec", () => {
  const earlier = { type: "ReconciliationSucceeded", status: "True", observedGeneration: 1 };
  expect(cluster().metadata.generation).toBeGreaterThan(1);
  expect(decide(reporting(hub, cluster(), earlier), job)).toMatchObject({ phase: "building", step: "noticed" });
});

test.each([
  ["spec.networking: Forbidden: declare multiple network stacks", "failed"],
  ['Get "https://virt-api/version": dial tcp: connection refused', "building"],
  ['configmaps "trust" not found', "building"],
])("a build whose configuration is invalid because of %s is %s", async (message, phase) => {
  const fresh = hubFor();
  await setFaults(fresh, "dev", "stall");
  await apply(fresh, job);
  const invalid = { type: "ValidConfiguration", status: "False", reason: "InvalidConfiguration", message };
  expect(decide(reporting(fresh, cluster(fresh), invalid), job).phase).toBe(phase);
});

test("a destroy that is stuck gives the operator's error", async () => {
  const stuck = await running();
  const destroy = jobOf({}, { state: "absent" });
  await setFaults(stuck, "dev", "destroy-stall");
  await apply(stuck, destroy);
  const error = { type: "ReconciliationSucceeded", status: "False", message: "failed to delete hostedcluster" };
  expect(decide(reporting(stuck, cluster(stuck), error), destroy)).toMatchObject({
    phase: "destroying",
    message: expect.stringContaining(error.message),
  });
});

test("a cluster without workers, which ACM cannot detach by itself, is destroyed", async () => {
  const bare = hubFor();
  await setFaults(bare, "dev", "no-workers");
  await apply(bare, job);
  await bare.delete({ ...k.ManagedCluster, name: "dev" });
  expect(bare.settle().read(k.ManagedCluster, "dev")).toBeDefined();
  expect(await apply(bare, jobOf({}, { state: "absent" }))).toMatchObject({ phase: "gone" });
  expect(bare.read(k.ManagedCluster, "dev")).toBeUndefined();
});
