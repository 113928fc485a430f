import { uniqueBy } from "../base/collections.ts";
import { UserError } from "../base/errors.ts";
import type { Finding } from "../base/finding.ts";
import { withGuess } from "../base/words.ts";
import type { Owner } from "../chain/chain.ts";
import type { Change, Decision } from "../chain/decision.ts";
import { isTrue, textOf } from "../chain/evaluate.ts";
import type { Live } from "../chain/live.ts";
import { describeOwner, ownerKindLabel } from "../chain/marks.ts";
import { errorsByOwner } from "../checks/gate.ts";
import { rootKinds } from "../compile/common/marked-kinds.ts";
import { pauseReminder } from "../compile/common/paused-workers.ts";
import { compilationsOf } from "../compile/compile.ts";
import { type Compliance, complianceByCluster } from "../compile/day2/compliance.ts";
import { selfName } from "../compile/managed.ts";
import { isMidUpgrade, isSteered, runningVersion } from "../compile/mid-upgrade.ts";
import { InfraEnv, ManifestWork, Policy } from "../kube/kinds.ts";
import type { Broken, Fleet } from "../model/fleet.ts";
import { belongsTo } from "../model/membership.ts";
import { isNewHub, labellingForBackup, Registration, unconfirmedHub } from "../provenance/new-hub.ts";
import { type Files, FleetProvenance } from "../provenance/provenance.ts";
import { AfterRestore, restoresOnObjects } from "../provenance/restore.ts";
import type { PacedFleet } from "../rollouts/pacer.ts";
import { abandonedOwners } from "../runtime/abandoned.ts";
import type { HubCache } from "../runtime/hub-cache.ts";
import type { Job } from "../runtime/job.ts";
import { formerNameOf } from "./choose-hub.ts";

export interface CheckedFiles extends Files {
  /** From `errorsByOwner`, for a caller that has CRDs or keeps its findings. */
  readonly errors?: ReadonlyMap<string, readonly Finding[]>;
  /** One lone file says nothing about the hub's other clusters. */
  readonly lone?: boolean;
  /** The clusters whose files lie beside a lone one. Any other on the hub may be this one before a rename. */
  readonly besideLone?: readonly string[];
}

export interface HubJobs {
  readonly jobs: readonly Job[];
  readonly abandoned: readonly Decision[];
  readonly pacing: PacedFleet;
  /** The hub holds nothing of this repository and nobody has confirmed it, so every write is refused. */
  readonly isUnconfirmed: boolean;
  /** To make before the first write of any job. */
  readonly registration: Registration;
  /** A restore has begun or ended since, so the jobs should be made again. Until then they hold all that is in doubt. */
  readonly isOutdated: () => Promise<boolean>;
}

/** The jobs as plan, apply, status, the controller and the page all run them: with their findings and provenance. */
export async function hubJobs(
  cache: HubCache,
  files: CheckedFiles,
  { hub, newHub = false }: { readonly hub?: string; readonly newHub?: boolean },
): Promise<HubJobs> {
  const { fleet, history, allow, lone, besideLone, errors = errorsByOwner(fleet, { allow }) } = files;
  const plain = jobsOf(fleet, hub, errors);
  const jobless = await cache.read((live) => abandonedClusters(live, plain, fleet));
  const abandoned = lone ? [] : jobless;
  const owners = plain.map(({ owner }) => owner);
  const isNew = await isNewHub(cache, hub, owners, history);
  const isUnconfirmed = isNew && !newHub;
  const beside = new Set(besideLone);
  const names = jobless.flatMap(({ owner }) =>
    owner.kind === "cluster" && !beside.has(owner.name) ? [owner.name] : [],
  );
  const restore = new AfterRestore(await cache.read(restoresOnObjects), files);
  const stampNow = (): Promise<string> => cache.read((live) => restore.stamp(live));
  const stamp = await stampNow();
  const isOutdated = async (): Promise<boolean> => (await stampNow()) !== stamp;
  const provenance = isUnconfirmed ? unconfirmedHub(cache.api, restore) : new FleetProvenance(files, names, restore);
  // One file cannot tell what else the restore left out.
  const upkeep = async (): Promise<Change[]> => [
    ...(await cache.read(labellingForBackup)),
    ...(lone ? [] : await restore.recording(plain, cache)),
  ];
  const formerName = await formerNameOf(cache.api, fleet, hub);
  const registration = new Registration(
    cache,
    isUnconfirmed ? {} : { name: hub, formerName, confirmedFor: isNew ? history : undefined, upkeep },
  );
  const unfiled = names.map((name) => ({ name, midUpgrade: isMidUpgrade({ kind: "cluster", name }) }));
  const pacing = { rollouts: fleet.rollouts, abandoned: fleet.rollouts.length > 0 ? unfiled : [] };
  return {
    pacing,
    jobs: plain.map((job) => ({ ...job, provenance })),
    abandoned,
    isUnconfirmed,
    isOutdated,
    registration,
  };
}

/** A job for everything that the repository gives to this hub, what is broken included. */
export function jobsOf(
  fleet: Fleet,
  hub: string | undefined,
  errors: ReadonlyMap<string, readonly Finding[]> = new Map(),
): Job[] {
  const compiled = compilationsOf(fleet, hub).map(
    ({ owner, chain, inputs }): Job => ({ owner, chain, inputs, findings: errors.get(describeOwner(owner)) ?? [] }),
  );
  const broken = brokenOf(fleet, hub).flatMap(({ kind, name, findings }): Job[] =>
    kind === "rollout"
      ? []
      : [
          {
            owner: { kind, name, hub },
            findings,
            reminder:
              kind === "cluster" || kind === "hub" ? pauseReminder(kind === "hub" ? selfName : name) : undefined,
            version: kind === "cluster" ? runningVersion({ kind, name }) : undefined,
            midUpgrade: fleet.rollouts.length > 0 ? isMidUpgrade({ kind, name }) : undefined,
          },
        ],
  );
  const taken = new Set(compiled.map(({ owner }) => describeOwner(owner)));
  return [...compiled, ...broken.filter(({ owner }) => !taken.has(describeOwner(owner)))];
}

/** A file that names a hub that does not exist belongs to none, so every hub reports it. */
export function brokenOf(fleet: Fleet, hub: string | undefined): Broken[] {
  const isKnown = (name: string | undefined): boolean => fleet.hubs.some((known) => known.name.value === name);
  return fleet.broken.filter((broken) => belongsTo(hub, broken.hub) || !isKnown(broken.hub));
}

/** The clusters that are on the hub but have no job. */
export function abandonedClusters(live: Live, jobs: readonly Job[], fleet?: Fleet): Decision[] {
  const known = new Set(jobs.map(({ owner }) => describeOwner(owner)));
  const context = { live, now: "", optional: true };
  const isLeftMidway = ({ kind, name }: Owner): boolean => kind === "cluster" && isTrue(isSteered(name), context);
  // An imported cluster has no root, and is nothing to Slipway without its file, unless an upgrade was cut short.
  const imported = abandonedOwners(live, [ManifestWork], known).filter(({ owner }) => isLeftMidway(owner));
  const built = abandonedOwners(live, [...rootKinds, InfraEnv], known);
  const midway =
    "no file gives it to this hub any more, and its upgrade is not over; restore the file, and delete it only once the cluster is ready";
  return uniqueBy([...built, ...imported], ({ owner }) => describeOwner(owner)).map((left) => {
    const { kind, name } = left.owner;
    const filed = (kind === "cluster" ? fleet?.clusters : fleet?.inventories)?.find((one) => one.name.value === name);
    const other = filed?.hub?.value;
    const moved = `its file gives it to hub ${other}, so nothing is written for it here; leave its objects alone, since deleting them would destroy it`;
    const message = other !== undefined ? moved : isLeftMidway(left.owner) ? midway : left.message;
    const decision = { ...left, message };
    if (kind !== "cluster") return decision;
    const version = textOf(runningVersion({ kind, name }), context);
    return { ...decision, version, reminder: textOf(pauseReminder(name), context) };
  });
}

/** Each cluster's compliance with the elements that are placed on it. */
export function complianceOf(live: Live, { elements, policy }: Fleet): Map<string, Compliance> {
  const policies = {
    apiVersion: Policy.apiVersion,
    kind: Policy.kind,
    namespace: elements.some(({ plain }) => plain) ? undefined : policy.namespace,
    labels: { [ownerKindLabel]: "element" },
  };
  return complianceByCluster(elements.length > 0 ? live.find(policies, true) : []);
}

/** `status` and `plan` print the second for what is not a cluster. */
function namesOf({ kind, name }: Owner): string[] {
  return [name, `${kind}/${name}`];
}

/** With no names, everything. */
export function onlyNamed<T extends { readonly owner: Owner }>(items: readonly T[], names: readonly string[]): T[] {
  return items.filter(({ owner }) => names.length === 0 || namesOf(owner).some((name) => names.includes(name)));
}

export function requireKnown(
  names: readonly string[],
  items: readonly { readonly owner: Owner }[],
  hub?: string,
): void {
  const known = new Set(items.flatMap(({ owner }) => namesOf(owner)));
  const unknown = names.find((name) => !known.has(name));
  if (unknown === undefined) return;
  throw new UserError(
    withGuess(`there is no cluster ${unknown}${hub === undefined ? "" : ` for hub ${hub}`}`, unknown, known),
  );
}
