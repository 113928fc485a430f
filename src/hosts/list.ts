// Every host of every inventory, with what the hub says of it.

import { groupBy, sortedBy } from "../base/collections.ts";
import { listAt, textAt, valueAt } from "../base/json.ts";
import { count } from "../base/words.ts";
import { isTrue } from "../chain/evaluate.ts";
import type { Live } from "../chain/live.ts";
import { maskText } from "../chain/mask.ts";
import { runQuery } from "../chain/match.ts";
import { inventoryInputs } from "../compile/compile.ts";
import { agentTroubles } from "../compile/inventory/conditions.ts";
import { hasOldNetwork } from "../compile/inventory/reboots.ts";
import { InventorySite } from "../compile/inventory/site.ts";
import { claimLabel } from "../compile/inventory/upstream.ts";
import { needsBoot } from "../compile/inventory/waits.ts";
import { Agent, BareMetalHost, InfraEnv, NMStateConfig } from "../kube/kinds.ts";
import type { KubeObject, Labels } from "../kube/object.ts";
import { primaryAddresses } from "../model/dns.ts";
import type { Fleet } from "../model/fleet.ts";
import type { Hardware, Inventory } from "../model/inventory.ts";

/** The kinds that `listHosts` reads, in each inventory's namespace. */
export const hostListKinds = [InfraEnv, BareMetalHost, Agent, NMStateConfig] as const;

export type HostState =
  /** No hub was asked. */
  | "unknown"
  | "not-applied"
  | "needs-boot"
  | "booting"
  | "free"
  | "reserved"
  | "bound"
  | "installing"
  | "installed"
  | "error"
  | "retiring"
  | "retired";

export type HostRow = {
  readonly name: string;
  readonly inventory: string;
  readonly file: string;
  readonly state: HostState;
  readonly cluster?: string;
  readonly message?: string;
  readonly bootMac?: string;
  readonly bmc?: string;
  readonly addresses: readonly string[];
  readonly labels: Labels;
  readonly hardware: Hardware;
  /** For a host that waits to be booted by hand. It carries a token, so it is not for a shared page. */
  readonly isoUrl?: string;
};

type HostReport = Pick<HostRow, "state" | "message" | "isoUrl">;

/** Pure. Without `live`, it says only what the files do. */
export function listHosts(fleet: Fleet, inventories: readonly Inventory[], live?: Live): HostRow[] {
  return inventories.flatMap((inventory) => {
    const site = new InventorySite(inventory, inventoryInputs(inventory, fleet));
    const [infraEnv] = live?.find(site.infraEnv, true) ?? [];
    const agents = agentsByMac(live?.find(site.agents, true) ?? []);
    return inventory.hosts.map((host): HostRow => {
      const [bareMetalHost] = live?.find(site.bareMetalHost(host), true) ?? [];
      const bootMac = (host.bootMac?.value ?? textAt(bareMetalHost, "spec", "bootMACAddress"))?.toLowerCase();
      const agent = agents.get(bootMac);
      const cluster =
        textAt(agent, "spec", "clusterDeploymentName", "name") ??
        agent?.metadata.labels?.[claimLabel] ??
        site.reservedFor(host);
      const standing = live
        ? standingOf(
            {
              isAbsent: host.state.value === "absent",
              isApplied: infraEnv !== undefined && (!host.bmc || bareMetalHost !== undefined),
              hasBmc: host.bmc !== undefined,
            },
            {
              infraEnv,
              bareMetalHost,
              agent,
              isOutdated: isTrue((host.bmc ? hasOldNetwork : needsBoot)(host, site), { live, now: "", optional: true }),
            },
            cluster,
          )
        : { state: "unknown" as const };
      return {
        name: host.name.value,
        inventory: inventory.name.value,
        file: host.name.place.file.path,
        ...standing,
        cluster: cluster ?? inventory.cluster?.value,
        bootMac,
        bmc: host.bmc && maskText(host.bmc.address.value),
        addresses: primaryAddresses(host).map(({ value }) => value),
        labels: host.labels.value,
        hardware: { ...reportedHardware(agent), ...host.hardware },
      };
    });
  });
}

/** A server that boots again can get a second Agent, and the newest counts. */
export function agentsByMac(agents: readonly KubeObject[]): Map<string | undefined, KubeObject> {
  const oldestFirst = sortedBy(agents, ({ metadata }) => metadata.creationTimestamp ?? "");
  return new Map(
    oldestFirst.flatMap((agent) =>
      listAt(agent, "status", "inventory", "interfaces").map(
        (nic) => [textAt(nic, "macAddress")?.toLowerCase() ?? "", agent] as const,
      ),
    ),
  );
}

interface Objects {
  readonly infraEnv?: KubeObject;
  readonly bareMetalHost?: KubeObject;
  readonly agent?: KubeObject;
  /** It runs from a discovery image that a change has replaced. */
  readonly isOutdated: boolean;
}

export function standingOf(
  { isAbsent, isApplied, hasBmc }: Readonly<Record<"isAbsent" | "isApplied" | "hasBmc", boolean>>,
  { infraEnv, bareMetalHost, agent, isOutdated }: Objects,
  cluster: string | undefined,
): HostReport {
  const isApproved = valueAt(agent, ["spec", "approved"]) === true;
  if (isAbsent) return { state: bareMetalHost || (!hasBmc && isApproved) ? "retiring" : "retired" };
  if (!isApplied) return { state: "not-applied" };
  if (textAt(bareMetalHost, "status", "operationalStatus") === "error") {
    return { state: "error", message: maskText(textAt(bareMetalHost, "status", "errorMessage") ?? "its BMC failed") };
  }
  const condition = (type: string, key: string): unknown => runQuery(agent, ["status", "conditions", { type }, key]);
  const wantsImage = !agent || isOutdated || condition("Bound", "reason") === "UnbindingPendingUserAction";
  if (wantsImage && !hasBmc)
    return { state: "needs-boot", isoUrl: textAt(infraEnv, "status", "isoDownloadURL") || undefined };
  if (isOutdated) return { state: "booting", message: "it is to be rebooted from the new discovery image" };
  if (wantsImage) return { state: "booting", message: textAt(bareMetalHost, "status", "provisioning", "state") };
  if (condition("Installed", "status") === "True") return { state: "installed" };
  if (condition("Installed", "reason") === "InstallationInProgress") {
    return { state: "installing", message: textAt(agent, "status", "progress", "currentStage") };
  }
  const trouble = agentTroubles.map((one) => runQuery(agent, ["status", "conditions", one, "message"])).find(Boolean);
  const isSettling = ["ValidationsUnknown", "Binding", "Unbinding"].includes(String(condition("Validated", "reason")));
  if (typeof trouble === "string" && !isSettling) return { state: "error", message: maskText(trouble) };
  if (valueAt(agent, ["spec", "clusterDeploymentName"])) return { state: "bound" };
  if (!isApproved) return { state: "booting", message: "its Agent is approved at the next apply" };
  if (condition("Validated", "status") !== "True" || condition("Bound", "reason") !== "Unbound")
    return { state: "booting" };
  return { state: cluster === undefined ? "free" : "reserved" };
}

export function reportedHardware(agent: KubeObject | undefined): Hardware {
  const inventory = valueAt(agent, ["status", "inventory"]);
  const number = (value: unknown, unit: number): number | undefined =>
    typeof value === "number" ? Math.round(value / unit) : undefined;
  const drives = listAt(inventory, "disks").filter((disk) => textAt(disk, "driveType") !== "ODD");
  const disksGB = drives.flatMap((disk) => number(valueAt(disk, ["sizeBytes"]), 1e9) ?? []);
  return {
    manufacturer: textAt(inventory, "systemVendor", "manufacturer"),
    model: textAt(inventory, "systemVendor", "productName"),
    serial: textAt(inventory, "systemVendor", "serialNumber"),
    cores: number(valueAt(inventory, ["cpu", "count"]), 1),
    memoryGiB: number(valueAt(inventory, ["memory", "physicalBytes"]), 2 ** 30),
    disksGB: disksGB.length > 0 ? disksGB : undefined,
  };
}

/** `36 cores, 512 GiB, 3 x 1.92 TB`. */
export function describeCapacity({ cores, memoryGiB, disksGB = [] }: Hardware): string {
  const size = (gigabytes: number): string =>
    gigabytes < 1000 ? `${gigabytes} GB` : `${Math.round(gigabytes / 10) / 100} TB`;
  const disks = [...groupBy(disksGB, size)].map(([label, same]) => `${same.length} x ${label}`);
  return [cores && count(cores, "core"), memoryGiB && `${memoryGiB} GiB`, ...disks].filter(Boolean).join(", ");
}
