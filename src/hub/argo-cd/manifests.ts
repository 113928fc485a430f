// All that a hub needs for Argo CD to sync the folder that `slipway render --out` writes.
import { assemble } from "../../chain/stamp.ts";
import { AppProject, ClusterDeployment, ClusterRole, ClusterRoleBinding } from "../../kube/kinds.ts";
import { groupOf, ref } from "../../kube/object.ts";
import type { GitOps } from "../../model/cluster.ts";
import type { Fleet } from "../../model/fleet.ts";
import { hubRules } from "../controller-setup.ts";
import { application, applicationController, argoCdPatch, instance, type SetupObject, thisHub } from "./instance.ts";

const name = "slipway-manifests";

/** An export follows `version` here, but Hive refuses a change: it says only what the cluster was installed with. */
const installedRelease = {
  group: groupOf(ClusterDeployment),
  kind: ClusterDeployment.kind,
  jsonPointers: ["/spec/provisioning/releaseImage"],
};

/** In the order in which to apply them. */
export function manifestsSetup(fleet: Fleet, hub: string | undefined, source: GitOps): SetupObject[] {
  const roleRef = { apiGroup: groupOf(ClusterRole), kind: ClusterRole.kind, name };
  const spec = {
    sourceRepos: [source.repository],
    destinations: [{ server: thisHub, namespace: "*" }],
    clusterResourceWhitelist: [{ group: "*", kind: "*" }],
  };
  const syncOptions = ["RespectIgnoreDifferences=true", "FailOnSharedResource=true"];
  return [
    { object: assemble(ref(ClusterRole, name), { rules: hubRules(fleet, hub) }) },
    { object: assemble(ref(ClusterRoleBinding, name), { roleRef, subjects: [applicationController] }) },
    { object: argoCdPatch(), patch: true },
    { object: assemble(ref(AppProject, name, instance), { spec }) },
    { object: application(name, { project: name, source, syncOptions, ignoreDifferences: [installedRelease] }) },
  ];
}
