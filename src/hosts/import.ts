// Turns a spreadsheet's servers into host files. A file that is already there only gains keys that it lacks.
import { isMap, type Json, type JsonObject, textAt } from "../base/json.ts";
import { joinWords } from "../base/words.ts";
import { matchesPartial } from "../chain/match.ts";
import { attempt } from "../formats/reading.ts";
import { parseBmcAddress, sameSystem } from "../model/bmc-address.ts";
import type { ListedServer } from "./csv/row-reader.ts";
import { type RowMistake, refuseRows } from "./csv/rows.ts";
import type { InventoryFolder } from "./files/folder.ts";
import type { KnownServer } from "./files/known.ts";
import { nameFor } from "./files/naming.ts";
import { declaredInBrokenFile, type HostResult } from "./files/outcome.ts";

type Verdict = Omit<HostResult, "source" | "warnings">;

/** Throws, so that nothing is saved, if any row would make a host that does not compile. */
export function recordListing(servers: readonly ListedServer[], path: string, folder: InventoryFolder): HostResult[] {
  const mistakes: RowMistake[] = [];
  const outcomes = servers.flatMap((server) => {
    const { value: verdict, findings } = attempt(() => record(server, folder));
    for (const { message, hint } of findings) mistakes.push({ line: server.line, message: `${message}; ${hint}` });
    const warnings = verdict?.result === "added" ? doubts(server) : [];
    return verdict ? [{ source: `${path}:${server.line}`, ...verdict, warnings }] : [];
  });
  refuseRows(mistakes, path);
  return outcomes;
}

function doubts({ bmcAddress }: ListedServer): string[] {
  const isGuess = bmcAddress?.startsWith("redfish-virtualmedia") && !parseBmcAddress(bmcAddress)?.path;
  return isGuess
    ? ["its BMC's vendor is unknown, so the address has no system path; a Dell needs idrac-virtualmedia"]
    : [];
}

function record(server: ListedServer, folder: InventoryFolder): Verdict {
  const values = valuesOf(server, folder.settings.value.network?.bond !== undefined);
  const known = folder.known.find(server);
  if (known) return reconcile(known, server, values, folder);
  const broken = folder.known.brokenFileNaming(server);
  if (broken) return declaredInBrokenFile(broken);
  const name = server.name ?? nameFor(server.serial, server.macs[0], (candidate) => folder.has(candidate));
  if (folder.has(name)) {
    return {
      result: "mismatch",
      name,
      message: `the name ${name} is taken, by a file without MAC ${server.macs[0]}`,
    };
  }
  return { result: "added", name, file: folder.add(name, values) };
}

function valuesOf(server: ListedServer, bonded: boolean): JsonObject {
  const { macs, addresses, manufacturer, model, serial, labels } = server;
  const hardware = { manufacturer, model, serial, macs: macs.length > 1 ? macs : undefined };
  return {
    hostname: server.hostname,
    bmc: server.bmcAddress ? { address: server.bmcAddress } : undefined,
    bootMac: macs[0],
    bondMacs: bonded && macs.length > 1 ? macs.slice(1, 2) : undefined,
    address: addresses.length > 1 ? addresses : addresses[0],
    labels: Object.keys(labels).length > 0 ? labels : undefined,
    rootDisk: server.rootDisk,
    hardware: Object.values(hardware).some(Boolean) ? hardware : undefined,
  };
}

function reconcile(known: KnownServer, server: ListedServer, values: JsonObject, folder: InventoryFolder): Verdict {
  const found = { name: known.name, file: known.file };
  const differ = (keys: readonly string[]): Verdict => {
    const message = `${known.file} differs in ${joinWords(keys)}, and is left as it is`;
    return { ...found, result: "mismatch", message };
  };
  if (!server.macs.some((mac) => known.macs.includes(mac))) return differ(["bootMac"]);
  const present = folder.valuesOf(known.file);
  if (!present || present.state === "absent") return { ...found, result: "known" };

  // A file keeps its name, so another name in the sheet is the host's hostname.
  const renamed = server.name !== known.name ? server.name : undefined;
  const listed = Object.entries({ ...values, hostname: server.hostname ?? renamed }).filter(
    ([, value]) => value !== undefined,
  );
  const conflicts = listed.filter(([key, value]) => present[key] !== undefined && !agrees(key, present[key], value));
  if (conflicts.length > 0) return differ(conflicts.map(([key]) => key));
  const missing = listed.filter(([key]) => present[key] === undefined);
  if (missing.length === 0) return { ...found, result: "known" };
  const keys = missing.map(([key]) => key);
  if (!folder.extend(known.file, Object.fromEntries(missing))) return differ(keys);
  return { ...found, result: "updated", message: `added ${joinWords(keys)}` };
}

function agrees(key: string, present: Json | undefined, listed: Json | undefined): boolean {
  if (["hardware", "bootMac", "bondMacs"].includes(key)) return true;
  if (key === "address") return matchesPartial([present].flat() as Json, [listed].flat() as Json);
  if (key !== "bmc") return matchesPartial(present, listed);
  return sameSystem(textAt(isMap(present) ? present.address : present) ?? "", textAt(listed, "address") ?? "");
}
