import type { DnsRecord } from "../../model/dns.ts";

export function dnsmasqConfig(records: readonly DnsRecord[]): string {
  const pointers = records.filter(({ type }) => type === "PTR");
  const pointedTo = new Set(pointers.map(({ value }) => value));
  // A host-record also answers for its address, and the first one wins, so the names that PTRs give go first.
  const forward = records.filter(({ type }) => type !== "PTR");
  const ordered = [
    ...forward.filter(({ name }) => pointedTo.has(name)),
    ...forward.filter(({ name }) => !pointedTo.has(name)),
  ];
  const lines = [...ordered.flatMap(forwardLines), ...pointers.map(({ name, value }) => `ptr-record=${name},${value}`)];
  return [...new Set(lines)].map((line) => `${line}\n`).join("");
}

function forwardLines({ name, value }: DnsRecord): string[] {
  if (!name.startsWith("*.")) return [`host-record=${name},${value}`];
  // Without `local`, a question about the other address family would be sent upstream.
  return [`address=/${name.slice(2)}/${value}`, `local=/${name.slice(2)}/`];
}
