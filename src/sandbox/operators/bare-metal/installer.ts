// What the assisted and the image-based installer have in common.
import { textAt } from "../../../base/json.ts";
import { ClusterDeployment, ClusterImageSet } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { pullSecretKey, secretProblem } from "../secrets.ts";

export function deploymentOf(hub: HubView, { spec, metadata }: KubeObject): KubeObject | undefined {
  return hub.get(ClusterDeployment, textAt(spec, "clusterDeploymentRef", "name"), metadata.namespace);
}

export function installerProblem(hub: HubView, installer: KubeObject, deployment: KubeObject): string | undefined {
  const imageSet = textAt(installer.spec, "imageSetRef", "name");
  if (!hub.confirm(ClusterImageSet, imageSet)) return `ClusterImageSet "${imageSet}" not found`;
  return secretProblem(hub, deployment, textAt(deployment.spec, "pullSecretRef", "name"), [pullSecretKey]);
}
