// The entry of a new server, made from that of the one that it replaces.
import { UserError } from "../../base/errors.ts";
import { isList, isMap, type Json, type JsonObject, listAt, mapAt, mapValues, textAt } from "../../base/json.ts";
import { count, joinWords } from "../../base/words.ts";
import { normaliseMac } from "../../formats/inventory/mac.ts";
import { formatIp, parseIp } from "../../model/address.ts";
import { sameSystem } from "../../model/bmc-address.ts";
import type { Host } from "../../model/inventory.ts";
import { hostServer, type Server, staticAddresses } from "../../model/servers.ts";
import type { Facts } from "./replacement.ts";

/** They say what becomes of the old entry, or name objects that are the old server's alone. */
const ofOldEntry = ["state", "remove", "replacedBy", "hostRef", "pruneManifests"];

export function factsOf(server: Server): Facts {
  const bootMac = server.bootMac?.value;
  const macs = listAt(server.network?.value, "interfaces").flatMap((nic) => textAt(nic, "macAddress") ?? []);
  return {
    bmc: server.bmcAddress?.value,
    bootMac,
    macs: [...new Set(macs.map(canonical))].filter((mac) => mac !== canonical(bootMac ?? "")),
    addresses: staticAddresses(server).map(({ ip }) => ip.value),
  };
}

/** What the command line leaves out, the inventory's host gives. */
export function completed(given: Facts, host: Host | undefined): Facts {
  if (!host) return given;
  const own = factsOf(hostServer(host));
  return {
    bmc: given.bmc ?? own.bmc,
    bootMac: given.bootMac ?? own.bootMac,
    macs: given.macs.length > 0 ? given.macs : own.macs,
    addresses: given.addresses.length > 0 ? given.addresses : own.addresses,
  };
}

/** The old entry with the new server's name, BMC, MACs and addresses. Throws UserError if one of them is missing. */
export function entryLike(entry: JsonObject, old: Server, name: string, facts: Facts): JsonObject {
  const swaps = new Map([[old.hostname.value, name], ...swapsFor(old, name, facts)]);
  const swapped = (value: Json): Json => {
    if (typeof value === "string") return swaps.get(canonical(value)) ?? value;
    return isList(value)
      ? value.map(swapped)
      : isMap(value)
        ? (mapValues(value, (part) => swapped(part ?? null)) as Json)
        : value;
  };
  const isDropped = (key: string): boolean =>
    ofOldEntry.includes(key) || (key === "rootDeviceHints" && namesOneDisk(old));
  return mapAt(swapped(mapValues(entry, (value, key) => (isDropped(key) ? undefined : value)) as Json));
}

/** No other server has that disk. */
export function namesOneDisk({ rootDeviceHints }: Server): boolean {
  return /"(wwn\w*|serialNumber)"|\/by-id\//.test(JSON.stringify(rootDeviceHints?.value ?? {}));
}

function swapsFor(old: Server, name: string, { bmc, bootMac, macs, addresses }: Facts): [string, string][] {
  const had = factsOf(old);
  const oldName = old.hostname.value;
  if (!bmc || !bootMac)
    throw new UserError(
      `nothing gives the BMC and boot MAC of ${name}; give --bmc and --boot-mac, or name a host of an inventory that has both`,
    );
  if (canonical(bootMac) === canonical(had.bootMac ?? "") || sameSystem(bmc, had.bmc ?? ""))
    throw new UserError(
      `${name} has the BMC or the boot MAC of ${oldName}, so it cannot join before that has gone; mark ${oldName} absent and apply, and then add ${name}`,
    );
  if (macs.length < had.macs.length)
    throw new UserError(
      `the network of ${oldName} names ${count(had.macs.length, "further NIC")} (${joinWords(had.macs)}); give --mac for each, in that order`,
    );
  const ofFamily = (list: readonly string[], like: string): string[] =>
    list.filter((address) => parseIp(address)?.family === parseIp(like)?.family);
  const readdressed = had.addresses.map((address): [string, string] => {
    const own = ofFamily(addresses, address)[ofFamily(had.addresses, address).indexOf(address)];
    if (own !== undefined && canonical(own) !== canonical(address)) return [canonical(address), own];
    throw new UserError(
      `${oldName} has the static address ${address}, and keeps it until ${name} has joined; give ${name} another with --address`,
    );
  });
  return [
    [had.bmc ?? bmc, bmc],
    [canonical(had.bootMac ?? bootMac), bootMac],
    ...had.macs.map((mac, index): [string, string] => [mac, macs[index] ?? mac]),
    ...readdressed,
  ];
}

/** One spelling for each MAC and each address. */
function canonical(text: string): string {
  const address = parseIp(text);
  return address ? formatIp(address) : (normaliseMac(text) ?? text);
}
