// One mistake in a network config gives one finding, at its line, in every format that can hold it.
import { describe } from "vitest";
import { mistakes } from "../cases.ts";

const config = (edit) => (one) => void edit(one.hosts[1].config);
const nic = (edit) => config(({ interfaces }) => edit(interfaces[0]));
const added = (...devices) => config(({ interfaces }) => interfaces.push(...devices));
const vlan = (base, more = {}) => ({ name: "v40", type: "vlan", vlan: { "base-iface": base, id: 40 }, ...more });
const bond = (settings, type = "bond") => ({
  name: "bond0",
  type,
  "link-aggregation": { port: ["eno7"], ...settings },
});

describe("network configs", () => {
  mistakes([
    ["a misspelt key", "ICABN", nic((device) => (device.ipv4.dchp = false)), /error\[invalid-nmstate].*dchp/],
    [
      "a misspelt prefix-length",
      "C",
      nic(({ ipv4 }) => (ipv4.address = [{ ip: "10.0.1.21", prefix: 24 }])),
      /error\[invalid-address]/,
    ],
    ["a misspelt type", "C", added(bond({ mode: "802.3ad" }, "bonding")), /error\[invalid-nmstate].*type: bonding/],
    [
      "an option of another mode",
      "CN",
      added(bond({ mode: 1, options: { lacp_rate: "fast" } })),
      /error\[invalid-nmstate].*lacp_rate/,
    ],
    [
      "a route through a NIC that is down",
      "C",
      nic((device) => (device.state = "down")),
      /error\[invalid-nmstate].*next-hop-interface/,
    ],
    [
      "autoconf without DHCPv6",
      "C",
      nic((device) => (device.ipv6 = { enabled: true, autoconf: true })),
      /error\[invalid-nmstate].*autoconf/,
    ],
    [
      "switches and numbers in quotes",
      "C",
      nic((device) => Object.assign(device, { mtu: "9000", ipv4: { ...device.ipv4, enabled: "True" } })),
      undefined,
    ],
    [
      "a VLAN on a NIC of the host's own",
      "C",
      added(vlan("ens4")),
      /warning\[ineffective-network-setting].*base-iface/,
    ],
    [
      "a VLAN with more than the default MTU",
      "C",
      added(vlan("eno1", { mtu: 9000 })),
      /warning\[ineffective-network-setting].*mtu/,
    ],
    [
      "DHCP that is not enabled",
      "C",
      added(vlan("eno1", { ipv4: { dhcp: true } })),
      /warning\[ineffective-network-setting].*ipv4/,
    ],
    [
      "an interface that is defined twice",
      "C",
      added(vlan("eno1"), vlan("eno1")),
      /warning\[ineffective-network-setting].*v40/,
    ],
  ]);
});
