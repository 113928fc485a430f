// The machines that the installer gives its workers, in a MachinePool's words. A pool starts from these.
import { isEmpty, type Json, type JsonObject, listAt, mapAt, mergeJson, textAt, valueAt } from "../../../base/json.ts";
import type { CloudPlatform, HiveInstall } from "../../../model/install.ts";

/** The installer's own pool, whose MachineSets a MachinePool of this name takes over. */
export const installerPool = "worker";

/** `workers` is the install-config's machine platform for them, and `cloud` its platform block. */
type Translation = (workers: JsonObject, cloud: JsonObject, isArm: boolean) => JsonObject;

/** What Hive requires and the installer fills in by itself has the installer's value. */
const translations: Readonly<Record<CloudPlatform, Translation>> = {
  aws: (workers, cloud, isArm) => ({
    type: isArm ? "m6g.xlarge" : "m6i.xlarge",
    ...pick(workers, "type zones additionalSecurityGroupIDs metadataService"),
    rootVolume: { size: 120, type: "gp3", ...pick(workers.rootVolume, "size type iops kmsKeyARN") },
    ...pick(cloud, "userTags"),
  }),
  azure: (workers, cloud, isArm) => ({
    type: isArm ? "Standard_D4ps_v5" : "Standard_D4s_v3",
    ...pick(workers, "type zones osImage vmNetworkingType"),
    osDisk: { diskSizeGB: 128, ...pick(workers.osDisk, "diskSizeGB diskType diskEncryptionSet") },
    ...pick({ computeSubnet: nodeSubnetOnAzure(cloud) }, "computeSubnet"),
    ...pick(cloud, "networkResourceGroupName virtualNetwork computeSubnet outboundType"),
  }),
  gcp: (workers, cloud, isArm) => {
    // The installer alone spells it with a capital.
    const disk = { diskSizeGB: valueAt(workers.osDisk, ["DiskSizeGB"]), ...mapAt(workers.osDisk) };
    const osDisk = pick(disk, "diskSizeGB diskType encryptionKey");
    return {
      type: isArm ? "t2a-standard-4" : "n2-standard-4",
      ...pick(workers, "type zones tags secureBoot onHostMaintenance serviceAccount"),
      ...(isEmpty(osDisk) ? {} : { osDisk }),
      ...pick(cloud, "networkProjectID userTags"),
    };
  },
  vsphere: (workers) => ({
    cpus: 4,
    coresPerSocket: 4,
    memoryMB: 16_384,
    ...pick(workers, "cpus coresPerSocket memoryMB zones dataDisks"),
    osDisk: { diskSizeGB: 120, ...pick(workers.osDisk, "diskSizeGB") },
  }),
};

function pick(source: Json | undefined, keys: string): JsonObject {
  const given = keys.split(" ").map((key) => [key, valueAt(source, [key]) ?? undefined] as const);
  return Object.fromEntries(given.filter(([, value]) => value !== undefined));
}

function nodeSubnetOnAzure(cloud: JsonObject): string | undefined {
  const subnet = listAt(cloud, "subnets").find((each) => textAt(each, "role") === "node");
  return textAt(subnet, "name");
}

function computeEntry({ installConfig }: HiveInstall): JsonObject {
  return mapAt(listAt(installConfig.value, "compute").find((pool) => textAt(pool, "name") === installerPool));
}

export function installerReplicas(install: HiveInstall): number {
  return Number(computeEntry(install).replicas ?? 3);
}

/** The subnets of a VPC that was there before the cluster, as far as its nodes may be in them. */
export function ownSubnets({ platform, platformSettings: { value: cloud } }: HiveInstall): Json[] {
  if (platform.value !== "aws") return [];
  const holdsNodes = (subnet: Json): boolean => {
    const roles = listAt(subnet, "roles");
    return roles.length === 0 || roles.some((role) => textAt(role, "type") === "ClusterNode");
  };
  const ids = listAt(cloud, "vpc", "subnets").flatMap((subnet) => (holdsNodes(subnet) && textAt(subnet, "id")) || []);
  return [...listAt(cloud, "subnets"), ...ids];
}

/** Hive takes one subnet for each zone that the pool names, or a public and a private one. */
export function subnetsFitZones(machines: JsonObject): boolean {
  const zones = listAt(machines, "zones").length;
  return zones > 0 && [zones, 2 * zones].includes(listAt(machines, "subnets").length);
}

/** `own` is what the pool itself says of its machines. */
export function machinesOf(install: HiveInstall, own: JsonObject = {}): JsonObject {
  if (install.asWritten) return own;
  const cloud = install.platformSettings.value;
  const entry = computeEntry(install);
  const workers = mapAt(
    mergeJson(mapAt(cloud, "defaultMachinePlatform"), mapAt(entry, "platform", install.platform.value)),
  );
  const inherited = translations[install.platform.value](workers, cloud, entry.architecture === "arm64");
  const subnets = ownSubnets(install);
  const inVpc = subnetsFitZones({ zones: own.zones ?? inherited.zones, subnets }) ? { subnets } : {};
  return mapAt(mergeJson({ ...inherited, ...inVpc }, own));
}

/** Where a pool that says nothing would put machines in places that the installer did not, or could not work. */
export function canMirrorInstaller(install: HiveInstall): boolean {
  if (install.platformSettings.value.cloudName === "AzureStackCloud") return false;
  return ownSubnets(install).length === 0 || subnetsFitZones(machinesOf(install));
}
