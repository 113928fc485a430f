// Objects that an installed operator answers with one condition.
import { AgentServiceConfig, type Kind, StorageClass } from "../../../kube/kinds.ts";
import { isTrue, stamp } from "../runtime/conditions.ts";
import { everyOne } from "../runtime/hub-view.ts";
import type { StandIn } from "../runtime/stand-in.ts";
import { annotationsOf, setStatus } from "../runtime/writes.ts";
import { engines, isEnabled } from "./multicluster.ts";
import { isInstalled } from "./subscription.ts";

export const defaultClassAnnotation = "storageclass.kubernetes.io/is-default-class";

export function operandStandIn(kind: Kind, packageName: string): StandIn {
  return {
    name: packageName,
    kind,
    reconcile(object, hub) {
      const runs = isInstalled(hub, packageName);
      if (!runs && !object.status) return [];
      const [reason, message] = runs ? ["Available", ""] : ["OperatorMissing", `${packageName} is not installed`];
      return setStatus(object, { conditions: stamp(hub, object.status, [["Available", runs, reason, message]]) });
    },
  };
}

const storageClasses = everyOne(StorageClass);

export const inventoryServiceStandIn: StandIn = {
  name: "MCE (AgentServiceConfig)",
  kind: AgentServiceConfig,
  concerns: ({ metadata }) => metadata.name === "agent",
  reconcile(config, hub) {
    // Volumes that are bound stay bound.
    if (isTrue(config, "DeploymentsHealthy") || !isEnabled(engines(hub)[0], "assisted-service")) return [];
    const hasVolumes = storageClasses(hub).some((one) => annotationsOf(one)[defaultClassAnnotation] === "true");
    const [reason, message] = hasVolumes
      ? ["DeploymentSucceeded", "All the deployments managed by Infrastructure-operator are healthy."]
      : ["DeploymentFailure", "Deployment assisted-service is not available"];
    return setStatus(config, {
      conditions: stamp(hub, config.status, [["DeploymentsHealthy", hasVolumes, reason, message]]),
    });
  },
};
