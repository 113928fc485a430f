// IP addresses, networks and ranges as intervals, so that one comparison serves them all.
import { isIPv4, isIPv6 } from "node:net";
import ipaddr from "ipaddr.js";

export type Family = 4 | 6;

export interface IpRange {
  readonly family: Family;
  readonly first: bigint;
  readonly last: bigint;
}

export interface Cidr extends IpRange {
  readonly prefix: number;
  /** As written. It differs from `first` when host bits are set. */
  readonly address: bigint;
}

export function addressBits(family: Family): number {
  return family === 4 ? 32 : 128;
}

/** One address. `010.0.0.1`, `10.1` and `fe80::1%eth0` are none. */
export function parseIp(text: string): IpRange | undefined {
  const family = text.includes(":") ? 6 : 4;
  const value = family === 4 ? valueOfIPv4(text) : valueOfIPv6(text);
  return value === undefined ? undefined : { family, first: value, last: value };
}

function valueOfIPv4(text: string): bigint | undefined {
  if (!isIPv4(text)) return undefined;
  let value = 0;
  let octet = 0;
  for (let index = 0; index < text.length; index++) {
    const isDot = text[index] === ".";
    if (isDot) value = (value + octet) * 256;
    octet = isDot ? 0 : octet * 10 + text.charCodeAt(index) - 0x30;
  }
  return BigInt(value + octet);
}

const valueOfIPv6 = (text: string): bigint | undefined => {
  if (!isIPv6(text) || text.includes("%")) return undefined;
  return ipaddr.IPv6.parse(text).parts.reduce((sum, part) => (sum << 16n) | BigInt(part), 0n);
};

export const parseCidr = (text: string): Cidr | undefined => {
  const [, address = "", length] = /^([^/]+)\/(0|[1-9]\d{0,2})$/.exec(text) ?? [];
  const ip = parseIp(address);
  return ip && subnetOf(ip, Number(length));
};

/** The network of that length around an address. */
export function subnetOf({ family, first: address }: IpRange, prefix: number): Cidr | undefined {
  if (!Number.isInteger(prefix) || prefix < 0 || prefix > addressBits(family)) return undefined;
  const hostMask = (1n << BigInt(addressBits(family) - prefix)) - 1n;
  return { family, prefix, address, first: address & ~hostMask, last: address | hostMask };
}

/** An entry of a MetalLB pool: a CIDR, or `first-last`. */
export function parseRange(text: string): IpRange | undefined {
  if (!text.includes("-")) return parseCidr(text);
  const [from, to, ...more] = text.split("-").map((end) => parseIp(end.trim()));
  const valid = from && to && more.length === 0 && from.family === to.family && from.first <= to.first;
  return valid ? { ...from, last: to.last } : undefined;
}

export function contains(outer: IpRange, inner: IpRange): boolean {
  return outer.family === inner.family && outer.first <= inner.first && inner.last <= outer.last;
}

export function overlaps(left: IpRange, right: IpRange): boolean {
  return left.family === right.family && left.first <= right.last && right.first <= left.last;
}

/** The first address, in its one canonical spelling. */
export function formatIp({ family, first }: IpRange): string {
  const length = addressBits(family) / 8;
  const bytes = Array.from({ length }, (_, index) => Number((first >> BigInt(8 * (length - 1 - index))) & 0xffn));
  return ipaddr.fromByteArray(bytes).toString();
}

export function formatCidr(cidr: Cidr): string {
  return `${formatIp(cidr)}/${cidr.prefix}`;
}
