import { fitted } from "../../base/collections.ts";
import type { Traced } from "../../base/traced.ts";
import { type Cidr, type Family, type IpRange, parseIp, subnetOf } from "../../model/address.ts";
import { type BmcAddress, parseBmcAddress } from "../../model/bmc-address.ts";
import { activeDevices, type Server, type StaticAddress, staticAddresses } from "../../model/servers.ts";

/** A server with its text parsed once. What does not parse is unset, and only the rule for its syntax speaks of it. */
export interface ServerView extends Omit<Server, "addresses"> {
  readonly owner: string;
  /** It is installed from an image, and so has no discovery step that maps interfaces by MAC. */
  readonly imageBased: boolean;
  readonly bmc?: BmcAddress;
  readonly devices: readonly Traced[];
  readonly addresses: readonly AddressView[];
  /** Those of a host file, which may be DHCP reservations and so in no network config. */
  readonly namedAddresses: Server["addresses"];
  /** The entries of its map from interface names to MACs. */
  readonly mapped: readonly Traced[];
}

export interface AddressView extends StaticAddress {
  readonly parsed?: IpRange;
  readonly subnet?: Cidr;
}

export function viewServer(server: Server, owner: string, imageBased = false): ServerView {
  return {
    name: server.name,
    hostname: server.hostname,
    role: server.role,
    bmcAddress: server.bmcAddress,
    bootMac: server.bootMac,
    network: server.network,
    rootDeviceHints: server.rootDeviceHints,
    owner,
    imageBased,
    bmc: server.bmcAddress && parseBmcAddress(server.bmcAddress.value),
    devices: fitted(activeDevices(server)),
    addresses: staticAddresses(server).map(viewAddress),
    namedAddresses: server.addresses,
    mapped: server.network?.at("interfaces").items() ?? [],
  };
}

function viewAddress(address: StaticAddress): AddressView {
  const ip = parseIp(address.ip.value);
  const parsed = ip?.family === address.family ? ip : undefined;
  const length = address.prefixLength.value;
  // NMState takes a quoted number too.
  const prefix = typeof length === "number" || (typeof length === "string" && length !== "") ? Number(length) : -1;
  const { family, prefixLength, device } = address;
  return { family, ip: address.ip, prefixLength, device, parsed, subnet: parsed && subnetOf(parsed, prefix) };
}

/** The interface gets an address of this family from the network. */
export function isDynamic(device: Traced, family: Family): boolean {
  const stack = device.at(`ipv${family}`);
  return stack.at("enabled").value !== false && (isOn(stack.at("dhcp")) || isOn(stack.at("autoconf")));
}

function isOn({ value }: Traced): boolean {
  return typeof value !== "object" && /^(1|true|yes|on|y)$/i.test(String(value));
}

/** In lower case; undefined when it is malformed. */
export function parseMac(text: string | undefined): string | undefined {
  return text !== undefined && /^[\da-f]{2}(:[\da-f]{2}){5}$/i.test(text) ? text.toLowerCase() : undefined;
}

export function isLinkLocal({ family, first }: IpRange): boolean {
  return family === 4 ? first >> 16n === 0xa9fen : first >> 118n === 0x3fan;
}
