// Argo CD counts a kind without a health check as done once it is applied, so its waves would not wait.
import {
  AgentClusterInstall,
  ClusterDeployment,
  ClusterInstance,
  HostedCluster,
  InfraEnv,
  ManagedCluster,
  ManifestWork,
  NodePool,
} from "../../kube/kinds.ts";
import { groupOf, type KindRef } from "../../kube/object.ts";

/** An item of the ArgoCD object's `spec.resourceHealthChecks`. */
export type HealthCheck = { readonly group: string; readonly kind: string; readonly check: string };

// Argo CD opens only Lua's base and table libraries. Degraded fails the sync, so it is kept for what needs a person.
const prelude = `local spec, status = obj.spec or {}, obj.status or {}
local function is(kind, value, reason)
  for _, found in ipairs(status.conditions or {}) do
    local current = (found.observedGeneration or obj.metadata.generation) == obj.metadata.generation
    if current and found.type == kind and found.status == value and (reason == nil or found.reason == reason) then
      return found
    end
  end
end
local function say(health, cause, otherwise)
  return { status = health, message = cause and cause.message or otherwise }
end
`;

function check(kind: KindRef, rules: string): HealthCheck {
  return { group: groupOf(kind), kind: kind.kind, check: `${prelude}${rules}\n` };
}

export const healthChecks: readonly HealthCheck[] = [
  // Not the version history: that completes only once there are workers, which a later wave may bring.
  check(
    HostedCluster,
    `local invalid = is("ValidConfiguration", "False") or is("ValidReleaseImage", "False") or is("SupportedHostedCluster", "False")
if invalid then return say("Degraded", invalid) end
if not is("Available", "True") then return say("Progressing", is("Available", "False"), "Waiting for the control plane") end
if is("Progressing", "True") then return say("Progressing", is("Progressing", "True")) end
return say("Healthy", is("Available", "True"))`,
  ),
  // A pool on the None platform has no machines, and never turns Ready. Nor does an empty one.
  check(
    NodePool,
    `local invalid = is("ValidReleaseImage", "False") or is("ValidMachineConfig", "False")
if invalid then return say("Degraded", invalid) end
local empty = (spec.platform or {}).type == "None" or (not spec.autoScaling and (spec.replicas or 0) == 0)
if empty and (status.replicas or 0) == 0 then return say("Healthy", nil, "The pool has no machines") end
local busy = is("UpdatingVersion", "True") or is("UpdatingConfig", "True") or is("Ready", "False")
local scaled = spec.autoScaling or status.replicas == spec.replicas
if busy or not scaled or not is("Ready", "True") then return say("Progressing", busy, "Waiting for the nodes") end
return say("Healthy", nil, "The nodes are ready")`,
  ),
  check(
    ClusterDeployment,
    `if spec.installed then return say("Healthy", nil, "The cluster is installed") end
local stopped = is("ProvisionStopped", "True")
if stopped then return say("Degraded", is("ProvisionFailed", "True") or stopped) end
local cause = is("AuthenticationFailure", "True") or is("RequirementsMet", "False") or is("Provisioned", "False")
return say("Progressing", cause, "Waiting for the install")`,
  ),
  check(
    ClusterInstance,
    `local failed = is("ClusterInstanceValidated", "False", "Failed") or is("RenderedTemplates", "False", "Failed")
  or is("RenderedTemplatesValidated", "False", "Failed") or is("Provisioned", "False", "Failed")
if failed then return say("Degraded", failed) end
-- A hosted control plane has no ClusterDeployment, and so never gets Provisioned.
local done = is(spec.clusterType == "HostedControlPlane" and "RenderedTemplatesApplied" or "Provisioned", "True")
if done then return say("Healthy", done) end
return say("Progressing", is("RenderedTemplatesApplied", "False") or is("Provisioned", "False"), "Waiting for the install")`,
  ),
  check(
    AgentClusterInstall,
    `if is("Completed", "True") then return say("Healthy", is("Completed", "True")) end
local failed = is("Failed", "True") or is("SpecSynced", "False", "InputError")
if failed then return say("Degraded", failed) end
return say("Progressing", is("RequirementsMet", "False") or is("Completed", "False"), "Waiting for the install")`,
  ),
  // With a clusterRef, the image is built only once a later wave has brought that cluster.
  check(
    InfraEnv,
    `if is("ImageCreated", "True") then return say("Healthy", is("ImageCreated", "True")) end
local early = is("ImageCreated", "Unknown", "MissingClusterDeployment")
if early then return say("Healthy", early) end
return say("Progressing", is("ImageCreated", "False"), "Waiting for the discovery image")`,
  ),
  // A sync would wait without end for a cluster that has gone silent. One that fails is retried without it.
  check(
    ManagedCluster,
    `local available = is("ManagedClusterConditionAvailable", "True")
if available then return say("Healthy", available) end
local silent = is("ManagedClusterConditionAvailable", "Unknown") or is("ManagedClusterConditionAvailable", "False")
if silent and is("ManagedClusterJoined", "True") then return say("Degraded", silent) end
local cause = is("ManagedClusterImportSucceeded", "False") or silent
return say("Progressing", cause, "Waiting for the cluster's agent to report to the hub")`,
  ),
  // A work whose CRD arrives later is Applied=False until a retry succeeds.
  check(
    ManifestWork,
    `if is("Applied", "True") then return say("Healthy", is("Applied", "True")) end
return say("Progressing", is("Applied", "False"), "Waiting for the cluster to apply the manifests")`,
  ),
];
