// Configs that NMState takes, and that the assisted service refuses or that leave the host without its network.
import { keyOf } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { contains, formatCidr, type IpRange, parseCidr, parseIp } from "../../../model/address.ts";
import type { Problem, Rule } from "../../rule.ts";
import { isDynamic, isLinkLocal, parseMac, type ServerView } from "../../views/server.ts";
import { hasKernelName } from "./links.ts";
import { switchOf } from "./scalars.ts";
import { ifTaken } from "./verdict.ts";

function namesOf(entries: readonly Traced[]): string[] {
  return entries.flatMap((entry) => entry.text("name")?.value ?? []);
}

function routesOf({ network }: ServerView): Traced[] {
  const routes = network?.at("config", "routes", "config").items() ?? [];
  return routes.filter((route) => !route.at("state").given());
}

function* repeatedEntries(entries: readonly Traced[], key: string, what: string): Iterable<Problem> {
  const seen = new Map<string, Traced<string>>();
  for (const text of entries.flatMap((entry) => entry.text(key) ?? [])) {
    const first = seen.get(parseMac(text.value) ?? text.value);
    seen.set(parseMac(text.value) ?? text.value, text);
    if (!first) continue;
    const related = [{ at: first, message: "first used here" }];
    yield {
      at: text,
      message: `two interfaces have the ${what} ${text.value}`,
      hint: `give each its own ${what}`,
      related,
    };
  }
}

/** The names that the assisted service must turn into this server's own: all but the kernel's predictable ones. */
function namesNeedingMac({ devices }: ServerView): Traced<string>[] {
  const byMac = namesOf(devices.filter((device) => device.at("identifier").value === "mac-address"));
  const names = devices.flatMap((device) => {
    const type = device.at("type").value;
    if (type === "bond") return device.at("link-aggregation", "port").items();
    return type === "ethernet" || type === "802-3-ethernet" ? [device.at("name")] : [];
  });
  const texts = names.flatMap((name) => name.text() ?? []);
  return texts.filter(({ value }) => !hasKernelName(value) && !byMac.includes(value));
}

/** Usually a pasted entry that was not edited, whose twin in the config NMState may refuse too. */
export function repeatsInMap({ mapped, imageBased }: ServerView): Problem[] {
  if (imageBased) return [];
  return [...repeatedEntries(mapped, "macAddress", "MAC address"), ...repeatedEntries(mapped, "name", "name")];
}

const unmappedNames = ifTaken(function* (server) {
  const { network, mapped, imageBased } = server;
  if (!network?.map("config") || imageBased) return;
  const hint = "list the interface's name with its MAC address under the host's interfaces";
  const known = namesOf(mapped);
  const unmapped = namesNeedingMac(server).find(({ value }) => !known.includes(value));
  if (unmapped) yield { at: unmapped, message: `no MAC address is given for interface ${unmapped.value}`, hint };
  else if (mapped.length === 0)
    yield { at: keyOf(network), message: "no MAC address ties this config to its host", hint };
});

export const invalidInterfaceMap: Rule = {
  name: "invalid-interface-map",
  severity: "error",
  why: "The assisted service cannot tell which interface is which, and builds no discovery image for any host of the InfraEnv.",
  server(server) {
    const repeats = repeatsInMap(server);
    return repeats.length > 0 ? repeats : unmappedNames(server);
  },
};

export const bootMacNotConfigured: Rule = {
  name: "boot-mac-not-configured",
  severity: "warning",
  why: "One of the two is usually mistyped, and then the host boots without its network or is never matched to its Agent.",
  *server({ bootMac, mapped }) {
    const boot = parseMac(bootMac?.value);
    const texts = mapped.flatMap((entry) => entry.text("macAddress") ?? []);
    const macs = texts.map(({ value }) => parseMac(value));
    if (!bootMac || !boot || macs.length === 0 || macs.includes(undefined) || macs.includes(boot)) return;
    yield {
      at: bootMac,
      message: `boot MAC ${bootMac.value} is on none of the host's configured interfaces`,
      hint: "use the MAC of the interface that the host boots with in both places",
      related: texts.map((at) => ({ at, message: "configured here" })),
    };
  },
};

/** Another route says that the gateway is on the link, as a /32 address needs. */
function isOnLink(routes: readonly Traced[], gateway: IpRange): boolean {
  return routes.some((route) => {
    const destination = parseCidr(route.text("destination")?.value ?? "");
    const via = parseIp(route.text("next-hop-address")?.value ?? "");
    return destination && destination.prefix > 0 && contains(destination, gateway) && !via?.first;
  });
}

function gatewayProblem(server: ServerView, route: Traced): Problem | undefined {
  const at = route.text("next-hop-address");
  const through = route.text("next-hop-interface");
  const gateway = at && parseIp(at.value);
  if (!at || !gateway?.first || isLinkLocal(gateway)) return undefined;
  const isUsed = (device: Traced): boolean => !through || device.at("name").value === through.value;
  const reaches = ({ subnet }: ServerView["addresses"][number]): boolean => !subnet || contains(subnet, gateway);
  const addresses = server.addresses.filter(({ device, family }) => family === gateway.family && isUsed(device));
  if (addresses.some(reaches)) return undefined;
  const devices = server.devices.filter(isUsed);
  if (devices.length === 0 || devices.some((device) => isDynamic(device, gateway.family))) return undefined;
  if (isOnLink(routesOf(server), gateway)) return undefined;
  const [own] = addresses;
  if (!own?.subnet) {
    const message = `${through?.value ?? "the host"} has no IPv${gateway.family} address from which to reach ${at.value}`;
    return { at: through ?? at, message, hint: "send the route through the interface that has the address" };
  }
  return {
    at,
    message: `gateway ${at.value} is outside the interface's subnet ${formatCidr(own.subnet)}`,
    hint: "correct the gateway, or the interface's address and prefix length",
    related: [{ at: own.ip, message: "the interface's address" }],
  };
}

export const unreachableGateway: Rule = {
  name: "unreachable-gateway",
  severity: "error",
  why: "The host boots, cannot leave its subnet, and never calls the hub.",
  server: ifTaken((server) => routesOf(server).flatMap((route) => gatewayProblem(server, route) ?? [])),
};

/** It has static addresses, and no interface that would learn this setting from the network. */
function mustBeGiven({ addresses, devices }: ServerView, learning: "auto-gateway" | "auto-dns"): boolean {
  const learns = (device: Traced): boolean =>
    ([4, 6] as const).some(
      (family) => isDynamic(device, family) && switchOf(device.at(`ipv${family}`, learning).value) !== false,
    );
  return addresses.length > 0 && !devices.some(learns);
}

export const missingDefaultRoute: Rule = {
  name: "missing-default-route",
  severity: "error",
  why: "The host never calls the hub, or stays insufficient: the assisted service requires a default route.",
  server: ifTaken(function* (server) {
    if (!server.network || !mustBeGiven(server, "auto-gateway")) return;
    const destinations = routesOf(server).flatMap((route) => route.text("destination") ?? []);
    if (destinations.some(({ value }) => parseCidr(value)?.prefix === 0)) return;
    yield {
      at: destinations[0] ?? keyOf(server.network.at("config", "routes")),
      message: "the host has static addresses and no default route",
      hint: `add a route to ${server.addresses[0]?.family === 6 ? "::/0" : "0.0.0.0/0"} through its gateway`,
    };
  }),
};

export const missingDnsServer: Rule = {
  name: "missing-dns-server",
  severity: "warning",
  why: "The host cannot resolve the hub's name, so it never registers.",
  server: ifTaken(function* (server) {
    const resolvers = server.network?.at("config", "dns-resolver", "config", "server");
    if (!resolvers || resolvers.items().length > 0 || !mustBeGiven(server, "auto-dns")) return;
    const message = "the host has static addresses and no DNS server";
    yield { at: keyOf(resolvers), message, hint: "list one under dns-resolver.config.server" };
  }),
};
