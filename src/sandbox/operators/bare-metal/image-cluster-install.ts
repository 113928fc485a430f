import { mapAt, textAt } from "../../../base/json.ts";
import { BareMetalHost, ImageClusterInstall, Secret } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { faultsOf } from "../faults.ts";
import { publishAdminSecrets } from "../hive/admin-secrets.ts";
import { uuidFrom } from "../invented.ts";
import { type Condition, isTrue, stamp } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import type { StandIn } from "../runtime/stand-in.ts";
import {
  annotationsOf,
  createIfMissing,
  isDeleting,
  ownedBy,
  patch,
  setStatus,
  type Write,
} from "../runtime/writes.ts";
import { secretOf, secretText } from "../secrets.ts";
import { preserveLabel } from "../siteconfig/reinstall.ts";
import { hostStateOf, isPoweredOn } from "./host-status.ts";
import { deploymentOf, installerProblem } from "./installer.ts";

const managedAnnotation = "image-based-install-managed";

const outcomes = {
  running: { reason: "ClusterInstallationInProgress", message: "Cluster installation is in progress" },
  failed: { reason: "ClusterInstallationTimedOut", message: "Cluster installation is taking longer than expected" },
  done: { reason: "ClusterInstallationSucceeded", message: "Cluster installation has succeeded" },
};

export const imageClusterInstallStandIn: StandIn = {
  name: "image-based installer",
  kind: ImageClusterInstall,
  reconcile(install, hub) {
    const deployment = deploymentOf(hub, install);
    if (!deployment || isDeleting(install) || isTrue(install, "Completed")) return [];
    const hostRef = mapAt(install.spec, "bareMetalHostRef");
    const host = hub.get(BareMetalHost, textAt(hostRef, "name"), textAt(hostRef, "namespace"));
    if (!host) return unmet(hub, install, "ConfigurationPending", "failed to get its BareMetalHost");
    const problem = installerProblem(hub, install, deployment);
    if (problem) return unmet(hub, install, "ImageCreationFailed", problem);
    if (annotationsOf(host)[managedAnnotation] === undefined) return boot(hub, install, host);
    const faults = faultsOf(hub, install.metadata.name);
    if (!isTrue(install, "RequirementsMet") || !isPoweredOn(host) || faults.has("stall"))
      return report(hub, install, "running");
    if (faults.has("fail")) return report(hub, install, "failed");
    const published = publishIdentity(hub, install, deployment);
    return published.length > 0 ? published : report(hub, install, "done");
  },
};

/** A cluster takes the identity in these Secrets if a reinstall has kept them. They go with the ClusterDeployment. */
function publishIdentity(hub: HubView, install: KubeObject, deployment: KubeObject): Write[] {
  const { name, namespace, uid = "" } = deployment.metadata;
  const labels = { [preserveLabel]: "cluster-identity", "cluster.open-cluster-management.io/backup": "true" };
  const metadata = { ...ownedBy(deployment), labels };
  const texts = { "manifest.json": JSON.stringify({ cluster_id: uuidFrom(uid) }) };
  const fresh = secretOf(`${name}-seed-reconfiguration`, namespace, texts, metadata);
  const kept = hub.get(Secret, fresh.metadata.name, namespace);
  if (!kept) return createIfMissing(hub, fresh);
  const [clusterID = uuidFrom(uid)] = /[\da-f-]{36}/.exec(secretText(kept, "manifest.json")) ?? [];
  return publishAdminSecrets(hub, install, name, { clusterID, metadata });
}

/** The server is powered on this once: nothing does it again if `online` is later set back. */
function boot(hub: HubView, install: KubeObject, host: KubeObject): Write[] {
  const state = hostStateOf(host);
  if (state === "available" || state === "externally provisioned")
    return patch(host, { metadata: { annotations: { [managedAnnotation]: "" } }, spec: { online: true } });
  return unmet(hub, install, "HostConfigurationPending", `its BareMetalHost is not ready, but ${state || "new"}`);
}

function unmet(hub: HubView, install: KubeObject, reason: string, message: string): Write[] {
  return setStatus(install, { conditions: stamp(hub, install.status, [["RequirementsMet", false, reason, message]]) });
}

function report(hub: HubView, install: KubeObject, outcome: keyof typeof outcomes): Write[] {
  const { reason, message } = outcomes[outcome];
  const conditions: Condition[] = [
    ["RequirementsMet", true, "HostConfigurationSucceeded", "The configuration image is attached to the host"],
    ["Completed", outcome === "done", reason, message],
    ["Failed", outcome === "failed", reason, message],
    ["Stopped", outcome === "done", reason, message],
  ];
  const bareMetalHostRef = mapAt(install.spec, "bareMetalHostRef");
  return setStatus(install, { bareMetalHostRef, conditions: stamp(hub, install.status, conditions) });
}
