// What NMState refuses between interfaces: ports and their controllers, parents, and names.
import { groupBy } from "../../../base/collections.ts";
import type { Traced } from "../../../base/traced.ts";
import { closest, joinWords } from "../../../base/words.ts";
import { modeOf } from "./bonds.ts";
import {
  altNamesOf,
  controllerOf,
  isEnabled,
  isKernel,
  type Link,
  type Links,
  linksNamed,
  mayHaveIp,
  parentOf,
} from "./links.ts";
import { type Refusal, refusal } from "./refusal.ts";

/** Why a name that must refer to one interface does not. */
export function unresolved(links: Links, at: Traced<unknown>, name: string): Refusal | undefined {
  const found = linksNamed(links, name).length;
  if (found === 1) return undefined;
  if (found > 1) return refusal(at, `several interfaces have the profile name ${name}`, "give each its own");
  const link = links.kernel.get(name) ?? links.ignored.get(name);
  if (!link) return undefinedInterface(links, at, name);
  if (link.state !== "up")
    return refusal(at, `interface ${name} has state: ${link.state}`, "set its state to up", link.entry.at("state"));
  const profile = link.entry.at("profile-name");
  return refusal(at, `${name} is found by its MAC, so it goes by its profile-name`, "use that name here", profile);
}

export function undefinedInterface({ kernel }: Links, at: Traced<unknown>, name: string): Refusal {
  const names = [...kernel.keys()].filter((known) => known !== "lo");
  const hint = `define it, or use ${closest(name, names) ?? (joinWords(names, "or") || "another")}`;
  return { rule: "unknown-interface", at, message: `the host's network config defines no interface ${name}`, hint };
}

export function* stackingRefusals(links: Links): Iterable<Refusal> {
  yield* repeatedPorts(links);
  yield* repeatedAltNames(links);
  for (const link of links.all) {
    yield* copiedMac(links, link);
    yield* infinibandPorts(links, link);
    if (link.state !== "up" || !isKernel(link)) continue;
    yield* namedController(links, link);
    yield* asPort(links, link);
    const at = parentOf(link);
    const parent = at && links.kernel.get(at.value);
    if (at && parent?.state === "absent" && parent.type !== "ethernet")
      yield refusal(
        at,
        `${link.name} is up and ${parent.name} is absent`,
        "remove both, or neither",
        parent.entry.at("state"),
      );
  }
}

function* repeatedPorts({ all }: Links): Iterable<Refusal> {
  const uses = all.flatMap(({ name, state, ports = [] }) => (state === "up" ? ports.map((at) => ({ name, at })) : []));
  for (const [port, [first, second]] of groupBy(uses, ({ at }) => at.value)) {
    if (!first || !second) continue;
    const where = first.name === second.name ? `${first.name} twice` : `both ${first.name} and ${second.name}`;
    yield refusal(second.at, `${port} is a port of ${where}`, "list it once", first.at);
  }
}

function* repeatedAltNames({ kernel }: Links): Iterable<Refusal> {
  const holders = new Map<string, Link>();
  for (const link of kernel.values()) {
    for (const at of altNamesOf(link)) {
      const other = holders.get(at.value) ?? link;
      holders.set(at.value, link);
      if (other !== link || kernel.has(at.value))
        yield refusal(at, `an interface already has the name ${at.value}`, "choose another");
    }
  }
}

function* copiedMac(links: Links, { type, entry }: Link): Iterable<Refusal> {
  const at = entry.text("copy-mac-from");
  if (!at || !["bond", "linux-bridge", "ovs-interface"].includes(type)) return;
  const source = linksNamed(links, at.value)[0]?.entry;
  if (source?.at("mac-address").value || source?.at("permanent-mac-address").value) return;
  yield unresolved(links, at, at.value) ??
    refusal(at, `${at.value} has no mac-address to copy`, `give ${at.value} its mac-address, or set it here instead`);
}

function* infinibandPorts({ kernel }: Links, link: Link): Iterable<Refusal> {
  const at = link.ports?.find(({ value }) => kernel.get(value)?.type === "infiniband");
  if (!at || !isKernel(link) || (link.type === "bond" && modeOf(link) === "active-backup")) return;
  yield refusal(at, `InfiniBand interface ${at.value} cannot be a port of ${link.name}`, "use an active-backup bond");
}

function* namedController(links: Links, link: Link): Iterable<Refusal> {
  const at = link.entry.text("controller");
  if (!at) return;
  const held = controllerOf(links, link);
  const named = links.all.findLast(({ name, type }) => name === at.value && type !== "ipsec");
  if (at.value !== "" && !named) yield undefinedInterface(links, at, at.value);
  else if (held && held.controller.state === "up" && held.controller.name !== at.value)
    yield refusal(at, `${link.name} is a port of ${held.controller.name}`, "make the two agree", held.at);
  else if (named?.ports && !named.ports.some(({ value }) => value === link.name))
    yield refusal(at, `${named.name} does not list ${link.name} among its ports`, "add it there, or remove controller");
}

function* asPort(links: Links, link: Link): Iterable<Refusal> {
  const held = controllerOf(links, link);
  if (!held) return;
  const { controller, at } = held;
  const above = new Set<Link>();
  for (let next: Link | undefined = controller; next && !above.has(next); next = controllerOf(links, next)?.controller)
    above.add(next);
  if (above.has(link)) {
    yield refusal(at, `${link.name} is a port of itself`, "list the interfaces that it joins");
    return;
  }
  const family = ([4, 6] as const).find((one) => isEnabled(link, one) && link.entry.map(`ipv${one}`));
  if (!family || mayHaveIp(links, link)) return;
  const message = `${link.name} is a port of ${controller.name}, so it cannot have IPv${family} enabled`;
  const hint = `set ipv${family}.enabled: false on ${link.name}, and put any address on ${controller.name}`;
  yield refusal(at, message, hint, link.entry.at(`ipv${family}`, "enabled"));
}
