// Which of the repository's hubs a command is about.

import { UsageError } from "../base/errors.ts";
import { textAt } from "../base/json.ts";
import { didYouMean, joinWords } from "../base/words.ts";
import { type KubeApi, listAll } from "../kube/api.ts";
import { ManagedCluster } from "../kube/kinds.ts";
import type { KubeObject } from "../kube/object.ts";
import { restoreOf } from "../kube/velero.ts";
import type { Fleet } from "../model/fleet.ts";
import { isPresent } from "../model/servers.ts";
import { isLeftOut, listedIn, restoreRecord } from "../provenance/restore.ts";
import { checkHubName, hubRecord, wasRenamed } from "../runtime/hub-record.ts";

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
  const record = await api.get(hubRecord);
  const names = await namesOpenTo(api, fleet, record, requested);
  const isMeant = (name: string): boolean =>
    requested === undefined ? knownHubs(fleet).includes(name) : name === requested;
  const recorded = names.find(isMeant) ?? textAt(record, "data", "name");
  const wanted = chooseHub(fleet, requested ?? names.find(isMeant));
  checkHubName(api, recorded, wanted);
  return { name: wanted ?? recorded };
}

/** The recorded name that this hub gives up, if it may be called `name` instead. */
export async function formerNameOf(api: KubeApi, fleet: Fleet, name: string | undefined): Promise<string | undefined> {
  const record = await api.get(hubRecord);
  const recorded = textAt(record, "data", "name");
  if (name === undefined || recorded === name) return undefined;
  return (await namesOpenTo(api, fleet, record, name)).includes(name) ? recorded : undefined;
}

/**
 * A restore brings the old hub's name along, which the hub may give up once, for that of a hub whose clusters it holds.
 * After the first run that writes it may itself be the hub that they are leaving. So then the name must be asked for,
 * and the files must give that name no cluster that runs elsewhere, and the old name none that is here.
 * The likeliest comes first.
 */
async function namesOpenTo(
  api: KubeApi,
  fleet: Fleet,
  record: KubeObject | undefined,
  requested: string | undefined,
): Promise<string[]> {
  const recorded = textAt(record, "data", "name");
  const restore = restoreOf(record);
  if (!record || recorded === undefined) return [];
  if (restore === undefined || wasRenamed(record)) return [recorded];
  const here = new Set((await listAll(api, ManagedCluster)).map(({ metadata }) => metadata.name));
  const hubs = [...new Set(fleet.clusters.flatMap(({ name, hub }) => (hub && here.has(name.value) ? hub.value : [])))];
  const list = await api.get(restoreRecord);
  if (!listedIn(list, "restores").includes(restore))
    return hubs.length === 1 ? [...hubs, recorded] : [recorded, ...hubs];
  if (requested === undefined || !hubs.includes(requested) || hubs.includes(recorded)) return [recorded];
  const hasAll = fleet.clusters
    .filter((cluster) => cluster.hub?.value === requested && isPresent(cluster))
    .every(({ name }) => here.has(name.value) || isLeftOut(list, { kind: "cluster", name: name.value }));
  return hasAll ? [requested, recorded] : [recorded];
}
