import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { parseCidr, parseRequestUri, type UrlParts } from "../formats.ts";
import { type Library, orFail } from "./library.ts";

class Url {
  constructor(readonly parts: UrlParts) {}
}

function toUrl(text: string): Url {
  orFail(parseRequestUri(text));
  return new Url(orFail(parseRequestUri(text.replace(/#.*/s, ""))));
}

function queryOf({ parts }: Url): Map<string, string[]> {
  const query = new URLSearchParams(parts.query);
  return new Map([...query.keys()].map((key) => [key, query.getAll(key)]));
}

export const urls: Library = {
  types: { Url },
  functions: {
    "isURL(string): bool": (text: string) => parseRequestUri(text) !== undefined,
    "url(string): Url": toUrl,
    "Url.getScheme(): string": (url: Url) => url.parts.scheme,
    "Url.getHost(): string": (url: Url) => url.parts.host,
    "Url.getHostname(): string": (url: Url) => url.parts.host.replace(/:\d*$/, "").replace(/^\[|\]$/g, ""),
    "Url.getPort(): string": (url: Url) => /:(\d*)$/.exec(url.parts.host)?.[1] ?? "",
    "Url.getEscapedPath(): string": (url: Url) => url.parts.path.replace(/[^%[\]]+/g, encodeURI),
    "Url.getQuery(): map<string, dyn>": queryOf,
  },
};

class Ip {
  constructor(readonly address: ipaddr.IPv4 | ipaddr.IPv6) {}

  isIn(...ranges: string[]): boolean {
    return ranges.includes(this.address.range());
  }
}

class Cidr {
  constructor(
    readonly ip: Ip,
    readonly bits: number,
  ) {}

  contains({ address }: Ip): boolean {
    return address.kind() === this.ip.address.kind() && address.match(this.ip.address, this.bits);
  }

  covers(other: Cidr): boolean {
    return other.bits >= this.bits && this.contains(other.ip);
  }

  masked(): Cidr {
    const family = this.ip.address.kind() === "ipv4" ? ipaddr.IPv4 : ipaddr.IPv6;
    return new Cidr(new Ip(family.networkAddressFromCIDR(this.toString())), this.bits);
  }

  toString(): string {
    return `${this.ip.address.toString()}/${this.bits}`;
  }
}

/** Kubernetes allows neither a zone nor an IPv4-mapped address. */
function ipOf(text: string): Ip | undefined {
  const ip = isIP(text) && !text.includes("%") ? new Ip(ipaddr.parse(text)) : undefined;
  return ip?.isIn("ipv4Mapped") ? undefined : ip;
}

function cidrOf(text: string): Cidr | undefined {
  const parts = parseCidr(text);
  const ip = parts && ipOf(parts.address);
  return parts && ip && new Cidr(ip, parts.bits);
}

const isUnspecified = ({ address }: Ip): boolean => address.toByteArray().every((byte) => byte === 0);

function isLinkLocalMulticast({ address }: Ip): boolean {
  const [first, second = 0, third] = address.toByteArray();
  return address.kind() === "ipv4" ? first === 224 && second === 0 && third === 0 : first === 255 && second % 16 === 2;
}

export const addresses: Library = {
  types: { Ip, Cidr },
  namespaces: ["ip"],
  functions: {
    "isIP(string): bool": (text: string) => ipOf(text) !== undefined,
    "ip(string): Ip": (text: string) => orFail(ipOf(text)),
    "ipNamespace.isCanonical(string): bool": (_: unknown, text: string) =>
      orFail(ipOf(text)).address.toString() === text,
    "string(Ip): string": (ip: Ip) => ip.address.toString(),
    "Ip.family(): int": (ip: Ip) => (ip.address.kind() === "ipv4" ? 4n : 6n),
    "Ip.isUnspecified(): bool": isUnspecified,
    "Ip.isLoopback(): bool": (ip: Ip) => ip.isIn("loopback"),
    "Ip.isLinkLocalUnicast(): bool": (ip: Ip) => ip.isIn("linkLocal"),
    "Ip.isLinkLocalMulticast(): bool": isLinkLocalMulticast,
    "Ip.isGlobalUnicast(): bool": (ip: Ip) =>
      !isUnspecified(ip) && !ip.isIn("loopback", "linkLocal", "multicast", "broadcast"),
    "isCIDR(string): bool": (text: string) => cidrOf(text) !== undefined,
    "cidr(string): Cidr": (text: string) => orFail(cidrOf(text)),
    "string(Cidr): string": (cidr: Cidr) => cidr.toString(),
    "Cidr.ip(): Ip": (cidr: Cidr) => cidr.ip,
    "Cidr.masked(): Cidr": (cidr: Cidr) => cidr.masked(),
    "Cidr.prefixLength(): int": (cidr: Cidr) => BigInt(cidr.bits),
    "Cidr.containsIP(Ip): bool": (cidr: Cidr, ip: Ip) => cidr.contains(ip),
    "Cidr.containsIP(string): bool": (cidr: Cidr, text: string) => cidr.contains(orFail(ipOf(text))),
    "Cidr.containsCIDR(Cidr): bool": (cidr: Cidr, other: Cidr) => cidr.covers(other),
    "Cidr.containsCIDR(string): bool": (cidr: Cidr, text: string) => cidr.covers(orFail(cidrOf(text))),
  },
  operators: {
    "Ip == Ip": (left: Ip, right: Ip) => left.address.toString() === right.address.toString(),
    "Cidr == Cidr": (left: Cidr, right: Cidr) => left.toString() === right.toString(),
  },
};
