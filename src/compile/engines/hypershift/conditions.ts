// Every condition type that HyperShift defines for a HostedCluster and a NodePool, and what it means to us.
import { all, any, field, isCurrently, like, matches, not, text } from "../../../chain/build.ts";
import type { Cause } from "../../../chain/chain.ts";
import type { Condition } from "../../../chain/language.ts";
import type { ObjectRef } from "../../../kube/object.ts";

/**
 * - `refusal`: it stays so until the spec changes.
 * - `fault`: something is broken, and may heal.
 * - `work`: machines are still coming or changing.
 */
export type Meaning = "refusal" | "fault" | "work";

interface Sign {
  readonly means: Meaning;
  readonly status?: "True" | "False";
  readonly reason?: string;
  /** With these reasons it says only that there is nothing to report on. */
  readonly unless?: readonly string[];
  /** HyperShift sets it on this platform alone. */
  readonly platform?: string;
}

/** By type, deepest cause first. A type without signs never decides whether a cluster is ready. */
export type ConditionTable = Readonly<Record<string, readonly Sign[]>>;

const refusal: Sign[] = [{ means: "refusal", status: "False" }];
const fault: Sign[] = [{ means: "fault", status: "False" }];
const kubeVirtFault: Sign[] = [{ means: "fault", status: "False", platform: "KubeVirt" }];
const faultIfTrue: Sign[] = [{ means: "fault", status: "True" }];

function signless(types: string): ConditionTable {
  return Object.fromEntries(types.split(/\s+/).map((type) => [type, []]));
}

export const hostedCluster: ConditionTable = {
  ValidConfiguration: refusal,
  ValidReleaseImage: refusal,
  SupportedHostedCluster: refusal,
  PlatformCredentialsFound: fault,
  ValidProxyConfiguration: fault,
  // The operator stops at its first error, so no later change reaches the control plane.
  ReconciliationSucceeded: fault,
  // The rest are copied from the control plane with the cluster's own generation, so they may be about an older spec.
  ValidHostedControlPlaneConfiguration: fault,
  ValidReleaseInfo: fault,
  ValidIDPConfiguration: fault,
  InfrastructureReady: fault,
  EtcdRecoveryActive: faultIfTrue,
  EtcdAvailable: fault,
  UnmanagedEtcdAvailable: fault,
  KubeAPIServerAvailable: fault,
  Degraded: faultIfTrue,
  ExternalDNSReachable: fault,
  // A cluster may be told to run no Ignition server, and then says NotFound.
  IgnitionEndpointAvailable: [{ means: "fault", status: "False", reason: "WaitingForAvailable" }],
  ConfigOperatorReconciliationSucceeded: fault,
  ClusterVersionReleaseAccepted: fault,
  ClusterVersionSucceeding: fault,
  ClusterVersionAvailable: fault,
  DataPlaneConnectionAvailable: fault,
  ControlPlaneConnectionAvailable: fault,
  // Each has a wait of its own, in a build, an upgrade or a destroy.
  ...signless(`Available Progressing ReconciliationActive ClusterVersionProgressing CloudResourcesDestroyed
    HostedClusterDestroyed`),
  // Advice and bookkeeping. An upgrade that ClusterVersionUpgradeable holds back shows in Progressing.
  ...signless(`ClusterVersionUpgradeable ClusterVersionRetrievedUpdates ValidKubeVirtInfraNetworkMTU
    ValidKubeVirtInfraNetworkPolicyRBAC KubeVirtNodesLiveMigratable ClusterSizeComputed ClusterSizeTransitionPending
    ClusterSizeTransitionRequired HostedClusterRestoredFromBackup EtcdBackupSucceeded EtcdDataEncryptionUpToDate`),
  // They stay on the HostedControlPlane, and reach us as ClusterVersionSucceeding and ValidReleaseInfo.
  ...signless("ClusterVersionFailing IgnitionServerValidReleaseInfo"),
  // Only for clouds, where Slipway builds no hosted cluster.
  ...signless(`ValidOIDCConfiguration ValidAWSIdentityProvider ValidAWSKMSConfig ValidAzureKMSConfig
    ValidGCPCredentials ValidGCPWorkloadIdentity AWSDefaultSecurityGroupCreated AWSDefaultSecurityGroupDeleted
    AWSEndpointAvailable AWSEndpointServiceAvailable AWSResourceTagConflict AutoNodeEnabled PublicEndpointExposed`),
};

const updating: Sign[] = [
  { means: "refusal", status: "False", reason: "InplaceUpgradeFailed" },
  { means: "work", status: "True" },
];
const machines: Sign[] = [{ means: "work", status: "False", unless: ["NotFound", "AsExpected"] }];

export const nodePool: ConditionTable = {
  UpdateManagementEnabled: refusal,
  // These three are also false for a while in every build, until the control plane has said what it runs.
  ValidReleaseImage: fault,
  ValidArchPlatform: fault,
  ValidMachineConfig: fault,
  ValidTuningConfig: fault,
  ValidPlatformConfig: fault,
  ValidPlatformImage: kubeVirtFault,
  ValidMachineTemplate: kubeVirtFault,
  SupportedVersionSkew: fault,
  IgnitionEndpointAvailable: fault,
  // The operator leaves its status empty when the Ignition server reports an error.
  ValidGeneratedPayload: [{ means: "fault", reason: "InvalidConfig" }],
  ClusterNetworkCIDRConflict: faultIfTrue,
  "performance.operator.openshift.io/Degraded": faultIfTrue,
  AllMachinesReady: machines,
  AllNodesHealthy: machines,
  UpdatingVersion: updating,
  UpdatingConfig: updating,
  UpdatingPlatformMachineTemplate: [{ means: "work", status: "True" }],
  // Each has a wait of its own.
  ...signless("Ready ReconciliationActive"),
  // False in a healthy pool too: ReachedIgnitionEndpoint until a worker boots from the newest Ignition file.
  ...signless(`AutoscalingEnabled AutorepairEnabled ReachedIgnitionEndpoint KubeVirtNodesLiveMigratable
    AWSSecurityGroupAvailable performance.operator.openshift.io/Available
    performance.operator.openshift.io/Progressing performance.operator.openshift.io/Upgradeable`),
};

/** A check also fails when it cannot reach an API or a registry, or misses an object. Only its message tells. */
const passing =
  "not found|unable to handle|[Uu]navailable|refused|reset by|[Tt]imeout|timed out|deadline|no such host|EOF|[Tt]oo [Mm]any|error on the server|status:? 5";

/** The condition is false for the latest spec, and no retry will help. */
export function refuses(object: ObjectRef, type: string, reason?: string): Condition {
  const message = field(object, "status", "conditions", { type }, "message");
  return all(isCurrently(object, type, "False", reason), not(like(message, passing)));
}

type Typed = Sign & { readonly type: string };

/** One object's conditions, read by a table. */
export class Signs {
  private readonly signs: readonly Typed[];

  constructor(
    private readonly object: ObjectRef,
    table: ConditionTable,
    platform: string,
  ) {
    this.signs = Object.entries(table)
      .flatMap(([type, signs]) => signs.map((sign) => ({ ...sign, type })))
      .filter((sign) => (sign.platform ?? platform) === platform);
  }

  refused(): Condition {
    return any(...this.meaning(["refusal"]).map(({ type, reason }) => refuses(this.object, type, reason)));
  }

  shows(...meanings: Meaning[]): Condition {
    return any(...this.meaning(meanings).map((sign) => this.has(sign)));
  }

  causes(...meanings: Meaning[]): Cause[] {
    const { object } = this;
    return this.meaning(meanings).map((sign) => {
      const { type, status, reason, unless } = sign;
      const query = ["status", "conditions", { type, status, reason }, "message"];
      if (!unless) return { object, query };
      return { when: this.has(sign), say: text(`${object.kind} ${object.name}: `, field(object, ...query)) };
    });
  }

  private meaning(meanings: readonly Meaning[]): Typed[] {
    return this.signs.filter(({ means }) => meanings.includes(means));
  }

  private has({ type, status, reason, unless = [] }: Typed): Condition {
    const having = (why: string | undefined): Condition =>
      matches(this.object, { status: { conditions: [{ type, status, reason: why }] } });
    return all(having(reason), ...unless.map((why) => not(having(why))));
  }
}
