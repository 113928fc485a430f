import { existsSync } from "node:fs";
import { UserError } from "../../base/errors.ts";
import type { Traced } from "../../base/traced.ts";
import { joinWords } from "../../base/words.ts";
import { readFleet } from "../../formats/read-fleet.ts";
import { isDnsLabel } from "../../kube/names.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Destination } from "./source-kind.ts";

export function openDestination(directory: string, asked: string | undefined): Destination {
  const fleet = existsSync(directory) ? readFleet({ directory }) : undefined;
  const hubs = hubNames(fleet);
  return { directory, fleet, hubFor: (written) => chooseHub(written, asked, hubs) };
}

export function hubNames(fleet: Fleet | undefined): string[] {
  const broken = fleet?.broken.filter((entry) => entry.kind === "hub") ?? [];
  return [...(fleet?.hubs ?? []).map(({ name }) => name.value), ...broken.map(({ name }) => name)];
}

/** A fleet file without a hub is an imported cluster, which no hub builds, so there must always be one. */
function chooseHub(written: Traced<string> | undefined, asked: string | undefined, hubs: readonly string[]): string {
  if (written && asked !== undefined && written.value !== asked) {
    throw new UserError(`the file belongs to the hub ${written.value}, not ${asked}; leave out --hub`);
  }
  const hub = written?.value ?? asked ?? (hubs.length > 1 ? undefined : (hubs[0] ?? "hub"));
  if (hub === undefined)
    throw new UserError(`the repository has several hubs; choose ${joinWords(hubs, "or")} with --hub`);
  if (!isDnsLabel(hub)) throw new UserError(`a hub's name must be a DNS label, and ${hub} is not`);
  if (hubs.length === 0 || hubs.includes(hub)) return hub;
  throw new UserError(`there is no fleet/hubs/${hub}.yaml; add it, or choose ${joinWords(hubs, "or")} with --hub`);
}
