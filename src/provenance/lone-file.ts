import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { stemOf } from "../formats/cluster-sources.ts";
import { openLoneFile } from "../formats/lone-file.ts";
import type { FleetLocation } from "../formats/read-fleet.ts";

/** With `-f`: the names of the files beside it, each of which may be another cluster's. */
export function namesBesideLoneFile({ directory, file }: FleetLocation): string[] | undefined {
  if (file === undefined) return undefined;
  const { source, locate } = openLoneFile(directory, file);
  return source ? readdirSync(dirname(locate(source.path))).map(stemOf) : [];
}
