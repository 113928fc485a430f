// What a played server reports when the assisted service asks.
/* oxlint-disable typescript/no-explicit-any */

export interface Hardware {
  mac: string;
  /** Its SMBIOS UUID, which names its Agent. */
  id: string;
  architecture: string;
  /** With prefix lengths. */
  addresses: string[];
  faults: string[];
}

const isV6 = (address: string) => address.includes(":");
const withoutPrefix = (address: string) => address.split("/")[0];

/** Left to itself, the service installs on the first. The stand-ins' servers have the same two. */
const disks = [
  { name: "sda", by_path: "/dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0", size_bytes: 480e9 },
  { name: "nvme0n1", by_path: "/dev/disk/by-path/pci-0000:02:00.0-nvme-1", size_bytes: 960e9 },
];

function inventory({ mac, id, architecture, addresses, faults }: Hardware) {
  const memory = faults.includes("validation") ? 2 ** 30 : 2 ** 37;
  return {
    // The agent names a server that DNS and DHCP do not.
    hostname: mac.replaceAll(":", "-"),
    boot: { current_boot_mode: "uefi" },
    cpu: { architecture, count: 32, flags: [] },
    memory: { physical_bytes: memory, usable_bytes: memory },
    system_vendor: { manufacturer: "Played", product_name: "Server", serial_number: id.slice(0, 8) },
    disks: disks.map((disk) => ({
      ...disk,
      id: disk.by_path,
      path: `/dev/${disk.name}`,
      drive_type: "SSD",
      installation_eligibility: { eligible: true },
    })),
    interfaces: [
      {
        name: "eno1",
        type: "physical",
        mac_address: mac,
        mtu: 1500,
        flags: ["up"],
        has_carrier: true,
        ipv4_addresses: addresses.filter((address) => !isV6(address)),
        ipv6_addresses: addresses.filter(isV6),
      },
    ],
    routes: addresses.map((address) => ({
      interface: "eno1",
      ...(isV6(address)
        ? { family: 10, destination: "::", gateway: "fe80::1" }
        : { family: 2, destination: "0.0.0.0", gateway: address.replace(/\d+\/\d+$/, "1") }),
    })),
  };
}

/** Every other host answers, on every address. */
function connectivity({ addresses }: Hardware, peers: any[]) {
  const reached = (peer) => {
    const links = peer.nics.flatMap(({ mac, ip_addresses = [] }) =>
      ip_addresses.map((remote: string) => ({
        outgoing_nic: "eno1",
        outgoing_ip_address: withoutPrefix(addresses.find((own) => isV6(own) === isV6(remote)) ?? ""),
        remote_mac: mac,
        remote_ip_address: remote,
        successful: true,
        mtu_successful: true,
        average_rtt_ms: 1,
      })),
    );
    return { host_id: peer.host_id, l2_connectivity: links, l3_connectivity: links, mtu_report: links };
  };
  return { remote_hosts: peers.map(reached) };
}

/** Every name resolves, but for the one by which the service looks for a wildcard record. */
function resolutions(_server: Hardware, { domains }) {
  const resolve = ({ domain_name }) =>
    /^validateNoWildcardDNS/i.test(domain_name)
      ? { domain_name }
      : { domain_name, ipv4_addresses: ["203.0.113.5"], ipv6_addresses: ["2001:db8::5"] };
  return { resolutions: domains.map(resolve) };
}

function pulledImages({ faults }: Hardware, { images }) {
  const result = faults.includes("prepare-fail") ? "failure" : "success";
  return { images: images.map((name: string) => ({ name, result })) };
}

/** By the type of the step. Each is given the step's request. */
export const answers: Record<string, (server: Hardware, request: any) => unknown> = {
  inventory,
  "connectivity-check": connectivity,
  "domain-resolution": resolutions,
  "container-image-availability": pulledImages,
  "ntp-synchronizer": () => ({ ntp_sources: [{ source_name: "ntp.example.com", source_state: "synced" }] }),
  "installation-disk-speed-check": (_server, { path }) => ({ path, io_sync_duration: 2 }),
  "verify-vips": (_server, vips) => vips.map((vip: object) => ({ ...vip, verification: "succeeded" })),
  "api-vip-connectivity-check": (_server, { url }) => ({
    url,
    is_success: true,
    ignition: JSON.stringify({ ignition: { version: "3.2.0" } }),
  }),
};
