// The labels and annotations by which hosts, Agents and InfraEnvs find each other, and how to select by them.
import { narrowed } from "../../chain/build.ts";
import type { Selection } from "../../chain/language.ts";
import { Agent } from "../../kube/kinds.ts";
import type { KindRef, Labels } from "../../kube/object.ts";

export const infraEnvLabel = "infraenvs.agent-install.openshift.io";
/** On an Agent, the name of its BareMetalHost. */
export const bareMetalHostLabel = "agent-install.openshift.io/bmh";
/** On a bound Agent, the namespace of its ClusterDeployment. */
export const boundNamespaceLabel = "agent-install.openshift.io/clusterdeployment-namespace";

const bmac = "bmac.agent-install.openshift.io";
export const hostnameAnnotation = `${bmac}/hostname`;
export const roleAnnotation = `${bmac}/role`;
export const clusterAnnotation = `${bmac}/cluster-reference`;
export const removeAgentAnnotation = `${bmac}/remove-agent-and-node-on-delete`;
export const rebootAnnotation = "reboot.metal3.io";
export const drainStatusAnnotation = `${bmac}/drain-status`;
export const drainTimeoutAnnotation = `${bmac}/drain-timeout`;
export const detachedAnnotation = "baremetalhost.metal3.io/detached";

/** On the Agent of a host that has no BareMetalHost: the host's name. */
export const hostLabel = "slipway.dev/host";
/** On an Agent, from its inventory: a standalone cluster in the same repository names the host. */
export const reservedLabel = "slipway.dev/reserved";
/** On an Agent, from the standalone cluster that names the host. */
export const claimLabel = "slipway.dev/claimed-by";

export function labelled({ apiVersion, kind }: KindRef, namespace: string | undefined, labels: Labels): Selection {
  return { apiVersion, kind, namespace, labels };
}

/** An Agent is named for the server's UUID, which is unknown until it boots. */
export function agentOf(host: string, namespace: string, hasBmc: boolean): Selection {
  return labelled(Agent, namespace, { [hasBmc ? bareMetalHostLabel : hostLabel]: host });
}

export function bound(agent: Selection, cluster?: string): Selection {
  return narrowed(agent, {
    spec: { clusterDeploymentName: cluster === undefined ? {} : { name: cluster, namespace: cluster } },
  });
}

/** The service says so. It says nothing, or `Unknown`, of a running node whose record it cannot read just now. */
export function notInstalled(agent: Selection): Selection {
  return narrowed(agent, { status: { conditions: [{ type: "Installed", status: "False" }] } });
}

export function installing(agent: Selection): Selection {
  return narrowed(agent, { status: { conditions: [{ type: "Installed", reason: "InstallationInProgress" }] } });
}
