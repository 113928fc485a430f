import { join } from "node:path";
import { load } from "js-yaml";
import { describe, expect, test } from "vitest";
import { type JsonObject, textAt } from "../../src/base/json.ts";
import { expandFiles } from "../../src/generators/index.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import { emitDocuments } from "../../src/repo/emit.ts";
import { slipway } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { lacksShared, sharedPath } from "../support/needs.ts";
import { byIdentity, casesOf, caseText, objectsIn } from "./conformance.ts";
import { clusterInstance, imageSet, node, releaseImage, ztpFolder } from "./sites.ts";

function expanded(file: string, image?: string) {
  return objectsIn(emitDocuments(expandFiles([file], { directory: ".", releaseImage: image }).objects));
}

function expandText(text: string) {
  return expanded(join(folderWith({ "edge.yaml": text }), "edge.yaml"));
}

function withNmstateDecoded(object: KubeObject) {
  const nmstate = textAt(object, "data", "nmstate");
  return nmstate ? { ...object, data: { nmstate: load(atob(nmstate)) as JsonObject } } : object;
}

describe.skipIf(lacksShared())("against the SiteConfig operator's recorded results", () => {
  const refusals: Record<string, RegExp> = {
    "error-invalid-json": /installerArgs is not valid JSON/,
    "error-schema": /networkType must be .*\n.*bootMACAddress is not a MAC/,
    "error-sno-two-masters": /exactly 1 control-plane node/,
    "telco-ran-3node-error": /nodeLabels\["custom-label\/parameter1"\] must be text/,
  };

  test.each(casesOf("cluster-instance"))("%s", (name) => {
    const file = sharedPath("conformance/cluster-instance", name, "cluster-instance.yaml");
    const image = textAt(load(caseText("cluster-instance", name, "case.yaml")), "releaseImage");
    if (name in refusals) return expect(() => expanded(file)).toThrow(refusals[name]);
    const ours = expanded(file, image);
    const theirs = objectsIn(caseText("cluster-instance", name, "expected.yaml"));
    expect(byIdentity(ours.map(withNmstateDecoded))).toEqual(byIdentity(theirs.map(withNmstateDecoded)));
    expect(ours.map(({ kind }) => kind)).toEqual(theirs.map(({ kind }) => kind));
  });
});

test.each([
  [{ installConfigOverrides: '{"fips": true}' }, '{"networking":{"networkType":"OVNKubernetes"},"fips": true}'],
  [
    { installConfigOverrides: '{"z": "a<b", "networking": {"networkType": "Other", "mtu": 9000}}' },
    '{"networking":{"mtu":9000,"networkType":"OVNKubernetes"},"z":"a\\u003cb"}',
  ],
  [
    { installConfigOverrides: " {}", cpuPartitioningMode: "AllNodes" },
    '{"networking":{"networkType":"OVNKubernetes"},"cpuPartitioningMode":"AllNodes"}',
  ],
])("overrides are spliced or written again as the operator does it: %j", (spec, annotation) => {
  const [install] = expandText(clusterInstance(spec));
  expect(install?.metadata.annotations?.["agent-install.openshift.io/install-config-overrides"]).toBe(annotation);
});

test.each([
  [{ templateRefs: [{ name: "our-templates", namespace: "sites" }] }, /our-templates is a custom cluster template set/],
  [{ nodes: [node(0, { templateRefs: [] })] }, /node-level templateRefs is empty/],
  [{ nodes: [node(0), node(1, { role: "arbiter" })] }, /only a HighlyAvailableArbiter cluster/],
  [{ nodes: [node(0, { role: "worker" })] }, /at least 1 control-plane node/],
  [{ clusterType: "HostedControlPlane" }, /no control-plane nodes/],
  [{ installConfigOverrides: "{}" }, /empty or starts with a blank/],
  [{ ignitionConfigOverride: `{"motd": "it's"}` }, /has a ' character/],
  [{ sshPublicKey: 'ssh-rsa AAAA "me"' }, /sshPublicKey has a "/],
  [{ reinstall: { generation: "again" } }, /reinstall cannot be set/],
])("what the operator would refuse is refused: %j", (spec, message) => {
  expect(() => expandText(clusterInstance(spec))).toThrow(message);
});

test("a hosted cluster's release comes from the flag or from a ClusterImageSet beside it", async () => {
  const hosted = clusterInstance(
    { clusterType: "HostedControlPlane", nodes: [node(0, { role: "worker" }, "hcp")] },
    {},
    "hcp",
  );
  const cwd = folderWith({ "edge.yaml": hosted, "set.yaml": imageSet });
  const [alone, flagged, beside] = await Promise.all([
    slipway(["expand", "edge.yaml"], { cwd }),
    slipway(["expand", "edge.yaml", "--release-image", releaseImage], { cwd }),
    slipway(["expand", "edge.yaml", "set.yaml", "--format", "json"], { cwd }),
  ]);
  expect(alone).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("ClusterImageSet openshift-4.20"),
  });
  expect(textAt(objectsIn(flagged.stdout), 0, "spec", "release", "image")).toBe(releaseImage);
  expect(JSON.parse(beside.stdout).objects).toEqual(objectsIn(flagged.stdout));
});

test("a ZTP folder expands to the operator's objects alone, so no Secret of its own is printed", () => {
  const kinds = expanded(join(folderWith(ztpFolder("edge")), "edge")).map(({ kind }) => kind);
  expect(kinds.join(" ")).toBe(
    "AgentClusterInstall ClusterDeployment InfraEnv KlusterletAddonConfig ManagedCluster BareMetalHost",
  );
});
