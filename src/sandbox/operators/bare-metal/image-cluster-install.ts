import { textAt } from "../../../base/json.ts";
import { BareMetalHost, ImageClusterInstall } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { faultsOf } from "../faults.ts";
import { publishAdminSecrets } from "../hive/admin-secrets.ts";
import { type Condition, isTrue, stamp } from "../runtime/conditions.ts";
import type { HubView, StandIn } from "../runtime/stand-in.ts";
import { isDeleting, setStatus, type Write } from "../runtime/writes.ts";
import { hostStateOf } from "./host.ts";
import { deploymentOf, installerProblem } from "./installer.ts";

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
    const problem = installerProblem(hub, install, deployment) ?? hostProblem(hub, install);
    if (problem) {
      return setStatus(install, {
        conditions: stamp(hub, install.status, [["RequirementsMet", false, "HostValidationPending", problem]]),
      });
    }
    const faults = faultsOf(hub, install.metadata.name);
    if (!isTrue(install, "RequirementsMet") || faults.has("stall")) return report(hub, install, "running");
    if (faults.has("fail")) return report(hub, install, "failed");
    const published = publishAdminSecrets(hub, install, install.metadata.name);
    return published.length > 0 ? published : report(hub, install, "done");
  },
};

function hostProblem(hub: HubView, install: KubeObject): string | undefined {
  const [name, namespace] = ["name", "namespace"].map((key) => textAt(install.spec, "bareMetalHostRef", key));
  const host = hub.get(BareMetalHost, name, namespace);
  const usable =
    ["available", "externally provisioned"].includes(hostStateOf(host)) && !textAt(host, "status", "errorMessage");
  return usable ? undefined : `BareMetalHost ${namespace}/${name} is not ready yet`;
}

function report(hub: HubView, install: KubeObject, outcome: keyof typeof outcomes): Write[] {
  const { reason, message } = outcomes[outcome];
  const conditions: Condition[] = [
    ["RequirementsMet", true, "HostValidationSucceeded", "The host's validations are passing and image is ready"],
    ["Completed", outcome === "done", reason, message],
    ["Failed", outcome === "failed", reason, message],
    ["Stopped", outcome !== "running", reason, message],
  ];
  return setStatus(install, { conditions: stamp(hub, install.status, conditions) });
}
