import {
  absent,
  all,
  any,
  awaiting,
  conditionCause,
  createdAt,
  exists,
  field,
  firstOf,
  hasCondition,
  isSet,
  narrowed,
  not,
  text,
  when,
} from "../../chain/build.ts";
import type { Await, Cause } from "../../chain/chain.ts";
import type { Condition, Selection } from "../../chain/language.ts";
import type { Host } from "../../model/inventory.ts";
import type { Site } from "./site.ts";
import { bound } from "./upstream.ts";

export function hasImage({ infraEnv }: Site): Condition {
  return hasCondition(infraEnv, "ImageCreated");
}

function failed(bareMetalHosts: Selection): Selection {
  return narrowed(bareMetalHosts, { status: { operationalStatus: "error" } });
}

export function bmcError(bareMetalHosts: Selection): Cause {
  return { object: failed(bareMetalHosts), query: ["status", "errorMessage"] };
}

export const agentTroubles = [
  { type: "Installed", status: "False", reason: "InstallationFailed" },
  { type: "Bound", status: "False", reason: "UnbindingPendingUserAction" },
  { type: "SpecSynced", status: "False" },
  { type: "Connected", status: "False" },
  { type: "Validated", status: "False" },
];

/** Each names the host, where a plain cause would give the Agent's UUID. */
export function agentCauses(agents: Selection): Cause[] {
  return agentTroubles.map((condition) => {
    const troubled = narrowed(agents, { status: { conditions: [condition] } });
    const message = field(troubled, "status", "conditions", condition, "message");
    const name = firstOf(field(troubled, "spec", "hostname"), field(troubled, "metadata", "name"));
    return { when: exists(troubled), say: text("host ", name, ": ", message) };
  });
}

export function siteCauses(site: Site): Cause[] {
  return [
    conditionCause(site.infraEnv, "ImageCreated", "False"),
    bmcError(site.bareMetalHosts),
    ...agentCauses(site.agents),
  ];
}

/** One wait and not several, because a Policy repeats every host in each. */
export function awaitHosts(site: Site): Await {
  const failing = failed(site.bareMetalHosts);
  const until = all(hasImage(site), absent(failing), ...site.present.map((host) => isUsable(host, site)));
  return awaiting("discovered", "every host to boot and pass its checks", until, {
    phase: "building",
    failedIf: exists(failing),
    causes: () => [
      ...siteCauses(site),
      { when: not(hasImage(site)), say: "the hub has not built the discovery image yet" },
      ...site.present.map((host) => notBooted(host, site)),
    ],
    since: [createdAt(site.infraEnv), createdAt(site.bareMetalHosts)],
  });
}

/** A free host rests in Metal3's `provisioning` for good, so only its Agent can tell. */
function isUsable(host: Host, site: Site): Condition {
  const conditions = ["Connected", "Validated"].map((type) => ({ type, status: "True" }));
  const agent = site.agent(host);
  return any(exists(bound(agent)), exists(narrowed(agent, { spec: { approved: true }, status: { conditions } })));
}

function notBooted(host: Host, site: Site): Cause {
  const state = field(site.bareMetalHost(host), "status", "provisioning", "state");
  const say = host.bmc
    ? text(`host ${host.name.value} has not booted yet`, when(isSet(state), text(" (", state, ")")))
    : `host ${host.name.value} has no BMC: boot it from the ISO that "slipway hosts list" gives`;
  return { when: absent(site.agent(host)), say };
}
