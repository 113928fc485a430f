// What every standalone cluster has in common on the hub: its ClusterDeployment.
import { field, firstOf, matches } from "../../chain/build.ts";
import type { Outputs } from "../../chain/chain.ts";
import type { Condition, Template } from "../../chain/language.ts";
import { ClusterDeployment } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import { consoleClaim } from "./registration.ts";

/** ACM imports a cluster only if this name, its namespace and the ManagedCluster's name are the same. */
export function deploymentRef(name: string): ObjectRef {
  return ref(ClusterDeployment, name, name);
}

export function isInstalled(name: string): Condition {
  return matches(deploymentRef(name), { spec: { installed: true } });
}

export function deploymentOutputs(name: string, running: Template): Outputs {
  const deployment = deploymentRef(name);
  const secretName = (reference: string): Template => field(deployment, "spec", "clusterMetadata", reference, "name");
  return {
    version: firstOf(running, field(deployment, "metadata", "labels", "hive.openshift.io/version")),
    consoleUrl: firstOf(consoleClaim(name), field(deployment, "status", "webConsoleURL")),
    kubeconfig: { namespace: name, name: secretName("adminKubeconfigSecretRef"), key: "kubeconfig" },
    password: { namespace: name, name: secretName("adminPasswordSecretRef"), key: "password" },
  };
}
