import { expect, it } from "vitest";
import { compareChains } from "../../src/chain/compare.ts";
import { exportObjects } from "../../src/chain/export.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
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

const sent = (files: Files) => JSON.stringify(exportObjects(chainOf(files)).map(({ body }) => body));

it("names a NetworkAttachmentDefinition by its real plural", () => {
  const text = sent(guest("k8s.cni.cncf.io/v1", "NetworkAttachmentDefinition")("a"));
  expect(text).toContain('"resources":["network-attachment-definitions"]');
});

it("leaves the default Argo CD to its operator", () => {
  expect(sent(gitops("a"))).toContain('"kind":"Application"');
  expect(sent(gitops("a"))).not.toContain('"kind":"ArgoCD"');
});
