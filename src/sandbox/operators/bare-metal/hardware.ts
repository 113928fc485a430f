// What a stand-in server reports of itself when it boots, and which disk it would be installed on.
import { digest } from "../../../base/digest.ts";
import { type JsonObject, listAt, textAt, valueAt } from "../../../base/json.ts";
import { BareMetalHost, InfraEnv, NMStateConfig } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { formatIp, parseIp } from "../../../model/address.ts";
import { addressFrom, macFrom } from "../invented.ts";
import type { HubView, Index } from "../runtime/hub-view.ts";
import { annotationsOf, labelsOf } from "../runtime/writes.ts";
import { hostLabel, hostNameOf, infraEnvLabel, macAnnotation } from "./agents.ts";

const disks = [
  { name: "sda", byPath: "/dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0", sizeBytes: 480e9 },
  { name: "nvme0n1", byPath: "/dev/disk/by-path/pci-0000:02:00.0-nvme-1", sizeBytes: 960e9 },
].map((disk) => ({
  ...disk,
  id: disk.byPath,
  path: `/dev/${disk.name}`,
  driveType: "SSD",
  installationEligibility: { eligible: true, notEligibleReasons: [] },
}));

const configsByMac: Index = {
  name: "network config MACs",
  kind: NMStateConfig,
  keys: ({ spec, metadata }) =>
    listAt(spec, "interfaces").map((nic) => `${metadata.namespace}/${textAt(nic, "macAddress")?.toLowerCase()}`),
};

export const defaultDisk = disks[0]?.id;

const macOf = (agent: KubeObject): string => annotationsOf(agent)[macAnnotation] ?? macFrom(agent.metadata.name);

export function networkConfigOf(hub: HubView, agent: KubeObject): KubeObject | undefined {
  return hub.find(configsByMac, `${agent.metadata.namespace}/${macOf(agent)}`)[0];
}

export function inventoryOf(hub: HubView, agent: KubeObject): JsonObject {
  const { name, namespace } = agent.metadata;
  const macAddress = macOf(agent);
  const config = networkConfigOf(hub, agent);
  const ipV6Addresses = staticAddresses(config, "ipv6");
  const fixed = staticAddresses(config, "ipv4");
  const ipV4Addresses = fixed.length + ipV6Addresses.length > 0 ? fixed : [`${addressFrom(name)}/15`];
  const built = textAt(hub.get(InfraEnv, labelsOf(agent)[infraEnvLabel], namespace), "spec", "cpuArchitecture");
  return {
    hostname: hostNameOf(agent),
    cpu: { architecture: built?.replace("arm64", "aarch64") ?? "x86_64", count: 32, modelName: "Stand-in CPU" },
    memory: { physicalBytes: 128 * 2 ** 30, usableBytes: 126 * 2 ** 30 },
    disks,
    interfaces: [{ name: "eno1", macAddress, flags: ["up"], ipV4Addresses, ipV6Addresses }],
    systemVendor: { manufacturer: "Stand-in", productName: "Stand-in server", serialNumber: digest(name, 8) },
  };
}

function staticAddresses(config: KubeObject | undefined, family: string): string[] {
  return listAt(config, "spec", "config", "interfaces")
    .flatMap((device) => listAt(device, family, "address"))
    .flatMap((entry) => {
      const ip = parseIp(textAt(entry, "ip") ?? "");
      return ip ? [`${formatIp(ip)}/${Number(valueAt(entry, ["prefix-length"]))}`] : [];
    });
}

/**
 * Undefined when the server lacks the disk that its Agent names. A stand-in server cannot know the disks of the real
 * one, so it is taken to have whichever its BareMetalHost asks for.
 */
export function installationDiskOf(hub: HubView, agent: KubeObject): string | undefined {
  const named = textAt(agent.spec, "installation_disk_id");
  const host = hub.get(BareMetalHost, labelsOf(agent)[hostLabel], agent.metadata.namespace);
  const hinted = textAt(host, "spec", "rootDeviceHints", "deviceName");
  const find = (wanted: string | undefined): string | undefined =>
    disks.find(({ id, path }) => wanted === id || wanted === path)?.id;
  return named ? find(named) : (find(hinted) ?? hinted ?? defaultDisk);
}
