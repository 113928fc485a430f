// The hive engine, beyond what the recordings of the real Hive cover.
import { describe, expect, test } from "vitest";
import { listAt, mergeJson } from "../../src/base/json.ts";
import { ObjectStore } from "../../src/chain/live.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { ClusterDeployment, MachinePool, ManagedCluster } from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { emitYaml } from "../../src/repo/emit.ts";
import { assess } from "../../src/runtime/job.ts";
import { suppliesFor } from "../../src/sandbox/supplies.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { applyInMemory } from "../safety/memory-apply.ts";
import { cloud, hubFile } from "../support/clusters.ts";
import { folderWith } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { type FaultOrder, setFaults } from "../support/stand-ins.ts";

const fleetOf = (file: string, more = {}) =>
  readFleet({ directory: folderWith({ ...hubFile, "fleet/east.yaml": file, ...more }) });
const fileWith = (hive: object = {}, top = {}) => cloud({ ...top, install: { hive } });
const spec = (settings: object) => ({ clusterDeployment: { spec: settings } });

async function built(hive: object = {}, ...faults: FaultOrder[]) {
  const hub = new MemoryHub();
  const { namespaces, objects } = suppliesFor(fleetOf(fileWith(hive)));
  for (const object of [...namespaces, ...objects]) if (!hub.store.get(refOf(object))) hub.store.create(object);
  await setFaults(hub, "east", ...faults);
  const jobOf = (file: string, more?: object) =>
    jobsOf(fleetOf(file, more), "central").filter(({ owner }) => owner.kind === "cluster");
  const apply = async (file: string, more?: object) => (await applyInMemory(hub, jobOf(file, more)))[0];
  const decide = (file = fileWith(hive)) =>
    assess(jobOf(file)[0], new ObjectStore(hub.store.objects.values()), { now: "" });
  const deployment = () => hub.read(ClusterDeployment, "east", "east");
  const pool = (name: string) => hub.read(MachinePool, `east-${name}`, "east");
  /** The stand-ins do not run after it. */
  const report = (object, condition) => {
    const others = listAt(object, "status", "conditions").filter((old) => old.type !== condition.type);
    const status = { conditions: [...others, { message: "as Hive says", ...condition }] };
    hub.store.patch(refOf(object), { status }, { subresource: "status" });
  };
  const first = await apply(fileWith(hive));
  return { hub, first, apply, decide, deployment, pool, report };
}

describe("a failed install", () => {
  test("is not started again by a limit that Hive has already reached, or by none", async () => {
    const { hub, first, apply, deployment } = await built(spec({ installAttemptsLimit: 1 }), "fail");
    const { uid } = deployment().metadata;
    await setFaults(hub, "east");
    expect([first.phase, (await apply(fileWith())).phase]).toEqual(["failed", "failed"]);
    expect(deployment()).toMatchObject({ metadata: { uid }, spec: { installAttemptsLimit: 1 } });
  });

  test("is started again once for each raise", async () => {
    const { hub, apply } = await built({}, "fail");
    expect(await apply(fileWith(spec({ installAttemptsLimit: 4 })))).toMatchObject({
      phase: "failed",
      message: expect.stringMatching(/above 4$/),
    });
    expect(hub.writes.filter(({ verb, ref }) => verb === "delete" && ref.kind === "ClusterDeployment")).toHaveLength(1);
  });

  test("stays where deleting it would leave its cloud resources running", async () => {
    const { hub, apply } = await built(spec({ preserveOnDelete: true }), "fail");
    expect((await apply(fileWith(spec({ preserveOnDelete: true, installAttemptsLimit: 4 })))).phase).toBe("failed");
    expect(hub.writes.filter(({ verb }) => verb === "delete")).toEqual([]);
  });
});

describe("a pool", () => {
  test("is on the hub before the install can start", async () => {
    const { hub } = await built({ machinePools: { more: { replicas: 1 } } });
    const names = hub.writes.filter(({ ref }) => ref.apiVersion.startsWith("hive")).map(({ ref }) => ref.name);
    expect(names.slice(0, 3)).toEqual(["east-worker", "east-more", "east"]);
  });

  test("for the installer's workers has their number when it gives no size", async () => {
    const installConfig = { compute: [{ name: "worker", replicas: 4 }] };
    const { pool } = await built({ installConfig, machinePools: { worker: { labels: { a: "b" } } } });
    expect(pool("worker").spec.replicas).toBe(4);
  });

  test("that the files no longer name keeps its size and labels", async () => {
    const { apply, pool } = await built({ machinePools: { worker: { replicas: 6, labels: { a: "b" } } } });
    expect((await apply(fileWith())).phase).toBe("ready");
    expect(pool("worker").spec).toMatchObject({ replicas: 6, labels: { a: "b" } });
  });

  test("is not made for the installer's workers where Hive would move them", async () => {
    const { first, pool } = await built({ platform: { aws: { subnets: ["subnet-a", "subnet-b"] } } });
    expect([first.phase, pool("worker")]).toEqual(["ready", undefined]);
  });

  const roles = (type: string) => [{ type }];
  const subnets = [
    { id: "nodes", roles: roles("ClusterNode") },
    { id: "ingress", roles: roles("IngressControllerLB") },
  ];
  test.each([
    [
      "aws",
      { vpc: { subnets }, userTags: { cost: "42" }, defaultMachinePlatform: { zones: ["a"], iamProfile: "x" } },
      {
        type: "m6i.xlarge",
        zones: ["a"],
        subnets: ["nodes"],
        userTags: { cost: "42" },
        rootVolume: { size: 120, type: "gp3" },
      },
    ],
    [
      "gcp",
      { region: "r", projectID: "p", defaultMachinePlatform: { osDisk: { DiskSizeGB: 256, diskType: "pd-ssd" } } },
      { type: "n2-standard-4", osDisk: { diskSizeGB: 256, diskType: "pd-ssd" } },
    ],
    [
      "azure",
      {
        region: "r",
        baseDomainResourceGroupName: "dns",
        virtualNetwork: "net",
        subnets: [{ name: "nodes", role: "node" }],
        defaultMachinePlatform: { osDisk: { securityProfile: { securityEncryptionType: "VMGuestStateOnly" } } },
      },
      { type: "Standard_D4s_v3", virtualNetwork: "net", computeSubnet: "nodes", osDisk: { diskSizeGB: 128 } },
    ],
  ])("on %s inherits the installer's machines and network, in Hive's words", async (name, settings, machines) => {
    const { pool } = await built({
      platform: { aws: null, [name]: settings },
      machinePools: { more: { replicas: 1 } },
    });
    expect([pool("more").spec.platform, pool("worker").spec.platform]).toEqual([
      { [name]: machines },
      { [name]: machines },
    ]);
  });

  test("that runs keeps what it inherited, and can still be scaled", async () => {
    const platform = { aws: { userTags: { cost: "42" } } };
    const { hub, apply, pool } = await built({ platform, machinePools: { more: { replicas: 1 } } });
    const { admit } = hub.store;
    hub.store.admit = () => undefined;
    hub.store.patch(refOf(pool("more")), { spec: { platform: { aws: { userTags: null } } } });
    hub.store.admit = admit;
    expect((await apply(fileWith({ platform, machinePools: { more: { replicas: 2 } } }))).phase).toBe("ready");
    expect([pool("more").spec.replicas, pool("more").spec.platform.aws.userTags]).toEqual([2, undefined]);
  });

  test("that is short of workers says so itself", async () => {
    const { hub, decide, pool } = await built({ machinePools: { a: { replicas: 1 }, b: { replicas: 2 } } });
    const machineSets = [
      { replicas: 1, readyReplicas: 1 },
      { replicas: 1, errorMessage: "" },
    ];
    hub.store.patch(refOf(pool("b")), { status: { machineSets } }, { subresource: "status" });
    expect(decide()).toMatchObject({ phase: "building", message: expect.stringMatching(/east-b has 1 of 2 workers$/) });
  });
});

describe("a condition of a running cluster", () => {
  test.each([
    [{ type: "Unreachable", status: "True" }, "degraded"],
    [{ type: "SyncSetFailed", status: "True", reason: "SyncSetApplyFailure" }, "degraded"],
    [{ type: "SyncSetFailed", status: "True", reason: "SyncSetPaused" }, "ready"],
    [{ type: "IngressCertificateNotFound", status: "True" }, "degraded"],
    [{ type: "Ready", status: "False", reason: "FailedToStartMachines" }, "degraded"],
    [{ type: "Ready", status: "False", reason: "WaitingForMachines" }, "pending"],
    [{ type: "Ready", status: "False", reason: "WaitingForClusterOperators" }, "ready"],
    [{ type: "ActiveAPIURLOverride", status: "False", reason: "ErrorConnectingToCluster" }, "ready"],
    [{ type: "BackupFailed", status: "True" }, "degraded"],
  ])("%o makes it %s", async (condition, phase) => {
    const { decide, deployment, report } = await built();
    report(deployment(), condition);
    expect([decide().phase, decide().message?.endsWith("as Hive says") ?? false]).toEqual([phase, phase !== "ready"]);
  });
});

describe("hibernation", () => {
  const asleep = spec({ powerState: "Hibernating" });

  test("is no fault, although the cluster does not answer", async () => {
    const { apply, decide, deployment, report } = await built();
    await apply(fileWith(asleep));
    report(deployment(), { type: "Unreachable", status: "True" });
    expect(decide(fileWith(asleep))).toMatchObject({ phase: "hibernating", settled: true });
    report(deployment(), { type: "Hibernating", status: "False", reason: "FailedToStop" });
    expect(decide(fileWith(asleep)).phase).toBe("degraded");
  });

  test("that Hive began after hibernateAfter is left alone", async () => {
    const file = fileWith(spec({ hibernateAfter: "1h" }));
    const { hub, apply, decide } = await built();
    expect(decide(file).harm).toBe("restarts-nodes");
    await apply(file);
    hub.advance(3_600_000).settle();
    expect(decide(file)).toMatchObject({ phase: "hibernating", writes: [] });
  });

  test("keeps an upgrade waiting, and is still settled", async () => {
    const { apply } = await built();
    await apply(fileWith(asleep));
    expect(await apply(fileWith(asleep, { version: "4.20.9" }))).toMatchObject({
      phase: "hibernating",
      step: "awake",
      settled: true,
    });
  });
});

test("delete-after is a destroy", async () => {
  const { decide } = await built();
  const metadata = { annotations: { "hive.openshift.io/delete-after": "8h" } };
  expect(decide(fileWith({ clusterDeployment: { metadata } })).harm).toBe("destroys");
});

describe("a destroy", () => {
  const preserve = (value: unknown) => ({ install: { hive: spec({ preserveOnDelete: value }) } });
  const gone = (more = {}) => emitYaml(mergeJson({ hub: "central", state: "absent" }, more) ?? {});

  test.each([
    ["beside the rest of the file", fileWith(spec({ preserveOnDelete: true }), { state: "absent" }), {}],
    ["only in a layer", gone(), { "values.yaml": emitYaml(preserve(true)) }],
    ["in quotes", gone(preserve("true")), {}],
  ])("first writes a preserveOnDelete that is %s", async (_where, file, layers) => {
    const { hub, apply } = await built();
    const seen: unknown[] = [];
    hub.store.listeners.add(({ object }) => {
      if (object.kind === "ClusterDeployment" && object.metadata.deletionTimestamp)
        seen.push(object.spec.preserveOnDelete);
    });
    expect((await apply(file, layers)).phase).toBe("gone");
    expect(new Set(seen)).toEqual(new Set([true]));
  });

  test("never takes preserveOnDelete away", async () => {
    const { decide } = await built(spec({ preserveOnDelete: true }));
    const { writes, notes } = decide(gone(preserve(false)));
    expect([writes.map(({ action }) => action), notes]).toEqual([
      ["delete"],
      [expect.stringContaining("resources stay")],
    ]);
  });

  test("does not detach a cluster that Hive will refuse to delete", async () => {
    const metadata = { annotations: { "hive.openshift.io/protected-delete": "true" } };
    const { hub, apply } = await built({ clusterDeployment: { metadata } });
    expect((await apply(gone())).phase).toBe("blocked");
    expect(hub.read(ManagedCluster, "east")).toBeDefined();
  });
});
