// Why a change to an inventory must wait: each would reboot a server that is in use.
import { absent, all, any, exists, field, matches, not, text, when } from "../../chain/build.ts";
import type { DesiredObject } from "../../chain/chain.ts";
import type { Condition, Template } from "../../chain/language.ts";
import { describeRef } from "../../kube/object.ts";
import type { Host } from "../../model/inventory.ts";
import { twinOf } from "../common/known-server.ts";
import type { InventorySite } from "./site.ts";
import { installing } from "./upstream.ts";

export interface Delay {
  readonly when: Condition;
  readonly because: Template;
}

export function delayed(object: DesiredObject, delays: readonly Delay[]): DesiredObject {
  return {
    ...object,
    onlyIf: not(any(...delays.map((delay) => delay.when))),
    heldBecause: whyDelayed(delays, ""),
  };
}

export function whyDelayed(delays: readonly Delay[], otherwise: Template): Template {
  return delays.reduceRight((other, delay) => when(delay.when, delay.because, other), otherwise);
}

/** A rebuilt discovery image reboots every host that runs from it. */
export function imageInUse(site: InventorySite): Delay {
  const name = field(installing(site.agents), "spec", "hostname");
  return {
    when: not(site.idle),
    because: text("a new discovery image would reboot host ", name, ", which is installing"),
  };
}

export function hostInstalling(host: Host, site: InventorySite): Delay {
  const because = `host ${host.name.value} is installing, and a change could reboot it`;
  return { when: exists(installing(site.agent(host))), because };
}

/** A host must not boot before the image has its network. */
export function networkHeld(host: Host, site: InventorySite): Delay[] {
  const inUse = imageInUse(site);
  const isMissing = all(absent(site.bareMetalHost(host)), absent(site.networkConfig(host)));
  return host.network ? [{ ...inUse, when: all(isMissing, inUse.when) }] : [];
}

/** A host is new until its BareMetalHost is there with this BMC. */
export function knownByOtherName(host: Host, site: InventorySite): Delay {
  const own = site.bareMetalHost(host);
  const address = host.bmc?.address.value;
  const cluster = field(site.agent(host), "spec", "clusterDeploymentName", "name");
  return twinOf(
    `host ${host.name.value}`,
    { mac: host.bootMac?.value, bmc: address },
    not(matches(own, { spec: { bmc: { address } } })),
    [describeRef(own), when(exists(own), text("a node of cluster ", cluster))],
  );
}
