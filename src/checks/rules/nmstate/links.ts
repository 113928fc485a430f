// The interfaces of a document that NMState can read, as it sees them when it has no host to look at.
import type { Traced } from "../../../base/traced.ts";
import type { Family } from "../../../model/address.ts";
import { interfaceSchemas } from "./interface-schema.ts";
import { isOn, switchOf } from "./scalars.ts";

export interface Link {
  readonly name: string;
  readonly type: string;
  readonly state: string;
  readonly entry: Traced;
  /** The block that is named after its type, such as `vlan` or `link-aggregation`. */
  readonly settings: Traced;
  /** Unset when it has no list of ports. */
  readonly ports?: readonly Traced<string>[];
  /** The document does not define it: it is the loopback, or some controller's port. */
  readonly isImplied?: boolean;
}

export interface Links {
  /** But for the ignored ones. */
  readonly all: readonly Link[];
  /** By name. An OVS bridge or an IPsec connection is none, and may share a name with one. */
  readonly kernel: ReadonlyMap<string, Link>;
  readonly ignored: ReadonlyMap<string, Link>;
}

/** The first of these keys that has a value. */
export function either(map: Traced, key: string, alias: string): Traced {
  return map.at(key).given() ?? map.at(alias).given() ?? map.at(key);
}

function portsOf(type: string, settings: Traced): Traced<string>[] | undefined {
  if (!["bond", "vrf", "hsr", "linux-bridge", "ovs-bridge"].includes(type) || !settings.given()) return undefined;
  const listed = either(settings, "port", "ports").given() ?? settings.at("ports-config").given();
  const entries = type === "hsr" ? [settings.at("port1"), settings.at("port2")] : listed?.items();
  return entries?.flatMap((port) => {
    const bond = either(port, "link-aggregation", "bond").given();
    const members = bond ? either(bond, "port", "ports").items() : [port];
    return members.flatMap((member) => member.text() ?? member.text("name") ?? []);
  });
}

function linkOf(given: Traced): Link {
  const [name = "", written = "", state = "up"] = ["name", "type", "state"].map((key) => given.text(key)?.value);
  const type = interfaceSchemas.has(written) && written !== "veth" ? written : "ethernet";
  const entry: Traced = state === "absent" ? given.with({ name, state }) : given;
  const settings =
    type === "bond" ? either(entry, "link-aggregation", "bond") : entry.at(type.endsWith("-bridge") ? "bridge" : type);
  return { name, type, state, entry, settings, ports: portsOf(type, settings) };
}

export function isKernel({ type }: Link): boolean {
  return type !== "ovs-bridge" && type !== "ipsec";
}

export function linksOf(config: Traced<unknown>): Links {
  // A later entry replaces an earlier one of its name.
  const keyOf = (link: Link): string => (isKernel(link) ? link.name : `${link.type} ${link.name}`);
  const entries = config.at("interfaces").items().map(linkOf);
  const defined = [...new Map(entries.map((link) => [keyOf(link), link])).values()].filter(
    ({ state }) => state !== "unknown",
  );
  const kernel = new Map(defined.filter(isKernel).map((link) => [link.name, link]));
  const imply = (at: Traced<unknown>, name: string, type: string): void => {
    if (!kernel.has(name)) kernel.set(name, { ...linkOf(at.derive({ name, type })), isImplied: true });
  };
  for (const port of defined.flatMap(({ ports = [] }) => ports)) imply(port, port.value, "ethernet");
  imply(config, "lo", "loopback");
  const ignored = new Map([...kernel].filter(([, { state }]) => state === "ignore"));
  const all = [...kernel.values(), ...defined.filter((link) => !isKernel(link))]
    .filter(({ state }) => state !== "ignore")
    .map((link) => ({ ...link, ports: link.ports?.filter(({ value }) => !ignored.has(value)) }));
  return { all, kernel: new Map(all.filter(isKernel).map((link) => [link.name, link])), ignored };
}

export function altNamesOf({ entry }: Link): Traced<string>[] {
  const kept = entry.at("alt-names").items();
  return kept.flatMap((alt) => (alt.at("state").given() ? [] : (alt.text("name") ?? [])));
}

/** What a name refers to: an interface that is up, by its own name or another, or else a profile. */
export function linksNamed({ kernel }: Links, name: string): Link[] {
  const isByMac = ({ entry }: Link): boolean => entry.at("identifier").value === "mac-address";
  const own = kernel.get(name);
  if (own && (name === "lo" || (own.state === "up" && !isByMac(own)))) return [own];
  const links = [...kernel.values()];
  const other = links.find((link) => link.state === "up" && altNamesOf(link).some(({ value }) => value === name));
  const profileOf = (link: Link): string | undefined =>
    link.entry.text("profile-name")?.value ?? (link.state === "up" && isByMac(link) ? link.name : undefined);
  return other ? [other] : links.filter((link) => profileOf(link) === name);
}

/** The bond, bridge or VRF that holds it, and the line that says so. */
export function controllerOf({ all }: Links, link: Link): { controller: Link; at: Traced<string> } | undefined {
  for (const controller of isKernel(link) ? all : []) {
    const at = controller.ports?.find(({ value }) => value === link.name);
    if (at) return { controller, at };
  }
  const at = link.state === "up" && isKernel(link) ? link.entry.text("controller") : undefined;
  const named = all.filter(({ name, type }) => name === at?.value && type !== "ipsec");
  const controller = named.find(({ type }) => type === "ovs-bridge") ?? named[0];
  return at?.value && controller ? { controller, at } : undefined;
}

export function mayHaveIp(links: Links, link: Link): boolean {
  const held = controllerOf(links, link);
  return !held || held.controller.type === "vrf" || link.type === "ovs-interface";
}

/** Left out, `enabled` is false, but for the loopback. */
export function isEnabled({ name, entry }: Link, family: Family): boolean {
  return switchOf(entry.at(`ipv${family}`, "enabled").value) ?? name === "lo";
}

export function isAutomatic(link: Link, family: Family): boolean {
  const stack = link.entry.at(`ipv${family}`);
  return isEnabled(link, family) && (isOn(stack.at("dhcp")) || isOn(stack.at("autoconf")));
}

export function parentOf({ type, settings }: Link): Traced<string> | undefined {
  return type === "ipvlan" || type === "ip-tunnel" ? undefined : settings.text("base-iface");
}

/** One of the kernel's predictable names, which a NIC has without being told. */
export function hasKernelName(name: string): boolean {
  return /^en[PsvxXbucaipod]/.test(name);
}
