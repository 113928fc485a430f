// Fills in an inventory's network template for one host, giving an NMStateConfig spec.
import { groupBy } from "../../base/collections.ts";
import { InputError } from "../../base/errors.ts";
import type { JsonObject } from "../../base/json.ts";
import { compose, type Traced } from "../../base/traced.ts";
import { type Cidr, contains, type Family, parseCidr, parseIp } from "../../model/address.ts";
import { problem } from "../rules.ts";
import type { NetworkTemplate } from "./schema.ts";

export interface Cabling {
  /** The boot MAC first. */
  readonly macs: readonly [Traced<string>, ...Traced<string>[]];
  readonly addresses: readonly Traced<string>[];
}

interface Assignment {
  readonly ip: Traced<string>;
  readonly subnet: Cidr;
  readonly gateway?: Traced<string>;
}

/** Undefined where plain DHCP on the boot NIC will do. */
export function fillTemplate(template: Traced<NetworkTemplate>, host: Cabling): Traced<JsonObject> | undefined {
  const { bond, vlan, dhcp, interfaces: names = [] } = template.value;
  const mtu = template.get("mtu").given();
  const assigned = host.addresses.map((ip) => assign(ip, template));
  const fixed = dhcp ? [] : assigned;
  if (!bond && vlan === undefined && mtu === undefined && fixed.length === 0) return undefined;

  const nics = host.macs.map((macAddress, index) => ({ name: names[index] ?? `eth${index}`, macAddress }));
  const ports = nics.map(({ name }) => ({ name, type: "ethernet" }));
  const base = bond ? (bond.name ?? "bond0") : (nics[0]?.name ?? "");
  const top = vlan === undefined ? base : `${base}.${vlan}`;
  const aggregation = {
    mode: bond?.mode,
    options: template.map("bond", "options"),
    port: nics.map(({ name }) => name),
  };
  const devices = [
    ...ports,
    ...(bond ? [{ name: base, type: "bond", "link-aggregation": aggregation }] : []),
    ...(vlan === undefined
      ? []
      : [{ name: top, type: "vlan", vlan: { "base-iface": base, id: template.get("vlan") } }]),
  ];
  const stacks = (name: string): object =>
    name === top
      ? { ipv4: stack(4, fixed, template), ipv6: stack(6, fixed, template) }
      : { ipv4: { enabled: false }, ipv6: { enabled: false } };
  const interfaces = devices.map((device) => ({ ...device, state: "up", mtu, ...stacks(device.name) }));
  const config = { interfaces, ...(fixed.length > 0 ? routing(fixed, top, template) : {}) };
  return compose(host.macs[0], { config, interfaces: nics });
}

function assign(ip: Traced<string>, template: Traced<NetworkTemplate>): Assignment {
  const address = parseIp(ip.value);
  for (const entry of template.get("subnets").items()) {
    const subnet = parseCidr(entry.value.cidr);
    if (subnet && address && contains(subnet, address)) return { ip, subnet, gateway: entry.text("gateway") };
  }
  const hint = "correct the address, or add its subnet to network.subnets in infra-env.yaml";
  const finding = problem("invalid-value", ip.place, `address ${ip.value} is in none of the inventory's subnets`, hint);
  throw new InputError([{ ...finding, related: [{ at: template.at("subnets").place, message: "the subnets" }] }]);
}

function stack(family: Family, fixed: readonly Assignment[], template: Traced<NetworkTemplate>): object {
  const autoconf = (on: boolean): boolean | undefined => (family === 6 ? on : undefined);
  const own = fixed.filter(({ subnet }) => subnet.family === family);
  if (own.length > 0) {
    const address = own.map(({ ip, subnet }) => ({ ip, "prefix-length": subnet.prefix }));
    return { enabled: true, dhcp: false, autoconf: autoconf(false), address };
  }
  const families = (template.value.subnets ?? []).map(({ cidr }) => parseCidr(cidr)?.family);
  const leased = fixed.length === 0 && (families.length === 0 ? family === 4 : families.includes(family));
  return leased ? { enabled: true, dhcp: true, autoconf: autoconf(true) } : { enabled: false };
}

/**
 * NMState takes only those that the host has an address for, and each family together. Where that leaves none,
 * all are kept for `check` to report.
 */
function nameServers(fixed: readonly Assignment[], template: Traced<NetworkTemplate>): Traced<unknown>[] {
  const listed = template.get("dns").items();
  const byFamily = groupBy(listed, ({ value }) => parseIp(value)?.family);
  const usable = [...byFamily].flatMap(([family, servers]) =>
    fixed.some(({ subnet }) => subnet.family === family) ? servers : [],
  );
  return usable.length > 0 ? usable : listed;
}

function routing(fixed: readonly Assignment[], device: string, template: Traced<NetworkTemplate>): object {
  const routes = ([4, 6] as const).flatMap((family) => {
    const gateway = fixed.find((entry) => entry.subnet.family === family && entry.gateway)?.gateway;
    const destination = family === 4 ? "0.0.0.0/0" : "::/0";
    return gateway ? [{ destination, "next-hop-address": gateway, "next-hop-interface": device }] : [];
  });
  return {
    "dns-resolver": template.value.dns && { config: { server: nameServers(fixed, template) } },
    routes: routes.length > 0 ? { config: routes } : undefined,
  };
}
