import { isIP } from "node:net";
import { uniqueBy } from "../../base/collections.ts";
import { UsageError } from "../../base/errors.ts";
import { formatIp, type IpRange, parseIp, subnetOf } from "../../model/address.ts";

const maxTargets = 4096;

export interface Target {
  /** `https://192.0.2.10`, with its port unless that is the scheme's own. */
  readonly origin: string;
  /** It came from a range, where an address that nothing uses is no fault. */
  readonly swept: boolean;
}

/** Every BMC that the operands name: addresses or names (with a port or scheme), ranges and CIDRs. */
export function expandTargets(operands: readonly string[], port?: number): Target[] {
  const targets: Target[] = [];
  for (const operand of operands.flatMap((text) => text.split(/[\s,]+/)).filter(Boolean)) {
    const span = cidrSpan(operand) ?? rangeSpan(operand);
    const size = span ? span.last - span.first + 1n : 1n;
    if (BigInt(targets.length) + size > maxTargets) {
      throw new UsageError(
        `${operand} takes this run past ${maxTargets} addresses; discover a smaller range at a time`,
      );
    }
    const hosts = span ? Array.from({ length: Number(size) }, (_, index) => addressIn(span, index)) : [operand];
    targets.push(...hosts.map((host) => ({ origin: originOf(host, port), swept: span !== undefined })));
  }
  const named = new Set(targets.filter((target) => !target.swept).map((target) => target.origin));
  return uniqueBy(targets, (target) => target.origin).map(({ origin }) => ({ origin, swept: !named.has(origin) }));
}

function cidrSpan(operand: string): IpRange | undefined {
  const [, address = "", length] = /^([^/]+)\/(\d{1,3})$/.exec(operand) ?? [];
  const ip = parseIp(address);
  if (!ip) return undefined;
  const subnet = subnetOf(ip, Number(length));
  if (!subnet) throw new UsageError(`${operand} is not a CIDR: its prefix is too long`);
  // No BMC has an IPv4 subnet's network or broadcast address.
  const margin = subnet.family === 4 && subnet.prefix < 31 ? 1n : 0n;
  return { family: subnet.family, first: subnet.first + margin, last: subnet.last - margin };
}

function rangeSpan(operand: string): IpRange | undefined {
  const [, start = "", end = ""] = /^([^-]+)-([\da-f.:]+)$/i.exec(operand) ?? [];
  const from = parseIp(start);
  if (!from) return undefined;
  const to = parseIp(from.family === 4 && /^\d+$/.test(end) ? start.replace(/\d+$/, end) : end);
  if (to?.family !== from.family || to.first < from.first) {
    throw new UsageError(`${operand} is not a range: write 192.0.2.10-192.0.2.40 or 192.0.2.10-40, low end first`);
  }
  return { ...from, last: to.last };
}

function addressIn(span: IpRange, index: number): string {
  return formatIp({ ...span, first: span.first + BigInt(index) });
}

const hostAndPort = /^(?:(https?):\/\/)?(\[[\da-f:.]+\]|[a-z\d][a-z\d.-]*)(?::(\d{1,5}))?(?:\/(?:redfish\/v1\/?)?)?$/i;

function originOf(operand: string, defaultPort?: number): string {
  if (operand.includes("@")) {
    throw new UsageError("an address takes no login: set SLIPWAY_BMC_USERNAME and SLIPWAY_BMC_PASSWORD");
  }
  const text = isIP(operand) === 6 ? `[${operand}]` : operand;
  const [, scheme = "https", host = "", port = defaultPort] = hostAndPort.exec(text) ?? [];
  const url = `${scheme}://${host}${port === undefined ? "" : `:${port}`}`;
  // A URL parser reads 10.1 and 010.0.0.1 as other addresses than the user meant.
  const misread = /(^|\.)(\d+|0x[\da-f]*)\.?$/i.test(host) && !isIP(host);
  if (!host || misread || !URL.canParse(url)) {
    throw new UsageError(`${JSON.stringify(operand)} is not an address, a host name, a range or a CIDR`);
  }
  return new URL(url).origin;
}
