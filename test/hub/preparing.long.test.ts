// One hub, from empty to ready, on a real API server with upstream's CRDs.
import { cpSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type JsonObject, listAt } from "../../src/base/json.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { examineHub, type HubReport } from "../../src/hub/doctor/index.ts";
import { switchOnUnseen } from "../../src/hub/setup/components.ts";
import { patchCommand } from "../../src/hub/setup/print.ts";
import { acm, agentServiceConfig, mce, metalLb, provisioning, virtualization } from "../../src/hub/setup/upstream.ts";
import { listAll } from "../../src/kube/api.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { type KubeObject, type ObjectRef, ref, refOf } from "../../src/kube/object.ts";
import { suppliesFor, supplyHub } from "../../src/sandbox/supplies.ts";
import { projectRoot, slipway, start } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { findProgram, lacksProgram, lacksShared, sharedPath } from "../support/needs.ts";
import { startSandbox, type TestSandbox } from "../support/sandbox.ts";

const hubFile = `revision: main
nodes:
  count: 3
  zones: {east: [hub-1], west: [hub-2], north: [hub-3]}
networking:
  loadBalancerAddresses: [198.51.100.0/28]
`;
const rollout = "clusters: [sno-edge]\nrunner: talm\n";
const unused = /^(argoproj|ran|lcm|externaldns|config|apps)\./;
const soon = { timeout: 30_000, interval: 100 };
const failuresOf = ({ checks }: HubReport) =>
  checks.filter(({ result }) => result === "failed").map(({ name }) => name);

describe.skipIf(lacksShared() || lacksProgram("kubectl"))("an empty hub", { timeout: 120_000 }, () => {
  let hub: TestSandbox;
  const cwd = folderWith();
  const fleet = () => readFleet({ directory: cwd });
  const run = (...args: string[]) => slipway(["hub", ...args, "--kubeconfig", hub.kubeconfig], { cwd });
  const shell = async (script: string) => {
    const env = {
      KUBECONFIG: hub.kubeconfig,
      KUBECACHEDIR: `${hub.dir}/cache`,
      OC: findProgram("kubectl"),
      PAUSE: "0.2",
      TRIES: "20",
    };
    const result = await start("sh", [], { input: `oc() { "$OC" "$@"; }\n${script}`, env }).finished;
    expect(result.code, result.stderr).toBe(0);
  };
  const examine = () => examineHub(hub.api, fleet(), { hub: "acm-dc1" });
  const failures = async () => failuresOf(await examine());
  const componentsOf = async (owner: ObjectRef) =>
    listAt(await hub.api.get(owner), "spec", "overrides", "components") as JsonObject[];
  const switchOff = async (owner: ObjectRef, name: string) => {
    const components = (await componentsOf(owner)).map((entry) =>
      entry.name === name ? { ...entry, enabled: false } : entry,
    );
    await hub.api.patch(owner, { spec: { overrides: { components } } });
  };

  beforeAll(async () => {
    cpSync(sharedPath("conformance/fleet"), cwd, { recursive: true });
    writeFiles(cwd, { "fleet/hubs/acm-dc1.yaml": hubFile, "rollouts/edge.yaml": rollout });
    hub = await startSandbox({
      crds: "real",
      empty: true,
      kinds: kinds.knownKinds().filter((kind) => !unused.test(kind.apiVersion)),
    });
  }, 180_000);
  afterAll(() => hub.stop());

  test("fails the doctor, with a fix for each line", async () => {
    const { code, stdout } = await run("doctor", "--format", "json");
    const report: HubReport = JSON.parse(stdout);
    expect(code).toBe(1);
    expect([...new Set(failuresOf(report))].join(" ")).toBe(
      "acm-or-mce self-management hypershift-addon hive policies siteconfig image-based-install agent-service-config " +
        "provisioning metallb address-pool virtualization talm node-labels pod-limit credential hosts",
    );
    expect(report.checks.filter(({ result, fix }) => result === "failed" && !fix)).toEqual([]);
  });

  test("passes once what is rendered is applied, and credentials and hosts are supplied", async () => {
    await shell(`oc apply --server-side --validate=strict -f - <<'END'\n${(await run("render")).stdout}END`);
    await shell((await run("render", "--format", "sh", "--offline")).stdout);
    await expect.poll(async () => [...new Set(await failures())], soon).toEqual(["credential", "hosts"]);
    const { namespaces, objects } = suppliesFor(fleet());
    for (const object of [...namespaces, ...objects.filter(({ kind }) => kind !== "ManagedCluster")])
      await hub.api.apply(object);
    const { code, stdout } = await run("doctor");
    expect(stdout).not.toMatch(/^(failed|unknown)|placeholder/m);
    expect(code).toBe(0);
    expect(JSON.parse((await run("render", "--format", "json")).stdout)).toEqual({ steps: [] });
    expect(JSON.parse((await run("size", "--format", "json")).stdout)).toMatchObject({
      source: "hub",
      capacity: 12,
      wanted: 3,
    });
  });

  /** Each gives what puts it back. */
  const deleting =
    (...objects: ObjectRef[]) =>
    async () => {
      const saved = (await Promise.all(objects.map((object) => hub.api.get(object)))) as KubeObject[];
      for (const object of objects) await hub.api.delete(object);
      return async () => {
        for (const {
          metadata: { name, namespace, labels, annotations },
          status: _status,
          ...rest
        } of saved)
          await hub.api.create({ ...rest, metadata: { name, namespace, labels, annotations } } as KubeObject);
      };
    };
  const patching = (object: ObjectRef, change: JsonObject, back: JsonObject) => async () => {
    await hub.api.patch(object, change);
    return () => hub.api.patch(object, back);
  };
  const followingFix = (takeAway: () => Promise<unknown>) => async () => {
    await takeAway();
    return async () => shell((await examine()).checks.find(({ result }) => result === "failed")?.fix ?? "false");
  };
  const labels = (values: JsonObject) => ({ metadata: { labels: values } });
  const zone = "topology.kubernetes.io/zone";
  const infra = "node-role.kubernetes.io/infra";
  const node = ref(kinds.Node, "hub-1");
  const versions = (...minors: string[]) => ({ data: { "supported-versions": JSON.stringify({ versions: minors }) } });
  const key = (value: string | null) => ({ data: { aws_access_key_id: value } });

  test.each<[string, () => Promise<() => Promise<unknown>>]>([
    ["acm-or-mce", deleting(acm.instance)],
    ["hypershift-addon", deleting(ref(kinds.ManagedClusterAddOn, "hypershift-addon", "local-cluster"))],
    ["hypershift-addon", followingFix(() => switchOff(mce.instance, "hypershift"))],
    ["hive", followingFix(() => switchOff(mce.instance, "hive"))],
    ["siteconfig", followingFix(() => switchOff(acm.instance, "siteconfig"))],
    ["image-based-install", followingFix(() => switchOff(mce.instance, "image-based-install-operator"))],
    ["agent-service-config", deleting(agentServiceConfig)],
    ["provisioning", followingFix(() => hub.api.patch(provisioning, { spec: { watchAllNamespaces: false } }))],
    ["storage-class", deleting(ref(kinds.StorageClass, "stand-in"))],
    ["metallb", deleting(metalLb.instance)],
    ["address-pool", deleting(ref(kinds.IPAddressPool, "slipway-general", metalLb.namespace))],
    ["virtualization", deleting(ref(kinds.Subscription, virtualization.packageName, virtualization.namespace))],
    ["talm", deleting(ref(kinds.Subscription, "topology-aware-lifecycle-manager", "openshift-operators"))],
    ["zones", patching(node, labels({ [zone]: null }), labels({ [zone]: "east" }))],
    ["node-labels", patching(node, labels({ [infra]: null }), labels({ [infra]: "" }))],
    ["pod-limit", deleting(ref(kinds.KubeletConfig, "max-pods-worker"))],
    [
      "releases",
      patching(ref(kinds.ConfigMap, "supported-versions", "hypershift"), versions("4.18"), versions("4.20")),
    ],
    ["credential", patching(ref(kinds.Secret, "aws", "hive-credentials"), key(null), key("eA=="))],
    ["credential", deleting(ref(kinds.Secret, "bmc", "bm-credentials"))],
    ["self-management", followingFix(() => hub.api.patch(acm.instance, { spec: { disableHubSelfManagement: true } }))],
  ])("taking away %s fails that line alone", async (line, takeAway) => {
    const putBack = await takeAway();
    await expect.poll(failures, soon).toEqual([line]);
    await putBack();
    await expect.poll(failures, soon).toEqual([]);
  });

  test("GitOps is needed only to run with Argo CD", async () => {
    expect(failuresOf(await examineHub(hub.api, fleet(), { runner: "argo-cd" }))).toEqual(["gitops"]);
  });

  test("a user who may only read fails the permissions line alone", async () => {
    const kubeconfig = await hub.kubeconfigForUser("reader", [
      { apiGroups: ["*"], resources: ["*"], verbs: ["get", "list", "watch"] },
    ]);
    const doctor = async () =>
      JSON.parse((await slipway(["hub", "doctor", "--format", "json", "--kubeconfig", kubeconfig], { cwd })).stdout);
    const report: HubReport = await doctor();
    expect(failuresOf(report)).toEqual(["permissions"]);
    expect(report.checks.at(-1)?.message).toContain("create, patch hostedclusters");
  });

  test("switching on one component leaves the others as they were", async () => {
    const name = "image-based-install-operator";
    const tuned = {
      name: "discovery",
      enabled: false,
      configOverrides: { deployments: [{ name: "one", containers: [] }] },
    };
    const others = [...(await componentsOf(mce.instance)).filter((entry) => entry.name !== name), tuned];
    const reset = () =>
      hub.api.patch(mce.instance, { spec: { overrides: { components: [{ name, enabled: false }, ...others] } } });
    await reset();
    await shell((await run("render", "--format", "sh")).stdout);
    expect(await componentsOf(mce.instance)).toEqual([{ name, enabled: true }, ...others]);
    await reset();
    await shell(patchCommand(switchOnUnseen(name)));
    expect(await componentsOf(mce.instance)).toEqual([{ name, enabled: true }, ...others]);
  });

  test("too few free hosts fail that line alone", async () => {
    for (const agent of (await listAll(hub.api, kinds.Agent)).slice(1)) await hub.api.delete(refOf(agent));
    await expect.poll(failures, soon).toEqual(["hosts"]);
  });

  test("a sandbox that is supplied for the example fleet passes", async () => {
    const example = readFleet({ directory: `${projectRoot}examples/fleet` });
    await supplyHub(hub.api, example);
    await hub.api.patch(ref(kinds.ConfigMap, "supported-versions", "hypershift"), versions("4.19", "4.20", "4.21"));
    await expect.poll(async () => failuresOf(await examineHub(hub.api, example)), soon).toEqual([]);
    expect(hub.log).toEqual([]);
  });
});
