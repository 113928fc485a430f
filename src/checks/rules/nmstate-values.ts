// Values in a server's network configuration that NMState refuses. One such config costs a whole InfraEnv its image.
import { keyOf } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { closest } from "../../base/words.ts";
import { type Family, parseIp } from "../../model/address.ts";
import type { Problem, Rule } from "../rule.ts";
import { isDynamic, type ServerView } from "../views/server.ts";

const why = "NMState refuses the config, and no discovery image is built for any host of the InfraEnv.";

function hasFamily({ addresses, devices }: ServerView, family: Family): boolean {
  return addresses.some((address) => address.family === family) || devices.some((device) => isDynamic(device, family));
}

function dnsProblem(server: ServerView): Problem | undefined {
  const listed = server.network?.at("config", "dns-resolver", "config", "server").items() ?? [];
  const servers = listed.flatMap((at) => {
    const family = parseIp(at.text()?.value ?? "")?.family;
    return family ? [{ at, family, address: at.text()?.value }] : [];
  });
  const unreachable = servers.find(({ family }) => !hasFamily(server, family));
  if (unreachable && hasFamily(server, unreachable.family === 4 ? 6 : 4)) {
    const { at, family, address } = unreachable;
    return {
      at,
      message: `host ${server.name.value} has no IPv${family} address from which to reach name server ${address}`,
      hint: `list an IPv${family === 4 ? 6 : 4} name server instead, or give the host an IPv${family} address`,
    };
  }
  const switches = servers.filter(({ family }, index) => index > 0 && family !== servers[index - 1]?.family);
  const at = switches[1]?.at;
  return at && { at, message: "the name servers alternate between IPv4 and IPv6", hint: "list each family together" };
}

export const unusableDnsServer: Rule = {
  name: "unusable-dns-server",
  severity: "error",
  why,
  server: (server) => (server.imageBased ? [] : [dnsProblem(server) ?? []].flat()),
};

const leastIpv6Mtu = 1280;

export const mtuTooSmall: Rule = {
  name: "mtu-too-small",
  severity: "error",
  why,
  *server({ devices }) {
    for (const device of devices) {
      const at = device.at("mtu");
      if (device.at("ipv6", "enabled").value !== true || !(Number(at.value) < leastIpv6Mtu)) continue;
      yield { at, message: `an MTU of ${Number(at.value)} is too small for IPv6`, hint: `use ${leastIpv6Mtu} or more` };
    }
  },
};

const bondOptions = `ad_actor_sys_prio ad_actor_system ad_select ad_user_port_key all_slaves_active arp_all_targets
  arp_interval arp_ip_target arp_missed_max arp_validate balance-slb balance_slb downdelay fail_over_mac lacp_active
  lacp_rate lp_interval miimon min_links ns_ip6_target num_grat_arp num_unsol_na packets_per_slave primary
  primary_reselect resend_igmp tlb_dynamic_lb updelay use_carrier xmit_hash_policy`.split(/\s+/);

function* unknownOptions(device: Traced): Iterable<Problem> {
  for (const [name, value] of device.at("link-aggregation", "options").entries()) {
    if (bondOptions.includes(name)) continue;
    const meant = closest(name, bondOptions);
    const hint = meant ? `write ${meant}` : "use the kernel's name for it, such as miimon or lacp_rate";
    yield { at: keyOf(value), message: `${JSON.stringify(name)} is no bond option`, hint };
  }
}

export const unknownBondOption: Rule = {
  name: "unknown-bond-option",
  severity: "error",
  why,
  server: ({ devices }) => devices.flatMap((device) => [...unknownOptions(device)]),
};
