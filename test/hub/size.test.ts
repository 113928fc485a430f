import { describe, expect, test } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { sizeLiveHub } from "../../src/hub/size/index.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { slipway } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { hostedFleet, hubWith, node, noHub } from "./hubs.ts";

const size = (flags: string, cwd = folderWith()) => slipway(["hub", "size", ...flags.split(" ")], { cwd, env: noHub });
const sized = async (flags: string, cwd?: string) =>
  JSON.parse((await size(`${flags} --format json`.trim(), cwd)).stdout);

describe("from flags", () => {
  test("three nodes of 500 pods, with 320 in use, hold 8 control planes", async () => {
    const flags = "--nodes 3 --max-pods 500 --used-pods 320";
    expect(await sized(flags)).toMatchObject({ capacity: 8, limitedBy: "pods", nodesDown: 1 });
    expect((await size(flags)).stdout).toMatch(/\(1000 - 320\) \/ 78 = 8\.7 +8 +▒{8}·{16} 32%/);
  });

  // "Sizing calculation example" in OpenShift's documentation of hosted control planes.
  test.each([
    ["--cpus 64 --memory 128Gi", 16, "cpus"],
    ["--cpus 128 --memory 256", 20, "pods"],
  ])("Red Hat's example with %s gives %i", async (server, capacity, limitedBy) => {
    const assumptions = "--max-pods 500 --used-pods 0 --nodes-down 0 --qps 1000 --control-plane-pods 75";
    expect(await sized(`--nodes 3 ${server} ${assumptions}`)).toMatchObject({ capacity, limitedBy });
  });

  test.each(["--nodes 0", "--nodes 999999999", "--nodes 3 --memory lots", "--nodes 3 --cpus 0"])(
    "%s is a usage error",
    async (flags) => {
      expect(await size(flags)).toMatchObject({ code: 2, stdout: "" });
    },
  );
});

test("the hub's file gives the nodes, and the repository's clusters the demand", async () => {
  const repository = hostedFleet(12, "nodes: {count: 3, cpus: 64, memory: 96Gi}");
  expect(await sized("", repository)).toMatchObject({ source: "file", capacity: 8, wanted: 12, moreNodes: 1 });
  expect(await sized("--memory 36Gi", repository)).toMatchObject({ capacity: 4, limitedBy: "memory", moreNodes: 4 });
});

test("with no nodes from anywhere, it says where to give them", async () => {
  expect(await size("--format text", hostedFleet(1))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("pass --nodes"),
  });
});

describe("from a hub", () => {
  const fleet = readFleet({ directory: hostedFleet(2) });
  const sizeOf = (...objects: Parameters<typeof hubWith>) => sizeLiveHub(hubWith(...objects), fleet, "central");
  const aside = { "hypershift.openshift.io/control-plane": "true" };

  test("only the nodes set aside count, less those that serve one cluster", async () => {
    const own = node("own", { ...aside, "hypershift.openshift.io/cluster": "clusters-c0" });
    const result = await sizeOf(node("a", aside), node("b", aside), node("c", aside), node("other"), own);
    expect(result).toMatchObject({ nodes: 3, capacity: 12, wanted: 1 });
  });

  test("tainted and cordoned nodes do not count", async () => {
    const taints = [{ key: "node-role.kubernetes.io/master", effect: "NoSchedule" }];
    const result = await sizeOf(
      node("a"),
      node("b"),
      node("c", {}, { unschedulable: true }),
      node("m", {}, { taints }),
    );
    expect(result).toMatchObject({ nodes: 2, capacity: 6 });
  });

  test("podsPerCore lowers the limit", async () => {
    const matchLabels = { "pools.operator.machineconfiguration.openshift.io/worker": "" };
    const spec = { machineConfigPoolSelector: { matchLabels }, kubeletConfig: { maxPods: 500, podsPerCore: 4 } };
    const result = await sizeOf(
      node("a"),
      node("b"),
      node("c"),
      objectOf(kinds.KubeletConfig, "pods", undefined, { spec }),
    );
    expect(result.resources[0]).toMatchObject({ resource: "pods", total: 512, fits: 6 });
  });

  test("a control plane's own pods are not in use, but its virtual machines are", async () => {
    const containers = [{ resources: { requests: { cpu: "500m", memory: "2Gi" } } }];
    const pod = (name: string, namespace: string, labels = {}) =>
      objectOf(kinds.Pod, name, namespace, { metadata: { labels }, spec: { nodeName: "a", containers } });
    const pods = [
      pod("web", "shop"),
      pod("etcd", "clusters-c0"),
      pod("vm", "clusters-c0", { "kubevirt.io": "virt-launcher" }),
    ];
    const { resources } = await sizeOf(node("a"), node("b"), ...pods);
    expect(resources.map(({ used }) => used)).toEqual([2, 1, 4]);
  });
});
