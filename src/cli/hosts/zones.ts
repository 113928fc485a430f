import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../base/errors.ts";
import { printable } from "../../base/words.ts";
import { generatedMark, isInZone, zoneFile, zonesOf } from "../../hosts/dns/bind.ts";
import type { DnsRecord } from "../../model/dns.ts";
import { print, progress } from "../terminal.ts";

interface ZoneOptions {
  /** The one zone that holds all the records. */
  readonly zone?: string;
  readonly nameServer: string;
  /** The folder for a file of each zone. Without it they are printed. */
  readonly out?: string;
}

export function outputZones(records: readonly DnsRecord[], { zone: only, nameServer, out }: ZoneOptions): void {
  const zones = only === undefined ? zonesOf(records) : [{ name: only, records }];
  const lacksGlue = zones.find(
    ({ name }) => isInZone(nameServer, name) && !records.some((one) => one.name === nameServer),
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
    const previous = existsSync(path) ? readFileSync(path, "utf8") : undefined;
    if (previous !== undefined && !previous.startsWith(generatedMark))
      throw new UserError(`Slipway did not write ${path}, so it is left as it is`);
    return { path, previous, text: zoneFile(zone, nameServer, previous) };
  });
  mkdirSync(out, { recursive: true });
  for (const { path, previous, text } of files) {
    if (text !== previous) writeFileSync(path, text);
    print(printable(path));
  }
}
