// The Policies back end: any chain as an ACM Policy, which the hub's own controllers then run.
import { uniqueBy } from "../../base/collections.ts";
import { UserError } from "../../base/errors.ts";
import { printable } from "../../base/words.ts";
import type { Chain, Owner } from "../../chain/chain.ts";
import { describeOwner } from "../../chain/marks.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { Broken, Fleet } from "../../model/fleet.ts";
import { positionOf } from "../../repo/position.ts";
import { type Fault, faultsOf, sizeFaults } from "./limits.ts";
import { policyObjects, policyRef, type Site } from "./policy.ts";
import { literal } from "./script.ts";
import { inShard, type Shard } from "./shard.ts";
import { stagesOf } from "./stages.ts";

export interface PolicyRequest {
  readonly chains: readonly Chain[];
  readonly broken: readonly Broken[];
  readonly fleet: Fleet;
  readonly shard?: Shard;
}

export interface RenderedPolicy {
  readonly owner: Owner;
  readonly objects: readonly KubeObject[];
  /** What this Policy does not do, for standard error. */
  readonly notes: readonly string[];
}

const mostFaults = 5;

/** The hub itself, and the managed hubs whose `parent` it is. */
export function hubsRenderedBy(fleet: Fleet, hub: string | undefined): (string | undefined)[] {
  const parent = fleet.hubs.find(({ name }) => name.value === hub)?.parent?.value;
  if (parent !== undefined)
    throw new UserError(`hub ${hub} has its Policies rendered by its parent; use --hub ${parent}`);
  const children = fleet.hubs.filter((child) => hub !== undefined && child.parent?.value === hub);
  return [hub, ...children.map(({ name }) => name.value)];
}

/** One owner's fault never stops another: it gets a Policy that only reports it. */
export function renderPolicies({ chains, broken, fleet, shard }: PolicyRequest): RenderedPolicy[] {
  const managedHubs = new Set(fleet.hubs.filter((hub) => hub.parent).map((hub) => hub.name.value));
  const imported = new Set(fleet.clusters.filter((cluster) => cluster.imported).map((cluster) => cluster.name.value));
  const place = (owner: Owner): Pick<Site, "owner" | "managedHub" | "shared"> => ({
    owner,
    managedHub: owner.hub !== undefined && managedHubs.has(owner.hub) ? owner.hub : undefined,
    shared: owner.kind === "cluster" ? imported.has(owner.name) : owner.kind !== "hub",
  });
  const isWanted = ({ name }: { readonly name: string }): boolean => !shard || inShard(name, shard);
  const rendered = [
    ...broken.filter(isWanted).map(({ kind, name, hub, findings }) => {
      // A rollout owns nothing on the hub, so its error is its hub's to report.
      const owner: Owner = kind === "rollout" ? { kind: "hub", name: `rollout.${name}`, hub } : { kind, name, hub };
      const errors = findings.filter(({ severity }) => severity === "error");
      return { ...report({ ...place(owner), state: "present", settings: fleet.policy }, errors), notes: [] };
    }),
    ...chains
      .filter(({ owner }) => isWanted(owner))
      .map((chain) => renderChain(chain, { ...place(chain.owner), state: chain.state, settings: chain.policy })),
  ];
  return uniqueBy(rendered, ({ objects: [policy] }) => `${policy?.metadata.namespace}/${policy?.metadata.name}`);
}

function renderChain(chain: Chain, site: Site): RenderedPolicy {
  const faults = faultsOf(chain);
  if (faults.length > 0) return report(site, faults);
  const stages = stagesOf(chain, chain.state === "present" ? policyRef({ ...site, state: "absent" }) : undefined);
  const tooLarge = sizeFaults(chain, stages);
  if (tooLarge.length > 0) return report(site, tooLarge);

  // Where nothing is written no step gets done, so each follows the guard alone and can show what it would do.
  const reportsOnly = chain.paused || chain.policy.dryRun;
  const steps = stages.map(({ name, writes, template }, index) => ({
    name,
    template,
    enforces: writes && !reportsOnly,
    after: index === 0 ? undefined : stages[reportsOnly ? 0 : index - 1]?.name,
  }));
  return { owner: chain.owner, objects: policyObjects(site, steps), notes: notesOn(chain) };
}

function notesOn({ owner, upgrade }: Chain): string[] {
  if (upgrade?.rollout === undefined) return [];
  return [
    `${describeOwner(owner)} is in rollout ${upgrade.rollout}, so its Policy holds the version and starts no upgrade`,
  ];
}

/** No source line is quoted: it could hold a secret. */
function report(site: Site, faults: readonly Fault[]): RenderedPolicy {
  const lines = faults.map(({ at, message, hint }) =>
    printable(`${at.file.path}:${positionOf(at).line}: ${message}; ${hint}`),
  );
  const errors = [...new Set(lines)].slice(0, mostFaults);
  const message = `nothing is written until this is fixed. ${errors.map((error) => error.slice(0, 700)).join(". ")}`;
  const objects = policyObjects(site, [{ name: "error", enforces: false, template: `{{fail ${literal(message)}}}\n` }]);
  const notes = errors.map((error) => `${describeOwner(site.owner)} gets a Policy that only reports this: ${error}`);
  return { owner: site.owner, objects, notes };
}
