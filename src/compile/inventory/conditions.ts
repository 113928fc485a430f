// Every condition type that the assisted service and Metal3 put on an inventory's objects, and what it means to us.
import { changedAt, conditionCause, exists, field, firstOf, narrowed, text } from "../../chain/build.ts";
import type { Cause, KnownConditions, Note } from "../../chain/chain.ts";
import type { Selection, Template } from "../../chain/language.ts";
import type { Next, NextStep, Seen } from "../../chain/next-step.ts";
import { dated } from "../common/remedies.ts";
import * as remedies from "./remedies.ts";

/** What a condition looks like when it explains a wait. */
export type Trouble = { readonly type: string; readonly status: string; readonly reason?: string };

/** By type, the deepest cause first. `null` is for a type that says nothing that the others do not. */
export type Meanings = Readonly<Record<string, (Omit<Trouble, "type"> & { readonly next?: Next }) | null>>;

export function troublesOf(meanings: Meanings): Trouble[] {
  return Object.entries(meanings).flatMap(([type, trouble]) =>
    trouble ? [{ type, status: trouble.status, ...(trouble.reason && { reason: trouble.reason }) }] : [],
  );
}

export function known(object: Selection, meanings: Meanings): KnownConditions {
  return { object, types: new Set(Object.keys(meanings)) };
}

export const ofAgent: Meanings = {
  Installed: { status: "False", reason: "InstallationFailed", next: remedies.failedInstall },
  // Otherwise False only says that the host is free.
  Bound: { status: "False", reason: "UnbindingPendingUserAction", next: remedies.unbinding },
  SpecSynced: { status: "False", next: remedies.refusedHostSetting(undefined) },
  Connected: { status: "False", next: remedies.disconnected },
  Validated: { status: "False", next: remedies.failedValidation },
  // Its node could not be taken out of the cluster, so the Agent cannot be deleted.
  Cleanup: { status: "False", next: remedies.failedCleanup },
  // The sum of Validated and the approval.
  RequirementsMet: null,
};

export const ofInfraEnv: Meanings = {
  ImageCreated: { status: "False" },
  // Only for an InfraEnv with a clusterRef, and ImageCreated then fails too.
  ClusterDeploymentReference: null,
};

export const ofPreprovisioningImage: Meanings = {
  Error: { status: "True" },
  // False for a minute after every new image.
  Ready: null,
};

/** Older Metal3 has none of them, and `operationalStatus` and `errorMessage` say the same in every version. */
export const ofBareMetalHost: Meanings = {
  Manageable: null,
  AvailableForProvisioning: null,
  Provisioned: null,
  Ready: null,
  Progressing: null,
  // What the BMC thinks of the hardware, such as of a spare power supply: see `hardwareWarning`.
  Healthy: null,
};

export const agentTroubles = troublesOf(ofAgent);

/** `own` has the steps, by type, that depend on whose object it is. */
export function causesOf(object: Selection, meanings: Meanings, own: Readonly<Record<string, Next>> = {}): Cause[] {
  return troublesOf(meanings).map(({ type, status, reason }) => ({
    ...conditionCause(object, type, status, reason),
    next: own[type] ?? meanings[type]?.next,
  }));
}

interface AgentOptions {
  readonly troubles?: readonly Trouble[];
  readonly sources?: remedies.HostSources;
  /** What follows a failed install, which only the cluster that has the host can say. */
  readonly failed?: (seen: Seen, agent: Selection) => NextStep | undefined;
}

/** Each names the host, where a plain cause would give the Agent's UUID. */
export function agentCauses(
  agents: Selection,
  { troubles = agentTroubles, sources, failed }: AgentOptions = {},
): Cause[] {
  return troubles.map((condition) => {
    const { type, reason } = condition;
    const troubled = narrowed(agents, { status: { conditions: [condition] } });
    const message = field(troubled, "status", "conditions", condition, "message");
    const next: Next = (seen) => {
      if (type === "SpecSynced") return remedies.refusedHostSetting(sources?.(seen.text(hostNameOf(troubled))))(seen);
      if (reason === "InstallationInProgress") return remedies.installingHost(seen);
      return (type === "Installed" && failed?.(seen, troubled)) || ofAgent[type]?.next?.(seen);
    };
    const say = text("host ", hostNameOf(troubled), ": ", message);
    return {
      when: exists(troubled),
      say,
      next: dated(next, type === "Installed" ? installStageBegan(troubled) : changedAt(troubled, type)),
    };
  });
}

/** While preparing fails on a host and is tried again, no condition of the Agent or its cluster says so. */
export function failedImagePull(agents: Selection): Cause {
  const check = { id: "container-images-available", status: "failure" };
  const troubled = narrowed(agents, { status: { validationsInfo: { network: [check] } } });
  const message = field(troubled, "status", "validationsInfo", "network", check, "message");
  return {
    when: exists(troubled),
    say: text("preparing host ", hostNameOf(troubled), " failed: ", message),
    next: remedies.failedPull,
  };
}

/** Installed is false from a host's first boot, so its own time says nothing of an install. */
export function installStageBegan(agent: Selection): Template {
  return firstOf(field(agent, "status", "progress", "stageStartTime"), changedAt(agent, "Bound"));
}

function hostNameOf(agent: Selection): Template {
  return firstOf(field(agent, "spec", "hostname"), field(agent, "metadata", "name"));
}

/** A server with a hardware warning still runs, so it keeps nothing from being ready. */
export function hardwareWarning(bareMetalHosts: Selection): Note {
  const condition = { type: "Healthy", status: "False" };
  const ailing = narrowed(bareMetalHosts, { status: { conditions: [condition] } });
  const level = field(ailing, "status", "conditions", condition, "reason");
  const say = text("The BMC of host ", field(ailing, "metadata", "name"), " reports its hardware as ", level, ".");
  return { when: exists(ailing), say };
}
