import { UsageError } from "../../base/errors.ts";
import type { JsonObject } from "../../base/json.ts";
import { count, printable } from "../../base/words.ts";
import { endpointRef, endpointSpec } from "../../compile/dns/index.ts";
import { isInZone } from "../../hosts/dns/bind.ts";
import { dnsmasqConfig } from "../../hosts/dns/dnsmasq.ts";
import { assistedDomains, type RecordSet, recordSets } from "../../hosts/dns/fleet.ts";
import { strayWildcards, verifyRecords } from "../../hosts/dns/verify.ts";
import { isDnsName } from "../../kube/names.ts";
import type { DnsRecord } from "../../model/dns.ts";
import type { Fleet } from "../../model/fleet.ts";
import { emitDocuments } from "../../repo/emit.ts";
import { type Choice, choose, reportMistakes } from "../hosts/choice.ts";
import { outputZones } from "../hosts/zones.ts";
import { Invocation } from "../invocation.ts";
import type { CommandHandler } from "../spec.ts";
import { print, printJson, progress, table } from "../terminal.ts";
import { openFleet } from "../workspace.ts";

export const run: CommandHandler = async (invocation) => {
  checkUsage(invocation);
  const fleet = openFleet(invocation);
  const choice = choose(invocation, fleet);
  reportMistakes(choice, invocation);
  const sets = setsInZone(fleet, choice, invocation);
  if (sets.length === 0)
    progress("no records: they come from VIPs and hosts' addresses, with a base domain or an inventory's domain");
  let passed = true;
  if (invocation.flag("verify"))
    passed = await verify(
      sets.flatMap(({ records }) => records),
      assistedDomains(choice),
      invocation,
    );
  else output(sets, fleet, invocation);
  return passed && choice.mistakes.length === 0 ? 0 : 1;
};

function setsInZone(fleet: Fleet, choice: Choice, invocation: Invocation): RecordSet[] {
  const zone = nameOption(invocation, "zone");
  return recordSets(fleet, choice)
    .map((set) => ({ ...set, records: set.records.filter(({ name }) => zone === undefined || isInZone(name, zone)) }))
    .filter(({ records }) => records.length > 0);
}

/** Names and --hub choose which zones are written, and each is then written whole. */
function recordsForFiles(fleet: Fleet, invocation: Invocation): DnsRecord[] | undefined {
  if (invocation.text("out") === undefined || invocation.text("file") !== undefined) return undefined;
  const everything = choose(new Invocation([], {}), fleet);
  reportMistakes(everything, invocation);
  return setsInZone(fleet, everything, invocation).flatMap(({ records }) => records);
}

function checkUsage(invocation: Invocation): void {
  const { format } = invocation;
  const verifying = invocation.flag("verify");
  if (verifying && format !== "text" && format !== "json") throw new UsageError("--verify reports as text or json");
  if (!verifying && invocation.text("resolver") !== undefined) throw new UsageError("--resolver goes with --verify");
  if (format !== "bind" && invocation.text("out") !== undefined) throw new UsageError("--out goes with --format bind");
}

function nameOption(invocation: Invocation, option: "zone" | "nameServer"): string | undefined {
  return invocation.parsed(option, "a DNS name", (text) => {
    const name = text.toLowerCase().replace(/\.$/, "");
    return isDnsName(name) ? name : undefined;
  });
}

function output(sets: readonly RecordSet[], fleet: Fleet, invocation: Invocation): void {
  const records = sets.flatMap((set) => set.records);
  const rows = sets.flatMap(({ kind, name: owner, records: own }) =>
    own.map(({ name, type, value }) => ({ name, type, value, [kind]: owner })),
  );
  switch (invocation.format) {
    case "json":
      return printJson({ records: rows });
    case "bind":
      return outputZones(records, {
        zone: nameOption(invocation, "zone"),
        nameServer: nameOption(invocation, "nameServer") ?? "",
        out: invocation.text("out"),
        all: recordsForFiles(fleet, invocation),
      });
    case "dnsmasq":
      return print(dnsmasqConfig(records));
    case "external-dns":
      return print(emitDocuments(sets.map(endpointObject)));
    default:
      if (rows.length > 0)
        print(
          table(
            ["NAME", "TYPE", "VALUE", "FOR"],
            rows.map((row) => Object.values(row).map(printable)),
          ),
        );
  }
}

function endpointObject(set: RecordSet): JsonObject {
  const { name, ...kind } = endpointRef(set);
  return { ...kind, metadata: { name }, spec: endpointSpec(set.records) };
}

async function verify(
  records: readonly DnsRecord[],
  domains: readonly string[],
  invocation: Invocation,
): Promise<boolean> {
  const [server, zone] = [invocation.text("resolver"), nameOption(invocation, "zone")];
  const wanted = await verifyRecords(records, server);
  const strays = await strayWildcards(
    domains.filter((domain) => zone === undefined || isInZone(domain, zone)),
    server,
  );
  const results = [...wanted, ...strays];
  const faults = results.filter(({ result }) => result !== "ok");
  const rows = faults.map(({ name, type, result, expected, found }) => [
    name,
    type,
    result,
    expected.join(" ") || "-",
    printable(found.join(" ")) || "-",
  ]);
  if (invocation.format === "json") printJson({ records: results });
  else {
    if (rows.length > 0) print(`${table(["NAME", "TYPE", "RESULT", "EXPECTED", "FOUND"], rows)}\n\n`);
    print(`${results.length - faults.length} of ${count(results.length, "record")} are as they should be`);
    for (const name of new Set(strays.map((stray) => stray.name)))
      print(`Remove the wildcard that answers for ${name}: the assisted service installs no cluster under one.`);
  }
  return faults.length === 0;
}
