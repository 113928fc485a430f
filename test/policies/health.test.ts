import { describe, expect, it } from "vitest";
import { healthChecks } from "../../src/backends/manifests/health.ts";
import { lacksProgram } from "../support/needs.ts";
import { healthOf } from "./health.ts";

/** Each condition is `Type=Status[/Reason]`. */
function health(kind: string, conditions: string[], { spec = {}, status = {}, observedGeneration = 2 } = {}) {
  const listed = conditions.map((text) => {
    const [type, value, reason = "Other"] = text.split(/[=/]/);
    return { type, status: value, reason, observedGeneration, message: `about ${type}` };
  });
  const obj = {
    kind,
    metadata: { generation: 2 },
    spec,
    ...(listed.length > 0 && { status: { ...status, conditions: listed } }),
  };
  return healthOf(obj);
}

describe.skipIf(lacksProgram("lua5.1"))("Argo CD's health checks", () => {
  it.each(healthChecks.map(({ kind }) => kind))("make a wave wait for a %s that has no status yet", (kind) => {
    expect(health(kind, [], { spec: { replicas: 1 } })).toMatch(/^Progressing: Waiting for /);
  });

  const two = { spec: { replicas: 2 }, status: { replicas: 2 } };
  it.each<[string, string[], string, object?]>([
    ["HostedCluster", ["Available=True", "Degraded=True"], "Healthy"],
    ["HostedCluster", ["Available=True"], "Progressing", { observedGeneration: 1 }],
    ["HostedCluster", ["Available=False", "ValidReleaseImage=False"], "Degraded: about ValidReleaseImage"],
    ["NodePool", ["Ready=True"], "Healthy", two],
    ["NodePool", ["Ready=True"], "Progressing", { ...two, status: { replicas: 1 } }],
    ["NodePool", ["Ready=True", "UpdatingVersion=True"], "Progressing: about UpdatingVersion", two],
    ["NodePool", ["Ready=False"], "Healthy", { spec: { replicas: 2, platform: { type: "None" } } }],
    ["ClusterDeployment", [], "Healthy", { spec: { installed: true } }],
    ["ClusterDeployment", ["ProvisionFailed=True"], "Progressing"],
    ["ClusterDeployment", ["ProvisionFailed=True", "ProvisionStopped=True"], "Degraded: about ProvisionFailed"],
    ["ClusterInstance", ["RenderedTemplatesApplied=True", "Provisioned=False/InProgress"], "Progressing"],
    ["ClusterInstance", ["Provisioned=False/Failed"], "Degraded"],
    ["ClusterInstance", ["Provisioned=True"], "Healthy"],
    ["ClusterInstance", ["RenderedTemplatesApplied=True"], "Healthy", { spec: { clusterType: "HostedControlPlane" } }],
    ["AgentClusterInstall", ["Completed=True"], "Healthy"],
    ["AgentClusterInstall", ["SpecSynced=False/BackendError"], "Progressing"],
    ["AgentClusterInstall", ["Completed=False", "Failed=True"], "Degraded"],
    ["InfraEnv", ["ImageCreated=True"], "Healthy"],
    ["InfraEnv", ["ImageCreated=False"], "Progressing"],
    ["InfraEnv", ["ImageCreated=Unknown/MissingClusterDeployment"], "Healthy"],
    ["ManagedCluster", ["ManagedClusterConditionAvailable=True"], "Healthy"],
    ["ManagedCluster", ["ManagedClusterConditionAvailable=Unknown"], "Progressing"],
    ["ManagedCluster", ["ManagedClusterJoined=True"], "Progressing"],
    ["ManagedCluster", ["ManagedClusterJoined=True", "ManagedClusterConditionAvailable=Unknown"], "Degraded"],
    ["ManifestWork", ["Applied=False"], "Progressing: about Applied"],
    ["ManifestWork", ["Applied=True"], "Healthy"],
  ])("take a %s with %j as %s", (kind, conditions, expected, rest) => {
    expect(health(kind, conditions, rest)).toMatch(new RegExp(`^${expected}`));
  });
});
