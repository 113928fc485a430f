import * as z from "zod";
import { credentialSchema } from "../credential.ts";
import { anyMap, dnsLabel, state } from "../fields.ts";
import { bmcAddress, cidr, devicePath, dnsName, hostName, ip, labels, mac } from "./values.ts";

const interfaceName = z.string().regex(/^[\w.-]{1,15}$/, "must be an interface name of at most 15 characters");
const secretKey = z.string().regex(/^[\w.-]+$/, "must be a key of a Secret");
const bondModes = [
  "802.3ad",
  "active-backup",
  "balance-rr",
  "balance-xor",
  "balance-tlb",
  "balance-alb",
  "broadcast",
] as const;

const networkTemplate = z.strictObject({
  interfaces: z
    .array(interfaceName)
    .optional()
    .describe("names for the boot NIC and a bond's other ports; eth0, eth1..."),
  bond: z
    .strictObject({
      name: interfaceName.optional().describe("bond0 by default"),
      mode: z.enum(bondModes).describe("the bonding mode, such as 802.3ad or active-backup"),
      options: z
        .record(z.string(), z.union([z.string(), z.number(), z.boolean()]))
        .optional()
        .describe("such as miimon"),
    })
    .optional()
    .describe("bonds each host's bootMac and bondMacs"),
  vlan: z.int().min(1).max(4094).optional().describe("a VLAN on the bond, or on the boot NIC"),
  mtu: z.int().min(576).max(65535).optional().describe("the MTU of every interface"),
  subnets: z
    .array(
      z.strictObject({
        cidr: cidr.describe("the network, such as 192.0.2.0/24"),
        gateway: ip.optional().describe("its default gateway"),
      }),
    )
    .optional()
    .describe("the networks that hosts' addresses are in"),
  dns: z.array(ip).optional().describe("the name servers"),
  dhcp: z.boolean().optional().describe("hosts' addresses are DHCP reservations, and are not set statically"),
});

const loginKeys = {
  credential: credentialSchema("inventory", "host")
    .optional()
    .describe("the hub Secret or store key that holds the BMC's username and password"),
  usernameKey: secretKey.optional().describe("the credential's key for the user name; username by default"),
  passwordKey: secretKey.optional().describe("the credential's key for the password; password by default"),
  verifyCertificate: z.boolean().optional().describe("whether the hub checks the BMC's certificate; true by default"),
};

export const infraEnvSchema = z
  .strictObject({
    hub: dnsLabel.optional().describe("the hub that boots these servers; needed when the repository has several"),
    namespace: dnsLabel.optional().describe("where its objects are on the hub; the folder's name by default"),
    credential: credentialSchema("inventory")
      .optional()
      .describe("the hub Secret or store key that holds pullSecret and ssh-publickey"),
    asWritten: z
      .boolean()
      .optional()
      .describe("true adds no defaults, needs no credential, and leaves the pull Secret to the hub"),
    bmc: z.strictObject(loginKeys).optional().describe("settings for every host's BMC"),
    architecture: z.enum(["x86_64", "aarch64", "arm64", "ppc64le", "s390x"]).optional().describe("x86_64 by default"),
    ntpSources: z
      .array(z.string().regex(/^[\w.:-]+$/, "must be a host name or an address"))
      .optional()
      .describe("time servers"),
    proxy: z
      .strictObject({
        httpProxy: z.string().optional().describe("the proxy's URL for HTTP"),
        httpsProxy: z.string().optional().describe("the proxy's URL for HTTPS"),
        noProxy: z.string().optional().describe("domains and networks to reach directly, with commas between"),
      })
      .optional()
      .describe("the proxy that the discovery image uses"),
    domain: dnsName.optional().describe("the DNS domain of the hosts"),
    labels: labels.optional().describe("labels for every host's Agent"),
    network: networkTemplate.optional().describe("how every host is connected; without it, DHCP on the boot NIC"),
    cluster: dnsLabel.optional().describe("a hosted cluster that this inventory is built and destroyed with"),
    infraEnvName: dnsLabel.optional().describe("the InfraEnv's name; the folder's name by default"),
    pullSecretName: dnsName
      .optional()
      .describe("the name of the pull Secret's copy; <infraEnvName>-discovery-pull-secret by default"),
    sshKey: z.string().optional().describe('a public key in place of the credential\'s, or "" for none'),
    infraEnv: anyMap.optional().describe("laid over the InfraEnv's spec"),
  })
  .describe("An inventory: one InfraEnv, and what its servers have in common");

const bmc = z.strictObject({
  address: bmcAddress.describe("as Metal3 writes it, such as redfish-virtualmedia://192.0.2.10/redfish/v1/Systems/1"),
  ...loginKeys,
  secretName: dnsName.optional().describe("the host's own Secret; <host>-bmc-secret by default"),
});

const hardware = z.strictObject({
  manufacturer: z.string().optional().describe("who made it"),
  model: z.string().optional().describe("its model"),
  serial: z.string().optional().describe("the serial number or service tag on its label"),
  cores: z.number().optional().describe("of all its processors"),
  memoryGiB: z.number().optional().describe("its memory"),
  disksGB: z.array(z.number()).optional().describe("the size of each drive"),
  macs: z.array(mac).optional().describe("its Ethernet interfaces"),
});

export const hostSchema = z
  .strictObject({
    state: state.optional().describe("absent retires the host, once no cluster uses it"),
    replacedBy: hostName
      .optional()
      .describe("with state: absent, the host that joins this one's hosted pool before this one leaves it"),
    hostname: dnsName.max(63).optional().describe("the node's name; the file's name by default"),
    bmc: z.union([bmc, bmcAddress]).optional().describe("its BMC; without one, the server is booted by hand"),
    bootMac: mac.optional().describe("the MAC of the NIC that reaches the hub"),
    bondMacs: z.array(mac).optional().describe("the other ports of the inventory's bond"),
    address: z
      .union([ip, z.array(ip)])
      .optional()
      .describe("its IP address, or one of each family"),
    labels: labels.optional().describe("labels for its Agent, by which pools select it"),
    rootDisk: z.union([devicePath, anyMap]).optional().describe("the disk to install on: a path, or rootDeviceHints"),
    nmState: z
      .strictObject({
        config: anyMap.describe("the NMState document"),
        interfaces: z.array(anyMap).optional().describe("the name and macAddress of each NIC"),
      })
      .optional()
      .describe("an NMStateConfig spec, in place of the inventory's network template"),
    bareMetalHost: z
      .strictObject({
        metadata: z
          .strictObject({ labels: labels.optional(), annotations: z.record(z.string(), z.string()).optional() })
          .optional()
          .describe("labels and annotations"),
        spec: anyMap.optional().describe("such as bootMode, raid or firmware"),
      })
      .optional()
      .describe("laid over the BareMetalHost"),
    hardware: hardware.optional().describe("what discovery found; for people, and never sent to the hub"),
  })
  .describe("One server of an inventory, named as its file is");

export type NetworkTemplate = z.output<typeof networkTemplate>;
export type InfraEnvFile = z.output<typeof infraEnvSchema>;
export type HostFile = z.output<typeof hostSchema>;
