import { expect, it } from "vitest";
import { renderManifests } from "../../src/backends/manifests/index.ts";
import { renderPolicies } from "../../src/backends/policies/index.ts";
import { compareChains } from "../../src/chain/compare.ts";
import { decide } from "../../src/chain/decide.ts";
import { exportObjects, offline } from "../../src/chain/export.ts";
import { ObjectStore } from "../../src/chain/live.ts";
import { checkFleet } from "../../src/checks/check.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { planBetween } from "../../src/session/plan-since.ts";
import { fleetOf } from "../gate/fleet-on-hub.ts";
import { compileFleet } from "../support/chains.ts";
import { hosted, hubFile, imported } from "../support/clusters.ts";
import { type Files, folderWith } from "../support/files.ts";

const chainOf = (files: Files) =>
  compileFleet(readFleet({ directory: folderWith({ ...hubFile, ...files }) }), "central")[0]!;
const harmOf = (files: (value: string) => Files) => compareChains(chainOf(files("a")), chainOf(files("b"))).harm;

const object = (apiVersion: string, kind: string, value: string) => ({
  apiVersion,
  kind,
  metadata: { name: "one", namespace: "default" },
  spec: { value },
});
const guest = (apiVersion: string, kind: string) => (value: string) => ({
  "fleet/east.yaml": hosted({ install: { guestManifests: [object(apiVersion, kind, value)] } }),
});
const element = (remediationAction: string) => (value: string) => ({
  "stack/tuning/policy-generator.yaml": JSON.stringify({
    policyDefaults: { remediationAction },
    policies: [{ name: "tuning", manifests: [{ path: "one.yaml" }] }],
  }),
  "stack/tuning/one.yaml": JSON.stringify(object("machineconfiguration.openshift.io/v1", "MachineConfig", value)),
});
const gitops = (revision: string) => ({
  "fleet/east.yaml": imported({ gitops: { repository: "https://git.example.com/east.git", path: "east", revision } }),
});

it.each([
  ["a guest's SR-IOV policy", "restarts-nodes", guest("sriovnetwork.openshift.io/v1", "SriovNetworkNodePolicy")],
  ["a guest's CatalogSource", "none", guest("operators.coreos.com/v1alpha1", "CatalogSource")],
  ["a guest object of a strange kind", "unknown", guest("example.com/v1", "Widget")],
  ["a MachineConfig that an element enforces", "restarts-nodes", element("enforce")],
  ["one that it only reports on", "none", element("inform")],
  ["the root application's revision", "none", gitops],
])("a change to %s has the harm %s", (_what, harm, files) => {
  expect(harmOf(files)).toBe(harm);
});

const plain = (remediationAction: string, zone: string, names = ["tuning"], ...resources: object[]) => ({
  ...element(remediationAction)("a"),
  "stack/tuning/policy-generator.yaml": null,
  "stack/tuning/element.yaml": JSON.stringify({
    generators: ["ran.yaml"],
    resources: resources.map(() => "more.yaml"),
  }),
  "stack/tuning/more.yaml": JSON.stringify(resources[0] ?? {}),
  "stack/tuning/ran.yaml": JSON.stringify({
    apiVersion: "policy.open-cluster-management.io/v1",
    kind: "PolicyGenerator",
    metadata: { name: "ran" },
    placementBindingDefaults: { name: "ran" },
    policyDefaults: { namespace: "ztp", remediationAction, placement: { labelSelector: { zone } } },
    policies: names.map((name) => ({ name, manifests: [{ path: "one.yaml" }] })),
  }),
});
const override = {
  apiVersion: "policy.open-cluster-management.io/v1",
  kind: "PlacementBinding",
  metadata: { name: "now", namespace: "ztp" },
  subjects: [{ kind: "Policy", name: "tuning" }],
  bindingOverrides: { remediationAction: "enforce" },
};

it.each([
  ["another placement", "restarts-nodes", plain("enforce", "a"), plain("enforce", "b")],
  ["a new Policy", "restarts-nodes", plain("enforce", "a"), plain("enforce", "a", ["tuning", "second"])],
  ["a binding that enforces", "restarts-nodes", plain("inform", "a"), plain("inform", "a", ["tuning"], override)],
  ["another placement of what only informs", "none", plain("inform", "a"), plain("inform", "b")],
])("in a plain element, %s has the harm %s", (_what, harm, before, after) => {
  const decision = compareChains(chainOf(before), chainOf(after));
  expect([decision.harm, decision.writes.length > 0]).toEqual([harm, true]);
  expect(decision.notes.join().includes("all of them at once")).toBe(harm !== "none");
});

const inRollout = { "fleet/east.yaml": imported(), "rollouts/all.yaml": "selector: {}" };
const harmless = { "stack/tuning/one.yaml": JSON.stringify(object("v1", "ConfigMap", "a")) };
const agreed = { "stack/tuning/element.yaml": "{ generators: [ran.yaml], allAtOnce: true }" };

it.each([
  ["a change to what it enforces", true, plain("enforce", "a"), { ...plain("enforce", "a"), ...harmless }],
  ["another placement", true, plain("enforce", "a"), plain("enforce", "b")],
  ["a new element that enforces", true, {}, plain("enforce", "a")],
  ["a binding that enforces", true, plain("inform", "a"), plain("inform", "a", ["tuning"], override)],
  ["a change with allAtOnce", false, plain("enforce", "a"), { ...plain("enforce", "b"), ...agreed }],
  ["ceasing to enforce", false, plain("enforce", "a"), plain("inform", "b")],
  ["no change", false, plain("enforce", "a"), plain("enforce", "a")],
])("beside a rollout, in a plain element, %s is refused: %s", (_what, isRefused, old, now) => {
  const [before, after] = [fleetOf({ ...inRollout, ...old }), fleetOf({ ...inRollout, ...now })];
  const found = checkFleet(after, { before }).filter(({ rule }) => rule === "unpaced-change");
  const refusals = planBetween({ before, after }).flatMap((plan) => plan.refusals);
  expect([found.length, refusals.length]).toEqual(isRefused ? [1, 1] : [0, 0]);
});

it("creates a plain element beside a rollout only on a hub that has no cluster yet, also as a Policy", () => {
  const files = { ...inRollout, ...plain("enforce", "a") };
  const [chain, fleet] = [chainOf(files), fleetOf(files)];
  const joined = (name: string, labels = {}) => ({
    apiVersion: "cluster.open-cluster-management.io/v1",
    kind: "ManagedCluster",
    metadata: { name, labels },
    status: { conditions: [{ type: "ManagedClusterJoined", status: "True" }] },
  });
  const self = joined("local-cluster", { "local-cluster": "true" });
  const refusals = (...onHub: KubeObject[]) => decide(chain, new ObjectStore(onHub), { now: "" }).refusals;
  expect(refusals(self)).toEqual([]);
  expect(refusals(self, joined("east"))).toMatchObject([{ rule: "unpaced-change" }]);
  expect(JSON.stringify([...renderPolicies(jobsOf(fleet, "central"), fleet)])).toContain(
    "a new object would change all its clusters at once",
  );
});

it("exports a plain element beside a rollout only if it informs", () => {
  const exported = (action: string) => renderManifests(chainOf({ ...inRollout, ...plain(action, "a") })).objects;
  expect(() => exported("enforce")).toThrow("would bypass rollout all");
  expect(exported("inform").map(({ kind }) => kind)).toContain("Policy");
});

const sent = (files: Files, ...onHub: KubeObject[]) =>
  JSON.stringify(exportObjects(chainOf(files), { ...offline, live: new ObjectStore(onHub) }).map(({ body }) => body));

it("takes a kind's plural from its CRD, or from the work agent's report", () => {
  const mouse = object("example.com/v1", "Mouse", "a");
  const crd = {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "mice.example.com" },
    spec: { group: "example.com", names: { kind: "Mouse", plural: "mice" } },
  };
  const work = (resource: string) => ({
    apiVersion: "work.open-cluster-management.io/v1",
    kind: "ManifestWork",
    metadata: { name: "slipway-guest", namespace: "east" },
    status: { resourceStatus: { manifests: [{ resourceMeta: { group: "example.com", kind: "Mouse", resource } }] } },
  });
  const plurals = (guestManifests: object[], ...onHub: KubeObject[]) =>
    sent({ "fleet/east.yaml": hosted({ install: { guestManifests } }) }, ...onHub).match(/"resources?":\[?"m[io]\w+/g);
  const named = (plural: string) => [`"resources":["${plural}`, `"resource":"${plural}`];
  expect(plurals([crd, mouse])).toEqual(named("mice"));
  expect(plurals([mouse], work("mice"))).toEqual(named("mice"));
  expect(plurals([mouse], work(""))).toEqual(named("mouses"));
});

it("names a NetworkAttachmentDefinition by its real plural", () => {
  const text = sent(guest("k8s.cni.cncf.io/v1", "NetworkAttachmentDefinition")("a"));
  expect(text).toContain('"resources":["network-attachment-definitions"]');
});

it("leaves the default Argo CD to its operator", () => {
  expect(sent(gitops("a"))).toContain('"kind":"Application"');
  expect(sent(gitops("a"))).not.toContain('"kind":"ArgoCD"');
});
