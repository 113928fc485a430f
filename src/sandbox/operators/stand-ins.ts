import { clusterInfoStandIn, clusterVersionStandIn } from "./acm/cluster-info.ts";
import { clusterNamespaceStandIn, managedClusterStandIn } from "./acm/managed-cluster.ts";
import { propagatorStandIn } from "./acm/propagator.ts";
import { workAgentStandIn } from "./acm/work-agent.ts";
import { agentStandIn } from "./bare-metal/agent.ts";
import { agentClusterInstallStandIn } from "./bare-metal/agent-cluster-install.ts";
import { hostStandIn } from "./bare-metal/host.ts";
import { imageClusterInstallStandIn } from "./bare-metal/image-cluster-install.ts";
import { infraEnvStandIn } from "./bare-metal/infra-env.ts";
import { externalSecretStandIn, secretStoreStandIn } from "./external-secrets.ts";
import { clusterDeploymentStandIn } from "./hive/cluster-deployment.ts";
import { machinePoolStandIn } from "./hive/machine-pool.ts";
import { hostedClusterStandIn } from "./hypershift/hosted-cluster.ts";
import { nodePoolStandIn } from "./hypershift/node-pool.ts";
import { garbageCollector, namespaceTerminator } from "./kubernetes/garbage.ts";
import { loadBalancer } from "./kubernetes/load-balancer.ts";
import { hubStandIns } from "./olm/index.ts";
import type { StandIn } from "./runtime/stand-in.ts";
import { clusterInstanceStandIn } from "./siteconfig/cluster-instance.ts";

export const standIns: readonly StandIn[] = [
  garbageCollector,
  namespaceTerminator,
  loadBalancer,
  hostedClusterStandIn,
  nodePoolStandIn,
  clusterDeploymentStandIn,
  machinePoolStandIn,
  clusterInstanceStandIn,
  infraEnvStandIn,
  hostStandIn,
  agentStandIn,
  agentClusterInstallStandIn,
  imageClusterInstallStandIn,
  managedClusterStandIn,
  clusterNamespaceStandIn,
  clusterVersionStandIn,
  clusterInfoStandIn,
  workAgentStandIn,
  propagatorStandIn,
  secretStoreStandIn,
  externalSecretStandIn,
  ...hubStandIns,
];
