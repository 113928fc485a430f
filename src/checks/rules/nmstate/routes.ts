// What NMState refuses in routes and route rules.
import { keyOf } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { parseIp } from "../../../model/address.ts";
import { controllerOf, isEnabled, type Links, linksNamed, mayHaveIp } from "./links.ts";
import { outOfRange, type Refusal, refusal } from "./refusal.ts";
import { familyOf, networkOf, numberOf, wordAt } from "./scalars.ts";
import { undefinedInterface, unresolved } from "./stacking.ts";

export function* routeRefusals(config: Traced<unknown>, links: Links): Iterable<Refusal> {
  for (const route of config.at("routes", "config").items()) {
    const { value: state } = route.at("state");
    if (state === "ignore") continue;
    const [first] = [
      ...valueRefusals(route),
      ...vrfRefusals(route, links),
      ...(state ? [] : hopRefusals(route, links)),
    ];
    if (first) yield first;
  }
  for (const rule of config.at("route-rules", "config").items()) {
    if (rule.at("state").value !== "absent") yield* ruleRefusals(rule, links);
  }
}

function notANetwork(at: Traced<string>): Refusal {
  return refusal(at, `${JSON.stringify(at.value)} is not a network`, "write it as in 192.0.2.0/24, 0.0.0.0/0 or ::/0");
}

function* valueRefusals(route: Traced): Iterable<Refusal> {
  const destination = wordAt(route.at("destination"));
  if (destination && !networkOf(destination.value)) yield notANetwork(destination);
  for (const at of ["next-hop-address", "source"].flatMap((key) => wordAt(route.at(key)) ?? [])) {
    if (!parseIp(at.value))
      yield refusal(at, `${JSON.stringify(at.value)} is not an IP address`, "write one address, or remove the key");
  }
  yield* outOfRange(route, "weight", 1, 256);
  if (route.at("weight").given() && familyOf(destination?.value ?? "") === 6)
    yield refusal(route.at("weight"), "an IPv6 route cannot have a weight", "remove it");
  for (const key of ["cwnd", "mtu", "advmss"]) yield* outOfRange(route, key, 1, 2 ** 32 - 1);
}

function* vrfRefusals(route: Traced, { kernel }: Links): Iterable<Refusal> {
  const at = wordAt(route.at("vrf-name"));
  if (!at) return;
  const [vrf, table] = [kernel.get(at.value), route.at("table-id")];
  if (vrf?.type !== "vrf" || vrf.state !== "up")
    yield refusal(at, `no VRF named ${at.value} is up`, "define it, or correct the name");
  else if (table.given() && numberOf(table.value) !== numberOf(vrf.settings.at("route-table-id").value))
    yield refusal(
      table,
      `this is not the table of VRF ${at.value}`,
      "remove table-id",
      vrf.settings.at("route-table-id"),
    );
}

function* hopRefusals(route: Traced, links: Links): Iterable<Refusal> {
  const [through, destination] = [wordAt(route.at("next-hop-interface")), wordAt(route.at("destination"))];
  const dropping = route.at("route-type").given();
  const network = networkOf(destination?.value ?? "");
  if (dropping && ((through && through.value !== "lo") || route.at("next-hop-address").given()))
    yield refusal(dropping, "a route that drops its packets has no next hop", "remove route-type, or the next hop");
  if (!dropping && !through)
    yield refusal(keyOf(route.at("next-hop-interface")), "the route has no next-hop-interface", "name its interface");
  if (!dropping && destination && network?.family === 4 && network.address >> 24n === 0n && network.prefix >= 8)
    yield refusal(destination, `no route can lead to ${destination.value}`, "for the default route, write 0.0.0.0/0");
  if (!through) return;
  const [link] = linksNamed(links, through.value);
  const fault = unresolved(links, through, through.value);
  if (fault) yield fault;
  if (!link) return;
  const family = familyOf(destination?.value ?? "");
  const held = mayHaveIp(links, link) ? undefined : controllerOf(links, link);
  const enabled = link.entry.at(`ipv${family}`, "enabled");
  if (held) {
    const { name } = held.controller;
    yield refusal(
      through,
      `${link.name} is a port of ${name}, so it has no routes`,
      `send the route through ${name}`,
      held.at,
    );
  } else if (isEnabled(link, family)) return;
  else if (enabled.value === undefined && link.entry.map(`ipv${family}`)) {
    const message = `IPv${family} is off on ${link.name}, which a route goes through`;
    yield refusal(keyOf(enabled), message, "add enabled: true; without it NMState leaves the family off", through);
  } else {
    const hint = "send the route through the interface that has the address";
    yield refusal(through, `${link.name} does not have IPv${family} enabled`, hint, enabled);
  }
}

function* ruleRefusals(rule: Traced, links: Links): Iterable<Refusal> {
  const ends = ["ip-from", "ip-to"].flatMap((key) => wordAt(rule.at(key)) ?? []).filter(({ value }) => value !== "");
  const written = rule.text("family")?.value;
  const family = written ? (written === "ipv6" ? 6 : 4) : ends[0] && familyOf(ends[0].value);
  if (!family) yield refusal(keyOf(rule.at("family")), "the rule has no ip-from, ip-to or family", "set one of them");
  for (const end of ends) {
    if (!networkOf(end.value)) yield notANetwork(end);
    else if (familyOf(end.value) !== family)
      yield refusal(end, `${end.value} is not of the rule's family, IPv${family}`, "write one rule for each family");
  }
  if (rule.at("fwmask").given() && !rule.at("fwmark").given())
    yield refusal(rule.at("fwmask"), "fwmask needs an fwmark", "set one, or remove the mask");
  const from = wordAt(rule.at("iif"));
  if (from && !links.kernel.has(from.value) && !links.ignored.has(from.value))
    yield undefinedInterface(links, from, from.value);
}
