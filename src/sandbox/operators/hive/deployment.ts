// What the other stand-ins need to know of a ClusterDeployment.
import { mapAt, textAt, valueAt } from "../../../base/json.ts";
import { AgentClusterInstall, ImageClusterInstall } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { standInPrefix } from "../runtime/stand-in.ts";

/** The conditions that Hive copies from an installer, each under the prefix `ClusterInstall`. */
export const installerConditions = ["RequirementsMet", "Completed", "Failed", "Stopped"];

export function isInstalled(deployment: KubeObject | undefined): boolean {
  return valueAt(deployment, ["spec", "installed"]) === true;
}

/** Its install began without a pool `worker`, so no pool can take the installer's MachineSets over. */
export const poollessAnnotation = `${standInPrefix}installed-without-pool`;

export function isHibernating(deployment: KubeObject | undefined): boolean {
  return textAt(deployment, "status", "powerState") === "Hibernating";
}

export function cloudOf(deployment: KubeObject): string {
  return Object.keys(mapAt(deployment.spec, "platform"))[0] ?? "";
}

export function domainOf({ spec }: KubeObject): string {
  return `${textAt(spec, "clusterName")}.${textAt(spec, "baseDomain")}`;
}

export function hasInstaller(deployment: KubeObject): boolean {
  return valueAt(deployment.spec, ["clusterInstallRef"]) !== undefined;
}

/** The AgentClusterInstall or ImageClusterInstall that it names. */
export function installerOf(hub: HubView, { spec, metadata }: KubeObject): KubeObject | undefined {
  const imageBased = textAt(spec, "clusterInstallRef", "kind") === ImageClusterInstall.kind;
  const name = textAt(spec, "clusterInstallRef", "name");
  return hub.get(imageBased ? ImageClusterInstall : AgentClusterInstall, name, metadata.namespace);
}
