// The rules for one server's network config.
import { placeKey } from "../../../base/place.ts";
import { Traced } from "../../../base/traced.ts";
import { type Check, type Rule } from "../../rule.ts";
import type { ServerView } from "../../views/server.ts";
import * as host from "./host.ts";
import * as ineffective from "./ineffective.ts";
import type { Refusal } from "./refusal.ts";
import { refusalsFor } from "./verdict.ts";

/** `invalid-address` has spoken of the entry that it lies in. */
function isOfInvalidAddress({ at }: Refusal, { addresses }: ServerView): boolean {
  const place = at instanceof Traced ? at.place : at;
  const entry = placeKey({ ...place, path: place.path.slice(0, -1) });
  return addresses.some(
    ({ ip, subnet }) => !subnet && placeKey({ ...ip.place, path: ip.place.path.slice(0, -1) }) === entry,
  );
}

function isKnockOn(found: Refusal, server: ServerView): boolean {
  return isOfInvalidAddress(found, server) || host.repeatsInMap(server).length > 0;
}

function reporting(name: Refusal["rule"], more: Check<ServerView> = () => []): Rule {
  return {
    name: name ?? "invalid-nmstate",
    severity: "error",
    why: "NMState refuses the config, and no discovery image is built for any host of the InfraEnv.",
    server: (server) => [
      ...refusalsFor(server).filter((found) => found.rule === name && !isKnockOn(found, server)),
      ...more(server),
    ],
  };
}

export const nmstateRules: readonly Rule[] = [
  reporting(undefined),
  {
    ...reporting("unknown-interface", ineffective.missingBases),
    why: "No discovery image is built, or the host boots without a network.",
  },
  reporting("unusable-dns-server"),
  reporting("mtu-too-small"),
  reporting("unknown-bond-option"),
  host.invalidInterfaceMap,
  host.unreachableGateway,
  host.missingDefaultRoute,
  host.missingDnsServer,
  host.bootMacNotConfigured,
  ineffective.unusedInterfaceName,
  ineffective.ineffectiveNetworkSetting,
];
