import { type Json, type JsonObject, listAt, textAt, valueAt } from "../../base/json.ts";
import { isDell } from "../bmc-address.ts";
import { BmcFailure } from "./failure.ts";
import { type Nic, readNics } from "./nics.ts";
import type { RedfishService } from "./service.ts";

/** One server, as its BMC describes it. */
export type RedfishSystem = {
  readonly path: string;
  readonly manufacturer?: string;
  readonly model?: string;
  readonly serial?: string;
  /** What Dell prints on the label, in place of the serial number. */
  readonly serviceTag?: string;
  readonly poweredOff: boolean;
  readonly architecture?: "x86_64" | "aarch64";
  readonly cores?: number;
  readonly memoryGiB?: number;
  readonly nics: readonly Nic[];
  readonly allMacs: readonly string[];
  readonly diskBytes: readonly number[];
  readonly virtualMedia: boolean;
};

/** Every system that can boot. A GPU baseboard is a system too, but cannot. */
export async function readSystems(service: RedfishService): Promise<RedfishSystem[]> {
  const systems = await service.members(service.root.Systems);
  const hosts = systems.filter((one) => one.Boot && valueAt(one, ["Actions", "#ComputerSystem.Reset"]));
  if (hosts.length === 0) {
    throw new BmcFailure("bad-answer", ["it lists no system that can boot", ...service.warnings].join("; "));
  }
  return Promise.all(hosts.map((system) => readSystem(service, system)));
}

async function readSystem(service: RedfishService, system: JsonObject): Promise<RedfishSystem> {
  const path = service.pathOf(system);
  if (path === undefined) throw new BmcFailure("bad-answer", "a system gives no address of its own on this BMC");
  const chassis = await service.followAll(listAt(system, "Links", "Chassis"));
  const [network, processors, diskBytes, virtualMedia] = await Promise.all([
    readNics(service, system, chassis),
    service.members(system.Processors),
    readDisks(service, system),
    hasVirtualMedia(service, system),
  ]);
  const identity = (key: string): string | undefined =>
    [system, ...chassis].map((resource) => textAt(resource, key)?.trim()).find(Boolean);
  const cpus = processors.filter((one) => (one.ProcessorType ?? "CPU") === "CPU" && isPresent(one));
  return {
    path: path.replace(/\/?(\?.*)?$/, ""),
    manufacturer: identity("Manufacturer"),
    model: identity("Model"),
    serial: identity("SerialNumber"),
    serviceTag: isDell(identity("Manufacturer")) ? identity("SKU") : undefined,
    poweredOff: system.PowerState === "Off",
    architecture: architectureOf(cpus),
    cores: amount(cpus.reduce((sum, cpu) => sum + (amount(cpu.TotalCores) ?? 0), 0)),
    memoryGiB: amount(valueAt(system, ["MemorySummary", "TotalSystemMemoryGiB"])),
    ...network,
    diskBytes,
    virtualMedia,
  };
}

async function readDisks(service: RedfishService, system: JsonObject): Promise<number[]> {
  const controllers = await service.members(system.Storage);
  const drives = sizesOf(await service.followAll(controllers.flatMap((one) => listAt(one, "Drives"))));
  if (drives.length > 0) return drives;
  const devices = (await service.members(system.SimpleStorage)).flatMap((one) => listAt(one, "Devices"));
  // A BMC's own virtual media shows here as USB disks.
  return sizesOf(devices.filter((device) => !/^USB/i.test(textAt(device, "Name") ?? "")));
}

function sizesOf(disks: readonly Json[]): number[] {
  return disks.filter(isPresent).flatMap((disk) => amount(valueAt(disk, ["CapacityBytes"])) ?? []);
}

async function hasVirtualMedia(service: RedfishService, system: JsonObject): Promise<boolean> {
  const offersDisc = async (owner: JsonObject): Promise<boolean> => {
    const types = (await service.members(owner.VirtualMedia)).flatMap((slot) => listAt(slot, "MediaTypes"));
    return types.includes("CD") || types.includes("DVD");
  };
  if (await offersDisc(system)) return true;
  const managers = await service.followAll(listAt(system, "Links", "ManagedBy"));
  return (await Promise.all(managers.map(offersDisc))).includes(true);
}

function architectureOf(cpus: readonly JsonObject[]): RedfishSystem["architecture"] {
  const names = cpus.map((cpu) => textAt(cpu, "InstructionSet") ?? textAt(cpu, "ProcessorArchitecture") ?? "");
  if (names.some((name) => name.startsWith("x86"))) return "x86_64";
  return names.some((name) => name.startsWith("ARM")) ? "aarch64" : undefined;
}

function isPresent(resource: Json): boolean {
  return textAt(resource, "Status", "State") !== "Absent";
}

function amount(value: Json | undefined): number | undefined {
  return typeof value === "number" && value > 0 && value <= Number.MAX_SAFE_INTEGER ? value : undefined;
}
