// Slipway, like ACM, gives a cluster's ClusterDeployment and AgentClusterInstall the name of their namespace.
import type { Finding } from "../../../base/finding.ts";
import { type JsonObject, mergeJson, textAt } from "../../../base/json.ts";
import { clusterAnnotation } from "../../../compile/inventory/upstream.ts";
import { caution } from "../../../formats/rules.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { isLive } from "./authored.ts";
import type { Companion } from "./companions.ts";

/** No cluster may have one of these to itself. */
const ofTheHub = /^(default$|hive$|kube-|openshift|open-cluster-management|multicluster-engine|assisted-installer)/;

/** For assisted clusters that were written by hand. Were one running, its hosts would refuse a second. */
export function withUsualNames(objects: readonly Companion[]): { objects: Companion[]; findings: Finding[] } {
  const deployments = objects.filter(({ object }) => object.kind === "ClusterDeployment");
  const misnamed = deployments.flatMap(({ object, document }) => {
    const { name, namespace = "" } = object.metadata;
    const install = textAt(object, "spec", "clusterInstallRef", "name");
    const isAssisted = textAt(object, "spec", "clusterInstallRef", "kind") === "AgentClusterInstall";
    if (!isAssisted || isLive(object) || (name === namespace && install === name) || ofTheHub.test(namespace))
      return [];
    const isAlone = deployments.every(
      (other) => other.object.metadata.namespace !== namespace || other.object.metadata.name === name,
    );
    return isAlone ? { name, namespace, install, at: document.at("metadata", "name").place } : [];
  });
  const renamed = (object: KubeObject): KubeObject =>
    misnamed.reduce((rest, cluster) => mergeJson(rest, changesTo(rest, cluster)) as KubeObject, object);
  return {
    objects: objects.map(({ object, document }) => ({ object: renamed(object), document })),
    findings: misnamed.map(({ name, namespace, install, at }) =>
      caution(
        "not-imported",
        at,
        `ClusterDeployment ${name} and AgentClusterInstall ${install} are both named ${namespace} in the files, as their namespace is`,
        "the cluster keeps its DNS name; if it already runs, it cannot be adopted, so delete its file",
      ),
    ),
  };
}

function changesTo(
  object: KubeObject,
  { name, namespace, install }: { name: string; namespace: string; install?: string },
): JsonObject {
  const { kind, metadata } = object;
  const named = { name: namespace };
  const isBeside = metadata.namespace === namespace;
  if (kind === "ClusterDeployment" && isBeside) return { metadata: named, spec: { clusterInstallRef: named } };
  if (kind === "AgentClusterInstall" && isBeside && metadata.name === install)
    return { metadata: named, spec: { clusterDeploymentRef: named } };
  if (kind === "ManagedCluster" && metadata.name === name) return { metadata: named };
  const [to, home] = ["name", "namespace"].map((key) => textAt(object, "spec", "clusterRef", key));
  if (kind === "InfraEnv" && to === name && home === namespace) return { spec: { clusterRef: named } };
  const isBound = metadata.annotations?.[clusterAnnotation] === `${namespace}/${name}`;
  return isBound ? { metadata: { annotations: { [clusterAnnotation]: `${namespace}/${namespace}` } } } : {};
}
