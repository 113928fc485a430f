// Network configs that NMState takes, between them with most of its keys.
const off = { ipv4: { enabled: false }, ipv6: { enabled: false } };
const nic = (name, more = {}) => ({ name, type: "ethernet", state: "up", ...more });
const v4 = (ip = "192.0.2.20") => ({ enabled: true, dhcp: false, address: [{ ip, "prefix-length": 24 }] });
const v6 = { enabled: true, dhcp: false, autoconf: false, address: [{ ip: "2001:db8::20", "prefix-length": 64 }] };
const via = (through, more = {}) => ({
  destination: "0.0.0.0/0",
  "next-hop-address": "192.0.2.1",
  "next-hop-interface": through,
  ...more,
});
const via6 = (through) => via(through, { destination: "::/0", "next-hop-address": "2001:db8::1" });
const bond = (mode, options, more = {}) => ({
  name: "bond0",
  type: "bond",
  state: "up",
  "link-aggregation": { mode, options, port: ["eno1", "eno2"] },
  ...more,
});
const vlan = (base, id, more = {}) => ({
  name: `${base}.${id}`,
  type: "vlan",
  vlan: { "base-iface": base, id },
  ...more,
});
const host = (interfaces, routes, dns = { server: ["192.0.2.53"] }, more = {}) => ({
  interfaces,
  "dns-resolver": { config: dns },
  routes: { config: routes },
  ...more,
});

/** What most hosts have. */
export const everyday = [
  host(
    [nic("eno1", { "mac-address": "02:00:00:00:00:01", ipv4: v4(), ipv6: { enabled: false } })],
    [via("eno1", { "table-id": 254 })],
  ),
  host([nic("eno1", { mtu: 9000, ipv4: v4(), ipv6: v6 })], [via("eno1", { metric: 100 }), via6("eno1")], {
    server: ["192.0.2.53", "192.0.2.54", "2001:db8::53"],
    search: ["example.com"],
    options: ["rotate", "ndots:2"],
  }),
  host([nic("eno1", { ipv4: { enabled: false }, ipv6: v6 })], [via6("eno1")], { server: ["fe80::1%eno1"] }),
  host(
    [
      nic("eno1", off),
      nic("eno2", off),
      bond("802.3ad", { miimon: "100", lacp_rate: "fast", xmit_hash_policy: "layer3+4" }, off),
      vlan("bond0", 100, { state: "up", mtu: 1500, ipv4: v4() }),
    ],
    [via("bond0.100")],
  ),
  host(
    [bond("active-backup", { primary: "eno1", arp_interval: 100, arp_ip_target: "192.0.2.1" }, { ipv4: v4() })],
    [via("bond0")],
  ),
  host(
    [nic("eno1", off), vlan("eno1", 20, { ipv4: v4() }), vlan("ens4", 30), nic("eno2", { state: "down" })],
    [via("eno1.20")],
  ),
  {
    interfaces: [
      nic("eno1", {
        ipv4: { enabled: true, dhcp: true, "auto-dns": false, "auto-route-metric": 50 },
        ipv6: { enabled: true, dhcp: true, autoconf: true, "addr-gen-mode": "eui64", token: "::20" },
      }),
    ],
    "dns-resolver": { config: { search: ["example.com"] } },
    hostname: { config: "n0" },
  },
  host(
    [
      nic("uplink", { identifier: "mac-address", "mac-address": "02:00:00:00:00:01", ipv4: v4() }),
      nic("eno2", { ipv4: v4("198.51.100.20") }),
    ],
    [
      via("uplink"),
      via("eno2", { destination: "203.0.113.0/24", "next-hop-address": "198.51.100.1", "table-id": 200 }),
      { destination: "10.9.0.0/16", "route-type": "blackhole" },
    ],
    undefined,
    { "route-rules": { config: [{ "ip-from": "198.51.100.0/24", "route-table": 200, priority: 1000 }] } },
  ),
];

const trunk = { mode: "trunk", "trunk-tags": [{ id: 10 }, { "id-range": { min: 20, max: 30 } }] };

export const unusual = [
  host(
    [
      nic("eno1", { controller: "br0" }),
      {
        name: "br0",
        type: "linux-bridge",
        ipv4: v4(),
        bridge: {
          options: { stp: { enabled: false, "max-age": 20 }, "vlan-default-pvid": 5 },
          port: [
            { name: "eno1", vlan: trunk },
            { name: "eno2", vlan: { mode: "access", tag: 7 } },
          ],
        },
      },
    ],
    [via("br0")],
  ),
  host(
    [
      nic("eno1", { "mac-address": "02:00:00:00:00:01" }),
      {
        name: "br-ex",
        type: "ovs-bridge",
        bridge: {
          options: { stp: false },
          port: [
            { name: "br-ex" },
            { name: "b", "link-aggregation": { mode: "balance-slb", port: [{ name: "eno1" }, { name: "eno2" }] } },
          ],
        },
      },
      { name: "br-ex", type: "ovs-interface", "copy-mac-from": "eno1", ipv4: v4() },
    ],
    [via("br-ex")],
    undefined,
    { ovn: { "bridge-mappings": [{ localnet: "blue", bridge: "br-ex" }] } },
  ),
  host(
    [
      nic("eno1", {
        ipv4: v4(),
        ethernet: {
          speed: 10000,
          duplex: "full",
          "auto-negotiation": false,
          "sr-iov": { "total-vfs": 2, vfs: [{ id: 0, trust: true, "vlan-id": 5, "vlan-proto": "802.1ad" }] },
        },
        ethtool: { feature: { tso: false }, ring: { rx: 4096 }, pause: { autoneg: true } },
        lldp: { enabled: true },
        "alt-names": [{ name: "wan" }],
      }),
      { name: "red", type: "vrf", vrf: { port: ["eno1"], "route-table-id": 100 } },
      { name: "lo", type: "loopback", ipv4: v4("203.0.113.7") },
    ],
    [via("wan", { "vrf-name": "red", weight: 2 })],
  ),
  host(
    [
      { name: "ib0", type: "infiniband", infiniband: { mode: "datagram", pkey: "0xffff" }, ipv4: v4() },
      { name: "vx", type: "vxlan", vxlan: { "base-iface": "ib0", id: 9, remote: "192.0.2.9" } },
      { name: "mv", type: "mac-vlan", "mac-vlan": { "base-iface": "eno1", mode: "bridge", promiscuous: true } },
      {
        name: "bond1",
        type: "bond",
        bond: {
          mode: 2,
          "ports-config": [
            { name: "eno3", "queue-id": 1 },
            { name: "eno4", "queue-id": 2 },
          ],
        },
      },
      { name: "old", type: "dummy", state: "absent" },
      nic("eno5", { state: "ignore" }),
    ],
    [via("ib0")],
  ),
];
