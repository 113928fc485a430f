// VIPs and static addresses, against the networks that must hold them.

import type { Traced } from "../../base/traced.ts";
import { count, joinWords } from "../../base/words.ts";
import {
  addressBits,
  type Cidr,
  contains,
  type Family,
  formatCidr,
  type IpRange,
  parseIp,
} from "../../model/address.ts";
import type { Problem, Rule } from "../rule.ts";
import { isEmbedded } from "../views/fleet.ts";
import {
  type InstallView,
  overridesOf,
  type Subnet,
  shapeOf,
  subnetsOf,
  type Vip,
  whereNeeded,
} from "../views/install.ts";
import { type AddressView, isDynamic, isLinkLocal, type ServerView } from "../views/server.ts";

function notAnAddress(at: Traced<unknown>, family?: Family): Problem {
  const hint = `write one address with no prefix length, as in ${family === 6 ? "2001:db8::10" : "192.0.2.10"}`;
  return { at, message: `${JSON.stringify(at.value)} is not an ${family ? `IPv${family}` : "IP"} address`, hint };
}

/** The first or last address of an IPv4 network, which no host can have. */
function edgeOf(cidr: Cidr, { first }: IpRange): string | undefined {
  if (cidr.family === 6 || cidr.prefix > 30) return undefined;
  return first === cidr.last ? "broadcast" : first === cidr.first ? "network" : undefined;
}

function* staticAddressProblems({ ip, family, parsed, subnet, prefixLength }: AddressView): Iterable<Problem> {
  const edge = parsed && subnet && edgeOf(subnet, parsed);
  if (!parsed) yield notAnAddress(ip, family);
  else if (!subnet) {
    const hint = `set prefix-length to a number up to ${addressBits(family)}`;
    yield { at: prefixLength, message: `${ip.value} has no valid prefix length`, hint };
  } else if (edge) {
    const message = `${ip.value} is the ${edge} address of ${formatCidr(subnet)}`;
    yield { at: ip, message, hint: "choose an address inside the subnet, or correct the prefix length" };
  }
}

export const invalidAddress: Rule = {
  name: "invalid-address",
  severity: "error",
  why: "The spec never syncs, no discovery image is built, or the host boots without a network.",
  install: ({ network }) =>
    [...network.apiVips, ...network.ingressVips].filter(({ value }) => !parseIp(value)).map((vip) => notAnAddress(vip)),
  *server({ addresses, network }) {
    if (!network) return;
    for (const address of addresses) yield* staticAddressProblems(address);
    const routes = network.at("config", "routes", "config").items();
    const resolvers = network.at("config", "dns-resolver", "config", "server").items();
    for (const text of [...routes.map((route) => route.at("next-hop-address")), ...resolvers]) {
      const { value } = text;
      if (value && (typeof value !== "string" || !parseIp(value.replace(/%[\w.-]+$/, "")))) yield notAnAddress(text);
    }
  },
};

export const unexpectedVip: Rule = {
  name: "unexpected-vip",
  severity: "error",
  why: "With user-managed networking, which a single node always has, the assisted service refuses VIPs.",
  *install(view) {
    const { apiVips, ingressVips, userManaged } = view.network;
    const [first, ...others] = [...apiVips, ...ingressVips];
    const single = shapeOf(view) === "single";
    if (!first || !(single || (view.installer === "assisted" && userManaged))) return;
    yield {
      at: first,
      message: `a cluster with ${single ? "one control-plane node" : "user-managed networking"} takes no VIPs`,
      hint: `remove them, and point the cluster's DNS names at ${single ? "the node" : "your load balancer"}`,
      related: [
        ...others.map((at) => ({ at, message: "this one too" })),
        ...(userManaged && !single ? [{ at: userManaged, message: "this makes networking user-managed" }] : []),
      ],
    };
  },
};

function needsVips(view: InstallView): { api: boolean; ingress: boolean } {
  const { hosted, network, inventories } = view;
  if (hosted) {
    // A cluster that brings its own hosts has nothing else to announce its addresses.
    const disabled = hosted.hostedCluster.at("spec", "capabilities", "disabled").items();
    const api = inventories.some(isEmbedded);
    return { api, ingress: api && !disabled.some(({ value }) => value === "Ingress") };
  }
  const some = network.apiVips.length + network.ingressVips.length > 0;
  const needed = view.installer === "cloud" ? some : shapeOf(view) === "multi" && !network.userManaged;
  const overridden = /"platform"/.test(overridesOf(view.install)) && !some;
  return { api: needed && !overridden, ingress: needed && !overridden };
}

export const missingVip: Rule = {
  name: "missing-vip",
  severity: "error",
  why: "The install waits for input for ever. It needs one API and one ingress address for each family that it uses.",
  *install(view) {
    const { apiVips, ingressVips, vipSettings } = view.network;
    const needs = needsVips(view);
    const lacking = [
      ...(needs.api && apiVips.length === 0 ? ["API"] : []),
      ...(needs.ingress && ingressVips.length === 0 ? ["ingress"] : []),
    ];
    const [fewer, more] = apiVips.length < ingressVips.length ? [apiVips, ingressVips] : [ingressVips, apiVips];
    if (lacking.length > 0) {
      const at =
        more[0] ?? whereNeeded(view, view.cluster.values.map("platform", "baremetal") ?? vipSettings.at("apiVIPs"));
      const hint = "give it both apiVIPs and ingressVIPs, from addresses that nothing else uses";
      yield { at, message: `the cluster has no ${joinWords(lacking, "or")} address`, hint };
    } else if (needs.ingress && fewer[0] && fewer.length !== more.length) {
      const message = `the cluster has ${count(apiVips.length, "API VIP")} and ${count(ingressVips.length, "ingress VIP")}`;
      const related = more.slice(-1).map((at) => ({ at, message: "this one has no partner" }));
      yield { at: fewer[0], message, hint: "give it as many of one as of the other", related };
    }
  },
};

export const tooManyVips: Rule = {
  name: "too-many-vips",
  severity: "error",
  why: "The API and the ingress each take one address, or one of each family.",
  *install({ vips }) {
    for (const [index, { kind, ip, text }] of vips.entries()) {
      if (vips.findIndex((each) => each.kind === kind && each.ip.family === ip.family) === index) continue;
      yield { at: text, message: `${text.value} is a second IPv${ip.family} ${kind} address`, hint: "keep one" };
    }
  },
};

/** A server's static addresses of one family, when it has no others. */
function fixedAddresses({ addresses, devices }: ServerView, family: Family): AddressView[] {
  const own = addresses.filter((address) => address.family === family);
  if (own.some(({ subnet }) => !subnet) || devices.some((device) => isDynamic(device, family))) return [];
  return own.filter(({ parsed }) => parsed && !isLinkLocal(parsed));
}

/** A hosted API address is in the hub's network, and a load balancer of the user's may be anywhere. */
function localVips({ vips, installer, network }: InstallView, family: Family): Vip[] {
  const local = vips.filter(({ kind, ip }) => ip.family === family && (installer !== "hosted" || kind === "ingress"));
  return network.userManaged ? [] : local;
}

function* outsideMachineNetworks(view: InstallView, machine: readonly Subnet[], family: Family): Iterable<Problem> {
  const [first] = machine;
  if (!first) return;
  const isInside = (ip?: IpRange): boolean => machine.some(({ cidr }) => ip && contains(cidr, ip));
  const hosts = view.servers
    .map((server) => fixedAddresses(server, family))
    .filter((addresses) => addresses.length > 0);
  const vips = localVips(view, family);
  const strayHosts = hosts
    .filter((own) => !own.some(({ parsed }) => isInside(parsed)))
    .flatMap((own) => own[0]?.ip ?? []);
  const strayVips = vips.filter(({ ip }) => !isInside(ip)).map(({ text }) => text);
  const strays = [...strayHosts, ...strayVips];
  const networks = joinWords(machine.map(({ text }) => text.value));
  if (strays.length > 1 && strays.length === hosts.length + vips.length) {
    const mentions = [first.text, ...strays].map((at) => ({
      at,
      message: at === first.text ? "the network" : "outside it",
    }));
    const [blamed] = mentions.splice(hosts.length > 0 ? 0 : 1, 1);
    const message = `machine network ${networks} holds none of the cluster's addresses`;
    if (blamed)
      yield { at: blamed.at, message, hint: "correct the network, or the addresses", related: mentions.slice(0, 3) };
    return;
  }
  for (const at of strays) {
    yield {
      at,
      message: `${strayVips.includes(at) ? "VIP" : "static address"} ${at.value} is outside machine network ${networks}`,
      hint: `choose an address in ${first.text.value}, or correct the machine network`,
      related: [{ at: first.text, message: "the machine network" }],
    };
  }
}

/** A VIP is announced at layer 2, so it must also share a subnet with the nodes. */
function* outsideNodeSubnets(view: InstallView, machine: readonly Subnet[], family: Family): Iterable<Problem> {
  const hosts = view.servers.map((server) => fixedAddresses(server, family));
  const known = hosts.every(
    (own) => own.length > 0 && own.every(({ subnet }) => subnet?.prefix !== addressBits(family)),
  );
  const addresses = known ? hosts.flat() : [];
  const [first] = addresses;
  for (const { kind, text, ip } of localVips(view, family)) {
    const holder = [...machine.map(({ cidr }) => cidr), ...addresses.map(({ subnet }) => subnet)].find(
      (cidr) => cidr && contains(cidr, ip),
    );
    const edge = holder && edgeOf(holder, ip);
    if (holder && edge) {
      const message = `VIP ${text.value} is the ${edge} address of ${formatCidr(holder)}`;
      yield { at: text, message, hint: "choose a free address inside the network" };
    } else if (first?.subnet && !addresses.some(({ subnet }) => subnet && contains(subnet, ip))) {
      yield {
        at: text,
        message: `${kind} address ${text.value} is outside the nodes' subnet ${formatCidr(first.subnet)}`,
        hint: `choose a free address in ${formatCidr(first.subnet)}`,
        related: [...machine.map((each) => each.text), first.ip].map((at) => ({ at, message: "the nodes are here" })),
      };
    }
  }
}

export const addressOutsideNetwork: Rule = {
  name: "address-outside-network",
  severity: "error",
  why: "It shows only after the hosts have booted: a host stays insufficient, or the API or console never answers.",
  *install(view) {
    const machine = subnetsOf(view, "machine");
    if (!machine) return;
    for (const family of [4, 6] as const) {
      const own = machine.filter(({ cidr }) => cidr.family === family);
      if (own.length === 0 && !view.vips.some(({ ip }) => ip.family === family)) continue;
      const outside = [...outsideMachineNetworks(view, own, family)];
      yield* outside.length > 0 ? outside : outsideNodeSubnets(view, own, family);
    }
  },
};
