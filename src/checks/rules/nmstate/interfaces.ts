// What NMState refuses in one interface's values.
import { keyOf } from "../../../base/place.ts";
import { didYouMean } from "../../../base/words.ts";
import { addressBits, type Family, parseIp } from "../../../model/address.ts";
import { bondRefusals } from "./bonds.ts";
import { linuxBridgeRefusals, ovsBridgeRefusals, ovsInterfaceRefusals } from "./bridges.ts";
import { either, isAutomatic, isEnabled, type Link, type Links, mayHaveIp } from "./links.ts";
import { outOfRange, type Refusal, refusal } from "./refusal.ts";
import { familyOf, isOn, numberOf, switchOf } from "./scalars.ts";

const leastIpv6Mtu = 1280;
const most32Bits = 2 ** 32 - 1;

/** Those that NetworkManager can set, with the kernel's and ethtool's names for them. */
const ethtoolFeatures = `esp-hw-offload esp-tx-csum-hw-offload fcoe-mtu generic-receive-offload
  generic-segmentation-offload gro gso highdma hw-tc-offload l2-fwd-offload large-receive-offload loopback lro
  macsec-hw-offload ntuple ntuple-filters receive-hashing rx rx-all rx-checksum rx-checksumming rx-fcs rx-gro rx-gro-hw
  rx-gro-list rx-hashing rx-lro rx-ntuple-filter rx-udp-gro-forwarding rx-udp_tunnel-port-offload rx-vlan-filter
  rx-vlan-hw-parse rx-vlan-offload rx-vlan-stag-filter rx-vlan-stag-hw-parse rxhash rxvlan sg tcp-segmentation-offload
  tls-hw-record tls-hw-rx-offload tls-hw-tx-offload tso tx tx-checksum-fcoe-crc tx-checksum-ip-generic tx-checksum-ipv4
  tx-checksum-ipv6 tx-checksum-sctp tx-esp-segmentation tx-fcoe-segmentation tx-generic-segmentation
  tx-gre-csum-segmentation tx-gre-segmentation tx-gso-list tx-gso-partial tx-gso-robust tx-ipxip4-segmentation
  tx-ipxip6-segmentation tx-nocache-copy tx-scatter-gather tx-scatter-gather-fraglist tx-sctp-segmentation
  tx-tcp-ecn-segmentation tx-tcp-mangleid-segmentation tx-tcp-segmentation tx-tcp6-segmentation
  tx-tunnel-remcsum-segmentation tx-udp-segmentation tx-udp_tnl-csum-segmentation tx-udp_tnl-segmentation
  tx-vlan-hw-insert tx-vlan-offload tx-vlan-stag-hw-insert txvlan`.split(/\s+/);

export function* interfaceRefusals(links: Links, link: Link): Iterable<Refusal> {
  const { name, type, entry } = link;
  if (name === "lo" && type !== "loopback" && type !== "ovs-bridge")
    yield refusal(entry.at("type"), "lo is the loopback interface", "set type: loopback, or use another name");
  yield* outOfRange(entry, "mtu", 0, most32Bits);
  yield* addressRefusals(link, 4);
  yield* addressRefusals(link, 6);
  yield* metricRefusals(link);
  yield* ipv6Refusals(link, mayHaveIp(links, link) && type !== "ovs-bridge");
  const flags = entry.at("mptcp", "address-flags");
  if (["signal", "fullmesh"].every((flag) => flags.items().some(({ value }) => value === flag)))
    yield refusal(flags, "MPTCP cannot have both signal and fullmesh", "remove one");
  for (const [feature, at] of entry.at("ethtool", "feature").entries()) {
    if (ethtoolFeatures.includes(feature)) continue;
    const hint = didYouMean(feature, ethtoolFeatures) ?? "remove it";
    yield refusal(keyOf(at), `NetworkManager cannot set the ethtool feature ${feature}`, hint);
  }
  yield* ofType.get(type)?.(link) ?? [];
}

function* addressRefusals({ entry }: Link, family: Family): Iterable<Refusal> {
  for (const address of entry.at(`ipv${family}`, "address").items()) {
    const ip = address.text("ip");
    if (ip && familyOf(ip.value) !== family)
      yield refusal(ip, `${ip.value} is not an IPv${family} address`, `move it to ipv${familyOf(ip.value)}`);
    else yield* outOfRange(address, "prefix-length", 0, addressBits(family));
  }
}

function* metricRefusals(link: Link): Iterable<Refusal> {
  if (!isEnabled(link, 4)) return;
  const stack = link.entry.at("ipv4");
  const keys = ["prefix-route-metric", ...(isAutomatic(link, 4) ? ["auto-route-metric"] : [])];
  for (const key of keys) yield* outOfRange(stack, key, -1, most32Bits);
  const [own, learnt] = keys.map((key) => stack.at(key)).filter(({ value }) => (numberOf(value) ?? -1) !== -1);
  if (own && learnt && numberOf(own.value) !== numberOf(learnt.value))
    yield refusal(own, "prefix-route-metric and auto-route-metric differ", "give both one value", learnt);
}

function* ipv6Refusals(link: Link, isConfigured: boolean): Iterable<Refusal> {
  const [stack, mtu, isOnHere] = [link.entry.at("ipv6"), link.entry.at("mtu"), isEnabled(link, 6)];
  const size = numberOf(mtu.value) ?? leastIpv6Mtu;
  if (isOnHere && stack.given() && size < leastIpv6Mtu) {
    const message = `an MTU of ${size} is too small for IPv6`;
    yield { ...refusal(mtu, message, `use ${leastIpv6Mtu} or more`, stack.at("enabled")), rule: "mtu-too-small" };
  }
  const autoconf = stack.at("autoconf");
  if (isOnHere && isConfigured && isOn(autoconf) && !isOn(stack.at("dhcp")))
    yield refusal(
      autoconf,
      "NMState has no autoconf without DHCPv6",
      "set dhcp: true beside it, or autoconf: false",
      stack.at("dhcp"),
    );
  const token = stack.text("token");
  if (!token || token.value === "" || token.value === "::") return;
  const ip = parseIp(token.value);
  if (ip?.family !== 6 || ip.first >> 64n !== 0n)
    yield refusal(token, "a token is the last 64 bits of an IPv6 address", "write it as in ::20");
  else if (isOnHere && switchOf(autoconf.value) === false)
    yield refusal(token, "a token needs autoconf", "set autoconf: true, or remove the token", autoconf);
}

function* ethernetRefusals({ settings }: Link): Iterable<Refusal> {
  for (const vf of settings.at("sr-iov", "vfs").items()) {
    if (vf.at("vlan-proto").value === "802.1ad" && !numberOf(vf.at("vlan-id").value) && !numberOf(vf.at("qos").value))
      yield refusal(vf.at("vlan-proto"), "802.1ad needs a vlan-id or a qos", "set one, or remove vlan-proto");
  }
}

function* vlanRefusals({ name, settings }: Link): Iterable<Refusal> {
  if (settings.given() && !settings.text("base-iface"))
    yield refusal(
      keyOf(settings.at("base-iface")),
      `VLAN ${name} has no base-iface`,
      "name the interface that carries it",
    );
  for (const mapping of settings.at("ingress-qos-map").items()) yield* outOfRange(mapping, "from", 0, 7);
  for (const mapping of settings.at("egress-qos-map").items()) yield* outOfRange(mapping, "to", 0, 7);
}

function* macVlanRefusals({ settings }: Link): Iterable<Refusal> {
  const [at, mode] = [either(settings, "promiscuous", "accept-all-mac"), settings.at("mode")];
  if (switchOf(at.value) === false && mode.value !== "passthru")
    yield refusal(at, "only mode passthru can turn promiscuous off", "remove it", mode);
}

function* vrfRefusals({ name, state, settings }: Link): Iterable<Refusal> {
  const table = settings.at("route-table-id");
  if (state !== "absent" && !numberOf(table.value))
    yield refusal(keyOf(table), `VRF ${name} has no route table`, "set vrf.route-table-id to a number above 0");
}

function* loopbackRefusals(link: Link): Iterable<Refusal> {
  const stack = link.entry.at("ipv4");
  if ((stack.given() && !isEnabled(link, 4)) || isAutomatic(link, 4) || isAutomatic(link, 6))
    yield refusal(keyOf(stack), "a loopback must have IPv4 enabled, and neither DHCP nor autoconf", "set it so");
}

function* ipVlanRefusals({ settings }: Link): Iterable<Refusal> {
  if (isOn(settings.at("private")) && isOn(settings.at("vepa")))
    yield refusal(
      settings.at("vepa"),
      "an IPVLAN cannot be both private and vepa",
      "remove one",
      settings.at("private"),
    );
}

function* hsrRefusals({ settings }: Link): Iterable<Refusal> {
  if (settings.at("interlink").given() && settings.at("protocol").value === "prp")
    yield refusal(settings.at("interlink"), "PRP has no interlink", "remove it", settings.at("protocol"));
}

function* macsecRefusals({ settings }: Link): Iterable<Refusal> {
  const [only, other] = ["mka-cak", "mka-ckn"].flatMap((key) => settings.text(key) ?? []);
  if (only && !other) yield refusal(keyOf(only), "mka-cak and mka-ckn go together", "set both, or neither");
}

const ofType = new Map<string, (link: Link) => Iterable<Refusal>>([
  ["ethernet", ethernetRefusals],
  ["bond", bondRefusals],
  ["vlan", vlanRefusals],
  ["linux-bridge", linuxBridgeRefusals],
  ["ovs-bridge", ovsBridgeRefusals],
  ["ovs-interface", ovsInterfaceRefusals],
  ["mac-vlan", macVlanRefusals],
  ["mac-vtap", macVlanRefusals],
  ["vrf", vrfRefusals],
  ["loopback", loopbackRefusals],
  ["ipvlan", ipVlanRefusals],
  ["hsr", hsrRefusals],
  ["macsec", macsecRefusals],
]);
