import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../base/errors.ts";
import { printable } from "../../base/words.ts";
import { generatedMark, isInZone, type Zone, zoneFile, zonesOf } from "../../hosts/dns/bind.ts";
import type { DnsRecord } from "../../model/dns.ts";
import { writeFiles } from "../../repo/write.ts";
import { print, progress } from "../terminal.ts";

interface ZoneOptions {
  /** The one zone that holds all the records. */
  readonly zone?: string;
  readonly nameServer: string;
  /** The folder for a file of each zone. Without it they are printed. */
  readonly out?: string;
  /** With `out`: the whole repository's records, since a zone's file holds those of every cluster. Unset if unknown. */
  readonly all?: readonly DnsRecord[];
}

export function outputZones(records: readonly DnsRecord[], { zone: only, nameServer, out, all }: ZoneOptions): void {
  const known = all ?? records;
  const isAskedFor = ({ name }: Zone): boolean => records.some((record) => isInZone(record.name, name));
  const zones = only === undefined ? zonesOf(known).filter(isAskedFor) : [{ name: only, records: known }];
  const lacksGlue = zones.find(
    ({ name }) => isInZone(nameServer, name) && !known.some((one) => one.name === nameServer),
  );
  if (lacksGlue)
    throw new UserError(`--name-server must be outside zone ${lacksGlue.name}, which has no address for it`);
  if (out === undefined) {
    if (zones.length > 1) progress(`${zones.length} zones follow; --out writes a file for each, and --zone prints one`);
    return print(zones.map((zone) => zoneFile(zone, nameServer)).join("\n"));
  }
  // All are made before any is written, so that forward and reverse zones never disagree.
  const files = zones.map((zone) => {
    const path = join(out, `${zone.name}.zone`);
    const previous = existsSync(path) ? readFileSync(path, "utf8") : "";
    if (previous !== "" && !previous.startsWith(generatedMark))
      throw new UserError(`Slipway did not write ${path}, so it is left as it is`);
    const content = zoneFile(zone, nameServer, previous);
    const owners = ownersIn(content);
    if (!all && [...ownersIn(previous)].some((owner) => !owners.has(owner)))
      throw new UserError(`${path} has records that this one file does not give; run it without --file`);
    return { location: path, previous, content };
  });
  writeFiles(files.filter(({ previous, content }) => content !== previous));
  for (const { location } of files) print(printable(location));
}

function ownersIn(zone: string): Set<string> {
  return new Set(zone.match(/^\S+(?= +IN )/gm));
}
