// Hubs that a sandbox does not stand for.
import { describe, expect, test } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { examineHub } from "../../src/hub/doctor/index.ts";
import { needsOf } from "../../src/hub/setup/needs.ts";
import { prerequisiteSteps } from "../../src/hub/setup/prerequisites.ts";
import { runnerSteps } from "../../src/hub/setup/runners.ts";
import { Survey } from "../../src/hub/setup/survey.ts";
import { Infrastructure } from "../../src/hub/setup/upstream.ts";
import * as kinds from "../../src/kube/kinds.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import { parseYaml } from "../../src/repo/yaml.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { slipway } from "../support/cli.ts";
import { commit, git } from "../support/files.ts";
import { hostedFleet, hubWith, node, noHub } from "./hubs.ts";

const fleet = readFleet({ directory: hostedFleet(1) });
const checksOn = async (...objects: KubeObject[]) =>
  (await examineHub(hubWith(...objects), fleet, { hub: "central" })).checks;
const lineOn = async (name: string, ...objects: KubeObject[]) =>
  (await checksOn(...objects)).find((check) => check.name === name);
const stepsOn = (...objects: KubeObject[]) =>
  prerequisiteSteps(needsOf(fleet, "central"), new Survey(hubWith(...objects)));
const cloud = objectOf(Infrastructure, "cluster", undefined, { status: { platformStatus: { type: "AWS" } } });

describe("doctor", () => {
  test("asks only for what the clusters need", async () => {
    const names = (await checksOn()).map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(["hypershift-addon", "metallb", "zones", "credential"]));
    for (const name of [
      "virtualization",
      "siteconfig",
      "agent-service-config",
      "provisioning",
      "talm",
      "gitops",
      "hosts",
    ])
      expect(names).not.toContain(name);
  });

  test.each([
    ["2.11.3", "passed"],
    ["5.0.0", "passed"],
    ["2.9.1", "failed"],
  ])("ACM %s has %s", async (currentVersion, result) => {
    const hub = objectOf(kinds.MultiClusterHub, "any", "acm", { status: { phase: "Running", currentVersion } });
    expect(await lineOn("acm-or-mce", hub)).toMatchObject({ result });
  });

  test.each([
    ["4.19.3", "failed"],
    ["4.20.0", "passed"],
    ["4.22.1", "passed"],
    ["5.0.0", "failed"],
  ])("with no list of releases, 4.20 on a hub at %s has %s", async (version, result) => {
    const own = objectOf(kinds.ClusterVersion, "version", undefined, { status: { desired: { version } } });
    expect(await lineOn("releases", own)).toMatchObject({ result });
  });

  test("hosted clusters need only the multicluster engine, but Argo CD needs ACM", async () => {
    const engine = objectOf(kinds.MultiClusterEngine, "any", undefined, {
      status: { phase: "Available", currentVersion: "2.10.1" },
    });
    expect(await lineOn("acm-or-mce", engine)).toMatchObject({ result: "passed" });
    const { checks } = await examineHub(hubWith(engine), fleet, { hub: "central", runner: "argo-cd" });
    expect(checks[0]).toMatchObject({ result: "failed", message: expect.stringContaining("needs ACM") });
  });

  test("two zones are too few for etcd", async () => {
    const nodes = ["a", "a", "b"].map((zone, index) => node(`n${index}`, { "topology.kubernetes.io/zone": zone }));
    expect(await lineOn("zones", ...nodes)).toMatchObject({
      result: "failed",
      message: expect.stringContaining("2 zones"),
    });
  });

  test("a hub in a cloud needs no MetalLB", async () => {
    expect(await lineOn("metallb", cloud)).toMatchObject({ result: "passed" });
    expect(JSON.stringify(await stepsOn(cloud))).not.toContain("metallb");
  });
});

describe("render", () => {
  test("adds no second OperatorGroup or Subscription", async () => {
    const steps = await stepsOn(
      objectOf(kinds.OperatorGroup, "theirs", "metallb-system"),
      objectOf(kinds.Subscription, "theirs", "elsewhere", { spec: { name: "multicluster-engine" } }),
    );
    const ofOlm = steps.flatMap(({ object }) => (object?.apiVersion.startsWith("operators.") ? [object] : []));
    expect(ofOlm).toMatchObject([{ kind: "Subscription", spec: { name: "metallb-operator" } }]);
  });

  test("raises the pod limit in the KubeletConfig that the pool already has", async () => {
    const matchLabels = { "pools.operator.machineconfiguration.openshift.io/worker": "" };
    const theirs = objectOf(kinds.KubeletConfig, "theirs", undefined, {
      spec: { machineConfigPoolSelector: { matchLabels } },
    });
    const steps = await stepsOn(theirs, { ...node("a"), status: { capacity: { pods: "250" } } });
    expect(steps.filter(({ note }) => note?.includes("REBOOTS"))).toMatchObject([
      { patch: { target: { name: "theirs" }, body: { spec: { kubeletConfig: { maxPods: 500 } } } } },
    ]);
  });

  test("keeps the sidecars that Argo CD has", async () => {
    const name = "openshift-gitops";
    const live = objectOf(kinds.ArgoCD, name, name, {
      spec: { repo: { sidecarContainers: [{ name: "vault" }, { name: "slipway" }] } },
    });
    const setup = { repository: "https://git.example.com/fleet.git", image: "new", hub: "central" };
    const steps = await runnerSteps("argo-cd", fleet, setup, new Survey(hubWith(live)));
    expect(steps.find(({ patch }) => patch)?.patch?.body).toMatchObject({
      spec: {
        repo: {
          sidecarContainers: [{ name: "vault" }, { name: "slipway", image: "new" }, { name: "slipway-kustomize" }],
        },
      },
    });
  });

  test("a runner follows the clone's origin, without its login", async () => {
    const cwd = hostedFleet(1);
    commit(cwd);
    git(cwd, "remote", "add", "origin", "https://me:s3cret@git.example.com/fleet.git");
    const { stdout, stderr } = await slipway(["hub", "render", "--runner", "controller"], { cwd, env: noHub });
    expect(stdout).toContain("--repo=https://git.example.com/fleet.git");
    expect(stdout + stderr).not.toContain("s3cret");
    expect(stderr).toContain("--image");
  });

  test("patches are never YAML documents, whatever a node is called", async () => {
    const cwd = hostedFleet(1, `nodes: {count: 1, zones: {"it's": ["a\\nkind: Node"]}}`);
    const { stdout } = await slipway(["hub", "render"], { cwd, env: noHub });
    const printed = parseYaml({ path: "hub.yaml", text: stdout }).map(({ value }) => (value as KubeObject).kind);
    expect(printed).toContain("Subscription");
    expect(printed).not.toContain("Node");
    expect(stdout).toContain(
      `#   oc patch 'nodes/a kind: Node' --type=merge -p '{"metadata":{"labels":{"topology.kubernetes.io/zone":"it'\\''s"`,
    );
  });
});
