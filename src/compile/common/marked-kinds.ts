import type { Kind } from "../../kube/kinds.ts";
import * as kinds from "../../kube/kinds.ts";

// The kinds that a destroy searches for a cluster's mark, in the order in which they can safely go.

export const rootKinds: readonly Kind[] = [kinds.HostedCluster, kinds.ClusterDeployment, kinds.ClusterInstance];

/** Metal3 needs a host's BMC Secret and its InfraEnv until the host is gone. */
export const hostKinds: readonly Kind[] = [kinds.BareMetalHost];

export const accessoryKinds: readonly Kind[] = [
  kinds.NodePool,
  kinds.MachinePool,
  kinds.AgentClusterInstall,
  kinds.InfraEnv,
  kinds.NMStateConfig,
  kinds.ManifestWork,
  kinds.KlusterletAddonConfig,
  kinds.ClusterImageSet,
  kinds.L2Advertisement,
  kinds.IPAddressPool,
  kinds.DNSEndpoint,
  kinds.VeleroSchedule,
  kinds.Secret,
  kinds.ConfigMap,
];

export const searchedKinds: readonly Kind[] = [...rootKinds, ...hostKinds, ...accessoryKinds, kinds.Namespace];
