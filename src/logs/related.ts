// A cluster's objects, by the links that the operators keep. They are found from the hub alone, so a cluster whose
// file is broken or gone still has a timeline.

import { uniqueBy } from "../base/collections.ts";
import { type Path, textAt } from "../base/json.ts";
import { ownerKindLabel, ownerLabel, touchMark } from "../chain/marks.ts";
import { rootKinds } from "../compile/common/marked-kinds.ts";
import { ownedByLabel } from "../compile/engines/siteconfig/site.ts";
import { bareMetalHostLabel, boundNamespaceLabel, infraEnvLabel } from "../compile/inventory/upstream.ts";
import * as kinds from "../kube/kinds.ts";
import { controlPlaneNamespaceOf } from "../kube/names.ts";
import { type KindRef, type KubeObject, ref, refKey, refOf } from "../kube/object.ts";
import type { HubReader } from "./hub-reader.ts";

// Only read here, so neither the sandbox nor `hub crds` needs them in the table of kinds.
export const ClusterProvision: KindRef = { apiVersion: kinds.ClusterDeployment.apiVersion, kind: "ClusterProvision" };
export const ClusterDeprovision: KindRef = { ...ClusterProvision, kind: "ClusterDeprovision" };

type Found = Promise<KubeObject[]>;
type Links = (object: KubeObject, hub: HubReader) => Found[];

async function naming(name: string, path: Path, found: Found): Found {
  return (await found).filter((object) => textAt(object, "spec", ...path) === name);
}

const linksByKind: Readonly<Record<string, Links>> = {
  HostedCluster: (hosted, hub) => {
    const { name, namespace } = hosted.metadata;
    const pools = naming(name, ["clusterName"], hub.list(kinds.NodePool, { namespace }));
    const agentNamespace = textAt(hosted, "spec", "platform", "agent", "agentNamespace");
    if (agentNamespace === undefined) return [pools];
    // The Agent provider binds its hosts to a ClusterDeployment of its own, beside the control plane.
    const beside = controlPlaneNamespaceOf(hosted.metadata);
    return [
      pools,
      hub.list(kinds.ClusterDeployment, { namespace: beside }),
      naming(beside, ["clusterDeploymentName", "namespace"], hub.list(kinds.Agent, { namespace: agentNamespace })),
    ];
  },
  ClusterInstance: ({ metadata: { namespace, name } }, hub) =>
    [kinds.ClusterDeployment, kinds.HostedCluster, kinds.InfraEnv, kinds.BareMetalHost].map((kind) =>
      hub.list(kind, { labelSelector: `${ownedByLabel}=${namespace}_${name}` }),
    ),
  ClusterDeployment: ({ metadata: { namespace, name }, spec }, hub) => {
    const installer = textAt(spec, "clusterInstallRef", "name");
    if (installer !== undefined) {
      const isImage = textAt(spec, "clusterInstallRef", "kind") === kinds.ImageClusterInstall.kind;
      const agents = hub.list(kinds.Agent, { labelSelector: `${boundNamespaceLabel}=${namespace}` });
      return [
        hub.get(ref(isImage ? kinds.ImageClusterInstall : kinds.AgentClusterInstall, installer, namespace)),
        naming(name, ["clusterDeploymentName", "name"], agents),
      ];
    }
    const labelled = { namespace, labelSelector: `hive.openshift.io/cluster-deployment-name=${name}` };
    return [
      hub.list(ClusterProvision, labelled),
      hub.list(kinds.Pod, labelled),
      hub.get(ref(ClusterDeprovision, name, namespace)),
      naming(name, ["clusterDeploymentRef", "name"], hub.list(kinds.MachinePool, { namespace })),
    ];
  },
  Agent: ({ metadata: { namespace, labels } }, hub) => {
    const host = labels?.[bareMetalHostLabel];
    return host ? [hub.get(ref(kinds.BareMetalHost, host, namespace))] : [];
  },
  InfraEnv: ({ metadata: { namespace, name } }, hub) => [
    hub.list(kinds.Agent, { namespace, labelSelector: `${infraEnvLabel}=${name}` }),
  ],
  ManagedCluster: ({ metadata: { name } }, hub) => [
    hub.list(kinds.ManagedClusterAddOn, { namespace: name }),
    hub.get(ref(kinds.ManagedClusterInfo, name, name)),
  ],
};

const markedKinds = [kinds.InfraEnv, kinds.BareMetalHost, kinds.ManifestWork, kinds.ExternalSecret];

/** What a role needs to find them all. */
export const relatedKinds: readonly KindRef[] = [
  ...rootKinds,
  ...markedKinds,
  kinds.NodePool,
  kinds.MachinePool,
  ClusterProvision,
  ClusterDeprovision,
  kinds.Pod,
  kinds.AgentClusterInstall,
  kinds.ImageClusterInstall,
  kinds.Agent,
  kinds.ManagedCluster,
  kinds.ManagedClusterAddOn,
  kinds.ManagedClusterInfo,
];

/** No Secret is among them. */
export async function relatedObjects(hub: HubReader, name: string): Found {
  const all = async (parts: readonly Found[]): Found => (await Promise.all(parts)).flat();
  const marked = { labelSelector: `${ownerLabel}=${name},${ownerKindLabel}=cluster` };
  const claimed = { labelSelector: `${touchMark({ kind: "cluster", name })}=${name}` };
  const ours = await all(rootKinds.map((kind) => hub.list(kind, marked)));
  const byName = { fieldSelector: `metadata.name=${name}` };
  let next = await all([
    // One that another tool built has no mark.
    ours.length > 0 ? Promise.resolve(ours) : all(rootKinds.map((kind) => hub.list(kind, byName))),
    hub.get(ref(kinds.ManagedCluster, name)),
    ...markedKinds.map((kind) => hub.list(kind, marked)),
    ...[kinds.BareMetalHost, kinds.Agent].map((kind) => hub.list(kind, claimed)),
  ]);
  const found = new Map<string, KubeObject>();
  const keyOf = (object: KubeObject): string => refKey(refOf(object));
  while (next.length > 0) {
    const fresh = uniqueBy(next, keyOf).filter((object) => !found.has(keyOf(object)));
    for (const object of fresh) found.set(keyOf(object), object);
    next = await all(fresh.flatMap((object) => linksByKind[object.kind]?.(object, hub) ?? []));
  }
  return [...found.values()];
}
