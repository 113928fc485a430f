// The Policies back end: any chain as an ACM Policy, which the hub's own controllers then run.
import { groupBy } from "../../base/collections.ts";
import { UserError } from "../../base/errors.ts";
import { printable } from "../../base/words.ts";
import { absent, all, any } from "../../chain/build.ts";
import type { Chain, Owner, Stop } from "../../chain/chain.ts";
import { destroyingFields } from "../../chain/destroying-fields.ts";
import { describeOwner } from "../../chain/marks.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { Fleet } from "../../model/fleet.ts";
import { positionOf } from "../../repo/position.ts";
import type { Job } from "../../runtime/job.ts";
import { exportable } from "../exportable.ts";
import { destructionStops, massDestroyStop } from "./destruction.ts";
import { type Fault, faultsOf, sizeFaults } from "./limits.ts";
import { escaped } from "./literal.ts";
import { shrinkingStops } from "./pacing.ts";
import { type PolicyTarget, policyObjects, policyRef } from "./policy.ts";
import { stagesOf } from "./stages.ts";
import { objectsOf } from "./written.ts";

export interface RenderedPolicy {
  readonly owner: Owner;
  readonly objects: readonly KubeObject[];
  /** What this Policy does not do, for standard error. */
  readonly notes: readonly string[];
}

/** A Policy destroys on merge, so many at once need a person's word. */
export interface Consent {
  readonly maxDestroys?: number;
  /** The clusters that may be destroyed, however many there are. */
  readonly destroy?: readonly string[];
}

const defaultMaxDestroys = 3;

// ACM cuts a message off at 4,096 characters.
const mostFaults = 5;
const longestFault = 700;

/** The hub itself, and the managed hubs whose `parent` it is. */
export function hubsRenderedBy(fleet: Fleet, hub: string | undefined): (string | undefined)[] {
  const parent = fleet.hubs.find(({ name }) => name.value === hub)?.parent?.value;
  if (parent !== undefined)
    throw new UserError(`hub ${hub} has its Policies rendered by its parent; use --hub ${parent}`);
  const children = fleet.hubs.filter((child) => hub !== undefined && child.parent?.value === hub);
  return [hub, ...children.map(({ name }) => name.value)];
}

/** One owner's fault never stops another: it gets a Policy that only reports it. */
export function* renderPolicies(
  jobs: Iterable<Job>,
  fleet: Fleet,
  { maxDestroys = defaultMaxDestroys, destroy = [] }: Consent = {},
): Iterable<RenderedPolicy> {
  const absent = groupBy(
    fleet.clusters.filter(({ state }) => state.value === "absent"),
    ({ hub }) => hub?.value,
  );
  const managedHubs = new Set(fleet.hubs.filter((hub) => hub.parent).map((hub) => hub.name.value));
  const withOneHub = new Set([
    ...fleet.clusters.filter(({ imported }) => !imported).map(({ name }) => name.value),
    ...fleet.broken.filter(({ hub }) => hub !== undefined && managedHubs.has(hub)).map(({ name }) => name),
  ]);
  for (const { owner, chain: compile, findings } of jobs) {
    const chain = compile?.();
    const site: PolicyTarget = {
      owner,
      state: chain?.state ?? "present",
      settings: chain?.policy ?? fleet.policy,
      managedHub: owner.hub !== undefined && managedHubs.has(owner.hub) ? owner.hub : undefined,
      shared: owner.kind !== "cluster" || !withOneHub.has(owner.name),
    };
    const errors = findings.filter(({ severity }) => severity === "error");
    const destroys = (absent.get(owner.hub) ?? absent.get(undefined) ?? []).length;
    if (!chain) yield report(site, errors);
    else if (chain.state === "absent" && destroys > maxDestroys && !destroy.includes(owner.name))
      yield heldDestroy(chain, site, destroys);
    else yield renderChain(chain, site, errors);
  }
}

/** What `check` found keeps a cluster from being built, and never stops one that runs. */
function stoppedBy(errors: readonly Fault[], chain: Chain): Chain {
  if (errors.length === 0) return chain;
  const [guard, ...steps] = chain.steps;
  const when =
    guard.roots.length > 0
      ? all(...guard.roots.map(absent))
      : any(
          ...objectsOf(steps)
            .filter(({ ownership, onlyIf }) => ownership === "own" && !onlyIf)
            .map(({ ref }) => absent(ref)),
        );
  const stop: Stop = {
    when,
    phase: "blocked",
    message: `nothing is built until this is fixed. ${describe(errors).join(". ")}`,
  };
  return withStops(chain, [stop]);
}

function withStops(chain: Chain, stops: readonly Stop[]): Chain {
  const [guard, ...steps] = chain.steps;
  return { ...chain, steps: [{ ...guard, stops: [...guard.stops, ...stops] }, ...steps] };
}

/** Only the guard, which is compliant once the cluster is gone. */
function heldDestroy(chain: Chain, site: PolicyTarget, amount: number): RenderedPolicy {
  const stop = massDestroyStop(chain, amount);
  const stages = stagesOf(withStops({ ...chain, steps: [chain.steps[0]] }, [stop]), undefined);
  const steps = stages.map(({ name, template }) => ({ name, template, enforces: false }));
  const notes = [`${describeOwner(chain.owner)}: ${stop.message}; ${stop.hint}`];
  return { owner: chain.owner, objects: policyObjects(site, steps), notes };
}

function renderChain(whole: Chain, site: PolicyTarget, errors: readonly Fault[]): RenderedPolicy {
  const { chain, notes } = exportable(whole);
  const faults = faultsOf(chain);
  if (faults.length > 0) return report(site, faults);
  const stages = stagesOf(
    chain.state === "present"
      ? withStops(stoppedBy(errors, chain), [...destructionStops(chain), ...shrinkingStops(chain)])
      : chain,
    chain.state === "present" ? policyRef({ ...site, state: "absent" }) : undefined,
  );
  const tooLarge = sizeFaults(chain, stages);
  if (tooLarge.length > 0) return report(site, tooLarge);

  // Where nothing is written no step gets done, so none follows another and each can show what it would do.
  const reportsOnly = chain.paused || chain.policy.dryRun;
  const steps = stages.map(({ name, writes, template }, index) => ({
    name,
    template,
    enforces: writes && !reportsOnly,
    after: reportsOnly ? undefined : stages[index - 1]?.name,
  }));
  return { owner: chain.owner, objects: policyObjects(site, steps), notes: [...notesOn(chain, errors), ...notes] };
}

function notesOn(chain: Chain, errors: readonly Fault[]): string[] {
  const { owner, upgrade, state } = chain;
  const destroying = new Set(destroyingFields(chain).map(({ does }) => does));
  const notes = [
    ...[...destroying].map((does) => `has a setting that can ${does}; its Policy stops at a change to that setting`),
    ...(state === "present" ? describe(errors).map((error) => `will not be built until this is fixed: ${error}`) : []),
    ...(upgrade?.rollout === undefined
      ? []
      : [`is in rollout ${upgrade.rollout}, so its Policy holds the version and starts no upgrade`]),
  ];
  return notes.map((note) => `${describeOwner(owner)} ${note}`);
}

function report(site: PolicyTarget, faults: readonly Fault[]): RenderedPolicy {
  const errors = describe(faults);
  const template = `{{fail ${escaped(`nothing is written until this is fixed. ${errors.join(". ")}`)}}}\n`;
  return {
    owner: site.owner,
    objects: policyObjects(site, [{ name: "error", enforces: false, template }]),
    notes: errors.map((error) => `${describeOwner(site.owner)} gets a Policy that only reports this: ${error}`),
  };
}

/** No source line is quoted: it could hold a secret. */
function describe(faults: readonly Fault[]): string[] {
  const lines = faults.map(({ at, message, hint }) => `${at.file.path}:${positionOf(at).line}: ${message}; ${hint}`);
  return [...new Set(lines)].slice(0, mostFaults).map((line) => printable(line.slice(0, longestFault)));
}
