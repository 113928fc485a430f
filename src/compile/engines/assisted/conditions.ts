// Every condition type that the assisted service puts on an AgentClusterInstall, and what it means to us.
import { all, conditionCause, field, hasCondition, matches, not, text } from "../../../chain/build.ts";
import type { Cause } from "../../../chain/chain.ts";
import type { Condition, Selection, Template } from "../../../chain/language.ts";
import type { Meanings } from "../../inventory/conditions.ts";

export const ofAgentClusterInstall = {
  // Until it is mended the service does nothing else for the cluster, and installs no further host.
  SpecSynced: { status: "False" },
  Failed: { status: "True" },
  // The service prepares again and again, and Completed swings between two harmless reasons.
  LastInstallationPreparationFailed: { status: "True" },
  Validated: { status: "False" },
  RequirementsMet: { status: "False" },
  Completed: { status: "False" },
  // The sum of Completed and Failed.
  Stopped: null,
} as const satisfies Meanings;

/** The reasons of Completed under which the webhook lets the spec change no more. */
export const frozenReasons = ["InstallationInProgress", "InstallationCompleted", "InstallationFailed"] as const;

export function specIsRefused(install: Selection): Condition {
  return hasCondition(install, "SpecSynced", "False");
}

/** Why an install has not finished. What its hosts report goes between the cluster's faults and its summaries. */
export function installCauses(install: Selection, ofHosts: readonly Cause[]): Cause[] {
  const cause = (type: Exclude<keyof typeof ofAgentClusterInstall, "Stopped">): Cause =>
    conditionCause(install, type, ofAgentClusterInstall[type].status);
  return [
    cause("SpecSynced"),
    ...ofHosts,
    cause("Failed"),
    failedPreparation(install),
    failedValidations(install),
    cause("RequirementsMet"),
    cause("Completed"),
  ];
}

function messageOf(install: Selection, type: string): Template {
  return field(install, "status", "conditions", { type }, "message");
}

function failedPreparation(install: Selection): Cause {
  const type = "LastInstallationPreparationFailed";
  return {
    when: hasCondition(install, type),
    say: text("preparing the install failed, and the hub is trying again: ", messageOf(install, type)),
  };
}

/** A cluster without hosts is not validated at all, and its message ends at the colon. */
function failedValidations(install: Selection): Cause {
  const empty = { type: "Validated", message: "The cluster's validations are failing: " };
  return {
    when: all(hasCondition(install, "Validated", "False"), not(matches(install, { status: { conditions: [empty] } }))),
    say: messageOf(install, "Validated"),
  };
}
