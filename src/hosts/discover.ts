// Turns what BMCs said into host files. A file that is already there is never changed.
import type { JsonObject } from "../base/json.ts";
import { joinWords } from "../base/words.ts";
import { attempt } from "../formats/reading.ts";
import { sameSystem } from "../model/bmc-address.ts";
import { metal3Address } from "./bmc-address.ts";
import type { InventoryFolder } from "./files/folder.ts";
import type { KnownServer } from "./files/known.ts";
import { nameFor, realSerial, shortText } from "./files/naming.ts";
import { declaredInBrokenFile, type HostResult } from "./files/outcome.ts";
import { bootCandidates, type Nic } from "./redfish/nics.ts";
import type { Reading } from "./redfish/scan.ts";
import type { RedfishSystem } from "./redfish/system.ts";

export type Discovery = HostResult & { readonly system?: RedfishSystem };

type Verdict = Omit<HostResult, "source" | "warnings"> & { readonly warnings?: readonly string[] };

/** `verified`: the BMC's certificate has a CA behind it, so the hub can check it too. */
export function recordReadings(readings: readonly Reading[], folder: InventoryFolder, verified: boolean): Discovery[] {
  return readings.flatMap((reading) => {
    const source = reading.target.origin;
    if (reading.failure) return [{ source, ...failureVerdict(reading, folder), warnings: [] }];
    return reading.systems.map((system): Discovery => {
      const verdict = record(system, source, folder, verified);
      return { source, ...verdict, warnings: [...(verdict.warnings ?? []), ...reading.warnings], system };
    });
  });
}

function failureVerdict({ target, failure }: Reading, folder: InventoryFolder): Verdict {
  const known = folder.known.find({ macs: [], bmcAddress: target.origin });
  const unused = target.swept && !known && (failure?.kind === "unreachable" || failure?.kind === "not-redfish");
  return { result: unused ? "silent" : "failed", name: known?.name, file: known?.file, message: failure?.message };
}

function record(system: RedfishSystem, origin: string, folder: InventoryFolder, verified: boolean): Verdict {
  const bmcAddress = metal3Address({ ...system, origin, systemPath: system.path });
  const identity = { macs: system.allMacs, bmcAddress, serial: realSerial(system.serviceTag ?? system.serial) };
  const known = folder.known.find(identity);
  if (known) return compare(known, system, bmcAddress);
  const broken = folder.known.brokenFileNaming(identity);
  if (broken) return declaredInBrokenFile(broken);

  const [boot, ...others] = bootCandidates(system.nics);
  if (!boot) {
    const why = system.poweredOff ? "it is powered off, and its BMC lists no MAC" : "its BMC lists no MAC for it";
    return { result: "failed", message: `${why}; write a host file with its bootMac and bmc: ${bmcAddress}` };
  }
  if (system.architecture) folder.suggestArchitecture(system.architecture);
  const architecture = (folder.settings.value.architecture ?? "x86_64").replace("arm64", "aarch64");
  if (system.architecture && system.architecture !== architecture) {
    const message = `it is ${system.architecture}, and the inventory is ${architecture}; discover it into another one`;
    return { result: "failed", message };
  }
  const name = nameFor(identity.serial, boot.mac, (candidate) => folder.has(candidate));
  if (folder.has(name))
    return { result: "failed", message: `the inventory has another host named ${name}; rename that` };

  const partner = folder.settings.value.network?.bond ? others[0] : undefined;
  const values: JsonObject = {
    bmc: { address: bmcAddress, verifyCertificate: verified ? undefined : false },
    bootMac: boot.mac,
    bondMacs: partner && [partner.mac],
    hardware: hardwareOf(system, identity.serial),
  };
  const { value: file, findings } = attempt(() => folder.add(name, values));
  if (!file)
    return { result: "failed", message: findings.map(({ message, hint }) => `${message}; ${hint}`).join(". ") };
  folder.known.add({ ...identity, name, file, macs: [boot.mac] });
  return { result: "added", name, file, warnings: doubts(system, boot, partner) };
}

function compare(known: KnownServer, system: RedfishSystem, bmcAddress: string): Verdict {
  const found = { name: known.name, file: known.file };
  const lacking = known.macs.filter((mac) => !system.allMacs.includes(mac));
  // A server that is off may list only some of its adapters, which proves nothing about the others.
  if (lacking.length > 0 && (system.poweredOff || system.allMacs.length === 0)) {
    const why = system.poweredOff ? "it is powered off" : "its BMC lists none";
    return { ...found, result: "known", warnings: [`its MACs were not checked, because ${why}`] };
  }
  if (lacking.length > 0) {
    const has = joinWords(system.nics.map(({ mac }) => mac));
    const message = `${known.file} declares MAC ${joinWords(lacking)}, which the server does not have; it has ${has}`;
    return { ...found, result: "mismatch", message };
  }
  const moved = known.bmcAddress !== undefined && !sameSystem(known.bmcAddress, bmcAddress);
  return {
    ...found,
    result: "known",
    warnings: moved ? [`its BMC answered at ${bmcAddress}, not at ${known.bmcAddress}`] : [],
  };
}

function hardwareOf(system: RedfishSystem, serial: string | undefined): JsonObject {
  const disksGB = system.diskBytes.map((bytes) => Math.round(bytes / 1e9)).sort((left, right) => left - right);
  return {
    manufacturer: shortText(system.manufacturer),
    model: shortText(system.model),
    serial,
    cores: system.cores,
    memoryGiB: system.memoryGiB,
    disksGB: disksGB.length > 0 ? disksGB : undefined,
    macs: system.nics.filter((nic) => !nic.infiniBand).map(({ mac }) => mac),
  };
}

function doubts(system: RedfishSystem, boot: Nic, partner: Nic | undefined): string[] {
  const guessed = boot.link !== "up" && bootCandidates(system.nics).length > 1;
  return [
    guessed && "no NIC shows a link, so check bootMac: it is only the first",
    partner && partner.link !== "up" && "no second NIC shows a link, so check bondMacs",
    !system.virtualMedia && "it offers no virtual CD, so the hub must boot it from a provisioning network",
    system.poweredOff && "it is powered off, so its hardware may be incomplete",
  ].filter((doubt) => typeof doubt === "string");
}
