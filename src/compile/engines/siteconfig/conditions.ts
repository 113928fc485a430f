// Every condition type that SiteConfig and the image-based installer define, and what it means to us.
import { any, field, hasCondition, isSet } from "../../../chain/build.ts";
import type { Cause } from "../../../chain/chain.ts";
import type { Condition } from "../../../chain/language.ts";
import type { ObjectRef } from "../../../kube/object.ts";
import { causesOf, type Meanings, troublesOf } from "../../inventory/conditions.ts";
import { failedStage, pausedOperator, starting, unmetRequirement } from "./remedies.ts";

const failed = { status: "False", reason: "Failed", next: failedStage };

export const ofClusterInstance: Meanings = {
  // The stages of one pass. Each keeps its last value while an earlier one fails.
  ClusterInstanceValidated: failed,
  RenderedTemplates: failed,
  RenderedTemplatesValidated: failed,
  RenderedTemplatesApplied: failed,
  // Defined but never set: a deletion that times out shows in `status.paused`.
  RenderedTemplatesDeleted: failed,
  // The sum of the installer's conditions. It stays true while a later change fails, and as a reinstall begins.
  Provisioned: null,
};

/** In `status.reinstall.conditions`. */
export const ofReinstall = {
  ReinstallRequestProcessed: failed,
  // It comes after the request has been processed, and is tried again.
  ReinstallClusterReimported: failed,
  // When one of these fails, ReinstallRequestProcessed fails with its message.
  ReinstallRequestValidated: null,
  ReinstallPreservationDataBackedup: null,
  ReinstallPreservationDataRestored: null,
  ReinstallClusterIdentityDataDetected: null,
  ReinstallRenderedManifestsDeleted: null,
} as const satisfies Meanings;

export const ofImageClusterInstall: Meanings = {
  // The install has timed out. Stopped stays false, so the ClusterInstance never says so.
  Failed: { status: "True" },
  RequirementsMet: { status: "False", next: unmetRequirement },
  // Its message says what the install is waiting for.
  Stopped: { status: "False", next: starting },
  Completed: null,
};

/** The operator is not applying the ClusterInstance. */
export function isStuck(root: ObjectRef): Condition {
  const stages = troublesOf(ofClusterInstance).map(({ type, status, reason }) =>
    hasCondition(root, type, status, reason),
  );
  return any(isSet(field(root, "status", "paused", "reason")), ...stages);
}

export function whyStuck(root: ObjectRef): Cause[] {
  return [
    { object: root, query: ["status", "paused", "reason"], next: pausedOperator },
    ...causesOf(root, ofClusterInstance),
  ];
}
