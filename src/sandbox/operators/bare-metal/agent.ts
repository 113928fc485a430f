import { type JsonObject, textAt, valueAt } from "../../../base/json.ts";
import { Agent, ClusterDeployment } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { type Faults, faultsOf } from "../faults.ts";
import { installerOf } from "../hive/deployment.ts";
import { type Condition, isTrue, stamp } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import type { StandIn } from "../runtime/stand-in.ts";
import { isDeleting, labelsOf, setStatus } from "../runtime/writes.ts";
import {
  hostLabel,
  hostNameOf,
  installedStates,
  installingStates,
  isApproved,
  isBound,
  machineLabel,
  stateOf,
} from "./agents.ts";
import { defaultDisk, installationDiskOf, inventoryOf, networkConfigOf } from "./hardware.ts";

/** What the cluster that an Agent is bound to is doing. */
type ClusterPhase = "none" | "gathering" | "installing" | "adding-hosts" | "failed" | "deleting";

const failedValidation = "Host couldn't synchronize with any NTP server";
const failedInstall = "Failed - failed after 3 attempts, last error: failed executing coreos-installer";
const failedPull = {
  id: "container-images-available",
  status: "failure",
  message: "Failed to fetch container images needed for installation",
};

export const agentStandIn: StandIn = {
  name: "assisted service (Agent)",
  kind: Agent,
  reconcile(agent, hub) {
    const faults = faultsOf(hub, hostNameOf(agent));
    const phase = clusterPhase(hub, agent);
    const state = phase === "none" ? nextUnboundState(stateOf(agent), faults) : nextBoundState(agent, phase, faults);
    const role = textAt(agent.spec, "role") || (labelsOf(agent)[machineLabel] ? "worker" : "auto-assign");
    const day2 = phase === "adding-hosts" && state !== "installed";
    // A server keeps what it booted with. One without a BMC is taken to be booted again whenever that is needed.
    const isBootedByHand = phase === "none" && !labelsOf(agent)[hostLabel] && networkConfigOf(hub, agent);
    const hasBooted = state === "discovering-unbound" || isBootedByHand;
    const disk = installationDiskOf(hub, agent);
    return setStatus(agent, {
      role,
      installation_disk_id: disk ?? defaultDisk,
      kind: day2 ? "AddToExistingClusterHost" : "Host",
      inventory: (hasBooted ? undefined : valueAt(agent.status, ["inventory"])) ?? inventoryOf(hub, agent),
      debugInfo: { state, stateInfo: stateInfo(state) },
      progress: timed(progressOf(state), agent, hub),
      validationsInfo: phase === "gathering" && faults.has("prepare-fail") ? { network: [failedPull] } : undefined,
      conditions: stamp(hub, agent.status, conditionsOf(agent, state, specProblem(agent, phase, disk), faults)),
    });
  },
};

function clusterPhase(hub: HubView, agent: KubeObject): ClusterPhase {
  if (!isBound(agent)) return "none";
  if (labelsOf(agent)[machineLabel]) return "adding-hosts";
  const [name, namespace] = ["name", "namespace"].map((key) => textAt(agent.spec, "clusterDeploymentName", key));
  const deployment = hub.get(ClusterDeployment, name, namespace);
  const install = deployment && installerOf(hub, deployment);
  if (!install) return "none";
  if (isDeleting(install)) return "deleting";
  const state = stateOf(install);
  if (state === "error") return "failed";
  if (state === "adding-hosts" && !isTrue(install, "SpecSynced")) return "gathering";
  return state === "installing" || state === "adding-hosts" ? state : "gathering";
}

function discovered(faults: Faults): string {
  if (faults.has("disconnected")) return "disconnected";
  return faults.has("validation") ? "insufficient" : "known";
}

function nextUnboundState(state: string, faults: Faults): string {
  if (state.endsWith("-unbound")) return `${discovered(faults)}-unbound`;
  if (state === "" || state.startsWith("unbinding")) return "discovering-unbound";
  const wroteToDisk = [...installingStates, ...installedStates, "error", "cancelled"].includes(state);
  return wroteToDisk ? "unbinding-pending-user-action" : "unbinding";
}

function nextBoundState(agent: KubeObject, phase: ClusterPhase, faults: Faults): string {
  const state = stateOf(agent);
  if ([...installedStates, "error", "cancelled"].includes(state)) return state;
  if (installingStates.includes(state)) {
    if (phase === "deleting") return "cancelled";
    if (faults.has("fail") || phase === "failed") return "error";
    if (faults.has("stall")) return state;
    return phase === "adding-hosts" ? "added-to-existing-cluster" : "installed";
  }
  if (state === "") return "discovering";
  if (state.includes("unb")) return "binding";
  const mayInstall = state === "known" && isApproved(agent) && (phase === "installing" || phase === "adding-hosts");
  return mayInstall ? "installing-in-progress" : discovered(faults);
}

function stateInfo(state: string): string {
  if (state === "known-unbound") return "Host is ready to be bound to a cluster";
  if (state === "known") return "Host is ready to be installed";
  if (state.startsWith("insufficient")) return `Host does not meet the minimum requirements: ${failedValidation}`;
  if (state === "error") return failedInstall;
  return installedStates.includes(state) ? "Done" : "";
}

function progressOf(state: string): JsonObject | undefined {
  if (installedStates.includes(state)) return { currentStage: "Done", installationPercentage: 100 };
  if (state === "error") return { currentStage: "Failed", progressInfo: failedInstall };
  return installingStates.includes(state)
    ? { currentStage: "Writing image to disk", installationPercentage: 42 }
    : undefined;
}

function timed(progress: JsonObject | undefined, { status }: KubeObject, hub: HubView): JsonObject | undefined {
  const isSameStage = textAt(status, "progress", "currentStage") === progress?.currentStage;
  const time = (isSameStage && textAt(status, "progress", "stageStartTime")) || hub.now;
  return progress && { ...progress, stageStartTime: time, stageUpdateTime: time };
}

function specProblem(agent: KubeObject, phase: ClusterPhase, disk: string | undefined): string | undefined {
  if (isBound(agent) && phase === "none")
    return `ClusterDeployment "${textAt(agent.spec, "clusterDeploymentName", "name")}" not found`;
  const named = textAt(agent.spec, "installation_disk_id");
  return disk === undefined ? `Requested installation disk is not part of the host's valid disks: ${named}` : undefined;
}

function conditionsOf(agent: KubeObject, state: string, problem: string | undefined, faults: Faults): Condition[] {
  return [
    problem
      ? ["SpecSynced", false, "InputError", `The Spec could not be synced due to an input error: ${problem}`]
      : ["SpecSynced", true, "SyncOK", "The Spec has been successfully applied"],
    state.startsWith("disconnected")
      ? ["Connected", false, "AgentIsDisconnected", "The agent has not contacted the installation service in some time"]
      : ["Connected", true, "AgentIsConnected", "The agent's connection to the installation service is unimpaired"],
    validated(state),
    requirementsMet(agent, state),
    bound(state),
    installed(state, faults.has("fail") ? failedInstall : "Host is part of a cluster that failed to install"),
  ];
}

function validated(state: string): Condition {
  if (state.startsWith("insufficient")) {
    return ["Validated", false, "ValidationsFailing", `The agent's validations are failing: ${failedValidation}`];
  }
  if (/^(discovering|binding|unbinding)/.test(state)) {
    return ["Validated", "Unknown", "ValidationsUnknown", "The agent's validations have not yet been calculated"];
  }
  return ["Validated", true, "ValidationsPassing", "The agent's validations are passing"];
}

function requirementsMet(agent: KubeObject, state: string): Condition {
  if (installingStates.includes(state))
    return ["RequirementsMet", true, "AgentAlreadyInstalling", "Installation already started"];
  if (progressOf(state)) return ["RequirementsMet", true, "AgentInstallationStopped", "The agent installation stopped"];
  if (!state.startsWith("known"))
    return ["RequirementsMet", false, "AgentNotReady", "The agent is not ready to begin the installation"];
  if (!isApproved(agent)) return ["RequirementsMet", false, "AgentIsNotApproved", "The agent is not approved"];
  return ["RequirementsMet", true, "AgentIsReady", "The agent is ready to begin the installation"];
}

function bound(state: string): Condition {
  if (state.endsWith("-unbound"))
    return ["Bound", false, "Unbound", "The agent is not bound to any cluster deployment"];
  if (state === "binding") return ["Bound", false, "Binding", "The agent is currently binding to a cluster deployment"];
  if (!state.startsWith("unbinding")) return ["Bound", true, "Bound", "The agent is bound to a cluster deployment"];
  return [
    "Bound",
    false,
    state === "unbinding" ? "Unbinding" : "UnbindingPendingUserAction",
    "The agent is currently unbinding",
  ];
}

function installed(state: string, failure: string): Condition {
  if (installedStates.includes(state))
    return ["Installed", true, "InstallationCompleted", "The installation has completed: Done"];
  if (state === "error") return ["Installed", false, "InstallationFailed", `The installation has failed: ${failure}`];
  if (installingStates.includes(state)) {
    return ["Installed", false, "InstallationInProgress", "The installation is in progress: Writing image to disk"];
  }
  return ["Installed", false, "InstallationNotStarted", "The installation has not yet started"];
}
