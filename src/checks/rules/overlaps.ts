// Networks that collide with each other, or with addresses that OpenShift keeps for itself.
import type { Traced } from "../../base/traced.ts";
import { type Cidr, contains, overlaps, parseCidr, parseIp } from "../../model/address.ts";
import { defaultNetworks } from "../../model/network.ts";
import type { Rule } from "../rule.ts";
import { type InstallView, overridesOf } from "../views/install.ts";
import { parseJson } from "../views/syntax.ts";

interface Reserved {
  readonly what: string;
  readonly text: string;
}

function reserved(what: string, text: string): Reserved {
  return { what, text };
}

/** Only one of its family is parsed, as the pattern for IPv6 is slow to compile and most fleets never need it. */
function firstOverlapping(ranges: readonly Reserved[], cidr: Cidr): Reserved | undefined {
  return ranges.find(({ text }) => {
    const range = text.includes(":") === (cidr.family === 6) && parseCidr(text);
    return range && overlaps(range, cidr);
  });
}

function defaultsInUse({ install, network, installer }: InstallView): Reserved[] {
  if (installer === "image" || overridesOf(install).includes("Network")) return [];
  const unset = (["cluster", "service"] as const).filter((kind) => network[kind].length === 0);
  return unset.map((kind) => reserved(`the default ${kind} network`, defaultNetworks(install)[kind]));
}

export const networkOverlap: Rule = {
  name: "network-overlap",
  severity: "error",
  why: "The hub accepts networks that contain one another, and then reports an invalid configuration or never installs.",
  *install(view) {
    const defaults = defaultsInUse(view);
    for (const [index, { kind, text, cidr }] of view.subnets.entries()) {
      const other = view.subnets.find((each, before) => before < index && overlaps(each.cidr, cidr));
      const fallback = firstOverlapping(defaults, cidr);
      const rival = other
        ? `${other.kind} network ${other.text.value}`
        : fallback && `${fallback.what} ${fallback.text}`;
      if (rival === undefined) continue;
      yield {
        at: text,
        message: `${kind} network ${text.value} overlaps ${rival}`,
        hint: "give the machine, cluster and service networks ranges that share no address",
        related: other ? [{ at: other.text, message: `the ${other.kind} network` }] : [],
      };
    }
  },
};

function ovnSettings({ install, hosted, network }: InstallView): Traced<unknown> {
  if (hosted) {
    return hosted.hostedCluster.at("spec", "operatorConfiguration", "clusterNetworkOperator", "ovnKubernetesConfig");
  }
  const overrides = overridesOf(install);
  const networking = overrides ? network.settings.derive(parseJson(overrides)).at("networking") : network.settings;
  return networking.at("ovnKubernetesConfig");
}

function ovnSubnets(view: InstallView): Reserved[] {
  const settings = ovnSettings(view);
  const given = (family: string, key: string): string | undefined => settings.text(family, key)?.value;
  const join = given("ipv4", "internalJoinSubnet") ?? settings.text("v4InternalSubnet")?.value;
  const kubeVirt = view.hosted?.platform.value === "KubeVirt";
  return [
    reserved("join", join ?? "100.64.0.0/16"),
    reserved("join", given("ipv6", "internalJoinSubnet") ?? "fd98::/64"),
    // A KubeVirt guest moves its own aside, as its hub has the usual ones.
    ...(kubeVirt && join === undefined ? [reserved("join", "100.66.0.0/16"), reserved("join", "fd99::/64")] : []),
    reserved("transit", given("ipv4", "internalTransitSwitchSubnet") ?? "100.88.0.0/16"),
    reserved("transit", given("ipv6", "internalTransitSwitchSubnet") ?? "fd97::/64"),
    reserved("masquerade", "169.254.0.0/17"),
    reserved("masquerade", "fd69::/112"),
  ];
}

export const reservedNetwork: Rule = {
  name: "reserved-network",
  severity: "error",
  why: "OVN-Kubernetes uses these ranges inside every node, and its pods crash during the install.",
  *install(view) {
    if (view.subnets.length === 0 || (view.network.networkType?.value ?? "OVNKubernetes") !== "OVNKubernetes") return;
    const internal = ovnSubnets(view);
    for (const { kind, text, cidr } of view.subnets) {
      const hit = firstOverlapping(internal, cidr);
      if (!hit) continue;
      const message = `${kind} network ${text.value} overlaps ${hit.text}, the ${hit.what} subnet of OVN-Kubernetes`;
      yield { at: text, message, hint: `choose a range outside ${hit.text}` };
    }
  },
};

export const advertiseAddressOverlap: Rule = {
  name: "advertise-address-overlap",
  severity: "error",
  why: "Nodes reach a hosted API at this address, so HyperShift rolls out no control plane while a network holds it.",
  *install({ installer, network, subnets }) {
    if (installer !== "hosted") return;
    const given = network.settings.text("apiServer", "advertiseAddress");
    const primary = subnets.find(({ kind }) => kind === "cluster")?.cidr.family;
    const address = given?.value ?? (primary === 6 ? "fd00::1" : "172.20.0.1");
    const ip = parseIp(address);
    const holder = ip && subnets.find(({ cidr }) => contains(cidr, ip));
    if (!holder) return;
    yield {
      at: given ?? holder.text,
      message: `${holder.kind} network ${holder.text.value} contains the API's advertise address ${address}`,
      hint: "choose another range, or set networking.apiServer.advertiseAddress outside every network",
      related: given ? [{ at: holder.text, message: "the network" }] : [],
    };
  },
};
