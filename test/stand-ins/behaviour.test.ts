import { describe, expect, test } from "vitest";
import * as k from "../../src/kube/kinds.ts";
import { type KubeObject, ref } from "../../src/kube/object.ts";
import { conditionIn } from "../../src/sandbox/operators/runtime/conditions.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { type FaultOrder, faultsOrder, incidents } from "../support/stand-ins.ts";
import {
  hosted,
  image,
  imported,
  lateBound,
  namespace,
  networkConfig,
  onAws,
  site,
  siteNode,
  upgradeWork,
} from "./objects.ts";

function hubWith(objects: KubeObject[], faults: Record<string, FaultOrder> = {}) {
  const hub = new MemoryHub();
  for (const [target, fault] of Object.entries(faults)) hub.store.apply(...faultsOrder(target, [fault]));
  return put(hub, ...objects);
}

function put(hub: MemoryHub, ...objects: KubeObject[]) {
  for (const object of objects) hub.store.apply(object);
  return hub.settle();
}

const without = (objects: KubeObject[], name: string) => objects.filter(({ metadata }) => metadata.name !== name);
const setFault = (hub: MemoryHub, target: string, ...faults: FaultOrder[]) =>
  hub.store.apply(...faultsOrder(target, faults));
const condition = (object: KubeObject, type: string) => conditionIn(object.status, type);
const versionOf = (hub: MemoryHub, name: string) => hub.read(k.ManagedCluster, name)?.metadata.labels.openshiftVersion;

describe("a stand-in waits for what the real operator needs, and goes on when it arrives", () => {
  test.each([
    ["a hosted cluster's pull secret", hosted("c", "KubeVirt"), "pull"],
    ["the Role of an Agent pool", hosted("c", "Agent"), "capi-provider-role"],
    ["workers", hosted("c", "KubeVirt"), "c-workers"],
    ["a cloud's credentials", onAws("c"), "creds"],
    ["an install-config", onAws("c"), "config"],
    ["a ClusterInstance's image set", site("c", "ai"), "v4.20.8"],
    ["a BMC's Secret", lateBound("c"), "bmc"],
    ["the ConfigMap that a pool names", site("c", "hcp"), "machineconfigs-c-1"],
    ["an InfraEnv", lateBound("c"), "rack"],
  ])("%s", (_need, objects, name) => {
    const hub = hubWith(without(objects, name));
    expect(versionOf(hub, "c")).toBeUndefined();
    expect(versionOf(put(hub, ...objects), "c")).toBe("4.20.8");
  });
});

describe("a fault shows its cause where upstream does", () => {
  test.each([
    ["c", "no-address", hosted("c", "KubeVirt"), k.HostedCluster, "WaitingOnInfrastructureReady"],
    ["c", "stall", hosted("c", "KubeVirt"), k.HostedCluster, "EtcdWaitingForQuorum"],
    ["c", "fail", hosted("c", "KubeVirt"), k.HostedCluster, "InvalidConfiguration"],
    ["c", "no-workers", hosted("c", "KubeVirt"), k.NodePool, "Insufficient memory"],
    ["a", "validation", hosted("c", "Agent").filter((o) => o.metadata.name !== "b"), k.NodePool, "NoSuitableAgents"],
    ["c", "quota", onAws("c"), k.ClusterDeployment, "VcpuLimitExceeded"],
    ["c", "import-fail", onAws("c"), k.ManagedCluster, "ManagedClusterImportFailed"],
    ["c-1", "bmc-error", site("c", "ai"), k.BareMetalHost, "registration error"],
    ["c-1", "validation", lateBound("c"), k.Agent, "NTP server"],
    ["c-1", "disconnected", lateBound("c"), k.Agent, "AgentIsDisconnected"],
    ["c-1", "fail", site("c", "ai"), k.ClusterInstance, "Provisioning failed"],
    ["c", "fail", site("c", "ibi"), k.ImageClusterInstall, "ClusterInstallationTimedOut"],
  ] as const)("%s: %s (%#)", (target, fault, objects, kind, cause) => {
    const hub = hubWith(objects, { [target]: fault });
    expect(JSON.stringify(hub.all(kind)[0]?.status)).toContain(cause);
    expect(versionOf(hub, "c")).toBeUndefined();
  });

  test("a running cluster turns unhealthy, and recovers", () => {
    const hub = hubWith(onAws("c"));
    const available = () =>
      condition(hub.settle().read(k.ManagedCluster, "c"), "ManagedClusterConditionAvailable")?.status;
    setFault(hub, "c", "unhealthy");
    expect(available()).toBe("Unknown");
    setFault(hub, "c");
    expect(available()).toBe("True");
  });
});

describe("HyperShift", () => {
  const cluster = ref(k.HostedCluster, "c", "hosted");
  const release = { image: image("4.21.2") };

  test("binds only the Agents that a pool selects, and frees them with the cluster", () => {
    const hub = hubWith(hosted("c", "Agent"));
    const states = () =>
      hub
        .settle()
        .all(k.Agent)
        .map(({ metadata }) => hub.read(k.Agent, metadata.name, "c-hosts").status.debugInfo.state);
    expect(states()).toEqual(["known-unbound", "added-to-existing-cluster", "added-to-existing-cluster"]);
    hub.store.delete(cluster);
    expect(states()).toEqual(["known-unbound", "known-unbound", "known-unbound"]);
  });

  test("blocks a minor upgrade that is not upgradeable, until it is forced", () => {
    const hub = hubWith(hosted("c", "KubeVirt"), { c: "not-upgradeable" });
    hub.store.patch(cluster, { spec: { release } });
    expect(condition(hub.settle().read(k.HostedCluster, "c", "hosted"), "Progressing")?.reason).toBe("Blocked");
    hub.store.patch(cluster, {
      metadata: { annotations: { "hypershift.openshift.io/force-upgrade-to": release.image } },
    });
    expect(versionOf(hub.settle(), "c")).toBe("4.21.2");
  });

  test("stops a pool that is ahead of its control plane", () => {
    const hub = hubWith(hosted("c", "KubeVirt"));
    hub.store.patch(ref(k.NodePool, "c-workers", "hosted"), { spec: { release } });
    expect(hub.settle().read(k.NodePool, "c-workers", "hosted").status.version).toBe("4.20.8");
    hub.store.patch(cluster, { spec: { release } });
    expect(hub.settle().read(k.NodePool, "c-workers", "hosted").status.version).toBe("4.21.2");
  });

  test.each([true, false])(
    "takes the API address from a reserved pool only if autoAssign is true (%s)",
    (autoAssign) => {
      const spec = { addresses: ["192.0.2.10/32"], autoAssign, serviceAllocation: { namespaces: ["hosted-c"] } };
      const hub = hubWith([namespace("lb"), objectOf(k.IPAddressPool, "api", "lb", { spec }), ...hosted("c", "None")]);
      expect(hub.read(k.HostedCluster, "c", "hosted").status.controlPlaneEndpoint.host === "192.0.2.10").toBe(
        autoAssign,
      );
    },
  );
});

describe("Hive", () => {
  const deployment = ref(k.ClusterDeployment, "c", "c");

  test("cannot deprovision without the credentials", () => {
    const hub = hubWith(onAws("c"));
    hub.store.delete(ref(k.Secret, "creds", "c"));
    hub.store.delete(deployment);
    expect(condition(hub.settle().read(k.ClusterDeployment, "c", "c"), "Provisioned")?.reason).toBe(
      "DeprovisionFailed",
    );
  });

  test("leaks the cloud's resources when the namespace goes first", async () => {
    const hub = hubWith(onAws("c"));
    hub.store.delete(ref(k.Namespace, "c"));
    expect(await incidents(hub.settle())).toEqual([expect.stringContaining("cloud resources")]);
  });
});

describe("SiteConfig and the assisted service", () => {
  const instance = ref(k.ClusterInstance, "c", "c");

  test("bring back a deleted ManagedCluster, with its extra labels", () => {
    const hub = hubWith(site("c", "ai"));
    const { uid } = hub.read(k.ManagedCluster, "c").metadata;
    hub.store.delete(ref(k.ManagedCluster, "c"));
    expect(hub.settle().read(k.ManagedCluster, "c").metadata).toMatchObject({
      uid: expect.not.stringMatching(`^${uid}$`),
      labels: { tier: "edge" },
    });
  });

  test("add a worker on day 2, and remove it when it is annotated and pruned", () => {
    const hub = hubWith(site("c", "ai"));
    const withWorker = (extra: object) => {
      hub.store.patch(instance, {
        spec: { nodes: [siteNode("c", 1, "master"), { ...siteNode("c", 2, "worker"), ...extra }] },
      });
      return hub
        .settle()
        .all(k.Agent)
        .map((agent) => condition(agent, "Installed")?.status);
    };
    const extraAnnotations = {
      BareMetalHost: { "bmac.agent-install.openshift.io/remove-agent-and-node-on-delete": "true" },
    };
    expect(withWorker({ extraAnnotations })).toEqual(["True", "True"]);
    expect(
      withWorker({ extraAnnotations, pruneManifests: [{ apiVersion: "metal3.io/v1alpha1", kind: "BareMetalHost" }] }),
    ).toEqual(["True"]);
  });

  test("record the reboot of an installing host when its network changes", async () => {
    const hub = hubWith(lateBound("c"), { "c-1": "stall" });
    expect(await incidents(put(hub, networkConfig("c", 9000)))).toEqual([expect.stringContaining("c-1 was rebooted")]);
  });

  test("return a late-bound host to its inventory when the cluster goes", () => {
    const hub = hubWith(lateBound("c"));
    hub.store.patch(ref(k.BareMetalHost, "c-1", "c-rack"), {
      metadata: { annotations: { "bmac.agent-install.openshift.io/cluster-reference": null } },
    });
    hub.store.delete(ref(k.ClusterDeployment, "c", "c"));
    expect(hub.settle().all(k.Agent)).toMatchObject([{ status: { debugInfo: { state: "known-unbound" } } }]);
  });
});

describe("the work agent", () => {
  const feedback = (hub: MemoryHub) => {
    const values =
      hub.read(k.ManifestWork, "version", "c").status.resourceStatus.manifests.at(-1).statusFeedback?.values ?? [];
    return Object.fromEntries(values.map(({ name, fieldValue }) => [name, fieldValue.string]));
  };

  test.each([
    ["an offered version", upgradeWork("c", "4.21.2"), { version: "4.21.2", state: "Completed" }, "4.21.2"],
    ["no version that is not offered", upgradeWork("c", "4.22.0"), { version: "4.20.8", invalid: "True" }, "4.20.8"],
    ["nothing without the right to", upgradeWork("c", "4.21.2", { granted: false }), {}, "4.20.8"],
  ])("upgrades to %s", (_what, work, values, version) => {
    const hub = put(hubWith([imported("c")]), work);
    expect(feedback(hub)).toMatchObject(values);
    expect(versionOf(hub, "c")).toBe(version);
  });

  test("reports a slow upgrade as partial until its time has passed", () => {
    const hub = put(hubWith([imported("c")], { c: "upgrade-slow=10m" }), upgradeWork("c", "4.21.2"));
    expect(feedback(hub.advance(599_000).settle())).toEqual({ version: "4.21.2", state: "Partial", failing: "False" });
    expect(feedback(hub.advance(1000).settle())).toMatchObject({
      state: "Completed",
      finished: "2026-01-01T00:10:00Z",
    });
  });

  test("records a detach that deletes the guest's ClusterVersion", async () => {
    const hub = put(hubWith([imported("c")]), upgradeWork("c", "4.21.2", { orphan: false }));
    hub.store.delete(ref(k.ManagedCluster, "c"));
    expect(await incidents(hub.settle())).toEqual([expect.stringContaining("ClusterVersion")]);
  });
});

describe("the webhook refuses", () => {
  test.each([
    [
      "a new release for a ClusterDeployment",
      onAws("c"),
      {},
      ref(k.ClusterDeployment, "c", "c"),
      { provisioning: { releaseImage: "x" } },
    ],
    ["an installed cluster made uninstalled", onAws("c"), {}, ref(k.ClusterDeployment, "c", "c"), { installed: false }],
    [
      "a MachinePool's new machine type",
      onAws("c"),
      {},
      ref(k.MachinePool, "c-worker", "c"),
      { platform: { aws: { type: "x" } } },
    ],
    [
      "any change while provisioning",
      site("c", "ai"),
      { c: "stall" },
      ref(k.ClusterInstance, "c", "c"),
      { extraLabels: null },
    ],
    [
      "a provisioned node's new MAC",
      site("c", "ai"),
      {},
      ref(k.ClusterInstance, "c", "c"),
      { nodes: [{ ...siteNode("c", 2, "master"), hostName: "c-1" }] },
    ],
    ["new VIPs once installed", lateBound("c"), {}, ref(k.AgentClusterInstall, "c", "c"), { apiVIPs: ["192.0.2.5"] }],
    [
      "a host's new boot MAC",
      lateBound("c"),
      {},
      ref(k.BareMetalHost, "c-1", "c-rack"),
      { bootMACAddress: "52:54:00:00:00:99" },
    ],
  ] as const)("%s", async (_what, objects, faults, target, spec) => {
    const hub = hubWith(objects, faults);
    await expect(hub.patch(target, { spec })).rejects.toMatchObject({ failure: "invalid" });
    expect(await incidents(hub)).toHaveLength(1);
  });
});
