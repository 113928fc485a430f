import type { CommandSpec, OptionSpec } from "../spec.ts";
import { offline } from "./options.ts";

const inventory: OptionSpec = {
  flags: "--inventory <name>",
  help: "the folder of inventory/ to write to; it is started if it is not there",
  required: true,
};

export const hostsCommands: readonly CommandSpec[] = [
  {
    name: "hosts discover",
    operands: "<address...>",
    summary: "Read BMCs over Redfish, and write a host file for each new server",
    description:
      "Reads BMCs over Redfish, and writes a host file for each server that the repository lacks. It changes nothing on a server, and no file that is already there.\n\nAn address is an IP address or a name (with a port, if need be), a range or a CIDR; at most 4096 in one run. The login comes from SLIPWAY_BMC_USERNAME and SLIPWAY_BMC_PASSWORD, or from a prompt.",
    formats: ["text", "json"],
    options: [
      inventory,
      { flags: "--ca <file>", help: "trust the BMCs' certificates if this CA signed them" },
      {
        flags: "--pin <sha256>",
        help: "trust the certificate with this fingerprint",
        repeatable: true,
      },
      { flags: "--insecure", help: "send the login without checking certificates, and allow http://" },
      { flags: "--port <number>", help: "the port, where an address names none (default: 443)" },
      { flags: "--timeout <duration>", help: "how long to wait for each answer", default: "15s" },
    ],
    examples: [
      "slipway hosts discover 192.0.2.0/26 --inventory dc1 --ca bmc-ca.pem",
      "slipway hosts discover 192.0.2.10-40 bmc-7.example.com --inventory dc1 --insecure",
    ],
    load: () => import("../commands/hosts-discover.ts"),
  },
  {
    name: "hosts import",
    operands: "<file>",
    summary: "Write host files from a spreadsheet saved as CSV",
    description:
      "Writes a host file for each row of a CSV file, which needs a MAC column. A host that the inventory already has only gains the keys that its file lacks. If any row is bad, nothing is written.",
    formats: ["text", "json"],
    options: [inventory],
    examples: ["slipway hosts import delivery.csv --inventory dc1"],
    load: () => import("../commands/hosts-import.ts"),
  },
  {
    name: "hosts list",
    operands: "[inventory...]",
    summary: "Show each host, its hardware, its state and its cluster",
    formats: ["text", "json"],
    options: [offline],
    examples: ["slipway hosts list", "slipway hosts list dc1 --format json"],
    load: () => import("../commands/hosts-list.ts"),
  },
  {
    name: "hosts replace",
    operands: "<old>",
    summary: "Edit the files, so that another server takes a worker's place",
    description:
      "Edits the files so that, once they are applied, the new server joins the cluster, and only then the old one is drained and retired. It writes nothing to the hub, and changes no file unless it can change them all. For a control-plane node it changes nothing, and names the steps.\n\nThe new server is a free host of an inventory. Where a cluster's own file describes its servers, it can also be one that the file already lists, or one that --bmc and --boot-mac describe, whose other settings are copied from the old one.",
    formats: ["text", "json"],
    options: [
      { flags: "--with <new>", help: "the name of the server that takes its place", required: true },
      { flags: "--in <name>", help: "the cluster or inventory, where several have a server of the old name" },
      { flags: "--bmc <address>", help: "the new server's BMC, as Metal3 writes it" },
      { flags: "--boot-mac <mac>", help: "the MAC of its NIC that reaches the hub" },
      { flags: "--mac <mac>", help: "its MAC for each further NIC that the old network names", repeatable: true },
      { flags: "--address <ip>", help: "its address for each static one of the old server", repeatable: true },
      offline,
    ],
    examples: [
      "slipway hosts replace r1-u02 --with r1-u07",
      "slipway hosts replace w1.example.com --with w4.example.com --bmc redfish-virtualmedia://192.0.2.74/redfish/v1/Systems/1 --boot-mac 52:54:00:bb:00:04",
    ],
    load: () => import("../commands/hosts-replace.ts"),
  },
  {
    name: "dns",
    operands: "[cluster-or-inventory...]",
    summary: "Print or verify the DNS records that clusters and hosts need",
    formats: ["text", "json", "bind", "dnsmasq", "external-dns"],
    options: [
      { flags: "--zone <name>", help: "only the records under this name, and for bind as that one zone" },
      { flags: "--out <dir>", help: "for bind: write a file for each zone, raising the serial of one that changed" },
      { flags: "--name-server <name>", help: "for bind: the zones' name server", default: "localhost" },
      { flags: "--verify", help: "ask a resolver, and report what is missing or wrong" },
      { flags: "--resolver <address>", help: "for --verify: an address or address:port (default: the system's)" },
    ],
    examples: ["slipway dns --format bind --out zones", "slipway dns edge-1 --verify --resolver 192.0.2.53"],
    load: () => import("../commands/dns.ts"),
  },
  {
    name: "dhcp",
    operands: "[cluster-or-inventory...]",
    summary: "Print DHCP reservations for the hosts that have addresses",
    formats: ["text", "json", "kea", "dnsmasq"],
    examples: ["slipway dhcp --format kea", "slipway dhcp dc1 --format dnsmasq"],
    load: () => import("../commands/dhcp.ts"),
  },
];
