import { digest } from "../../../base/digest.ts";
import { canonicalJson, listAt, mapAt, textAt, valueAt } from "../../../base/json.ts";
import { AgentClusterInstall, ClusterImageSet, InfraEnv, Secret } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { faultsOf } from "../faults.ts";
import { publishAdminSecrets } from "../hive/admin-secrets.ts";
import { type Condition, isTrue, stamp } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { type StandIn, standInPrefix } from "../runtime/stand-in.ts";
import {
  addFinalizer,
  annotationsOf,
  dropFinalizer,
  hasFinalizer,
  isDeleting,
  labelsOf,
  ownedBy,
  patch,
  remove,
  setStatus,
  type Write,
} from "../runtime/writes.ts";
import {
  agentsOfCluster,
  hostNameOf,
  infraEnvLabel,
  installedStates,
  installingStates,
  isApproved,
  stateOf,
} from "./agents.ts";
import { clusterProblem, familyProblem } from "./input-checks.ts";
import { deploymentOf, installerProblem } from "./installer.ts";

const finalizer = "agentclusterinstall.agent-install.openshift.io/ai-deprovision";
const pullSecretAnnotation = `${standInPrefix}pull-secret`;

/** Why an install cannot start. */
interface Obstacle {
  readonly reason: string;
  readonly message: string;
  /** Set when one of the cluster's validations fails. */
  readonly validation?: string;
}

export const agentClusterInstallStandIn: StandIn = {
  name: "assisted service (AgentClusterInstall)",
  kind: AgentClusterInstall,
  reconcile(install, hub) {
    const deployment = deploymentOf(hub, install);
    const agents = agentsOfCluster(
      hub,
      install.metadata.namespace,
      textAt(install.spec, "clusterDeploymentRef", "name"),
    );
    if (isDeleting(install)) return deregister(hub, install, agents, deployment);
    if (!deployment) return [];
    if (!hasFinalizer(install, finalizer)) return register(install, deployment);
    if (hasStarted(install)) return carryOn(hub, install, agents, deployment);
    const problem = installerProblem(hub, install, deployment) ?? releaseProblem(hub, install);
    if (problem) return refuse(hub, install, "BackendError", `backend error: ${problem}`);
    const mistake = clusterProblem(mapAt(install.spec), releaseOf(hub, install));
    if (mistake) return refuse(hub, install, "InputError", `an input error: ${mistake}`);
    const obstacle = obstacleTo(install, agents);
    if (obstacle) return report(hub, install, "insufficient", { obstacle });
    if (valueAt(install.spec, ["holdInstallation"]) === true) return report(hub, install, "ready");
    const unprepared = faultsOf(hub, install.metadata.name).has("prepare-fail");
    if (unprepared || agents.some((agent) => faultsOf(hub, hostNameOf(agent)).has("prepare-fail")))
      return report(hub, install, "preparing-for-installation", { unprepared });
    const noted = patch(install, {
      metadata: { annotations: { [pullSecretAnnotation]: pullSecretOf(hub, deployment) } },
    });
    return noted.length > 0 ? noted : report(hub, install, "installing");
  },
};

export function hasStarted(install: KubeObject): boolean {
  return ["installing", "adding-hosts", "error"].includes(stateOf(install));
}

function releaseOf(hub: HubView, install: KubeObject): string {
  return textAt(hub.get(ClusterImageSet, textAt(install.spec, "imageSetRef", "name")), "spec", "releaseImage") ?? "";
}

/** No registry is asked, so only this name stands for an image that is not there. */
function releaseProblem(hub: HubView, install: KubeObject): string | undefined {
  const image = releaseOf(hub, install);
  return image.includes("no-such-release") ? `failed to get release image '${image}': manifest unknown` : undefined;
}

function pullSecretOf(hub: HubView, { spec, metadata }: KubeObject): string {
  return digest(canonicalJson(hub.get(Secret, textAt(spec, "pullSecretRef", "name"), metadata.namespace)?.data), 8);
}

/** The service has not taken the cluster on, so it knows nothing else of it. */
function refuse(hub: HubView, install: KubeObject, reason: string, why: string): Write[] {
  const unknown = ["Validated", "RequirementsMet", "Completed", "Failed", "Stopped"].map(
    (type): Condition => [type, "Unknown", "NotAvailable", "Information not available"],
  );
  return setStatus(install, { conditions: stamp(hub, install.status, [notSynced(reason, why), ...unknown]) });
}

function notSynced(reason: string, why: string): Condition {
  return ["SpecSynced", false, reason, `The Spec could not be synced due to ${why}`];
}

function register(install: KubeObject, deployment: KubeObject): Write[] {
  const single = valueAt(install.spec, ["provisionRequirements", "controlPlaneAgents"]) === 1;
  const platformless = ["None", "External"].includes(textAt(install.spec, "platformType") ?? "");
  const userManagedNetworking =
    valueAt(install.spec, ["networking", "userManagedNetworking"]) ?? (single || platformless);
  return addFinalizer(install, finalizer, {
    metadata: ownedBy(deployment, install),
    spec: { networking: { userManagedNetworking } },
  });
}

function obstacleTo(install: KubeObject, agents: readonly KubeObject[]): Obstacle | undefined {
  const failing = (validation: string): Obstacle => ({
    reason: "ClusterNotReady",
    message: "The cluster is not ready to begin the installation",
    validation,
  });
  const spec = mapAt(install.spec);
  const hasVips = ["apiVIP", "ingressVIP"].every((key) => spec[key] || listAt(spec, `${key}s`).length > 0);
  if (!hasVips && valueAt(spec, ["networking", "userManagedNetworking"]) !== true)
    return failing("API and ingress virtual IPs are undefined and must be provided.");
  const families = familyProblem(mapAt(spec, "networking"));
  if (families) return failing(families);
  if (agents.length === 0) return failing("The cluster must have its control plane nodes.");
  if (agents.some((agent) => stateOf(agent) !== "known"))
    return failing("The cluster has hosts that are not ready to install.");
  const required = (key: string): number => Number(valueAt(spec, ["provisionRequirements", key]) ?? 0);
  const roles = {
    master: required("controlPlaneAgents"),
    worker: required("workerAgents"),
    arbiter: required("arbiterAgents"),
  };
  const total = roles.master + roles.worker + roles.arbiter;
  const counts = `The cluster currently requires exactly ${total} agents, and ${agents.length} have registered`;
  if (agents.length !== total)
    return { reason: agents.length < total ? "InsufficientAgents" : "AdditionalAgents", message: counts };
  const crowded = Object.entries(roles).find(
    ([role, count]) => agents.filter((agent) => textAt(agent.spec, "role") === role).length > count,
  );
  if (crowded) return failing(`The cluster must have exactly ${crowded[1]} hosts with the role ${crowded[0]}.`);
  const unsynced = agents.filter((agent) => !isTrue(agent, "SpecSynced")).length;
  if (unsynced > 0)
    return { reason: "UnsyncedAgents", message: `The cluster currently has ${unsynced} agents with spec error` };
  const unapproved = agents.filter((agent) => !isApproved(agent)).length;
  if (unapproved === 0) return undefined;
  return { reason: "UnapprovedAgents", message: `The installation is pending on the approval of ${unapproved} agents` };
}

function carryOn(hub: HubView, install: KubeObject, agents: readonly KubeObject[], deployment: KubeObject): Write[] {
  if (stateOf(install) === "adding-hosts") {
    // A new pull secret is an update of the cluster, and a single node's two equal VIPs fail every update.
    const isSingle = valueAt(install.spec, ["provisionRequirements", "controlPlaneAgents"]) === 1;
    const installedWith = annotationsOf(install)[pullSecretAnnotation];
    const fails = isSingle && installedWith !== undefined && installedWith !== pullSecretOf(hub, deployment);
    const mistake = fails ? "The IP address appears both in apiVIPs and ingressVIPs" : undefined;
    return report(hub, install, "adding-hosts", { mistake });
  }
  if (stateOf(install) !== "installing") return [];
  const { name } = install.metadata;
  const faults = faultsOf(hub, name);
  if (faults.has("fail") || agents.some((agent) => stateOf(agent) === "error")) return report(hub, install, "error");
  if (faults.has("stall") || !agents.every((agent) => installedStates.includes(stateOf(agent)))) return [];
  const published = publishAdminSecrets(hub, install, name);
  return published.length > 0 ? published : report(hub, install, "adding-hosts");
}

const notFailed: Condition = ["Failed", false, "InstallationNotFailed", "The installation has not failed"];
const notStopped: Condition = [
  "Stopped",
  false,
  "InstallationNotStopped",
  "The installation is waiting to start or in progress",
];
const underWay: Condition = ["RequirementsMet", true, "ClusterAlreadyInstalling", "The cluster requirements are met"];

const conditionsByState = {
  insufficient: [
    ["Completed", false, "InstallationNotStarted", "The installation has not yet started"],
    notFailed,
    notStopped,
  ],
  ready: [
    ["RequirementsMet", true, "ClusterIsReady", "The cluster is ready to begin the installation"],
    ["Completed", false, "InstallationOnHold", "The installation is on hold. To unhold set holdInstallation to false"],
    notFailed,
    notStopped,
  ],
  "preparing-for-installation": [
    underWay,
    [
      "Completed",
      false,
      "InstallationInProgress",
      "The installation is in progress: Preparing cluster for installation",
    ],
    notFailed,
    notStopped,
  ],
  installing: [
    underWay,
    ["Completed", false, "InstallationInProgress", "The installation is in progress: Installation in progress"],
    notFailed,
    notStopped,
  ],
  "adding-hosts": [
    underWay,
    ["Completed", true, "InstallationCompleted", "The installation has completed: Cluster is installed"],
    notFailed,
    ["Stopped", true, "InstallationCompleted", "The installation has stopped because it completed successfully"],
  ],
  error: [
    ["RequirementsMet", true, "ClusterInstallationStopped", "The cluster installation stopped"],
    ["Completed", false, "InstallationFailed", "The installation has failed: cluster has hosts in error"],
    ["Failed", true, "InstallationFailed", "The installation failed: cluster has hosts in error"],
    ["Stopped", true, "InstallationFailed", "The installation has stopped due to error"],
  ],
} satisfies Record<string, Condition[]>;

interface Troubles {
  readonly obstacle?: Obstacle;
  readonly mistake?: string;
  /** Preparing fails on the hub, again and again. A failure on a host shows only in its Agent. */
  readonly unprepared?: boolean;
}

function lastPreparation(state: string, unprepared = false): Condition {
  const type = "LastInstallationPreparationFailed";
  if (unprepared)
    return [type, true, "The last installation preparation failed", "failed to generate the install config"];
  return state === "insufficient" || state === "ready"
    ? [type, false, "Cluster preparation has never been performed for this cluster", ""]
    : [type, false, "There is no failing prior preparation attempt", ""];
}

function report(
  hub: HubView,
  install: KubeObject,
  state: keyof typeof conditionsByState,
  { obstacle, mistake, unprepared }: Troubles = {},
): Write[] {
  const conditions: Condition[] = [
    mistake ? notSynced("InputError", `an input error: ${mistake}`) : ["SpecSynced", true, "SyncOK", "SyncOK"],
    lastPreparation(state, unprepared),
    obstacle?.validation
      ? ["Validated", false, "ValidationsFailing", `The cluster's validations are failing: ${obstacle.validation}`]
      : ["Validated", true, "ValidationsPassing", "The cluster's validations are passing"],
    ...conditionsByState[state],
  ];
  if (obstacle) conditions.push(["RequirementsMet", false, obstacle.reason, obstacle.message]);
  const totalPercentage = state === "adding-hosts" ? 100 : state === "installing" ? 42 : 0;
  return setStatus(install, {
    debugInfo: { state },
    progress: { totalPercentage },
    conditions: stamp(hub, install.status, conditions),
  });
}

/** Late-bound Agents go back to their InfraEnv, and any others go with the cluster. */
function deregister(
  hub: HubView,
  install: KubeObject,
  agents: readonly KubeObject[],
  deployment: KubeObject | undefined,
): Write[] {
  if (!hasFinalizer(install, finalizer) || agents.some((agent) => installingStates.includes(stateOf(agent)))) return [];
  const preserved = valueAt(deployment, ["spec", "preserveOnDelete"]) === true;
  const released = agents.flatMap((agent) => {
    const infraEnv = hub.get(InfraEnv, labelsOf(agent)[infraEnvLabel], agent.metadata.namespace);
    const lateBound = !valueAt(infraEnv, ["spec", "clusterRef"]) && !preserved;
    return lateBound ? patch(agent, { spec: { clusterDeploymentName: null } }) : remove(agent);
  });
  return [...released, ...dropFinalizer(install, finalizer)];
}
