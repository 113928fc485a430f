import type { JsonObject } from "../../src/base/json.ts";
import { emitYaml } from "../../src/repo/emit.ts";

export function node(number: number, fields: JsonObject = {}, templates = "ai") {
  return {
    hostName: `edge-${number}`,
    bmcAddress: `redfish-virtualmedia://203.0.113.${number + 10}/redfish/v1/Systems/1`,
    bmcCredentialsName: { name: `edge-${number}-bmc` },
    bootMACAddress: `02:00:00:00:0e:0${number}`,
    templateRefs: [{ name: `${templates}-node-templates-v1`, namespace: "open-cluster-management" }],
    ...fields,
  };
}

export function clusterInstance(spec: JsonObject = {}, metadata: JsonObject = {}, templates = "ai") {
  return emitYaml({
    apiVersion: "siteconfig.open-cluster-management.io/v1alpha1",
    kind: "ClusterInstance",
    metadata: { name: "edge", namespace: "edge", ...metadata },
    spec: {
      clusterName: "edge",
      baseDomain: "example.com",
      clusterImageSetNameRef: "openshift-4.20",
      pullSecretRef: { name: "pull-secret" },
      machineNetwork: [{ cidr: "198.51.100.0/24" }],
      templateRefs: [{ name: `${templates}-cluster-templates-v1`, namespace: "open-cluster-management" }],
      nodes: [node(0, {}, templates)],
      ...spec,
    },
  });
}

export const releaseImage = "registry.example.com/ocp-release:4.20.8-x86_64";

export const imageSet = `apiVersion: hive.openshift.io/v1
kind: ClusterImageSet
metadata: {name: openshift-4.20}
spec: {releaseImage: "${releaseImage}"}
`;

export const pullSecret = JSON.stringify({ auths: { "registry.example.com": { auth: btoa("puller:pull-token") } } });

export const sshKey =
  "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEV4YW1wbGUga2V5LCB3aGljaCBvcGVucyBub3RoaW5n ops@example.com";

/** As ZTP repositories keep a site. */
export function ztpFolder(folder: string, instance = clusterInstance({ extraManifestsRefs: [{ name: "extras" }] })) {
  return {
    [`${folder}/kustomization.yaml`]: `resources: [ns.yaml, secrets.yaml, image-set.yaml, cluster.yaml]
configMapGenerator:
  - name: extras
    namespace: edge
    files: [extra/motd.yaml]
generatorOptions: {disableNameSuffixHash: true}
`,
    [`${folder}/ns.yaml`]: "apiVersion: v1\nkind: Namespace\nmetadata: {name: edge, labels: {team: ran}}\n",
    [`${folder}/secrets.yaml`]: `apiVersion: v1
kind: Secret
metadata: {name: pull-secret, namespace: edge}
type: kubernetes.io/dockerconfigjson
data: {.dockerconfigjson: ${btoa(pullSecret)}}
---
apiVersion: v1
kind: Secret
metadata: {name: edge-0-bmc}
type: Opaque
data: {username: ${btoa("root")}, password: ${btoa("bmc-password")}}
`,
    [`${folder}/image-set.yaml`]: imageSet,
    [`${folder}/cluster.yaml`]: instance,
    [`${folder}/extra/motd.yaml`]: "kind: MachineConfig\nmotd: '{{ not a template }}'\n",
  };
}
