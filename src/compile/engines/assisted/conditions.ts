// Every condition type that the assisted service puts on an AgentClusterInstall, and what it means to us.
import { all, changedAt, conditionCause, field, hasCondition, matches, not, text } from "../../../chain/build.ts";
import type { Cause } from "../../../chain/chain.ts";
import type { Condition, Selection, Template } from "../../../chain/language.ts";
import type { Next } from "../../../chain/next-step.ts";
import { dated } from "../../common/remedies.ts";
import {
  failedInstall,
  failedPreparation,
  failingValidations,
  installing,
  type Remedy,
  refusedSetting,
  type Subject,
} from "./remedies.ts";

export const ofAgentClusterInstall = {
  // Until it is mended the service does nothing else for the cluster, and installs no further host.
  SpecSynced: { status: "False", remedy: refusedSetting },
  Failed: { status: "True", remedy: (seen, { install }) => failedInstall(seen, install) },
  // The service prepares again and again, and Completed swings between two harmless reasons.
  LastInstallationPreparationFailed: { status: "True", remedy: failedPreparation },
  Validated: { status: "False", remedy: failingValidations },
  RequirementsMet: { status: "False", remedy: installing },
  Completed: { status: "False", remedy: installing },
  // The sum of Completed and Failed.
  Stopped: null,
} as const satisfies Record<string, { status: string; remedy: Remedy } | null>;

type Telling = Exclude<keyof typeof ofAgentClusterInstall, "Stopped">;

/** The reasons of Completed under which the webhook lets the spec change no more. */
export const frozenReasons = ["InstallationInProgress", "InstallationCompleted", "InstallationFailed"] as const;

export function specIsRefused(install: Selection): Condition {
  return hasCondition(install, "SpecSynced", "False");
}

function nextFor(type: Telling, subject: Subject): Next {
  return (seen) => ofAgentClusterInstall[type].remedy(seen, subject);
}

export function installCause(install: Selection, type: Telling, subject: Subject): Cause {
  return { ...conditionCause(install, type, ofAgentClusterInstall[type].status), next: nextFor(type, subject) };
}

/** Why an install has not finished. What its hosts report goes between the cluster's faults and its summaries. */
export function installCauses(install: Selection, ofHosts: readonly Cause[], subject: Subject): Cause[] {
  const cause = (type: Telling): Cause => installCause(install, type, subject);
  const of = (type: Telling, said: Cause): Cause => ({
    ...said,
    next: dated(nextFor(type, subject), changedAt(install, type)),
  });
  return [
    cause("SpecSynced"),
    ...ofHosts,
    cause("Failed"),
    of("LastInstallationPreparationFailed", whyUnprepared(install)),
    of("Validated", failedValidations(install)),
    cause("RequirementsMet"),
    cause("Completed"),
  ];
}

function messageOf(install: Selection, type: string): Template {
  return field(install, "status", "conditions", { type }, "message");
}

function whyUnprepared(install: Selection): Cause {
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
