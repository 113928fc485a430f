// What the stand-ins need to know of an Agent.

import { listAt, mapAt, textAt, valueAt } from "../../../base/json.ts";
import { Agent } from "../../../kube/kinds.ts";
import type { KubeObject, Labels } from "../../../kube/object.ts";
import { restoreOf } from "../../../kube/velero.ts";
import { uuidFrom } from "../invented.ts";
import type { HubView, Index } from "../runtime/hub-view.ts";
import { standInPrefix } from "../runtime/stand-in.ts";
import { annotationsOf, labelsOf, objectOf, ownedBy, setStatus, type Write } from "../runtime/writes.ts";

export const infraEnvLabel = "infraenvs.agent-install.openshift.io";
export const hostLabel = "agent-install.openshift.io/bmh";
export const machineLabel = "agentMachineRef";
/** What the booted server will report in its inventory. */
export const macAnnotation = `${standInPrefix}mac`;
export const hostnameAnnotation = `${standInPrefix}hostname`;

export const installingStates = ["preparing-for-installation", "installing", "installing-in-progress"];
export const installedStates = ["installed", "added-to-existing-cluster"];

export function stateOf(agentOrInstall: KubeObject | undefined): string {
  return (
    textAt(agentOrInstall, "status", "debugInfo", "state") ?? (agentOrInstall ? restoredState(agentOrInstall) : "")
  );
}

/** The real service reads a restored Agent's state from an annotation. Here one that is bound counts as installed. */
function restoredState(object: KubeObject): string {
  if (restoreOf(object) === undefined) return "";
  if (object.kind === Agent.kind) return isBound(object) ? "installed" : "known-unbound";
  return valueAt(object.spec, ["clusterMetadata"]) === undefined ? "" : "adding-hosts";
}

export function isApproved(agent: KubeObject): boolean {
  return valueAt(agent.spec, ["approved"]) === true;
}

export function isBound(agent: KubeObject): boolean {
  return textAt(agent.spec, "clusterDeploymentName", "name") !== undefined;
}

export function isFree(agent: KubeObject): boolean {
  return isApproved(agent) && !isBound(agent) && stateOf(agent) === "known-unbound" && !labelsOf(agent)[machineLabel];
}

/** The name that its faults go by: that of its BareMetalHost, if it has one. */
export function hostNameOf(agent: KubeObject): string {
  return labelsOf(agent)[hostLabel] ?? annotationsOf(agent)[hostnameAnnotation] ?? agent.metadata.name;
}

const byCluster: Index = {
  name: "cluster agents",
  kind: Agent,
  keys: (agent) => {
    const part = (key: string): string | undefined => textAt(agent.spec, "clusterDeploymentName", key);
    return isBound(agent) ? [`${part("namespace")}/${part("name")}`] : [];
  },
};

const byMac: Index = {
  name: "agent MACs",
  kind: Agent,
  keys: (agent) =>
    [
      annotationsOf(agent)[macAnnotation],
      ...listAt(agent.status, "inventory", "interfaces").map((nic) => textAt(nic, "macAddress")),
    ].map((mac) => mac && `${agent.metadata.namespace}/${mac.toLowerCase()}`),
};

export function agentsOfCluster(hub: HubView, namespace: string | undefined, name: string | undefined): KubeObject[] {
  return hub.find(byCluster, `${namespace}/${name}`);
}

export function agentWithMac(hub: HubView, namespace: string | undefined, mac: string): KubeObject | undefined {
  return hub.find(byMac, `${namespace}/${mac.toLowerCase()}`).at(-1);
}

/** Its server has been booted again, and will report itself anew. */
export function rebooted(agent: KubeObject): Write[] {
  return setStatus(agent, { ...mapAt(agent.status), inventory: undefined });
}

/** The Agent that a server registers when it boots an InfraEnv's image. */
export function bootedAgent(infraEnv: KubeObject, hostname: string, mac: string): KubeObject {
  const labels = {
    ...(valueAt(infraEnv.spec, ["agentLabels"]) as Labels | undefined),
    [infraEnvLabel]: infraEnv.metadata.name,
  };
  const annotations = { [macAnnotation]: mac.toLowerCase(), [hostnameAnnotation]: hostname };
  return objectOf(Agent, uuidFrom(mac.toLowerCase()), infraEnv.metadata.namespace, {
    metadata: { labels, annotations, ...ownedBy(infraEnv) },
    spec: { approved: false, role: "", clusterDeploymentName: valueAt(infraEnv.spec, ["clusterRef"]) },
  });
}
