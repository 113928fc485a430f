// Every condition type that Hive defines, and what it means for a cluster that Hive installs itself.
import { any, conditionCause, hasCondition } from "../../../chain/build.ts";
import type { Cause } from "../../../chain/chain.ts";
import type { Condition, Selection } from "../../../chain/language.ts";
import type { HiveInstall } from "../../../model/install.ts";
import type { Remedy } from "./remedies.ts";
import * as remedies from "./remedies.ts";

/** It holds up the install, is a fault of the running cluster, or holds up the destroy. */
type Stage = "install" | "running" | "destroy";

/** The status, and perhaps the reason, with which a condition is trouble at a stage. */
type Trouble = readonly [stage: Stage, status: "True" | "False", reason?: string];

interface Meaning {
  readonly troubles: readonly Trouble[];
  readonly next?: Remedy;
}

/** The most telling come first. */
type Meanings = Readonly<Record<string, Meaning>>;

const means = (next: Remedy, ...troubles: Trouble[]): Meaning => ({ troubles, next });
const nothing: Meaning = { troubles: [] };

export const deploymentConditions: Meanings = {
  DeprovisionLaunchError: means(remedies.refusedLogin, ["destroy", "True"]),
  AuthenticationFailure: means(remedies.refusedLogin, ["install", "True"], ["destroy", "True"]),
  // It keeps the last attempt's failure while the next one runs.
  ProvisionFailed: means(remedies.failedAttempt, ["install", "True"]),
  ProvisionStopped: means(remedies.failedAttempt, ["install", "True"]),
  RequirementsMet: means(remedies.unmetRequirement, ["install", "False"]),
  InstallerImageResolutionFailed: means(remedies.missingRelease, ["install", "True"]),
  InstallImagesNotResolved: means(remedies.resolving, ["install", "True"]),
  InstallLaunchError: means(remedies.installPod, ["install", "True"]),
  DNSNotReady: means(remedies.dnsZone, ["install", "True"]),
  AWSPrivateLinkFailed: means(remedies.inCloud, ["install", "True"], ["running", "True"]),
  PrivateLinkFailed: means(remedies.inCloud, ["install", "True"], ["running", "True"]),
  Provisioned: means(remedies.provisioning, ["install", "False"], ["destroy", "False"]),
  // Their other reasons are the stages of a change of power, which `power.ts` follows.
  Hibernating: means(remedies.inCloud, ["running", "False", "FailedToStop"]),
  Ready: means(remedies.inCloud, ["running", "False", "FailedToStartMachines"]),
  // A fault only while the cluster should be on, so `power.ts` reads it too.
  Unreachable: nothing,
  ControlPlaneCertificateNotFound: means(remedies.onHub, ["running", "True"]),
  IngressCertificateNotFound: means(remedies.onHub, ["running", "True"]),
  // Its other reasons say that syncing has not begun, or was paused on purpose.
  SyncSetFailed: means(remedies.onHub, ["running", "True", "SyncSetApplyFailure"]),
  RelocationFailed: means(remedies.onHub, ["running", "True"]),
  // Progress, whose failure has a condition of its own.
  AWSPrivateLinkReady: nothing,
  PrivateLinkReady: nothing,
  // Says which of two addresses Hive uses.
  ActiveAPIURLOverride: nothing,
  // Hive removes it, and reports the same in RequirementsMet.
  ClusterImageSetNotFound: nothing,
  // Copies from another installer's object, which the engine of that installer reads.
  ClusterInstallRequirementsMet: nothing,
  ClusterInstallCompleted: nothing,
  ClusterInstallFailed: nothing,
  ClusterInstallStopped: nothing,
};

export const poolConditions: Meanings = {
  UnsupportedConfiguration: means(remedies.poolSetting, ["running", "True"]),
  InvalidSubnets: means(remedies.poolSetting, ["running", "True"]),
  NoMachinePoolNameLeasesAvailable: means(remedies.poolSetting, ["running", "True"]),
  NotEnoughReplicas: means(remedies.poolSetting, ["running", "True"]),
  MachineSetsGenerated: means(remedies.poolSetting, ["running", "False"]),
  Synced: means(remedies.poolSetting, ["running", "False"]),
};

function troublesAt(meanings: Meanings, stage: Stage): { type: string; status: string; reason?: string }[] {
  return Object.entries(meanings).flatMap(([type, { troubles }]) =>
    troubles.filter(([at]) => at === stage).map(([, status, reason]) => ({ type, status, reason })),
  );
}

export function inTrouble(object: Selection, meanings: Meanings, stage: Stage): Condition {
  return any(
    ...troublesAt(meanings, stage).map(({ type, status, reason }) => hasCondition(object, type, status, reason)),
  );
}

export function troubleCauses(object: Selection, meanings: Meanings, stage: Stage, install?: HiveInstall): Cause[] {
  return troublesAt(meanings, stage).map(({ type, status, reason }) => ({
    ...conditionCause(object, type, status, reason),
    next: (seen) => meanings[type]?.next?.(seen, install),
  }));
}

export const deploymentConditionTypes: ReadonlySet<string> = new Set(Object.keys(deploymentConditions));
export const poolConditionTypes: ReadonlySet<string> = new Set(Object.keys(poolConditions));
