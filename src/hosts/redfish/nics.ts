import { uniqueBy } from "../../base/collections.ts";
import { type Json, type JsonObject, listAt, textAt, valueAt } from "../../base/json.ts";
import { normaliseMac } from "../../formats/inventory/mac.ts";
import type { RedfishService } from "./service.ts";

export type Nic = {
  readonly mac: string;
  /** The one that it was made with, when it has been given another. */
  readonly permanentMac?: string;
  readonly link: "up" | "down" | "unknown";
  readonly enabled: boolean;
  readonly infiniBand: boolean;
};

/** The host's own interfaces, and every MAC that its adapters show, which can be more. */
export async function readNics(
  service: RedfishService,
  system: JsonObject,
  chassis: readonly JsonObject[],
): Promise<{ nics: Nic[]; allMacs: string[] }> {
  const [interfaces, parts] = await Promise.all([
    service.members(system.EthernetInterfaces),
    adapterParts(service, chassis),
  ]);
  const listed = interfaces.filter(isHostInterface).flatMap(interfaceNic);
  const functions = parts.filter((part) => part.NetDevFuncType !== undefined).flatMap(partNics);
  const ports = parts.filter((part) => part.NetDevFuncType === undefined).flatMap(partNics);
  const fromAdapters = [...functions, ...ports];
  const chosen = [listed, functions, ports].find((nics) => nics.length > 0) ?? [];
  return {
    nics: uniqueBy(chosen, (nic) => nic.mac).map((nic) => completed(nic, fromAdapters)),
    allMacs: [...new Set([...listed, ...fromAdapters].flatMap((nic) => [nic.mac, nic.permanentMac ?? nic.mac]))],
  };
}

/** Best first. Link state only suggests, since a server without an operating system often shows none. */
export function bootCandidates(nics: readonly Nic[]): Nic[] {
  const rank = (nic: Nic): number => (nic.link === "up" ? 0 : nic.enabled ? 1 : 2);
  return nics.filter((nic) => !nic.infiniBand).sort((left, right) => rank(left) - rank(right));
}

async function adapterParts(service: RedfishService, chassis: readonly JsonObject[]): Promise<JsonObject[]> {
  const adapters = await Promise.all(chassis.map((one) => service.members(one.NetworkAdapters)));
  const links = adapters.flat().flatMap((one) => [one.NetworkDeviceFunctions, one.Ports ?? one.NetworkPorts]);
  return (await Promise.all(links.map((link) => service.members(link)))).flat();
}

function isHostInterface(resource: JsonObject): boolean {
  const leadsToBmc = valueAt(resource, ["Links", "HostInterface"]) !== undefined || resource.Id === "ToManager";
  return !leadsToBmc && resource.EthernetInterfaceType !== "Virtual";
}

function interfaceNic(resource: JsonObject): Nic[] {
  const permanent = macOf(resource.PermanentMACAddress);
  const mac = macOf(resource.MACAddress) ?? permanent;
  if (mac === undefined) return [];
  const permanentMac = permanent === mac ? undefined : permanent;
  return [
    { mac, permanentMac, link: linkOf(resource), enabled: resource.InterfaceEnabled !== false, infiniBand: false },
  ];
}

/** A port or a device function, in any of the three schemas. */
function partNics(part: JsonObject): Nic[] {
  const technology = part.NetDevFuncType ?? part.ActiveLinkTechnology ?? part.LinkNetworkTechnology;
  if (technology === "FibreChannel") return [];
  const addresses = [
    textAt(part, "Ethernet", "MACAddress") || textAt(part, "Ethernet", "PermanentMACAddress"),
    ...listAt(part, "Ethernet", "AssociatedMACAddresses"),
    ...listAt(part, "AssociatedNetworkAddresses"),
  ];
  const macs = addresses.map(macOf).filter((mac) => mac !== undefined);
  return macs.map((mac) => ({ mac, link: linkOf(part), enabled: true, infiniBand: technology === "InfiniBand" }));
}

function completed(nic: Nic, fromAdapters: readonly Nic[]): Nic {
  const views = [nic, ...fromAdapters.filter((other) => other.mac === nic.mac)];
  const link = views.find((view) => view.link !== "unknown")?.link ?? "unknown";
  return { ...nic, link, infiniBand: views.some((view) => view.infiniBand) };
}

function linkOf({ LinkStatus: status }: JsonObject): Nic["link"] {
  if (status === "LinkUp" || status === "Up") return "up";
  return status === "LinkDown" || status === "Down" || status === "NoLink" ? "down" : "unknown";
}

function macOf(value: Json | undefined): string | undefined {
  return typeof value === "string" ? normaliseMac(value) : undefined;
}
