import { abandonedOwners } from "../backends/direct/abandoned.ts";
import type { Job } from "../backends/direct/job.ts";
import { UserError } from "../base/errors.ts";
import type { Finding } from "../base/finding.ts";
import { withGuess } from "../base/words.ts";
import type { Owner } from "../chain/chain.ts";
import type { Decision } from "../chain/decision.ts";
import type { Live } from "../chain/live.ts";
import { describeOwner, ownerKindLabel } from "../chain/marks.ts";
import { rootKinds } from "../engines/common/marked-kinds.ts";
import { clustersOf, compileCluster, compileDay2 } from "../engines/compile.ts";
import { type Compliance, complianceByCluster } from "../engines/day2/compliance.ts";
import { inputsOf, inputsOfInventory } from "../engines/inputs.ts";
import { inventoryChain, ownerOfInventory, sharedInventories } from "../engines/inventory/index.ts";
import { belongsTo } from "../engines/membership.ts";
import { isMidUpgrade } from "../engines/mid-upgrade.ts";
import { InfraEnv, Policy } from "../kube/kinds.ts";
import type { Broken, Fleet } from "../model/fleet.ts";

/** A job for everything that the repository gives to this hub, what is broken included. */
export function jobsOf(
  fleet: Fleet,
  hub: string | undefined,
  errors: ReadonlyMap<string, readonly Finding[]> = new Map(),
): Job[] {
  const job = (owner: Owner, chain: Job["chain"], inputs?: Job["inputs"]): Job => ({
    owner,
    chain,
    inputs,
    findings: errors.get(describeOwner(owner)) ?? [],
  });
  const compiled = [
    ...sharedInventories(fleet, hub).map((inventory) =>
      job(
        ownerOfInventory(inventory, hub),
        () => inventoryChain(inventory, fleet, hub),
        () => inputsOfInventory(inventory, fleet),
      ),
    ),
    ...compileDay2(fleet, hub).map((chain) => job(chain.owner, () => chain)),
    ...clustersOf(fleet, hub).map((cluster) =>
      job(
        { kind: "cluster", name: cluster.name.value, hub: cluster.hub?.value ?? hub },
        () => compileCluster(cluster, fleet, hub),
        () => inputsOf(cluster, fleet),
      ),
    ),
  ];
  const broken = brokenOf(fleet, hub).flatMap(({ kind, name, findings }): Job[] =>
    kind === "rollout"
      ? []
      : [
          {
            owner: { kind, name, hub },
            findings,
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
export function abandonedClusters(live: Live, jobs: readonly Job[]): Decision[] {
  return abandonedOwners(live, [...rootKinds, InfraEnv], new Set(jobs.map(({ owner }) => describeOwner(owner))));
}

/** Each cluster's compliance with the elements that are placed on it. */
export function complianceOf(live: Live, { elements, policy }: Fleet): Map<string, Compliance> {
  const policies = {
    apiVersion: Policy.apiVersion,
    kind: Policy.kind,
    namespace: policy.namespace,
    labels: { [ownerKindLabel]: "element" },
  };
  return complianceByCluster(elements.length > 0 ? live.find(policies, true) : []);
}

/** With no names, everything. */
export function onlyNamed<T extends { readonly owner: Owner }>(items: readonly T[], names: readonly string[]): T[] {
  return items.filter(({ owner }) => names.length === 0 || names.includes(owner.name));
}

export function requireKnown(
  names: readonly string[],
  items: readonly { readonly owner: Owner }[],
  hub?: string,
): void {
  const known = new Set(items.map(({ owner }) => owner.name));
  const unknown = names.find((name) => !known.has(name));
  if (unknown === undefined) return;
  throw new UserError(
    withGuess(`there is no cluster ${unknown}${hub === undefined ? "" : ` for hub ${hub}`}`, unknown, known),
  );
}
