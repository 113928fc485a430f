import { deliver, type ImportResult } from "./deliver.ts";
import { openDestination } from "./destination.ts";
import { sourceKinds } from "./kinds.ts";
import { leftOver, locateSource, nothingToImport, openSource, without } from "./source.ts";
import type { Harvest, SourceOptions } from "./source-kind.ts";

export type { ImportResult };

export interface ImportRequest extends SourceOptions {
  readonly source: string;
  readonly directory: string;
  readonly hub?: string;
}

/** Writes what can come over from a file or a tree, and lists the rest. Throws UserError if nothing can. */
export function importClusters(request: ImportRequest): ImportResult {
  const { location, inFleet } = locateSource(request.source, request.directory);
  const { source, unread } = openSource(location, request);
  const destination = openDestination(request.directory, request.hub);
  const harvests: Harvest[] = [];
  let rest = source;
  for (const kind of sourceKinds) {
    const harvest = kind(rest, destination);
    harvests.push(harvest);
    rest = without(rest, harvest.taken);
  }
  const arrivals = harvests.flatMap((harvest) => harvest.arrivals);
  const untaken = new Set(rest.paths);
  const failed = [
    ...harvests.flatMap((harvest) => harvest.leftBehind ?? []),
    ...unread.filter(({ name }) => untaken.has(name)),
  ];
  if (arrivals.length + failed.length === 0) throw nothingToImport(source);
  const leftBehind = [...failed, ...(arrivals.length > 0 ? leftOver(rest) : [])];
  const findings = harvests.flatMap((harvest) => harvest.findings ?? []);
  return deliver({ arrivals, leftBehind, findings }, destination, inFleet);
}
