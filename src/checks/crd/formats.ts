// The string formats that the API server checks. It ignores any other, and so do we.

import { isIP, isIPv6 } from "node:net";
import { isDnsLabel, isDnsSubdomain } from "../../kube/names.ts";
import { isGoDuration } from "../views/syntax.ts";

interface Format {
  readonly expected: string;
  readonly accepts: (text: string) => boolean;
}

const durationUnits = /^(ns|us|µs|ms|s|m|h|hr|d|w|wk)$|^(nano|micro|milli|sec|min|hour|day|week)/;
/** 6, 8 or 20 bytes. */
const mac =
  /^(?=.{14}$|.{17}$|.{19}$|.{23}$|.{49}$|.{59}$)(\p{AHex}{2}([:-])\p{AHex}{2}(\2\p{AHex}{2}){4,}|\p{AHex}{4}(\.\p{AHex}{4}){2,})$/u;
const hostLabel = /^[\p{L}\p{S}\d]([\p{L}\p{S}\d-]{0,61}[\p{L}\p{S}\d])?$/u;

const matching = (expected: string, pattern: RegExp): Format => ({ expected, accepts: (text) => pattern.test(text) });

const formats = new Map<string, Format>(
  Object.entries({
    byte: { expected: "base64", accepts: (text) => text.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text) },
    cidr: { expected: "a network such as 192.0.2.0/24", accepts: (text) => !!parseCidr(withoutLeadingZeros(text)) },
    date: { expected: "a date such as 2026-01-31", accepts: isDate },
    datetime: { expected: "a time such as 2026-01-31T12:00:00Z", accepts: isDateTime },
    duration: { expected: "a duration such as 1h30m", accepts: isDuration },
    email: matching("an email address", /[^\s@]@[^\s@]/),
    hostname: { expected: "a host name", accepts: isHostname },
    ipv4: { expected: "an IPv4 address", accepts: (text) => text.includes(".") && isIP(withoutLeadingZeros(text)) > 0 },
    ipv6: { expected: "an IPv6 address", accepts: (text) => isIPv6(text) && !text.includes("%") },
    k8slongname: { expected: "a DNS subdomain", accepts: isDnsSubdomain },
    k8sshortname: { expected: "a DNS label", accepts: isDnsLabel },
    mac: matching("a MAC address", mac),
    uri: { expected: "an absolute URL or path", accepts: (text) => !!parseRequestUri(text) },
    uuid: matching("a UUID", /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/i),
  } satisfies Record<string, Format>),
);

export function formatNamed(name: string): Format | undefined {
  return formats.get(name.replaceAll("-", ""));
}

function withoutLeadingZeros(text: string): string {
  return text.replace(/(^|[./])0+(?=\d)/g, "$1");
}

export function parseCidr(text: string): { address: string; bits: number } | undefined {
  const [, address = "", bits] = /^([^/%]+)\/(0|[1-9]\d{0,2})$/.exec(text) ?? [];
  const version = isIP(address);
  return version > 0 && Number(bits) <= (version === 4 ? 32 : 128) ? { address, bits: Number(bits) } : undefined;
}

function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

function isDateTime(text: string): boolean {
  const [, date] = /^(.{10})t([01]\d|2[0-3]):[0-5]\d:[0-5]\d(.\d+)?(z|[+-]\d\d:\d\d)$/i.exec(text) ?? [];
  return date !== undefined && isDate(date);
}

/** Go's notation, or any text with an amount and a unit in it. */
function isDuration(text: string): boolean {
  const units = [...text.matchAll(/\d\s*([a-zµ]+)/gi)].map(([, unit = ""]) => unit.toLowerCase());
  return isGoDuration(text) || units.some((unit) => durationUnits.test(unit));
}

function isHostname(text: string): boolean {
  const labels = text.split(".");
  if (text.length > 255 || labels.some((label) => label.length > 63)) return false;
  if (labels.length === 1) return /^[\p{L}\p{S}\d]-?[\p{L}\p{S}\d]*$/u.test(text);
  return /^\p{L}{2,}$/u.test(labels.pop() ?? "") && labels.every((label) => hostLabel.test(label));
}

export interface UrlParts {
  readonly scheme: string;
  readonly host: string;
  readonly path: string;
  readonly query: string;
}

/** As Go's `url.ParseRequestURI`, which is far less forgiving than a browser. */
export function parseRequestUri(text: string): UrlParts | undefined {
  if (/[^ -~\u0080-\uffff]/.test(text)) return undefined;
  const [, scheme = "", rest = "", query = ""] = /^(?:([a-z][a-z\d+.-]*):)?([^?]*)(?:\?(.*))?$/is.exec(text) ?? [];
  const parts = { scheme: scheme.toLowerCase(), host: "", path: "", query };
  if (!rest.startsWith("/")) return scheme || text === "*" ? parts : undefined;
  const [, user = "", host = "", path = rest] = (scheme && /^\/\/(?:([^/]*)@)?([^/]*)(.*)$/s.exec(rest)) || [];
  const validHost =
    /^(\[[^\]]*\]|[\w.~!$&'()*+,;=:<>"\]\u0080-\uffff-]*?)(:\d*)?$/.test(host) &&
    !/:\d*[^\d:][^:]*$/.test(host.replace(/^\[.*\]/, ""));
  const valid = validHost && /^[\w.:~!$&'()*+,;=%@-]*$/.test(user) && !/%(?![\da-f]{2})/i.test(user + path);
  return valid ? { ...parts, host, path } : undefined;
}
