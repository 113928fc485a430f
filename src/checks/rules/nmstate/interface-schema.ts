// The keys of an interface, by its type, as NMState 2.2.62 reads them.
import * as z from "zod";
import { isMap } from "../../../base/json.ts";
import { parseIp } from "../../../model/address.ts";
import {
  address,
  closed,
  each,
  flag,
  listOf,
  numbered,
  numberOf,
  oneOf,
  open,
  plainFlag,
  plainUnsigned,
  scalar,
  section,
  signed,
  switchOf,
  text,
  textThat,
  unsigned,
} from "./scalars.ts";

const [u8, u16, u32, u64] = [unsigned(8), unsigned(16), unsigned(32), unsigned(64)];
const name = z.string();
/** A map of one required key may also be a list of its one value. */
const orList = (map: z.ZodType, value: z.ZodType): z.ZodType => z.union([map, z.tuple([value])]);
const mptcpFlags = listOf(oneOf("signal subflow backup fullmesh"));
const vlanProtocol = oneOf("802.1q 802.1ad").nullable();

const isProtocol = (value: unknown): boolean =>
  ["lo", "ra", "kernel_ll"].includes(value as string) || u8.safeParse(value).success;

const ip = {
  ...each("enabled dhcp auto-dns auto-gateway auto-routes", flag),
  ...each("allow-extra-address dhcp-send-hostname", plainFlag),
  ...each("dhcp-client-id dhcp-duid addr-gen-mode token dhcp-custom-hostname", text),
  "auto-route-table-id": u32,
  "auto-route-metric": signed(64),
  address: listOf(
    closed(
      {
        "mptcp-flags": mptcpFlags,
        "valid-life-time|valid-left|valid-lft": text,
        "preferred-life-time|preferred-left|preferred-lft": text,
        protocol: scalar(isProtocol, "lo, ra, kernel_ll or a number up to 255"),
      },
      { ip: address, "prefix-length": u8 },
    ),
  ),
};

const isFeatureSwitch = (value: unknown): boolean =>
  typeof value === "boolean" || (typeof value === "string" && /^(true|false|0|1)$/i.test(value));

const ethtool = section({
  pause: section(each("rx tx autoneg", flag)),
  feature: z.record(z.string(), scalar(isFeatureSwitch, "true or false")),
  coalesce: section({
    ...each("adaptive-rx adaptive-tx", flag),
    ...each(
      `pkt-rate-high pkt-rate-low sample-interval stats-block-usecs
      rx-frames rx-frames-high rx-frames-irq rx-frames-low rx-usecs rx-usecs-high rx-usecs-irq rx-usecs-low
      tx-frames tx-frames-high tx-frames-irq tx-frames-low tx-usecs tx-usecs-high tx-usecs-irq tx-usecs-low`,
      u32,
    ),
  }),
  ring: section(each("rx rx-max rx-jumbo rx-jumbo-max rx-mini rx-mini-max tx tx-max", u32)),
  fec: section({ auto: flag, mode: oneOf("off rs baser llrs").nullable() }),
});

const ovsDb = section(each("external_ids other_config", z.unknown()));
const state = oneOf("up down absent unknown ignore");

/** All that is read of an interface that is absent. */
const identity = {
  type: text,
  state,
  identifier: oneOf("name mac-address pci-address").nullable(),
  "mac-address": text,
  "pci-address": textThat(
    (given) => /^([\da-f]{1,8}:)?0*[\da-f]{1,2}:0*[\da-f]{1,2}\.\d{1,3}$/i.test(given),
    "a PCI address, such as 0000:07:00.1",
  ).nullable(),
};

const common = {
  ...identity,
  ...each("profile-name description driver permanent-mac-address controller copy-mac-from", text),
  mtu: u64,
  ...each("min-mtu max-mtu", plainUnsigned(53)),
  "wait-ip": oneOf("any ipv4 ipv6 ipv4+ipv6").nullable(),
  ipv4: section({ ...ip, forwarding: plainFlag, "prefix-route-metric": signed(64) }),
  ipv6: section({ ...ip, autoconf: flag }),
  mptcp: section({ "address-flags": mptcpFlags }),
  "accept-all-mac-addresses": flag,
  "ovs-db": ovsDb,
  "802.1x": open({
    ...each("identity private-key client-cert ca-cert private-key-password phase2-auth password", text),
    "eap-methods": listOf(name),
  }).nullable(),
  lldp: orList(section({ neighbors: z.unknown() }, { enabled: flag }), flag),
  ethtool,
  dispatch: open(each("post-activation post-deactivation", text)).nullable(),
  "alt-names": listOf(closed({ state: oneOf("absent").nullable() }, { name })),
};

const virtualFunction = closed(
  {
    "iface-name": name,
    "mac-address": text,
    ...each("spoof-check trust", flag),
    ...each("min-tx-rate max-tx-rate vlan-id qos", u32),
    "vlan-proto": vlanProtocol,
  },
  { id: u32 },
);

const ethernet = {
  ethernet: section({
    "sr-iov": section({ "drivers-autoprobe": flag, ...each("total-vfs max-vfs", u32), vfs: listOf(virtualFunction) }),
    "auto-negotiation": flag,
    speed: u32,
    duplex: oneOf("full half").nullable(),
  }),
  veth: orList(open({}, { peer: name }).nullable(), name),
};

export const bondModes = "balance-rr active-backup balance-xor broadcast 802.3ad balance-tlb balance-alb";
export const hashPolicies = "layer2 layer3+4 layer2+3 encap2+3 encap3+4 vlan+srcmac";

const bond = section({
  mode: numbered(bondModes, "lacp", "unknown"),
  "port|ports": listOf(name),
  "ports-config": listOf(open({ priority: signed(32), "queue-id": u16 }, { name })),
  options: section({
    ...each("ad_actor_sys_prio ad_user_port_key", u16),
    ...each("ad_actor_system arp_ip_target primary", text),
    ...each("arp_interval downdelay lp_interval miimon min_links packets_per_slave resend_igmp updelay", u32),
    ...each("num_grat_arp num_unsol_na arp_missed_max", u8),
    ...each("tlb_dynamic_lb use_carrier lacp_active balance_slb|balance-slb", flag),
    ad_select: numbered("stable bandwidth count"),
    all_slaves_active: numbered("dropped delivered"),
    arp_all_targets: numbered("any all"),
    arp_validate: numbered("none active backup all filter filter_active filter_backup"),
    fail_over_mac: numbered("none active follow"),
    lacp_rate: numbered("slow fast"),
    primary_reselect: numbered("always better failure"),
    xmit_hash_policy: numbered(hashPolicies),
    ns_ip6_target: listOf(textThat((given) => parseIp(given)?.family === 6, "an IPv6 address")),
  }),
});

const qosMap = listOf(open({}, { from: u32, to: u32 }));

const vlan = section(
  {
    "base-iface": text,
    protocol: vlanProtocol,
    "registration-protocol": oneOf("gvrp mvrp none").nullable(),
    ...each("reorder-headers loose-binding", plainFlag),
    ...each("ingress-qos-map egress-qos-map", qosMap),
  },
  { id: u16 },
);

const tagRange = closed({}, { min: u16, max: u16 });
const isTrunkTag = (tag: unknown): boolean =>
  isMap(tag) && (tag.id === undefined ? tagRange.safeParse(tag["id-range"]) : u16.safeParse(tag.id)).success;

const portVlan = section({
  "enable-native": flag,
  mode: oneOf("trunk access").nullable(),
  tag: u16,
  "trunk-tags": listOf(scalar(isTrunkTag, "{id: N} or {id-range: {min: N, max: N}}")),
});

const stp = closed({ enabled: flag, ...each("forward-delay hello-time max-age", u8), priority: u16 });
const isRouterType = (value: unknown): boolean =>
  typeof value === "string" ? /^(auto|disabled|enabled)$/i.test(value) : [0, 1, 2].includes(numberOf(value) ?? -1);

const linuxBridge = section({
  "allow-extra-ports": plainFlag,
  "port|ports": listOf(
    closed({ "stp-hairpin-mode": flag, "stp-path-cost": u32, "stp-priority": u16, vlan: portVlan }, { name }),
  ),
  options: section({
    ...each("gc-timer hello-timer", plainUnsigned(53)),
    "group-addr": text,
    ...each("group-forward-mask group-fwd-mask", u16),
    ...each("hash-max mac-ageing-time multicast-last-member-count multicast-startup-query-count", u32),
    ...each(
      `multicast-last-member-interval multicast-membership-interval multicast-querier-interval
      multicast-query-interval multicast-query-response-interval multicast-startup-query-interval`,
      u64,
    ),
    ...each("multicast-querier multicast-query-use-ifaddr multicast-snooping", flag),
    "multicast-router": scalar(isRouterType, "auto, disabled or enabled"),
    stp: stp.nullable(),
    "vlan-protocol": vlanProtocol,
    "vlan-default-pvid": plainUnsigned(16),
  }),
});

const ovsBond = section({
  mode: oneOf("active-backup balance-slb balance-tcp lacp").nullable(),
  "port|ports": listOf(orList(open({}, { name }), name)),
  ...each("bond-downdelay bond-updelay", u32),
  "ovs-db": ovsDb,
});

const isOvsStp = (value: unknown): boolean =>
  isMap(value) ? stp.safeParse(value).success : typeof value !== "number" && switchOf(value) !== undefined;

const ovsBridge = section({
  ...each("allow-extra-patch-ports allow-extra-ports", plainFlag),
  "port|ports": listOf(closed({ "link-aggregation|bond": ovsBond, vlan: portVlan }, { name })),
  options: section({
    stp: scalar(isOvsStp, "true, false or a map such as {enabled: true}"),
    ...each("rstp mcast-snooping-enable", flag),
    ...each("fail-mode datapath", text),
  }),
});

const macVlan = section(
  { "promiscuous|accept-all-mac": flag },
  { "base-iface": name, mode: oneOf("vepa bridge private passthru source unknown") },
);

const ends = each("local remote", address.nullable());

const ofType = {
  ethernet,
  veth: ethernet,
  bond: { "link-aggregation|bond": bond },
  vlan: { vlan },
  "linux-bridge": { bridge: linuxBridge },
  "ovs-bridge": { bridge: ovsBridge },
  "ovs-interface": {
    patch: orList(section({}, { peer: name }), name),
    dpdk: section(
      {
        ...each("rx-queue|n_rxq n_rxq_desc n_txq_desc", plainUnsigned(32)),
        "lsc-interrupt|dpdk-lsc-interrupt": plainFlag,
      },
      { devargs: name },
    ),
  },
  vxlan: { vxlan: section({ "base-iface": name, learning: plainFlag, ...ends, "destination-port": u16 }, { id: u32 }) },
  "mac-vlan": { "mac-vlan": macVlan },
  "mac-vtap": { "mac-vtap": macVlan },
  vrf: { vrf: section({ "port|ports": listOf(name), "route-table-id": u32 }) },
  infiniband: { infiniband: section({ "base-iface": text }, { mode: oneOf("datagram connected"), pkey: u16 }) },
  ipvlan: {
    ipvlan: section({ "base-iface": text, mode: oneOf("l2 l3 l3s").nullable(), ...each("private vepa", flag) }),
  },
  hsr: {
    hsr: section(each("interlink supervision-address", text), {
      ...each("port1 port2", name),
      "multicast-spec": z.int().min(0).max(255),
      protocol: oneOf("hsr hsr-2010 hsr-2012 prp"),
    }),
  },
  macsec: {
    macsec: section(
      {
        "mka-cak": textThat((key) => key.length === 32, "32 characters").nullable(),
        "mka-ckn": textThat((key) => /^(..){1,32}$/.test(key), "an even number of characters, up to 64").nullable(),
        offload: oneOf("off phy mac").nullable(),
      },
      {
        ...each("encrypt send-sci", z.boolean()),
        "base-iface": name,
        port: z.int().min(0),
        validation: oneOf("disabled check strict"),
      },
    ),
  },
  "ip-tunnel": {
    "ip-tunnel": section({
      mode: oneOf("unknown ipip sit ip6ip6 ipip6").nullable(),
      "base-iface": text,
      ...ends,
      ...each("ttl tos encap-limit", plainUnsigned(8)),
      "flow-label": plainUnsigned(20),
      fwmark: plainUnsigned(32),
      "ip6tun-flags": listOf(name),
      "pmtu-disc": plainFlag,
    }),
  },
  ipsec: { libreswan: open({}, { right: name }).nullable() },
  dummy: {},
  loopback: {},
  xfrm: {},
};

export const interfaceSchemas = new Map(
  Object.entries(ofType).map(([type, own]) => [type, closed({ ...common, ...own }, { name })]),
);

export const absentInterface = open(identity, { name });

/** What is read of an interface whose type NMState does not know, before it is taken for an Ethernet one. */
export const anyInterface = open({ type: text, state }, { name });
