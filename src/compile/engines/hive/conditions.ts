// Every condition type that Hive defines, and what it means for a cluster that Hive installs itself.
import { any, conditionCause, hasCondition } from "../../../chain/build.ts";
import type { Cause } from "../../../chain/chain.ts";
import type { Condition, Selection } from "../../../chain/language.ts";

/** It holds up the install, is a fault of the running cluster, or holds up the destroy. */
type Stage = "install" | "running" | "destroy";

/** The status, and perhaps the reason, with which a condition is trouble at a stage. */
type Trouble = readonly [stage: Stage, status: "True" | "False", reason?: string];

/** The most telling come first. */
type Meanings = Readonly<Record<string, readonly Trouble[]>>;

export const deploymentConditions: Meanings = {
  DeprovisionLaunchError: [["destroy", "True"]],
  AuthenticationFailure: [
    ["install", "True"],
    ["destroy", "True"],
  ],
  // It keeps the last attempt's failure while the next one runs.
  ProvisionFailed: [["install", "True"]],
  ProvisionStopped: [["install", "True"]],
  RequirementsMet: [["install", "False"]],
  InstallerImageResolutionFailed: [["install", "True"]],
  InstallImagesNotResolved: [["install", "True"]],
  InstallLaunchError: [["install", "True"]],
  DNSNotReady: [["install", "True"]],
  AWSPrivateLinkFailed: [
    ["install", "True"],
    ["running", "True"],
  ],
  PrivateLinkFailed: [
    ["install", "True"],
    ["running", "True"],
  ],
  Provisioned: [
    ["install", "False"],
    ["destroy", "False"],
  ],
  // Their other reasons are the stages of a change of power, which `power.ts` follows.
  Hibernating: [["running", "False", "FailedToStop"]],
  Ready: [["running", "False", "FailedToStartMachines"]],
  // A fault only while the cluster should be on, so `power.ts` reads it too.
  Unreachable: [],
  ControlPlaneCertificateNotFound: [["running", "True"]],
  IngressCertificateNotFound: [["running", "True"]],
  // Its other reasons say that syncing has not begun, or was paused on purpose.
  SyncSetFailed: [["running", "True", "SyncSetApplyFailure"]],
  RelocationFailed: [["running", "True"]],
  // Progress, whose failure has a condition of its own.
  AWSPrivateLinkReady: [],
  PrivateLinkReady: [],
  // Says which of two addresses Hive uses.
  ActiveAPIURLOverride: [],
  // Hive removes it, and reports the same in RequirementsMet.
  ClusterImageSetNotFound: [],
  // Copies from another installer's object, which the engine of that installer reads.
  ClusterInstallRequirementsMet: [],
  ClusterInstallCompleted: [],
  ClusterInstallFailed: [],
  ClusterInstallStopped: [],
};

export const poolConditions: Meanings = {
  UnsupportedConfiguration: [["running", "True"]],
  InvalidSubnets: [["running", "True"]],
  NoMachinePoolNameLeasesAvailable: [["running", "True"]],
  NotEnoughReplicas: [["running", "True"]],
  MachineSetsGenerated: [["running", "False"]],
  Synced: [["running", "False"]],
};

function troublesAt(meanings: Meanings, stage: Stage): { type: string; status: string; reason?: string }[] {
  return Object.entries(meanings).flatMap(([type, troubles]) =>
    troubles.filter(([at]) => at === stage).map(([, status, reason]) => ({ type, status, reason })),
  );
}

export function inTrouble(object: Selection, meanings: Meanings, stage: Stage): Condition {
  return any(
    ...troublesAt(meanings, stage).map(({ type, status, reason }) => hasCondition(object, type, status, reason)),
  );
}

export function troubleCauses(object: Selection, meanings: Meanings, stage: Stage): Cause[] {
  return troublesAt(meanings, stage).map(({ type, status, reason }) => conditionCause(object, type, status, reason));
}

export const deploymentConditionTypes: ReadonlySet<string> = new Set(Object.keys(deploymentConditions));
export const poolConditionTypes: ReadonlySet<string> = new Set(Object.keys(poolConditions));
