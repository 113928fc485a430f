// What plan, apply and status share: the fleet, its jobs on one hub, and a session there.
import type { Job } from "../backends/direct/job.ts";
import { type StatusReport, statusReport } from "../backends/direct/status.ts";
import { UserError } from "../base/errors.ts";
import type { Decision } from "../chain/decision.ts";
import { errorsByOwner } from "../checks/gate.ts";
import { openCrds } from "../checks/schemas.ts";
import { abandonedClusters, complianceOf, jobsOf, onlyNamed, requireKnown } from "../hub/jobs.ts";
import { Session, type SessionRunOptions } from "../hub/session.ts";
import type { Fleet } from "../model/fleet.ts";
import type { Invocation } from "./invocation.ts";
import { locationOf, type OpenHub, openFleet, openHub, secondThreadFor } from "./workspace.ts";

export interface HubWork {
  readonly fleet: Fleet;
  readonly hub: OpenHub;
  readonly session: Session;
  /** Those that the operands name, or all. */
  readonly jobs: readonly Job[];
  readonly abandoned: readonly Decision[];
  readonly pacing: SessionRunOptions["pacing"];
  report(decisions: readonly Decision[]): Promise<StatusReport>;
}

export async function withHubWork<T>(
  invocation: Invocation,
  watch: boolean,
  use: (work: HubWork) => Promise<T>,
  { writes = false } = {},
): Promise<T> {
  const fleet = openFleet(invocation, writes ? "error" : undefined);
  const crds = await openCrds(locationOf(invocation).directory, invocation.text("crds"), secondThreadFor(invocation));
  const errors = errorsByOwner(fleet, { allow: invocation.list("allow"), crds });
  const hub = await openHub(invocation, fleet);
  const session = new Session(hub.api, { watch });
  try {
    const all = jobsOf(fleet, hub.name, errors);
    // One lone file says nothing about the hub's other clusters.
    const abandoned = invocation.text("file") ? [] : await session.mirror.read((live) => abandonedClusters(live, all));
    const { operands } = invocation;
    requireKnown(operands, [...all, ...abandoned], hub.name);
    const jobs = withAdoptions(onlyNamed(all, operands), invocation.list("adopt"), hub.name);
    const named = onlyNamed(abandoned, operands);
    const report = async (decisions: readonly Decision[]): Promise<StatusReport> =>
      statusReport([...decisions, ...named], await session.mirror.read((live) => complianceOf(live, fleet)));
    return await use({ fleet, hub, session, jobs, abandoned: named, pacing: pacingFor(jobs, all, fleet), report });
  } finally {
    await session.close();
  }
}

/** A cluster's turn depends on the others in the rollouts, named or not. */
function pacingFor(jobs: readonly Job[], all: readonly Job[], { rollouts }: Fleet): SessionRunOptions["pacing"] {
  const members = new Set(rollouts.flatMap(({ clusters }) => clusters));
  if (!jobs.some(({ owner }) => members.has(owner.name))) return undefined;
  const named = new Set(jobs.map(({ owner }) => owner.name));
  const counts = ({ owner, chain }: Job): boolean => owner.kind === "cluster" && (members.has(owner.name) || !chain);
  return { rollouts, bystanders: all.filter((job) => counts(job) && !named.has(job.owner.name)) };
}

function withAdoptions(jobs: readonly Job[], names: readonly string[], hub: string | undefined): Job[] {
  requireKnown(names, jobs, hub);
  return jobs.map((job) => {
    if (!names.includes(job.owner.name)) return job;
    if (job.chain?.().state === "absent")
      throw new UserError(
        `${job.owner.name} is marked absent; adopt it with state: present first, so that all its objects are known`,
      );
    return { ...job, adopt: true };
  });
}
