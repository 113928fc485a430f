import { isDnsName } from "../kube/names.ts";
import { formatIp, parseIp } from "./address.ts";

export interface BmcAddress {
  /** With any `+http` or `+https`. An address without a scheme is IPMI. */
  readonly scheme: string;
  readonly driver: string;
  /** Host and port in one spelling, without a default port. */
  readonly endpoint: string;
  /** Without repeated or trailing slashes. */
  readonly path: string;
  /** What tells it from other systems behind the same BMC, in one spelling. Empty when the path names none. */
  readonly system: string;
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
  const tidy = path.replace(/\/+/g, "/").replace(/\/$/, "");
  return { scheme, driver, endpoint, path: tidy, system: tidy.toLowerCase().replace(/^\/redfish\/v1(\/systems)?/, "") };
}

/** The scheme makes no other server, and an address without a system stands for the BMC's only one. */
export function sameSystem(left: string, right: string): boolean {
  const a = parseBmcAddress(left.trim());
  const b = parseBmcAddress(right.trim());
  if (!a || !b) return left === right;
  return a.endpoint === b.endpoint && (a.system === b.system || !a.system || !b.system);
}

function canonicalHost(name: string): string | undefined {
  const ip = parseIp(name.replace(/^\[(.*)\]$/, "$1"));
  if (ip) return ip.family === 6 ? `[${formatIp(ip)}]` : name;
  // All digits and dots is a mistyped IP address.
  return isDnsName(name.toLowerCase()) && !/^[\d.]+$/.test(name) ? name.toLowerCase() : undefined;
}
