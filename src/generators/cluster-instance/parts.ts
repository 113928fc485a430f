// What the three stock template sets have in common.
import type { JsonObject } from "../../base/json.ts";
import type { NodeSpec } from "../../formats/cluster-instance/schema.ts";
import * as kinds from "../../kube/kinds.ts";
import { groupOf, type KindRef, type KubeObject, type Labels } from "../../kube/object.ts";
import { clusterTarget, hostTarget, manifest, type SiteData, unlessEmpty, withoutZeros } from "./site.ts";

export const backupLabel = { "cluster.open-cluster-management.io/backup": "cluster-activation" };

export function roleCount(nodes: readonly NodeSpec[], role: NodeSpec["role"]): number {
  return nodes.filter((node) => (node.role ?? "master") === role).length;
}

export function networks({ spec }: SiteData): JsonObject {
  return {
    clusterNetwork: unlessEmpty(spec.clusterNetwork?.map((network) => withoutZeros(network) ?? {})),
    machineNetwork: unlessEmpty(spec.machineNetwork),
  };
}

export function clusterDeployment(
  site: SiteData,
  install: KindRef,
  platform: JsonObject,
  annotations?: Labels,
): KubeObject {
  const { baseDomain, clusterName, pullSecretRef } = site.spec;
  const version = install.apiVersion.split("/")[1];
  const clusterInstallRef = { group: groupOf(install), version, kind: install.kind, name: clusterName };
  return manifest(kinds.ClusterDeployment, clusterTarget(site), 1, {
    annotations,
    spec: { baseDomain, clusterName, clusterInstallRef, platform, pullSecretRef },
  });
}

export function managedCluster({ spec }: SiteData, labels?: Labels, annotations?: Labels): KubeObject {
  return manifest(kinds.ManagedCluster, { name: spec.clusterName }, 2, {
    labels: labels ?? { cloud: "auto-detect", vendor: "auto-detect" },
    annotations,
    spec: { hubAcceptsClient: true },
  });
}

/** The policy controller is always on, search always off, and `others` decides the rest. */
export function addons(others: boolean): JsonObject {
  return {
    applicationManager: { enabled: others },
    certPolicyController: { enabled: others },
    policyController: { enabled: true },
    searchCollector: { enabled: false },
  };
}

export function standaloneAddonConfig(site: SiteData, others: boolean, labels?: Labels): KubeObject {
  const { clusterName } = site.spec;
  return manifest(kinds.KlusterletAddonConfig, clusterTarget(site), 2, {
    labels,
    spec: { clusterName, clusterNamespace: clusterName, iamPolicyController: { enabled: others }, ...addons(others) },
  });
}

export function hostSpec(node: NodeSpec): JsonObject {
  return {
    bmc: {
      address: node.bmcAddress,
      credentialsName: node.bmcCredentialsName.name,
      disableCertificateVerification: true,
    },
    bootMACAddress: node.bootMACAddress,
    bootMode: node.bootMode ?? "UEFI",
    automatedCleaningMode: node.automatedCleaningMode ?? "disabled",
    rootDeviceHints: withoutZeros(node.rootDeviceHints),
  };
}

export function inspection(node: NodeSpec): Labels {
  return { "inspect.metal3.io": node.ironicInspect ?? "" };
}

function architecture({ spec }: SiteData, node: NodeSpec): string | undefined {
  return node.cpuArchitecture ?? (spec.cpuArchitecture === "multi" ? undefined : (spec.cpuArchitecture ?? "x86_64"));
}

/** A host that boots a discovery image of its own. */
export function discoveredHost(
  site: SiteData,
  node: NodeSpec,
  extra: { readonly clusterRef?: JsonObject; readonly hostLabels?: Labels } = {},
): KubeObject[] {
  const { spec } = site;
  const target = hostTarget(site, node);
  const selected = { "nmstate-label": target.name };
  const infraEnv = manifest(kinds.InfraEnv, target, 1, {
    spec: {
      clusterRef: extra.clusterRef,
      sshAuthorizedKey: spec.sshPublicKey ?? "",
      proxy: withoutZeros(spec.proxy),
      cpuArchitecture: architecture(site, node),
      pullSecretRef: spec.pullSecretRef,
      ignitionConfigOverride: spec.ignitionConfigOverride ?? "",
      nmStateConfigLabelSelector: { matchLabels: selected },
      additionalNTPSources: unlessEmpty(spec.additionalNTPSources),
    },
  });
  const host = manifest(kinds.BareMetalHost, target, 3, {
    labels: { "infraenvs.agent-install.openshift.io": target.name, ...extra.hostLabels },
    annotations: { ...inspection(node), ...agentAnnotations(node) },
    spec: { ...hostSpec(node), online: true, architecture: architecture(site, node) },
  });
  if (!node.nodeNetwork) return [infraEnv, host];
  const { config = null, interfaces = null } = node.nodeNetwork;
  return [infraEnv, host, manifest(kinds.NMStateConfig, target, 1, { labels: selected, spec: { config, interfaces } })];
}

function agentAnnotations(node: NodeSpec): JsonObject {
  const bmac = "bmac.agent-install.openshift.io";
  const nodeLabels = Object.entries(node.nodeLabels ?? {}).map(([key, value]) => [`${bmac}.node-label.${key}`, value]);
  return {
    ...Object.fromEntries(nodeLabels),
    [`${bmac}/hostname`]: node.hostName,
    [`${bmac}/role`]: node.role ?? "master",
    [`${bmac}/installer-args`]: node.installerArgs || undefined,
    [`${bmac}/ignition-config-overrides`]: node.ignitionConfigOverride || undefined,
  };
}
