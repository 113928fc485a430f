import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { argoCdPatch } from "../../src/hub/argo-cd/instance.ts";
import { controllerObjects } from "../../src/hub/controller-setup.ts";
import { examineHub } from "../../src/hub/doctor/index.ts";
import * as kinds from "../../src/kube/kinds.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import { oldestHubFor } from "../../src/model/hub-versions.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { viewOf } from "../safety/memory-apply.ts";
import { projectRoot } from "../support/cli.ts";
import { cloud, hosted, hubFile } from "../support/clusters.ts";
import { folderWith } from "../support/files.ts";
import { hubWith } from "./hubs.ts";

const fleetOf = (file: string) => readFleet({ directory: folderWith({ ...hubFile, "fleet/dev.yaml": file }) });
const engine = (currentVersion: string) =>
  objectOf(kinds.MultiClusterEngine, "engine", undefined, { status: { phase: "Available", currentVersion } });

async function lineOf(name: string, file: string, objects: KubeObject[], denies = (_right) => false) {
  const create = async (review) => ({ ...review, status: { allowed: !denies(review.spec.resourceAttributes) } });
  const { checks } = await examineHub(viewOf(hubWith(...objects), { create }), fleetOf(file), { hub: "central" });
  return checks.find((check) => check.name === name);
}

describe("doctor", () => {
  const namespace = objectOf(kinds.Namespace, "dev", undefined);

  it.each([
    ["a cloud cluster", "2.6.4", "passed", cloud(), []],
    ["a cloud cluster", "2.5.9", "failed", cloud(), []],
    ["KubeVirt", "2.6.4", "failed", hosted(), []],
    ["KubeVirt", "2.7.0", "passed", hosted(), []],
    ["a namespace that is there", "2.9.1", "failed", cloud(), [namespace]],
    ["a namespace that is there", "2.10.0", "passed", cloud(), [namespace]],
  ])("%s on MCE %s has %s", async (_what, version, result, file, objects) => {
    expect(await lineOf("acm-or-mce", file, [engine(version), ...objects])).toMatchObject({ result });
  });

  it.each([
    ["vCenter", "failed"],
    ["infrastructure", "passed"],
  ])("a Hive whose vSphere has %s has %s", async (key, result) => {
    const openAPIV3Schema = ["spec", "platform", "vsphere", key].reduceRight(
      (inner, name) => ({ properties: { [name]: inner } }),
      {},
    );
    const spec = { versions: [{ name: "v1", schema: { openAPIV3Schema } }] };
    const crd = objectOf(kinds.CustomResourceDefinition, "clusterdeployments.hive.openshift.io", undefined, { spec });
    const vsphere = {
      vcenters: [{ server: "vc.example.com", datacenters: ["a"] }],
      failureDomains: [{ name: "a" }],
      apiVIPs: ["192.0.2.1"],
      ingressVIPs: ["192.0.2.2"],
    };
    const file = cloud({ install: { hive: { platform: { vsphere } } } }).replace(/ +aws:\n.*\n/, "");
    expect(await lineOf("vsphere", file, [crd])).toMatchObject({ result });
  });

  it("fails an add-on that is available while HyperShift is down", async () => {
    const conditions = [
      { type: "Available", status: "True" },
      { type: "Degraded", status: "True", message: "There are no operator replica available" },
    ];
    const objects = [
      engine("2.10.0"),
      objectOf(kinds.ManagedCluster, "hub", undefined, { metadata: { labels: { "local-cluster": "true" } } }),
      objectOf(kinds.ManagedClusterAddOn, "hypershift-addon", "hub", { status: { conditions } }),
    ];
    expect((await lineOf("hypershift-addon", hosted(), objects))?.message).toContain("no operator replica");
  });

  it("asks for the right to join a cluster set", async () => {
    const line = await lineOf("permissions", cloud(), [], ({ subresource }) => subresource === "join");
    expect(line?.message).toBe("you may not: create managedclustersets/join");
  });
});

it("the manual shows the oldest hub of each feature", () => {
  const page = readFileSync(`${projectRoot}docs/hub.md`, "utf8").toLowerCase();
  for (const { title, mce, acm, because } of Object.values(oldestHubFor))
    expect(page).toContain(`| ${title} | ${mce} | ${acm} | ${because} |`.toLowerCase());
});

it("the controller may hand out the roles that manifests name, and no others", () => {
  const common = { apiVersion: kinds.Role.apiVersion, metadata: { name: "team" } };
  const roleRef = { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: "view" };
  const manifests = [
    { ...common, kind: "RoleBinding", roleRef },
    { ...common, kind: "Role", rules: [] },
  ];
  const setup = { repository: "https://git.example.com/fleet.git", image: "slipway", hub: "central" };
  const role = controllerObjects(fleetOf(cloud({ install: { manifests } })), setup).find(
    ({ kind }) => kind === "ClusterRole",
  );
  expect(
    (role!.rules as { verbs: string[] }[]).filter(({ verbs }) => /bind|escalate/.test(verbs.join())),
  ).toMatchObject([
    { verbs: ["bind"], resources: ["clusterroles"], resourceNames: ["view"] },
    { verbs: ["escalate"], resources: ["roles"], resourceNames: ["team"] },
  ]);
});

it("Argo CD leaves the labels that ACM detects", () => {
  const jsonPointers = ["/metadata/labels/cloud", "/metadata/labels/vendor"];
  expect(argoCdPatch().spec).toMatchObject({
    resourceIgnoreDifferences: { resourceIdentifiers: [{ kind: "ManagedCluster", customization: { jsonPointers } }] },
  });
});
