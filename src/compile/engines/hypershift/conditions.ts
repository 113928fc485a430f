// Every condition type that HyperShift defines for a HostedCluster and a NodePool, and what it means to us.
import { oncePer } from "../../../base/remember.ts";
import {
  all,
  any,
  changedAt,
  conditionCause,
  field,
  isCurrently,
  like,
  matches,
  not,
  text,
} from "../../../chain/build.ts";
import type { Cause } from "../../../chain/chain.ts";
import type { Condition } from "../../../chain/language.ts";
import type { Next } from "../../../chain/next-step.ts";
import type { ObjectRef } from "../../../kube/object.ts";
import { dated } from "../../common/remedies.ts";
import { failingOperator, nodesUpdating, stuckNode } from "../../common/version-remedies.ts";
import type { Remedy, Subject } from "./remedies.ts";
import * as remedies from "./remedies.ts";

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
  readonly next: Remedy;
}

/** By type, deepest cause first. A type without signs never decides whether a cluster is ready. */
export type ConditionTable = Readonly<Record<string, readonly Sign[]>>;

const refusal = (next: Remedy): Sign[] => [{ means: "refusal", status: "False", next }];
const fault = (next: Remedy): Sign[] => [{ means: "fault", status: "False", next }];
const faultIfTrue = (next: Remedy): Sign[] => [{ means: "fault", status: "True", next }];
const kubeVirtFault: Sign[] = [{ means: "fault", status: "False", platform: "KubeVirt", next: remedies.poolSetting }];

function signless(types: string): ConditionTable {
  return Object.fromEntries(types.split(/\s+/).map((type) => [type, []]));
}

export const hostedCluster: ConditionTable = {
  ValidConfiguration: refusal(remedies.clusterSetting),
  ValidReleaseImage: refusal(remedies.release),
  SupportedHostedCluster: refusal(remedies.clusterSetting),
  PlatformCredentialsFound: fault(remedies.reconciliation),
  ValidProxyConfiguration: fault(remedies.clusterSetting),
  // The operator stops at its first error, so no later change reaches the control plane.
  ReconciliationSucceeded: fault(remedies.reconciliation),
  // The rest are copied from the control plane with the cluster's own generation, so they may be about an older spec.
  ValidHostedControlPlaneConfiguration: fault(remedies.clusterSetting),
  ValidReleaseInfo: fault(remedies.reconciliation),
  ValidIDPConfiguration: fault(remedies.clusterSetting),
  InfrastructureReady: fault(remedies.controlPlane),
  EtcdRecoveryActive: faultIfTrue(remedies.controlPlane),
  EtcdAvailable: fault(remedies.controlPlane),
  UnmanagedEtcdAvailable: fault(remedies.controlPlane),
  KubeAPIServerAvailable: fault(remedies.controlPlane),
  Degraded: faultIfTrue(remedies.controlPlane),
  ExternalDNSReachable: fault(remedies.controlPlane),
  // A cluster may be told to run no Ignition server, and then says NotFound.
  IgnitionEndpointAvailable: [
    { means: "fault", status: "False", reason: "WaitingForAvailable", next: remedies.controlPlane },
  ],
  ConfigOperatorReconciliationSucceeded: fault(remedies.controlPlane),
  ClusterVersionReleaseAccepted: fault(remedies.reconciliation),
  ClusterVersionSucceeding: fault(failingOperator),
  ClusterVersionAvailable: fault(failingOperator),
  DataPlaneConnectionAvailable: fault(remedies.controlPlane),
  ControlPlaneConnectionAvailable: fault(remedies.controlPlane),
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
  { means: "refusal", status: "False", reason: "InplaceUpgradeFailed", next: stuckNode },
  { means: "work", status: "True", next: nodesUpdating },
];
const machines: Sign[] = [
  { means: "work", status: "False", unless: ["NotFound", "AsExpected"], next: remedies.machines },
];

export const nodePool: ConditionTable = {
  UpdateManagementEnabled: refusal(remedies.poolSetting),
  // These three are also false for a while in every build, until the control plane has said what it runs.
  ValidReleaseImage: fault(remedies.poolSetting),
  ValidArchPlatform: fault(remedies.poolSetting),
  ValidMachineConfig: fault(remedies.poolSetting),
  ValidTuningConfig: fault(remedies.poolSetting),
  ValidPlatformConfig: fault(remedies.poolSetting),
  ValidPlatformImage: kubeVirtFault,
  ValidMachineTemplate: kubeVirtFault,
  SupportedVersionSkew: fault(remedies.poolSetting),
  IgnitionEndpointAvailable: fault(remedies.starting),
  // The operator leaves its status empty when the Ignition server reports an error.
  ValidGeneratedPayload: [{ means: "fault", reason: "InvalidConfig", next: remedies.poolSetting }],
  ClusterNetworkCIDRConflict: faultIfTrue(remedies.poolSetting),
  "performance.operator.openshift.io/Degraded": faultIfTrue(remedies.poolSetting),
  AllMachinesReady: machines,
  AllNodesHealthy: machines,
  UpdatingVersion: updating,
  UpdatingConfig: updating,
  UpdatingPlatformMachineTemplate: [{ means: "work", status: "True", next: nodesUpdating }],
  // Each has a wait of its own.
  ...signless("Ready ReconciliationActive"),
  // False in a healthy pool too: ReachedIgnitionEndpoint until a worker boots from the newest Ignition file.
  ...signless(`AutoscalingEnabled AutorepairEnabled ReachedIgnitionEndpoint KubeVirtNodesLiveMigratable
    AWSSecurityGroupAvailable performance.operator.openshift.io/Available
    performance.operator.openshift.io/Progressing performance.operator.openshift.io/Upgradeable`),
};

/** The condition is false for the latest spec, and no retry will help. */
export function refuses(object: ObjectRef, type: string, reason?: string): Condition {
  const message = field(object, "status", "conditions", { type }, "message");
  return all(isCurrently(object, type, "False", reason), not(like(message, remedies.passing)));
}

type Typed = Sign & { readonly type: string };

const signsIn = oncePer((table: ConditionTable): Typed[] =>
  Object.entries(table).flatMap(([type, signs]) => signs.map((sign) => ({ ...sign, type }))),
);

/** One object's conditions, read by a table. */
export class Signs {
  private readonly signs: readonly Typed[];

  constructor(
    private readonly object: ObjectRef,
    table: ConditionTable,
    private readonly subject: Subject,
  ) {
    const platform = subject.install.platform.value;
    this.signs = signsIn(table).filter((sign) => (sign.platform ?? platform) === platform);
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
      const next = this.nextFor(sign);
      if (!unless) return { object, query, next };
      return {
        when: this.has(sign),
        say: text(`${object.kind} ${object.name}: `, field(object, ...query)),
        next: dated(next, changedAt(object, type)),
      };
    });
  }

  /** The message of a condition that is false, with the table's step for it. */
  cause(type: string): Cause {
    const sign = this.signs.find((each) => each.type === type);
    return { ...conditionCause(this.object, type, "False"), next: sign && this.nextFor(sign) };
  }

  private nextFor({ next }: Sign): Next {
    return (seen) => next(seen, this.subject);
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
