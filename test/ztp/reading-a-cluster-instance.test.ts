import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import type { SiteConfigInstall } from "../../src/model/install.ts";
import { folderWith } from "../support/files.ts";
import { lacksProgram } from "../support/needs.ts";
import { byIdentity, objectsIn } from "./conformance.ts";
import { fleetOf, hubObjects, reported } from "./repository.ts";
import { clusterInstance, imageSet, node, ztpFolder } from "./sites.ts";

const read = (text: string) => fleetOf({ "fleet/edge.yaml": text });

function annotated(settings: Record<string, unknown>, spec = {}) {
  const annotations = Object.fromEntries(
    Object.entries(settings).map(([key, value]) => [`slipway.dev/${key}`, value as string]),
  );
  return clusterInstance(spec, { annotations: { ...annotations, owner: "ran" } });
}

test("the ClusterInstance reaches the hub as it was written", () => {
  const text = clusterInstance({ sshPublicKey: "ssh-rsa AAAA", nodes: [node(0, { bootMode: "legacy" })] });
  expect(hubObjects(read(text))).toMatchObject([{ kind: "Namespace" }, ...objectsIn(text)]);
});

test("Slipway's settings are annotations, which stay off the hub's copy", () => {
  const settings = {
    version: "4.20.9",
    channel: "fast-4.20",
    labels: "tier=edge, zone=a",
    paused: "true",
    protected: "false",
  };
  const [cluster] = read(annotated(settings, { extraLabels: { ManagedCluster: { common: "true" } } })).clusters;
  expect(cluster).toMatchObject({
    version: { value: "4.20.9" },
    channel: { value: "fast-4.20" },
    labels: { value: { common: "true", tier: "edge", zone: "a" } },
    paused: true,
    protected: { value: false },
  });
  expect((cluster?.install as SiteConfigInstall | undefined)?.metadata.value.annotations).toEqual({ owner: "ran" });
});

test("without a version of its own, it has that of the ClusterImageSet beside it, or none", () => {
  const texts = [
    `${imageSet}---\n${clusterInstance()}`,
    `${imageSet}---\n${annotated({ version: "4.21.1" })}`,
    clusterInstance(),
  ];
  expect(texts.map((text) => read(text).clusters[0]?.version?.value)).toEqual(["4.20.8", "4.21.1", undefined]);
});

test("an annotation marks nodes absent", () => {
  const [cluster] = read(
    annotated({ "absent-nodes": "edge-1" }, { nodes: [node(0), node(1, { role: "worker" })] }),
  ).clusters;
  expect((cluster?.install as SiteConfigInstall | undefined)?.nodes.map(({ state }) => state.value)).toEqual([
    "present",
    "absent",
  ]);
});

test.each([
  [clusterInstance({ nodes: [node(0, { rootDeviceHints: { wwwn: "0x1" } })] }), /^error unknown-key at "wwwn/],
  [clusterInstance({ nodes: [node(0, { bmcAddress: undefined })] }), /^error missing-key .*bmcAddress/],
  [clusterInstance({ nodes: [node(0, { nodeLabels: { rack: 7 } })] }), /^error unquoted-value at "rack: 7"/],
  [annotated({ state: "absent", protcted: "true" }), /^error unknown-key at "slipway.dev\/protcted/],
  [annotated({ state: "absent", protected: true }), /^error .* at "slipway.dev\/protected.*in quotes/],
  [annotated({ labels: "tier" }), /key=value/],
  [annotated({ labels: "tier=a=b" }), /^error invalid-value at "slipway.dev\/labels/],
  [annotated({ "absent-nodes": "edge-7" }), /no node has the hostName edge-7/],
  [`${clusterInstance()}---\nkind: Secret\nmetadata: {name: a}\n`, /apiVersion is missing/],
])("mistake %# stops the cluster, and is reported once", (text, finding) => {
  const fleet = read(text);
  expect(reported(fleet)).toEqual([expect.stringMatching(finding)]);
  expect([fleet.clusters, fleet.broken[0]?.name]).toEqual([[], "edge"]);
});

test("a destroy needs only the name", () => {
  const fleet = read("kind: ClusterInstance\nmetadata:\n  name: edge\n  annotations: {slipway.dev/state: absent}\n");
  expect([fleet.findings, fleet.clusters[0]?.name.value, fleet.clusters[0]?.state.value]).toEqual([
    [],
    "edge",
    "absent",
  ]);
});

test("a ZTP folder brings its companions, and text in them is never a template", () => {
  const fleet = fleetOf(ztpFolder("fleet/edge"));
  expect(fleet.findings).toEqual([]);
  expect(byIdentity(hubObjects(fleet))).toMatchObject({
    "Namespace /edge": { metadata: { labels: { team: "ran" } } },
    "Secret edge/edge-0-bmc": { type: "Opaque" },
    "ClusterImageSet /openshift-4.20": {},
    "ConfigMap edge/extras": { data: { "motd.yaml": "kind: MachineConfig\nmotd: '{{ not a template }}'\n" } },
  });
});

test.skipIf(lacksProgram("kustomize"))("a folder gives the objects that kustomize builds from it", () => {
  const files = ztpFolder("edge");
  const kustomization = `namespace: edge\n${files["edge/kustomization.yaml"]}`
    .replace("image-set.yaml, ", "")
    .replace(
      "files: [extra/motd.yaml]",
      "files: [extra/motd.yaml, other.yaml=ns.yaml]\n    literals: ['a=\"b=c\"']\n    options: {labels: {x: z}}",
    );
  const directory = folderWith({ ...files, "edge/kustomization.yaml": kustomization });
  const built = objectsIn(execFileSync("kustomize", ["build", join(directory, "edge")], { encoding: "utf8" }));
  const companions = readFleet({ directory, file: "edge" }).clusters[0]?.install?.manifests.map(
    ({ object }) => object.value,
  );
  expect(byIdentity(companions ?? [])).toEqual(byIdentity(built.filter(({ kind }) => kind !== "ClusterInstance")));
});

test.each([
  ["resources: [cluster.yaml]\npatches: [{path: patch.yaml}]", /does not run kustomize's patches/],
  ["resources: [cluster.yaml, gone.yaml]", /there is no file fleet\/edge\/gone.yaml/],
  ["resources: [cluster.yaml, ../../../outside.yaml]", /there is no file/],
  ["resources: [cluster.yaml, .]", /already included/],
])("a kustomization that cannot be followed stops the cluster: %s", (kustomization, finding) => {
  const fleet = fleetOf({ ...ztpFolder("fleet/edge"), "fleet/edge/kustomization.yaml": kustomization });
  expect([reported(fleet), fleet.clusters]).toEqual([[expect.stringMatching(finding)], []]);
});

test("several ClusterInstances in one file each take what is in their namespace", () => {
  const secret = (namespace: string) =>
    `apiVersion: v1\nkind: Secret\nmetadata: {name: pull-secret, namespace: ${namespace}}\n`;
  const far = clusterInstance({ clusterName: "far" }, { name: "far", namespace: "far" });
  const fleet = read([clusterInstance(), far, secret("far"), secret("edge"), secret("lost")].join("---\n"));
  const namespaces = fleet.clusters.map(({ install }) =>
    install?.manifests.map(({ object }) => object.value.metadata.namespace),
  );
  expect(namespaces).toEqual([["edge"], ["far"]]);
  expect(reported(fleet)).toEqual([expect.stringMatching(/^warning no-effect .*none of the clusters/)]);
});

test("a mistake in one site of a folder stops that site alone", () => {
  const far = clusterInstance({ clusterName: "far", baseDomian: "example.com" }, { name: "far", namespace: "far" });
  const { clusters, broken } = fleetOf({ "fleet/sites/edge.yaml": clusterInstance(), "fleet/sites/far.yaml": far });
  expect([clusters.map(({ name }) => name.value), broken.map(({ name }) => name)]).toEqual([["edge"], ["far"]]);
});
