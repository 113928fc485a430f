import { createServer } from "node:net";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { assemble } from "../../src/chain/stamp.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import {
  ConfigMap,
  CustomResourceDefinition,
  HostedCluster,
  KlusterletAddonConfig,
  knownKinds,
  Namespace,
  NodePool,
  Secret,
} from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { slipway, startSlipway } from "../support/cli.ts";
import { cloud, hosted, hubFile } from "../support/clusters.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { writeKubeconfig } from "../support/kubeconfig.ts";
import { startProxy } from "../support/proxy.ts";
import { startSandbox } from "../support/sandbox.ts";
import { setFaults } from "../support/stand-ins.ts";

let hub;
let proxy;
const fleetOf = (name, text) => folderWith({ ...hubFile, [`fleet/${name}.yaml`]: text });
const run = (directory, ...args) => slipway(["-C", directory, "--kubeconfig", proxy.kubeconfig, ...args]);
const statusOf = async (directory, name) =>
  JSON.parse((await run(directory, "status", name, "--format=json")).stdout).clusters[0];
const errorLines = (stderr) => stderr.split("\n").filter((line) => line.startsWith("error"));

beforeAll(async () => {
  const repository = folderWith({ ...hubFile, "fleet/a.yaml": hosted(), "fleet/b.yaml": cloud() });
  // A hub with MCE alone.
  const kinds = knownKinds().filter((kind) => kind.operator && kind !== KlusterletAddonConfig);
  hub = await startSandbox({ repository, kinds });
  proxy = await startProxy(hub);
  await run(folderWith(hubFile), "apply");
});
afterAll(async () => {
  await proxy?.stop();
  await hub?.stop();
});

describe("before anything is created", () => {
  it("names a missing credential", async () => {
    proxy.reset();
    const { code, stderr } = await run(
      fleetOf("east", cloud({ install: { credential: { name: "nowhere" } } })),
      "apply",
    );
    expect(errorLines(stderr)).toEqual(["error: east: Secret credentials/nowhere is not on the hub; create it"]);
    expect([code, proxy.writes()]).toEqual([1, []]);
  });

  it("names each missing key", async () => {
    proxy.reset();
    const { code, stderr } = await run(
      fleetOf("east", cloud({ install: { credential: { name: "hosted" } } })),
      "apply",
    );
    expect(stderr).toContain('credentials/hosted on the hub has no key "aws_access_key_id"');
    expect(stderr).toContain('"aws_secret_access_key"');
    expect([code, proxy.writes()]).toEqual([1, []]);
  });

  it.each([
    ["root", ref(HostedCluster, "taken-root", "clusters")],
    ["secret", ref(Secret, "taken-secret-pull-secret", "clusters")],
  ])("leaves a foreign %s untouched, and reports it", async (what, object) => {
    await hub.api.apply(assemble(ref(Namespace, "clusters"), {}));
    await hub.api.create(assemble(object, {}));
    proxy.reset();
    const { code, stderr } = await run(fleetOf(`taken-${what}`, hosted()), "apply");
    expect(stderr).toContain(`${object.kind} clusters/${object.name} already exists and Slipway did not create it`);
    expect([code, proxy.writes()]).toEqual([1, []]);
  });
});

describe("one clear sentence", () => {
  const failure = async (kubeconfig) => {
    const { code, stderr } = await slipway(["-C", fleetOf("east", hosted()), "--kubeconfig", kubeconfig, "apply"]);
    expect([code, stderr.trim().split("\n").length]).toEqual([1, 1]);
    return stderr;
  };

  it("for an unreachable hub", async () => {
    const dropping = createServer((socket) => socket.destroy());
    await new Promise<void>((resolve) => dropping.listen(0, "127.0.0.1", resolve));
    const server = `https://127.0.0.1:${(dropping.address() as { port: number }).port}`;
    expect(await failure(writeKubeconfig(hub.dir, { server }, { token: "t" }))).toContain(server);
    dropping.close();
  });

  it("for an expired token", async () => {
    const said = await failure(writeKubeconfig(hub.dir, hub.cluster, { token: "no-longer-valid" }));
    expect(said).toMatch(/expired/);
    expect(said).not.toContain("no-longer-valid");
  });

  it("for a missing permission", async () => {
    const reader = await hub.kubeconfigForUser("reader", [
      { apiGroups: ["*"], resources: ["*"], verbs: ["get", "list", "watch"] },
    ]);
    expect(await failure(reader)).toMatch(/(patch|create) configmaps.*slipway-system/);
  });

  it("for a hub that has another name", async () => {
    const elsewhere = folderWith({
      "fleet/hubs/other.yaml": "revision: main\n",
      "fleet/east.yaml": hosted({ hub: "other" }),
    });
    expect(await run(elsewhere, "apply")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("is recorded as central, not other"),
    });
  });
});

describe("status says why a cluster is stuck", () => {
  const agentPool = { platform: { agent: { agentLabelSelector: { matchLabels: { rack: "none" } } } } };
  const metal = (host, number) => {
    const node = {
      bmcAddress: `redfish-virtualmedia://192.0.2.${number}/redfish/v1/Systems/1`,
      bootMACAddress: `02:00:00:00:00:0${number}`,
    };
    const siteconfig = {
      bmcCredential: { namespace: "credentials", name: "bmc" },
      machineNetwork: ["192.0.2.0/24"],
      nodes: { [host]: node },
    };
    return cloud({ install: { engine: "siteconfig", hive: null, siteconfig } });
  };

  it.each([
    ["quota", cloud(), ["quota", "quota"], "failed", /limit|quota/i],
    ["address", hosted(), ["address", "no-address"], "building", /no load-balancer address/],
    ["bmc", metal("bmc-0", 8), ["bmc-0", "bmc-error"], "building", /BareMetalHost bmc-0: /],
    ["invalid", metal("invalid-0", 9), ["invalid-0", "validation"], "building", /Agent .*validations/],
    [
      "hungry",
      hosted({
        install: {
          platform: "Agent",
          baseDomain: "example.com",
          agentNamespace: "empty",
          nodePools: { workers: agentPool },
        },
      }),
      undefined,
      "building",
      /no free Agent in empty with rack=none/,
    ],
  ])("%s", async (name, text, fault, phase, message) => {
    const directory = fleetOf(name, text);
    if (fault) await supplyHub(hub.api, readFleet({ directory })).then(() => setFaults(hub.api, ...fault));
    // Some writes wait for what an operator makes, such as the backup's label on its hosts.
    await expect
      .poll(() => run(directory, "apply", name).then(() => statusOf(directory, name)), { timeout: 60_000 })
      .toMatchObject({
        phase,
        message: expect.stringMatching(message),
        step: expect.any(String),
        since: expect.stringMatching(/^\d{4}-/),
      });
  });
});

describe("a running cluster", () => {
  const pool = ref(NodePool, "live-workers", "clusters");
  const directory = fleetOf("live", hosted());
  const edit = (changes) => writeFiles(directory, { "fleet/live.yaml": hosted(changes) });
  const apply = () => run(directory, "apply", "live", "--wait", "--timeout=1m");

  it("exits 1 when the wait runs out, and carries on at the next run", async () => {
    await setFaults(hub.api, "live", "stall");
    expect(await run(directory, "apply", "live", "--wait", "--timeout=2s")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("still unfinished after 2s"),
    });
    await setFaults(hub.api, "live");
    expect((await apply()).code).toBe(0);
  });

  it("has its drift shown and repaired", async () => {
    await hub.api.patch(pool, { spec: { replicas: 7 } }, { fieldManager: "by-hand" });
    const planned = await run(directory, "plan", "live", "--exit-code");
    expect(planned.stdout).toContain("remove 5 workers from pool workers");
    expect(planned.stdout).toMatch(/NodePool clusters\/live-workers \(drift\)\n +spec.replicas: 7 → 2/);
    expect(planned.code).toBe(3);
    await apply();
    expect((await hub.api.get(pool)).spec.replicas).toBe(2);
  });

  it("switches to autoscaling although another manager also owns replicas, and drops a setting that they co-own", async () => {
    edit({ install: { nodePools: { workers: { nodeDrainTimeout: "5m" } } } });
    await apply();
    await hub.api.apply(assemble(pool, { spec: { replicas: 2, nodeDrainTimeout: "5m" } }), { fieldManager: "helm" });
    edit({ install: { nodePools: { workers: { replicas: null, autoScaling: { min: 2, max: 4 } } } } });
    expect((await apply()).code).toBe(0);
    const { spec } = await hub.api.get(pool);
    expect([spec.replicas, spec.nodeDrainTimeout, spec.autoScaling]).toEqual([
      undefined,
      undefined,
      { min: 2, max: 4 },
    ]);
  });

  it("can be scaled while it is degraded, and status --watch shows it recover", async () => {
    await setFaults(hub.api, "live", "unhealthy");
    await expect.poll(async () => (await statusOf(directory, "live")).phase, { timeout: 30_000 }).toBe("degraded");
    edit({ install: { nodePools: { workers: { replicas: 3 } } } });
    await run(directory, "apply", "live");
    expect((await hub.api.get(pool)).spec.replicas).toBe(3);
    const watcher = startSlipway(["-C", directory, "--kubeconfig", hub.kubeconfig, "status", "live", "--watch"]);
    await expect.poll(() => watcher.output.stdout, { timeout: 30_000 }).toContain("live: degraded");
    await setFaults(hub.api, "live");
    await expect.poll(() => watcher.output.stdout, { timeout: 30_000 }).toContain("live: ready");
    watcher.child.kill("SIGINT");
    expect((await watcher.finished).code).toBe(0);
  });

  it("keeps a manifest that vanished, and a destroy still finds it by the name alone", async () => {
    const account = {
      apiVersion: "v1",
      kind: "ServiceAccount",
      metadata: { name: "live-robot", namespace: "clusters" },
    };
    const accountRef = ref(account, "live-robot", "clusters");
    edit({ install: { manifests: [account] } });
    await apply();
    edit({});
    await apply();
    expect((await statusOf(directory, "live")).leftRunning).toEqual(["ServiceAccount clusters/live-robot"]);
    writeFiles(directory, { "fleet/live.yaml": "revision: main\nhub: central\nstate: absent\n" });
    expect(await run(directory, "apply", "live")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("--destroy live"),
    });
    expect(await hub.api.get(accountRef)).toBeDefined();
    expect((await run(directory, "apply", "live", "--destroy=live", "--wait", "--timeout=1m")).code).toBe(0);
    expect([
      await hub.api.get(accountRef),
      await hub.api.get(ref(ConfigMap, "manifests-live", "slipway-system")),
    ]).toEqual([undefined, undefined]);
  });
});

it("says which operator to install for a missing CRD, before it creates anything", async () => {
  const crd = ref(CustomResourceDefinition, "machinepools.hive.openshift.io");
  await hub.api.delete(crd);
  await expect.poll(() => hub.api.get(crd), { timeout: 30_000 }).toBeUndefined();
  proxy.reset();
  const withPool = cloud({
    install: { hive: { machinePools: { extra: { replicas: 1, platform: { aws: { type: "m6i.large" } } } } } },
  });
  const { code, stderr } = await run(fleetOf("east", withPool), "apply", "east");
  expect(errorLines(stderr)).toEqual([expect.stringMatching(/MachinePool.*Hive/)]);
  expect([code, proxy.writes()]).toEqual([1, []]);
});
