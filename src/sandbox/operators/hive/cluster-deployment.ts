import { type JsonObject, listAt, mapAt, textAt, valueAt } from "../../../base/json.ts";
import { ClusterDeployment, ClusterImageSet, Namespace } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { type Faults, faultsOf } from "../faults.ts";
import { incident } from "../incidents.ts";
import { releaseInImageSet } from "../releases.ts";
import { type Condition, copyCondition, isTrue, reasonOf, stamp } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import type { StandIn } from "../runtime/stand-in.ts";
import {
  addFinalizer,
  createIfMissing,
  dropFinalizer,
  hasFinalizer,
  isDeleting,
  patch,
  remove,
  setStatus,
  type Write,
} from "../runtime/writes.ts";
import { domainOf, hasInstaller, installerConditions, installerOf, isInstalled } from "./deployment.ts";
import { nextPower, timers } from "./power.ts";
import { credentialsProblem, type Progress, provision, provisioned } from "./provision.ts";

const finalizer = "hive.openshift.io/deprovision";

/** Hive cannot power off what another installer built. */
const alwaysOn = { state: "Running", conditions: [["Ready", true, "Running", "Cluster is running"]] } as const;

export const clusterDeploymentStandIn: StandIn = {
  name: "Hive (ClusterDeployment)",
  kind: ClusterDeployment,
  reconcile(deployment, hub) {
    const faults = faultsOf(hub, deployment.metadata.name);
    if (isDeleting(deployment)) return hasFinalizer(deployment, finalizer) ? deprovision(hub, deployment, faults) : [];
    if (!hasFinalizer(deployment, finalizer)) return addFinalizer(deployment, finalizer);
    const progress = hasInstaller(deployment) ? followInstaller(hub, deployment) : provision(hub, deployment, faults);
    const status = setStatus(deployment, statusOf(hub, deployment, progress, faults));
    if (status.length > 0) return [...status, ...(progress.writes ?? [])];
    // As in Hive, `spec.installed` follows the condition in a write of its own.
    const spec = { installed: true, clusterMetadata: progress.clusterMetadata };
    const writes = isTrue(deployment, "Provisioned") ? patch(deployment, { spec }) : [...(progress.writes ?? [])];
    return writes.length > 0 ? writes : timers(hub, deployment);
  },
};

function followInstaller(hub: HubView, deployment: KubeObject): Progress {
  const installer = installerOf(hub, deployment);
  const copied = installerConditions.map((type) => copyCondition(installer, type, `ClusterInstall${type}`));
  const imageSet = hub.get(ClusterImageSet, textAt(installer, "spec", "imageSetRef", "name"));
  const version = imageSet && releaseInImageSet(imageSet).version;
  const clusterMetadata = isInstalled(deployment) ? undefined : valueAt(installer, ["spec", "clusterMetadata"]);
  if (isInstalled(deployment) || (isTrue(installer, "Completed") && clusterMetadata)) {
    return { conditions: [...copied, provisioned], version, clusterMetadata };
  }
  const state: Condition =
    isTrue(installer, "Stopped") && isTrue(installer, "Failed")
      ? ["Provisioned", false, "ProvisionStopped", "Provisioning failed terminally"]
      : ["Provisioned", false, "Provisioning", "Provisioning in progress"];
  const failure = [
    copyCondition(installer, "Failed", "ProvisionFailed"),
    copyCondition(installer, "Failed", "ProvisionStopped"),
  ];
  return { conditions: [...copied, ...failure, state], version };
}

function statusOf(hub: HubView, deployment: KubeObject, progress: Progress, faults: Faults): JsonObject {
  const old = mapAt(deployment.status);
  const common = {
    installVersion: old.installVersion ?? progress.version,
    installRestarts: progress.restarts ?? old.installRestarts,
  };
  if (!progress.conditions.includes(provisioned))
    return { ...common, conditions: stamp(hub, old, progress.conditions) };
  const power = hasInstaller(deployment) ? alwaysOn : nextPower(deployment);
  const synced: Condition[] = [["SyncSetFailed", false, "SyncSetApplySuccess", "SyncSet apply is successful"]];
  const health: Condition[] = [
    ...power.conditions,
    ...(hasInstaller(deployment) ? [] : synced),
    faults.has("unhealthy")
      ? ["Unreachable", true, "ErrorConnectingToCluster", "dial tcp: i/o timeout"]
      : ["Unreachable", false, "ClusterReachable", "cluster is reachable"],
  ];
  return {
    ...common,
    conditions: stamp(hub, old, [...progress.conditions, ...health]),
    apiURL: `https://api.${domainOf(deployment)}:6443`,
    webConsoleURL: `https://console-openshift-console.apps.${domainOf(deployment)}`,
    installedTimestamp: old.installedTimestamp ?? hub.now,
    powerState: power.state,
  };
}

function deprovision(hub: HubView, deployment: KubeObject, faults: Faults): Write[] {
  const release = dropFinalizer(deployment, finalizer);
  if (hasInstaller(deployment)) {
    const installer = installerOf(hub, deployment);
    if (installer) return remove(installer);
    return faults.has("destroy-stall") ? [] : release;
  }
  const spec = mapAt(deployment.spec);
  if (spec.preserveOnDelete === true || !spec.clusterMetadata) return release;
  if (isDeleting(hub.get(Namespace, deployment.metadata.namespace))) {
    const what = "its namespace was deleted first, so Hive could not remove its cloud resources";
    return [...createIfMissing(hub, incident("leaked", deployment, what)), ...release];
  }
  const problem = credentialsProblem(hub, deployment);
  if (!problem && !faults.has("destroy-stall") && reasonOf(deployment, "Provisioned") === "Deprovisioning")
    return release;
  const loggedIn: Condition = [
    "DeprovisionLaunchError",
    false,
    "AuthenticationSucceeded",
    "Credential check succeeded",
  ];
  const conditions: Condition[] = problem
    ? [
        ["DeprovisionLaunchError", true, "AuthenticationFailed", problem],
        ["Provisioned", false, "DeprovisionFailed", "Cluster deprovision failed"],
      ]
    : [
        // Hive reports a good login only after a bad one.
        ...(reasonOf(deployment, "DeprovisionLaunchError")?.startsWith("Authentication") ? [loggedIn] : []),
        ["Provisioned", false, "Deprovisioning", "Cluster is deprovisioning"],
      ];
  const changed = ["Hibernating", "Ready", ...conditions.map(([type]) => type)];
  const kept = listAt(deployment.status, "conditions").filter((old) => !changed.includes(textAt(old, "type") ?? ""));
  return setStatus(deployment, {
    ...mapAt(deployment.status),
    powerState: "Unknown",
    conditions: [...kept, ...stamp(hub, deployment.status, conditions)],
  });
}
