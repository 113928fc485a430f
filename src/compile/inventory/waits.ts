import {
  absent,
  all,
  any,
  awaiting,
  createdAt,
  exists,
  field,
  hasCondition,
  isSet,
  matches,
  narrowed,
  not,
  text,
  when,
} from "../../chain/build.ts";
import type { Await, Cause, KnownConditions } from "../../chain/chain.ts";
import type { Condition, Selection } from "../../chain/language.ts";
import { formatIp, parseIp } from "../../model/address.ts";
import type { Host } from "../../model/inventory.ts";
import { staticAddresses } from "../../model/servers.ts";
import { advised, dated } from "../common/remedies.ts";
import {
  agentCauses,
  causesOf,
  known,
  ofAgent,
  ofBareMetalHost,
  ofInfraEnv,
  ofPreprovisioningImage,
} from "./conditions.ts";
import { knownByOtherName, networkHeld, whyDelayed } from "./delays.ts";
import { awaitsReboot, hasNotStarted, networkHasChanged } from "./reboots.ts";
import { bmcNext, bootByHand, booting, type HostSources, imageNext, sourcesIn } from "./remedies.ts";
import type { InventorySite } from "./site.ts";
import { bound } from "./upstream.ts";

const theIso = 'the ISO that "slipway hosts list" gives';

export function hasImage({ infraEnv }: InventorySite): Condition {
  return hasCondition(infraEnv, "ImageCreated");
}

function failed(bareMetalHosts: Selection): Selection {
  return narrowed(bareMetalHosts, { status: { operationalStatus: "error" } });
}

export function bmcError(bareMetalHosts: Selection, sources?: HostSources): Cause {
  const object = failed(bareMetalHosts);
  return { object, query: ["status", "errorMessage"], next: bmcNext(object, sources) };
}

/** A retired host's BMC may well be dead, and that is no failure of its inventory. */
function staying(site: InventorySite): Selection[] {
  if (site.retired.length === 0) return [site.bareMetalHosts];
  return site.present.filter((host) => host.bmc).map((host) => site.bareMetalHost(host));
}

export function siteCauses(site: InventorySite): Cause[] {
  const { file, name, cluster } = site.inventory;
  const sources = sourcesIn(site.inventory);
  const image = imageNext(`${file.path} or in the host's network`, (cluster ?? name).value);
  return [
    ...advised(image, ...causesOf(site.infraEnv, ofInfraEnv)),
    ...bmcErrors(site),
    ...advised(image, ...causesOf(site.preprovisioningImages, ofPreprovisioningImage)),
    ...agentCauses(site.agents, { sources }),
  ];
}

function bmcErrors(site: InventorySite): Cause[] {
  return staying(site).map((hosts) => bmcError(hosts, sourcesIn(site.inventory)));
}

/** Once every host is usable, an Agent's trouble is that of the cluster that has it. */
export function siteAlarms(site: InventorySite, isReady: boolean): Cause[] {
  return isReady ? bmcErrors(site) : siteCauses(site);
}

export function siteConditions(site: InventorySite): KnownConditions[] {
  return [known(site.infraEnv, ofInfraEnv), known(site.bareMetalHosts, ofBareMetalHost), known(site.agents, ofAgent)];
}

/** One wait and not several, because a Policy repeats every host in each. */
export function awaitHosts(site: InventorySite): Await {
  const isFailing = any(...staying(site).map((hosts) => exists(failed(hosts))));
  const until = all(hasImage(site), not(isFailing), ...site.present.map((host) => isUsable(host, site)));
  return awaiting("discovered", "every host to boot and pass its checks", until, {
    phase: "building",
    failedIf: isFailing,
    causes: () => [
      ...siteCauses(site),
      { when: not(hasImage(site)), say: "the hub has not built the discovery image yet" },
      ...site.present.flatMap((host) => [notBooted(host, site), outdated(host, site)]),
    ],
    next: dated(booting, field(site.infraEnv, "status", "createdTime")),
    alarms: ({ isReady }) => siteAlarms(site, isReady),
    since: [createdAt(site.infraEnv), createdAt(site.bareMetalHosts)],
  });
}

/** A free host rests in Metal3's `provisioning` for good, so only its Agent can tell. */
function isUsable(host: Host, site: InventorySite): Condition {
  const conditions = ["SpecSynced", "Connected", "Validated"].map((type) => ({ type, status: "True" }));
  const agent = site.agent(host);
  const isFree = exists(narrowed(agent, { spec: { approved: true }, status: { conditions } }));
  return all(not(needsBoot(host, site)), any(exists(bound(agent)), isFree));
}

/** It runs from an image that a change has outdated. Of a host without a BMC, only its address can show that. */
export function needsBoot(host: Host, site: InventorySite): Condition {
  if (host.bmc) return awaitsReboot(host, site);
  const interfaces = staticAddresses(host).flatMap(({ ip, family, prefixLength, device }) => {
    const address = parseIp(ip.value);
    const isReported = ["ethernet", "bond", "vlan"].includes(device.text("type")?.value ?? "");
    if (!address || !isReported || typeof prefixLength.value !== "number") return [];
    return [{ [`ipV${family}Addresses`]: [`${formatIp(address)}/${prefixLength.value}`] }];
  });
  const agent = site.agent(host);
  return all(
    networkHasChanged(host, site),
    hasNotStarted(agent),
    not(matches(agent, { status: { inventory: { interfaces } } })),
  );
}

function outdated(host: Host, site: InventorySite): Cause {
  const say = host.bmc
    ? `host ${host.name.value} is to be rebooted from the new discovery image`
    : `host ${host.name.value} still has its old address: boot it again from ${theIso}`;
  return { when: needsBoot(host, site), say, next: host.bmc ? undefined : bootByHand };
}

function notBooted(host: Host, site: InventorySite): Cause {
  const noAgent = absent(site.agent(host));
  if (!host.bmc)
    return { when: noAgent, say: `host ${host.name.value} has no BMC: boot it from ${theIso}`, next: bootByHand };
  const state = field(site.bareMetalHost(host), "status", "provisioning", "state");
  const booting = text(`host ${host.name.value} has not booted yet`, when(isSet(state), text(" (", state, ")")));
  return { when: noAgent, say: whyDelayed([knownByOtherName(host, site), ...networkHeld(host, site)], booting) };
}
