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
