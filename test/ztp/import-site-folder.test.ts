import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { importClusters } from "../../src/authoring/import/index.ts";
import { folderWith } from "../support/files.ts";

const instance = `apiVersion: siteconfig.open-cluster-management.io/v1alpha1
kind: ClusterInstance
metadata: { name: edge, namespace: edge }
spec:
  clusterName: edge
  baseDomain: example.com
  pullSecretRef: { name: pull }
  clusterImageSetNameRef: release
  templateRefs: [{ name: ai-cluster-templates-v1, namespace: open-cluster-management }]
  nodes:
    - hostName: n0
      bmcAddress: redfish-virtualmedia://192.0.2.1/redfish/v1/Systems/1
      bmcCredentialsName: { name: bmc }
      bootMACAddress: "52:54:00:00:00:01"
      nodeLabels: { fast: true }
      templateRefs: [{ name: ai-node-templates-v1, namespace: open-cluster-management }]
`;

it("takes an unquoted label as text, and counts packed manifests as having come over", () => {
  const source = folderWith({
    "kustomization.yaml":
      "resources: [edge.yaml]\nconfigMapGenerator: [{ name: extra, namespace: edge, files: [a.yaml=extra/b.yaml] }]\n",
    "edge.yaml": instance,
    "extra/b.yaml": "apiVersion: v1\nkind: Namespace\nmetadata: { name: apps }\n",
  });
  const directory = folderWith();
  expect(importClusters({ source, directory })).toMatchObject({ clusters: ["edge"], leftBehind: [] });
  expect(readFileSync(join(directory, "fleet/edge.yaml"), "utf8")).toContain('fast: "true"');
});
