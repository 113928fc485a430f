// Which of the repository's hubs a command is about.

import { UsageError } from "../base/errors.ts";
import { didYouMean, joinWords } from "../base/words.ts";
import type { KubeApi } from "../kube/api.ts";
import type { Fleet } from "../model/fleet.ts";
import { checkHubName, recordedHubName } from "../runtime/hub-record.ts";

function hubsInUse({ clusters, inventories }: Fleet): string[] {
  return [...new Set([...clusters, ...inventories].flatMap(({ hub }) => hub?.value ?? []))];
}

function knownHubs(fleet: Fleet): string[] {
  const broken = fleet.broken.filter(({ kind }) => kind === "hub").map(({ name }) => name);
  return [...new Set([...fleet.hubs.map(({ name }) => name.value), ...broken, ...hubsInUse(fleet)])];
}

/** Undefined for a repository whose only hub has no name. */
export function chooseHub(fleet: Fleet, requested: string | undefined): string | undefined {
  const known = knownHubs(fleet);
  if (requested !== undefined) {
    if (known.length === 0 || known.includes(requested)) return requested;
    throw new UsageError(
      `this repository has no hub ${requested}; ${didYouMean(requested, known) ?? `it has ${joinWords(known)}`}`,
    );
  }
  const inUse = hubsInUse(fleet);
  const candidates = known.length > 1 && inUse.length === 1 ? inUse : known;
  if (candidates.length > 1)
    throw new UsageError(`this repository has several hubs; choose ${joinWords(candidates, "or")} with --hub`);
  return candidates[0];
}

export interface HubIdentity {
  readonly name?: string;
}

/** As `chooseHub`, but a hub that has recorded its name answers for itself, and refuses any other. */
export async function identifyHub(api: KubeApi, fleet: Fleet, requested: string | undefined): Promise<HubIdentity> {
  const recorded = await recordedHubName(api);
  const isKnown = recorded !== undefined && knownHubs(fleet).includes(recorded);
  const wanted = chooseHub(fleet, requested ?? (isKnown ? recorded : undefined));
  checkHubName(api, recorded, wanted);
  return { name: wanted ?? recorded };
}
