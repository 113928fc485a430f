import { groupBy, sortedBy } from "../../base/collections.ts";
import type { DnsRecord } from "../../model/dns.ts";

export interface Zone {
  readonly name: string;
  readonly records: readonly DnsRecord[];
}

export const generatedMark = "; Written by slipway dns. Change the repository, not this file.\n";

export function isInZone(name: string, zone: string): boolean {
  return name === zone || name.endsWith(`.${zone}`);
}

/** A zone that lies inside another is folded into it, so that none needs a delegation. */
export function zonesOf(records: readonly DnsRecord[]): Zone[] {
  const names = new Set(records.map(({ zone }) => zone));
  const widest = ({ zone }: DnsRecord): string => {
    const labels = zone.split(".");
    return labels.map((_, index) => labels.slice(index).join(".")).findLast((name) => names.has(name)) ?? zone;
  };
  return sortedBy(groupBy(records, widest), ([name]) => name).map(([name, own]) => ({ name, records: own }));
}

/** `previous` is the zone's last file, whose serial is kept while nothing changes, and raised when something does. */
export function zoneFile({ name, records }: Zone, nameServer: string, previous = ""): string {
  const relative = (owner: string): string => (owner === name ? "@" : owner.slice(0, -name.length - 1));
  const width = records.reduce((widest, record) => Math.max(widest, relative(record.name).length), 1);
  const line = (owner: string, type: string, value: string): string =>
    `${owner.padEnd(width)} IN ${type.padEnd(4)} ${value}\n`;
  const text = (serial: number): string =>
    [
      `${generatedMark}$ORIGIN ${name}.\n$TTL 300\n`,
      line("@", "SOA", `${nameServer}. hostmaster.${name}. ${serial} 3600 600 1209600 300`),
      line("@", "NS", `${nameServer}.`),
      ...records.map(({ name: owner, type, value }) =>
        line(relative(owner), type, type === "PTR" ? `${value}.` : value),
      ),
    ].join("");
  const serial = Number(/ IN SOA +\S+ \S+ (\d+) /.exec(previous)?.[1] ?? 0);
  return text(serial) === previous ? previous : text(serial + 1);
}
