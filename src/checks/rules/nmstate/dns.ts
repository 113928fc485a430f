// What NMState refuses in `dns-resolver`. NetworkManager keeps these settings in an interface, so one must fit.
import { keyOf } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { didYouMean } from "../../../base/words.ts";
import { type Family, parseIp } from "../../../model/address.ts";
import { isAutomatic, isEnabled, type Link, type Links, mayHaveIp } from "./links.ts";
import { type Refusal, refusal } from "./refusal.ts";
import { familyOf, wordAt } from "./scalars.ts";
import { undefinedInterface } from "./stacking.ts";

const options = `attempts: ndots: timeout: debug edns0 inet6 ip6-bytestring ip6-dotint no-aaaa no-check-names
  no-ip6-dotint no-reload no-tld-query rotate single-request single-request-reopen trust-ad use-vc`.split(/\s+/);

const itemsAsText = (list: Traced): Traced<string>[] => list.items().map((item) => wordAt(item) ?? item.with("null"));

function isAddressed(links: Links, link: Link, family: Family): boolean {
  const hasOne = link.name === "lo" || link.entry.at(`ipv${family}`, "address").items().length > 0;
  return (
    link.state === "up" && isEnabled(link, family) && (hasOne || isAutomatic(link, family)) && mayHaveIp(links, link)
  );
}

function holds(links: Links, family: Family): boolean {
  return [...links.kernel.values()].some((link) => link.type !== "loopback" && isAddressed(links, link, family));
}

export function* dnsRefusals(config: Traced<unknown>, links: Links): Iterable<Refusal> {
  const dns = config.at("dns-resolver", "config");
  for (const option of itemsAsText(dns.at("options"))) {
    const name = option.value.replace(/:.*/s, ":");
    if (options.includes(name)) continue;
    yield refusal(option, `NMState knows no DNS option ${option.value}`, didYouMean(name, options) ?? "remove it");
  }
  const servers = itemsAsText(dns.at("server"));
  const [first] = [
    ...servers.flatMap((server) => [...serverRefusals(server, links)]),
    ...unusable(dns, servers, links),
  ];
  if (first) yield first;
}

function* serverRefusals(at: Traced<string>, links: Links): Iterable<Refusal> {
  const [, scope] = /^[^%]*:[^%]*%([^%]*)$/.exec(at.value) ?? [];
  if (scope === undefined) {
    if (!parseIp(at.value))
      yield refusal(at, `${JSON.stringify(at.value)} is not an IP address`, "list one address an entry");
    return;
  }
  const link = links.kernel.get(scope);
  if (!link) yield undefinedInterface(links, at, scope);
  else if (!isAddressed(links, link, 6))
    yield refusal(at, `${scope} has no IPv6 address`, "name the interface that has one");
}

function unusable(dns: Traced, servers: readonly Traced<string>[], links: Links): Refusal[] {
  const found = (at: Refusal["at"], message: string, hint: string): Refusal[] => [
    { rule: "unusable-dns-server", at, message, hint },
  ];
  const lost = servers.find(({ value }) => !value.includes("%") && !holds(links, familyOf(value)));
  if (lost) {
    const family = familyOf(lost.value);
    const message = `the host has no IPv${family} address from which to reach name server ${lost.value}`;
    const instead = holds(links, family === 4 ? 6 : 4)
      ? `list an IPv${family === 4 ? 6 : 4} name server instead, or `
      : "";
    return found(lost, message, `${instead}give an interface an IPv${family} address or DHCP, with enabled: true`);
  }
  const switches = servers.filter(
    ({ value }, index) => familyOf(value) !== familyOf(servers[index - 1]?.value ?? value),
  );
  if (switches[1])
    return found(switches[1], "the name servers alternate between IPv4 and IPv6", "list each family together");
  const scoped = servers.filter(({ value }) => value.includes("%"));
  const other = scoped.find(({ value }) => value.split("%")[1] !== scoped[0]?.value.split("%")[1]);
  if (other) return found(other, "the link-local name servers are on several interfaces", "keep those of one");
  const rest = [dns.at("search"), dns.at("options")].find((list) => list.items().length > 0);
  if (!rest || servers.length > 0 || holds(links, 4) || holds(links, 6)) return [];
  return found(
    keyOf(rest),
    "no interface has an address, so none can hold DNS settings",
    "give one an address or DHCP",
  );
}
