import { formatIp, parseIp } from "../../model/address.ts";
import { isDomainName } from "./syntax.ts";

export interface BmcAddress {
  /** With any `+http` or `+https`. An address without a scheme is IPMI. */
  readonly scheme: string;
  readonly driver: string;
  /** Host and port in one spelling, without a default port. */
  readonly endpoint: string;
  /** Without repeated or trailing slashes. */
  readonly path: string;
}

const shape = /^(?:([a-z][\w+.-]*):\/\/)?(?:[^/@]*@)?(\[[^\]]+\]|[^/:?]+)(?::(\d{1,5}))?(\/[^?\s]*)?(?:\?\S*)?$/i;

/** Reads an address as the Bare Metal Operator does. Undefined when it names no host. */
export function parseBmcAddress(address: string): BmcAddress | undefined {
  const [, written = "ipmi", name = "", port, path = ""] = shape.exec(address.replace(/^ipmi:(?=\w)/, "ipmi://")) ?? [];
  const host = canonicalHost(name);
  if (host === undefined || Number(port) > 65_535) return undefined;
  const scheme = written.toLowerCase();
  const driver = scheme.replace(/\+https?$/, "");
  const defaultPort = driver === "ipmi" ? 623 : scheme.endsWith("+http") ? 80 : 443;
  const endpoint = port === undefined || Number(port) === defaultPort ? host : `${host}:${Number(port)}`;
  return { scheme, driver, endpoint, path: path.replace(/\/+/g, "/").replace(/\/$/, "") };
}

function canonicalHost(name: string): string | undefined {
  const ip = parseIp(name.replace(/^\[(.*)\]$/, "$1"));
  if (ip) return ip.family === 6 ? `[${formatIp(ip)}]` : name;
  return isDomainName(name.toLowerCase()) ? name.toLowerCase() : undefined;
}
